/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Read Aloud: a voice for a player who sees the screen but cannot read it yet. What a screen reader
 * says is in boards-speech.h, and a page calls both, since at most one of them is heard.
 *
 * A page or dialog that reads aloud:
 *
 * 1. has a BoardsReadAloudButton in its header bar;
 * 2. calls boards_read_aloud (self, task) when it appears, and again on the button's "turned-on";
 * 3. calls boards_read_aloud (self, feedback) whenever it shows a new task or feedback.
 *
 * It checks no setting, and need do nothing when it goes away. */

/* Reads plain, translated text, if the player's "read-aloud" key is on and no screen reader runs.
 * It replaces what is being read, but texts given in one turn of the main loop follow each other.
 * NULL or an empty text does nothing.
 *
 * `widget` is the page, or the dialog's content. It need not be in a window yet. The reading stops
 * when it is unmapped or disposed, or when the key is turned off. */
void boards_read_aloud (GtkWidget *widget, const char *text);

/* Stops at once, if the last text was given for `widget` or for a widget inside it. */
void boards_read_aloud_stop (GtkWidget *widget);

/* For a control with which the player has just turned Read Aloud on, before it asks for any text.
 * Under a screen reader, the player is then told why that text is not read. */
void boards_read_aloud_turned_on (void);

/* The one reader, which the caller does not own. Its property "problem" is a translated sentence on
 * why the last text was not read, or NULL. */
#define BOARDS_TYPE_READ_ALOUD (boards_read_aloud_get_type ())
G_DECLARE_FINAL_TYPE (BoardsReadAloud, boards_read_aloud, BOARDS, READ_ALOUD, GObject)

BoardsReadAloud *boards_read_aloud_get_default (void);

G_END_DECLS

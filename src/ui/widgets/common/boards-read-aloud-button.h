/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The toggle button of Read Aloud, for a header bar. It is bound to the player's "read-aloud" key,
 * has its icon, name and tooltip, and Ctrl+R presses it from anywhere in its window.
 *
 * It emits "turned-on" when the player turns Read Aloud on with this very button. The page then
 * calls boards_read_aloud() with its task. In a page's template:
 *
 *   <child type="end">
 *     <object class="BoardsReadAloudButton">
 *       <signal name="turned-on" handler="read_task" swapped="yes"/>
 *     </object>
 *   </child>
 *
 * with g_type_ensure (BOARDS_TYPE_READ_ALOUD_BUTTON) in class_init. */
#define BOARDS_TYPE_READ_ALOUD_BUTTON (boards_read_aloud_button_get_type ())
G_DECLARE_FINAL_TYPE (BoardsReadAloudButton,
                      boards_read_aloud_button,
                      BOARDS,
                      READ_ALOUD_BUTTON,
                      GtkToggleButton)

GtkWidget *boards_read_aloud_button_new (void);

G_END_DECLS

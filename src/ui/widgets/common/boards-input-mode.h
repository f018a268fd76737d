/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define BOARDS_TYPE_INPUT_MODE (boards_input_mode_get_type ())
G_DECLARE_FINAL_TYPE (BoardsInputMode, boards_input_mode, BOARDS, INPUT_MODE, GObject)

/* Whether the keyboard or a pointer was used last, in any window. GtkWindow:focus-visible cannot
 * tell: it starts as TRUE, and ends three seconds after a key. */

/* The first call starts to watch the input. The caller does not own the result. */
BoardsInputMode *boards_input_mode_get_default (void);

/* The "keyboard" property: TRUE from the press of a key other than a modifier until the next click
 * or touch. */
gboolean boards_input_mode_get_keyboard (BoardsInputMode *self);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-window.h"

G_BEGIN_DECLS

/* Gives the window's class file.open, .save, .copy, .paste, .export-svg and .export-png, and their
 * keys. They are bindings and not accelerators, so that an entry keeps its own Ctrl+C and Ctrl+V.
 */
void boards_file_actions_install (GtkWidgetClass *window_class);

/* Enables those that need a board, or disables them. */
void boards_file_actions_enable (BoardsWindow *window, gboolean has_board);

/* Opens a file or a text that is dropped on the window. */
void boards_file_actions_accept_drops (BoardsWindow *window);

/* Answers the "choose-file" of the window's navigator. */
void boards_file_actions_choose (BoardsWindow *window, const char *name);

G_END_DECLS

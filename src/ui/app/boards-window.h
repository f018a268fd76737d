/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "boards-navigator.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_WINDOW (boards_window_get_type ())
G_DECLARE_FINAL_TYPE (BoardsWindow, boards_window, BOARDS, WINDOW, AdwApplicationWindow)

/* The one main window. It shows the page of its navigator, and presents what that signals. */

/* It has no page until the navigator shows one. */
BoardsWindow *boards_window_new (GtkApplication *application, BoardsProfiles *profiles);

BoardsNavigator *boards_window_get_navigator (BoardsWindow *self);

/* A dialog with a heading and its cause, both plain text. */
void boards_window_show_error (BoardsWindow *self, const char *heading, const char *cause);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-compat.h"
#include "boards-window.h"

G_BEGIN_DECLS

/* In both, `name` is the one to suggest, with its extension. */

void boards_choose_file_to_save (BoardsWindow *window,
                                 const char *name,
                                 BoardsFileFunc chosen,
                                 gpointer user_data);

/* Asks where to save, writes the whole file or nothing, and tells the player how it went. */
void boards_save_bytes (BoardsWindow *window, GBytes *bytes, const char *name);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-window.h"

G_BEGIN_DECLS

/* Each asks where to save, writes the whole file or nothing, and tells the player how it went. What
 * is saved is what there was at the time of the call. */

/* `name` is the one to suggest, with its extension. */
void boards_save_bytes (BoardsWindow *window, GBytes *bytes, const char *name);

/* Saves an array of one or more BoardsRecord. */
void boards_save_records (BoardsWindow *window, const GPtrArray *records);

G_END_DECLS

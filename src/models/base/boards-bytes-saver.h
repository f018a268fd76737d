/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-navigator.h"

G_BEGIN_DECLS

/* Replaces a file in a worker thread, and tells the user how it went. */
void boards_write_bytes (BoardsNavigator *navigator, GBytes *bytes, GFile *file);

/* Asks for the file first. `name` is the one to suggest, and has an extension. */
void boards_save_bytes (BoardsNavigator *navigator, GBytes *bytes, const char *name);

G_END_DECLS

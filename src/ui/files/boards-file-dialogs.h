/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-compat.h"
#include "boards-window.h"

G_BEGIN_DECLS

/* What opening and saving have in common. */

/* Filters for boards_choose_file(), which the caller owns: the files of every game, then all files;
 * or only those with one extension. */
GListModel *boards_filter_games (void);
GListModel *boards_filter_extension (const char *extension);

/* The name of a file, fit for a label. The caller frees it. */
char *boards_name_file (GFile *file);

void boards_tell_cannot_open (BoardsWindow *window, const char *name, const char *cause);
void boards_tell_cannot_save (BoardsWindow *window, const char *name, const char *cause);

G_END_DECLS

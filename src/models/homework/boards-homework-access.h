/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-homework-store.h"
#include "boards-navigator.h"
#include "boards-results.h"

G_BEGIN_DECLS

/* This computer's homework, as the pages of one window reach it. */

/* The first call begins to read the disk. The navigator owns the store. */
BoardsHomeworkStore *boards_get_homework_store (BoardsNavigator *navigator);

/* An empty set by whoever is playing, which is not stored yet. The caller owns it. */
BoardsHomework *boards_make_own_homework (BoardsNavigator *navigator);
gboolean boards_is_own_homework (BoardsNavigator *navigator, BoardsHomework *homework);

/* A table whose one row is whoever is playing, for the caller to free. */
BoardsResults *boards_list_own_stars (BoardsHomework *homework);

/* A name with that extension which is safe on any file system, for the caller to free. */
char *boards_name_homework_file (const char *title, const char *extension);

/* Asks for a file, and writes the homework to it for pupils to open. */
void boards_save_homework (BoardsNavigator *navigator, BoardsHomework *homework);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-homework.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_HOMEWORK_STORE (boards_homework_store_get_type ())
G_DECLARE_FINAL_TYPE (BoardsHomeworkStore, boards_homework_store, BOARDS, HOMEWORK_STORE, GObject)

/* The homework of this computer, which all its players share: a file for each set, in one folder. A
 * set is written again whenever it changes. Nothing here waits for the disk but the flush.
 *
 *   void "changed" ()  A set was added, changed or removed, or the folder has been read.
 *   void "problem" (const char *title, const char *cause)  A set could not be written. */

/* Begins to read the folder. */
BoardsHomeworkStore *boards_homework_store_new (const char *directory);
gboolean boards_homework_store_is_loaded (BoardsHomeworkStore *self);

/* Of BoardsHomework, the newest first. */
const GPtrArray *boards_homework_store_list (BoardsHomeworkStore *self);

/* NULL if there is none. */
BoardsHomework *boards_homework_store_find (BoardsHomeworkStore *self, const char *id);

/* Keeps a set, once the folder has been read. A stored set with its id takes its contents, unless
 * that one has an author. */
void boards_homework_store_add (BoardsHomeworkStore *self, BoardsHomework *homework);

void boards_homework_store_remove (BoardsHomeworkStore *self, BoardsHomework *homework);

/* Blocks until everything is written, for a program that is about to exit. */
void boards_homework_store_flush (BoardsHomeworkStore *self);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-homework-item.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_HOMEWORK (boards_homework_get_type ())
G_DECLARE_FINAL_TYPE (BoardsHomework, boards_homework, BOARDS, HOMEWORK, GObject)

/* A named set of lessons and puzzles, no two of which are the same. Its text is PDN or PGN with a
 * game for each, and the tags below in every game.
 *
 *   void "changed" () */

#define BOARDS_TAG_HOMEWORK "BoardsHomework"      /* Its title */
#define BOARDS_TAG_HOMEWORK_ID "BoardsHomeworkId" /* The same in each revision */
#define BOARDS_TAG_AUTHOR "BoardsAuthor"          /* Only in the author's own copy */

#define BOARDS_MAX_TITLE_LENGTH 60

/* An id is fit to name a file. */
gboolean boards_homework_id_is_valid (const char *id);

/* `author` is the id of the player who may change it, or NULL for nobody. A NULL `id` is one that
 * depends only on which items it has. */
BoardsHomework *boards_homework_new (const char *id, const char *title, const char *author);

const char *boards_homework_get_id (BoardsHomework *self);
const char *boards_homework_get_author (BoardsHomework *self);

/* The title is never empty: without one, it says so. */
gboolean boards_homework_has_title (BoardsHomework *self);
const char *boards_homework_get_title (BoardsHomework *self);
void boards_homework_set_title (BoardsHomework *self, const char *title);

guint boards_homework_get_n_items (BoardsHomework *self);
BoardsHomeworkItem *boards_homework_get_item (BoardsHomework *self, guint index);

/* A lesson's title or "Puzzle 3", for the caller to free. */
char *boards_homework_name_item (BoardsHomework *self, guint index);

/* Returns FALSE if it has that lesson or position already. An index past the end adds it last. */
gboolean boards_homework_insert (BoardsHomework *self, guint index, BoardsHomeworkItem *item);

/* Adds those of an array of BoardsHomeworkItem that it lacks, and returns how many that was. */
guint boards_homework_append (BoardsHomework *self, const GPtrArray *items);

void boards_homework_remove (BoardsHomework *self, guint index);

/* Takes the title and the items of another revision. */
void boards_homework_assign (BoardsHomework *self, BoardsHomework *other);

/* Those of every item in order, for the caller to free. */
GStrv boards_homework_list_exercises (BoardsHomework *self);

/* The caller frees the text. */
char *boards_homework_write (BoardsHomework *self, gboolean with_author);

/* "pdn" or "pgn", after its first item. */
const char *boards_homework_get_extension (BoardsHomework *self);

G_END_DECLS

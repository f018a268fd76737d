/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-board-model.h"
#include "boards-worksheet.h"

G_BEGIN_DECLS

#define BOARDS_MAX_PRINTED 500U

/* What a page offers for printing. It owns all that it holds. */
typedef struct
{
  GPtrArray *games;       /* Of BoardsRecord. Empty if it offers only a worksheet. */
  GPtrArray *exercises;   /* Of BoardsExercise. One at least, unless there is a table. */
  BoardsTextTable *table; /* To print in place of games and exercises, or NULL */
  char *name;             /* For several games, or what the table belongs to, or NULL */
  gboolean flipped;
  gboolean has_picked; /* Whether any exercise was picked from a game without asking the user */
} BoardsPrintSource;

BoardsPrintSource *boards_print_source_new (void);
void boards_print_source_free (BoardsPrintSource *self);

/* If there is nothing to print, or too much, these tell the user on `page` and return NULL. */

/* Copies an array of BoardsRecord. */
BoardsPrintSource *boards_print_source_new_for_records (gpointer page, const GPtrArray *records);

/* Reads an array of BoardsFileEntry, without the games that were refused. */
BoardsPrintSource *boards_print_source_new_for_entries (gpointer page, const GPtrArray *entries);

/* The game in view with all its rounds, and the position in view as an exercise. */
BoardsPrintSource *boards_print_source_new_for_board (BoardsBoardModel *page);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardsPrintSource, boards_print_source_free)

G_END_DECLS

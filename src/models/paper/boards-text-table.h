/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* In a table's `columns`: one that shares the spare width. A digit is a width in characters. */
#define BOARDS_WIDE_COLUMN '*'

typedef struct
{
  GStrv cells;
  char *description; /* The whole row in words, for a screen reader */
  char *key;         /* What the row stands for, or NULL if nothing can be done with it */
  gboolean is_own;   /* Whether it is about the user */
} BoardsTextRow;

/* A table of plain text, to be shown or printed. It owns all but `columns`. */
typedef struct
{
  char *title;
  const char *columns; /* A character for each */
  GStrv headings;
  GPtrArray *rows;  /* Of BoardsTextRow */
  GPtrArray *notes; /* Of strings: the paragraphs below it */
} BoardsTextTable;

/* Both copy their texts. `headings` and `cells` have one for each column. */
BoardsTextTable *
boards_text_table_new (const char *title, const char *columns, const char *const *headings);
BoardsTextRow *boards_text_table_add_row (BoardsTextTable *self,
                                          const char *const *cells,
                                          const char *description);

void boards_text_table_free (BoardsTextTable *self);

/* Where a column begins in a table of some width. The index after the last gives that width. */
double boards_columns_get_start (const char *columns, guint index, double width, double char_width);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardsTextTable, boards_text_table_free)

G_END_DECLS

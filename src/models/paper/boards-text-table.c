/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-text-table.h"

#include <string.h>

static GStrv
copy_cells (const BoardsTextTable *self, const char *const *cells)
{
  GStrv copy = g_new0 (char *, strlen (self->columns) + 1);

  for (guint i = 0; self->columns[i] != '\0'; i++)
    copy[i] = g_strdup (cells[i]);

  return copy;
}

static void
row_free (gpointer data)
{
  BoardsTextRow *row = data;

  g_strfreev (row->cells);
  g_free (row->description);
  g_free (row->key);
  g_free (row);
}

BoardsTextTable *
boards_text_table_new (const char *title, const char *columns, const char *const *headings)
{
  BoardsTextTable *self = g_new0 (BoardsTextTable, 1);

  self->title = g_strdup (title);
  self->columns = columns;
  self->headings = copy_cells (self, headings);
  self->rows = g_ptr_array_new_with_free_func (row_free);
  self->notes = g_ptr_array_new_with_free_func (g_free);
  return self;
}

BoardsTextRow *
boards_text_table_add_row (BoardsTextTable *self, const char *const *cells, const char *description)
{
  BoardsTextRow *row = g_new0 (BoardsTextRow, 1);

  row->cells = copy_cells (self, cells);
  row->description = g_strdup (description);
  g_ptr_array_add (self->rows, row);
  return row;
}

void
boards_text_table_free (BoardsTextTable *self)
{
  g_free (self->title);
  g_strfreev (self->headings);
  g_ptr_array_unref (self->rows);
  g_ptr_array_unref (self->notes);
  g_free (self);
}

double
boards_columns_get_start (const char *columns, guint index, double width, double char_width)
{
  guint n_wide = 0;
  double start = 0;

  for (const char *column = columns; *column != '\0'; column++)
    if (*column == BOARDS_WIDE_COLUMN)
      n_wide++;
    else
      width -= g_ascii_digit_value (*column) * char_width;

  for (guint i = 0; i < index; i++)
    start += columns[i] == BOARDS_WIDE_COLUMN ? MAX (width, 0) / MAX (n_wide, 1)
                                              : g_ascii_digit_value (columns[i]) * char_width;

  return start;
}

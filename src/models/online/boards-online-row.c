/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-online-row.h"

static void
clear_row (gpointer data)
{
  BoardsOnlineRow *row = data;

  g_free (row->id);
  g_free (row->art);
  g_free (row->title);
  g_free (row->detail);
  g_free (row->remove_label);
}

GArray *
boards_online_row_array_new (void)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (BoardsOnlineRow));

  g_array_set_clear_func (rows, clear_row);
  return rows;
}

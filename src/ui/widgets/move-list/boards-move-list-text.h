/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-record.h"

G_BEGIN_DECLS

/* In characters. Longer variations and comments are split. */
#define BOARDS_MOVE_LIST_MAX_PARAGRAPH 1000

/* Where a move stands in the text, in characters. */
typedef struct
{
  BoardsNode *node;
  int start;
  int end;
  int reach; /* Where its number or its preface begins */
} BoardsMoveSpan;

/* Replaces the buffer's text with a record: its main line in two columns, with comments and
 * variations under the moves that they belong to. Returns a BoardsMoveSpan for each move.
 * Only what differs from the last call is written, so nothing else may change the text. */
GArray *boards_move_list_text_write (GtkTextBuffer *buffer, const BoardsRecord *record);

/* The move that the text at `offset` belongs to, as its number, its comment or the space after it.
 * NULL before the first move. */
BoardsNode *boards_move_list_text_find (const GArray *spans, int offset);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-query.h"

G_BEGIN_DECLS

/* The columns of a table of games, in their order. */
typedef enum
{
  BOARDS_COLUMN_NUMBER,
  BOARDS_COLUMN_WHITE,
  BOARDS_COLUMN_BLACK,
  BOARDS_COLUMN_RESULT,
  BOARDS_COLUMN_DATE,
  BOARDS_COLUMN_EVENT,
  BOARDS_COLUMN_OPENING,
  BOARDS_COLUMN_LENGTH,
  BOARDS_N_COLUMNS
} BoardsColumn;

typedef struct
{
  const char *id; /* For the style sheet */
  BoardsSortKey sort;
  float alignment;  /* Of its text, from 0 at the start to 1 at the end */
  gboolean expands; /* Whether it shares in the spare width */
} BoardsColumnInfo;

const BoardsColumnInfo *boards_column_get_info (BoardsColumn column);

/* Translated. `rules` names the sides. */
const char *boards_column_get_title (BoardsColumn column, BoardsRules *rules);

/* The plain text of a game's cell, for the caller to free, or NULL if it is empty. */
char *boards_column_format (BoardsColumn column, BoardsFileEntry *entry);

G_END_DECLS

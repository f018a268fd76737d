/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-diagnostic.h"
#include "boards-record.h"

G_BEGIN_DECLS

/* The part of the reader that turns the moves of one game into a tree. */
typedef struct
{
  BoardsToken *token; /* Moves on to the first token that is not of this game's moves */
  BoardsDiagnostics *diagnostics;
  const char *game_start;
  BoardsRecord *record;   /* Receives the moves; NULL to pass over them */
  gboolean guessed_rules; /* Whether no tag said which game it is */
  gboolean takes_number;  /* Whether the first move's number becomes that of the record's start */
  gboolean translate;     /* Whether the comments that it adds are in the user's language */

  guint n_plies; /* Of the main line */
  BoardsPosition end;
} BoardsMovetext;

/* Stops at the game's result, if it has one, or else at the next game. */
void boards_movetext_read (BoardsMovetext *self);

G_END_DECLS

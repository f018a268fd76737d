/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-decoded-text.h"
#include "boards-diagnostic.h"
#include "boards-record.h"

G_BEGIN_DECLS

/* One game of a file, as it was parsed. */
typedef struct
{
  BoardsRecord *record; /* Up to any fault. NULL if the game or its position was refused. */
  GArray *tags;         /* Of BoardsTag: the record's, or those of the refused game */
  GArray *diagnostics;  /* Of BoardsDiagnostic, or NULL if there are none */
  gboolean faulty;      /* Whether a diagnostic is a fault */
  gboolean terminated;  /* Whether a result or a star ended it */
  guint n_plies;        /* Of the main line */
  BoardsPosition end;
  const char *text;     /* Where it begins in the input, after any text between games */
  const char *text_end; /* Where the next thing that is not part of it begins */
} BoardsParsedGame;

void boards_parsed_game_free (BoardsParsedGame *self);

/* Reads the games of a PDN or PGN text, one at a time. A copy of it reads the same games again. */
typedef struct
{
  BoardsDecodedText *input; /* Must outlive the reader */
  BoardsPlace place;        /* Where the next game is looked for */
  gboolean translate;       /* Whether the comments that it adds are in the user's language */
} BoardsReader;

/* Fails if the text holds no game. */
gboolean boards_reader_init (BoardsReader *self, BoardsDecodedText *input, GError **error);

/* Returns NULL after the last game. A bad game does not stop the others. */
BoardsParsedGame *boards_reader_next (BoardsReader *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardsParsedGame, boards_parsed_game_free)

G_END_DECLS

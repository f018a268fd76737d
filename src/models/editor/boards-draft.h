/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-rules.h"

G_BEGIN_DECLS

/* A position that is being set up, which may break its game's rules. A plain value. */
typedef struct
{
  BoardsRules *rules; /* Not owned */
  BoardsPosition position;
} BoardsDraft;

/* Puts a piece on a square, or BOARDS_NO_PIECE. A piece of which the game has only one leaves the
 * square that it was on. Returns FALSE, and changes nothing, if the square is not played on. */
gboolean boards_draft_put (BoardsDraft *self, BoardsSquare square, BoardsPiece piece);

void boards_draft_clear (BoardsDraft *self);

G_END_DECLS

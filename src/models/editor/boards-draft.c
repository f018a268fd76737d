/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-draft.h"

static gboolean
is_one_of_a_kind (BoardsRules *rules, BoardsPiece piece)
{
  BoardsPosition start;
  guint count = 0;

  boards_rules_get_start (rules, &start);
  for (BoardsSquare square = 0; square < BOARDS_N_SQUARES; square++)
    count += start.squares[square] == piece;

  return count == 1;
}

gboolean
boards_draft_put (BoardsDraft *self, BoardsSquare square, BoardsPiece piece)
{
  if (!boards_square_set_has (boards_rules_get_info (self->rules)->playable_squares, square))
    return FALSE;

  if (is_one_of_a_kind (self->rules, piece))
    for (BoardsSquare other = 0; other < BOARDS_N_SQUARES; other++)
      if (self->position.squares[other] == piece)
        self->position.squares[other] = BOARDS_NO_PIECE;

  self->position.squares[square] = piece;
  self->position.quiet_plies = 0;
  return TRUE;
}

void
boards_draft_clear (BoardsDraft *self)
{
  self->position = (BoardsPosition){ .turn = self->position.turn, .move_number = 1 };
}

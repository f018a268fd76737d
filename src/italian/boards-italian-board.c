/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-italian-board.h"

ItalianBoard
italian_board_start (void)
{
  return (ItalianBoard){ italian_set_unpack (0xfff00000), italian_set_unpack (0x00000fff), 0,
                         BOARDS_WHITE };
}

ItalianBoard
italian_board_from_position (const BoardsPosition *position)
{
  guint32 occupied = 0, black = 0, kings = 0;
  guint32 own;

  /* Without branches, which would be mispredicted on every other square. */
  for (guint i = 0; i < ITALIAN_N_SQUARES; i++)
    {
      BoardsPiece piece = position->squares[italian_square_from_number (i + 1)];

      occupied |= (guint32) (piece != BOARDS_NO_PIECE) << i;
      black |= (guint32) (piece >= ITALIAN_BLACK_MAN) << i;
      kings |= (guint32) (piece % 2 == 0) << i;
    }

  own = position->turn == BOARDS_BLACK ? black : occupied ^ black;

  return (ItalianBoard){ italian_set_unpack (own), italian_set_unpack (occupied ^ own),
                         italian_set_unpack (kings & occupied), position->turn };
}

void
italian_board_to_position (const ItalianBoard *board, BoardsPosition *position)
{
  *position = (BoardsPosition){ .turn = board->turn, .move_number = 1 };

  for (BoardsSide side = BOARDS_WHITE; side <= BOARDS_BLACK; side++)
    for (ItalianSet rest = italian_board_pieces (board, side); rest != 0; rest &= rest - 1)
      {
        guint bit = italian_set_first (rest);

        position->squares[italian_square_from_bit (bit)] =
            italian_piece_new (side, (board->kings & italian_set_of (bit)) != 0);
      }
}

void
italian_move_expand (ItalianMove move, BoardsSide side, BoardsMove *expanded)
{
  guint n_captured = italian_set_count (italian_move_captured (move));
  guint bit = italian_move_from (move);

  *expanded = (BoardsMove){
    .path = { MAX (n_captured, 1) + 1,
              { italian_square_from_bit (bit), italian_square_from_bit (italian_move_to (move)) } },
    .n_captured = n_captured,
  };

  for (guint i = 0; i < n_captured; i++)
    {
      guint stride = italian_stride (side, italian_move_jump (move, i));

      expanded->captured[i] = italian_square_from_bit ((bit + stride) % 64);
      bit = (bit + 2 * stride) % 64;
      expanded->path.squares[i + 1] = italian_square_from_bit (bit);
    }
}

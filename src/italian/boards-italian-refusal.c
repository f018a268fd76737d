/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-italian-refusal.h"

#include <glib/gi18n-lib.h>

#include "boards-italian-moves.h"

typedef enum
{
  FAULT_NONE,
  FAULT_MAN_WRONG_WAY,
  FAULT_KING_WRONG_WAY,
  FAULT_OWN_PIECE_JUMPED,
  FAULT_SQUARE_TAKEN,
  FAULT_PIECE_STUCK,
  FAULT_BACKWARDS,
  FAULT_PAST_CROWNING,
  FAULT_MAN_AGAINST_KING,
  FAULT_MUST_CAPTURE,
  FAULT_MUST_CONTINUE,
  FAULT_MOST_PIECES,
  FAULT_WITH_KING,
  FAULT_MOST_KINGS,
  FAULT_KING_FIRST,
} Fault;

static const struct
{
  const char *cause;
  const char *sentence;
} faults[] = {
  [FAULT_MAN_WRONG_WAY] = { "wrong-way", N_ ("A man moves one square diagonally forwards, or jumps "
                                             "over a man of the other side.") },
  [FAULT_KING_WRONG_WAY] = { "wrong-way", N_ ("A king moves one square diagonally, or jumps over a "
                                              "piece of the other side.") },
  [FAULT_OWN_PIECE_JUMPED] = { "blocked", N_ ("You cannot jump over your own piece.") },
  [FAULT_SQUARE_TAKEN] = { "blocked", N_ ("A piece can only land on an empty square.") },
  [FAULT_PIECE_STUCK] = { "blocked", N_ ("That piece is blocked and cannot move.") },
  [FAULT_BACKWARDS] = { "backwards", N_ ("A man cannot go backwards: only a king can.") },
  [FAULT_PAST_CROWNING] = { "backwards", N_ ("A man’s move ends when it becomes a king.") },
  [FAULT_MAN_AGAINST_KING] = { "man-against-king", N_ ("A man can never capture a king.") },
  [FAULT_MUST_CAPTURE] = { "must-capture", N_ ("When you can capture, you must.") },
  [FAULT_MUST_CONTINUE] = { "must-continue",
                            N_ ("The capture must go on while the piece can jump again.") },
  [FAULT_MOST_PIECES] = { "most-pieces",
                          N_ ("You must choose the capture that takes the most pieces.") },
  [FAULT_WITH_KING] = { "with-king", N_ ("When a king and a man can take the same number of "
                                         "pieces, you must capture with the king.") },
  [FAULT_MOST_KINGS] = { "most-kings", N_ ("When captures take the same number of pieces, you must "
                                           "choose the one that takes the most kings.") },
  [FAULT_KING_FIRST] = { "king-first", N_ ("When captures take the same number of kings, you must "
                                           "choose the one that meets a king first.") },
};

/* How well an attempt matches a capture, the weakest first. */
typedef enum
{
  MATCH_NONE,
  MATCH_OUTLINE_OF_START,
  MATCH_OUTLINE,
  MATCH_START,
} Match;

static Match
match_path (BoardsPath path, const BoardsPath *attempt)
{
  if (boards_path_has_prefix (&path, attempt))
    return MATCH_START;
  if (boards_path_fits (&path, attempt))
    return MATCH_OUTLINE;

  while (--path.length > 2)
    if (boards_path_fits (&path, attempt))
      return MATCH_OUTLINE_OF_START;

  return MATCH_NONE;
}

/* The rank of the capture that the player most likely means, or 0 if there is none. */
static ItalianRank
rank_attempt (const ItalianBoard *board, const BoardsPath *attempt)
{
  ItalianMoves jumps;
  Match best_match = MATCH_OUTLINE_OF_START;
  ItalianRank best_rank = 0;

  italian_board_list_jumps (board, &jumps);
  for (guint i = 0; i < jumps.length; i++)
    {
      ItalianRank rank = italian_board_rank (board, jumps.moves[i]);
      BoardsMove move;
      Match match;

      italian_move_expand (jumps.moves[i], board->turn, &move);
      match = match_path (move.path, attempt);
      if (match > best_match || (match == best_match && rank > best_rank))
        {
          best_match = match;
          best_rank = rank;
        }
    }

  return best_rank;
}

static Fault
compare_ranks (ItalianRank attempted, ItalianRank compulsory)
{
  ItalianRank difference = attempted ^ compulsory;

  if (difference >> ITALIAN_RANK_PIECES_SHIFT != 0)
    return FAULT_MOST_PIECES;
  if (difference >> ITALIAN_RANK_BY_KING_SHIFT != 0)
    return FAULT_WITH_KING;
  if (difference >> ITALIAN_RANK_KINGS_SHIFT != 0)
    return FAULT_MOST_KINGS;

  return difference != 0 ? FAULT_KING_FIRST : FAULT_MUST_CONTINUE;
}

/* Whether the attempt would be a capture if the other side's kings were men. */
static gboolean
jumps_a_king (ItalianBoard board, const BoardsPath *attempt)
{
  board.kings &= board.own;

  return rank_attempt (&board, attempt) != 0;
}

static Fault
wrong_way (BoardsPiece piece)
{
  return italian_piece_is_king (piece) ? FAULT_KING_WRONG_WAY : FAULT_MAN_WRONG_WAY;
}

/* Checks the leg that ends on attempt->squares[index] by itself. */
static Fault
check_leg (const BoardsPosition *position, const BoardsPath *attempt, guint index)
{
  BoardsPiece piece = position->squares[boards_path_first (attempt)];
  BoardsSquare from = attempt->squares[index - 1], to = attempt->squares[index];
  int rows = (int) boards_square_row (to) - (int) boards_square_row (from);
  int columns = (int) boards_square_column (to) - (int) boards_square_column (from);
  BoardsPiece jumped = position->squares[(from + to) / 2];

  if (italian_piece_is_crowned_on (piece, from))
    return FAULT_PAST_CROWNING;
  if (rows == 0 || ABS (rows) != ABS (columns))
    return wrong_way (piece);
  if (!italian_piece_is_king (piece) && (rows > 0) == (position->turn == BOARDS_WHITE))
    return FAULT_BACKWARDS;
  if (ABS (rows) > 2)
    return wrong_way (piece);
  if (position->squares[to] != BOARDS_NO_PIECE && to != boards_path_first (attempt))
    return FAULT_SQUARE_TAKEN;
  if (ABS (rows) == 1)
    return attempt->length == 2 ? FAULT_NONE : wrong_way (piece);
  if (jumped == BOARDS_NO_PIECE)
    return wrong_way (piece);
  if (italian_piece_side (jumped) == position->turn)
    return FAULT_OWN_PIECE_JUMPED;

  return FAULT_NONE;
}

static Fault
find_fault (const BoardsPosition *position, const BoardsPath *attempt)
{
  ItalianBoard board = italian_board_from_position (position);
  ItalianRank rank = rank_attempt (&board, attempt);
  ItalianMoves captures;

  italian_board_list_captures (&board, &captures);

  if (rank != 0 && captures.length > 0)
    return compare_ranks (rank, italian_board_rank (&board, captures.moves[0]));
  if (attempt->length == 1 && captures.length > 0)
    return FAULT_MUST_CAPTURE;
  if (jumps_a_king (board, attempt))
    return FAULT_MAN_AGAINST_KING;
  if (attempt->length == 1)
    return FAULT_PIECE_STUCK;

  for (guint i = 1; i < attempt->length; i++)
    {
      Fault fault = check_leg (position, attempt, i);

      if (fault != FAULT_NONE)
        return fault;
    }

  /* Every leg is valid, so this is a step in place of a capture, or it jumps one piece twice. */
  return attempt->length == 2 ? FAULT_MUST_CAPTURE : FAULT_KING_WRONG_WAY;
}

void
italian_explain (BoardsRules *rules,
                 const BoardsPosition *position,
                 const BoardsPath *attempt,
                 BoardsRefusal *refusal)
{
  Fault fault = find_fault (position, attempt);
  BoardsMoveList legal;

  refusal->cause = faults[fault].cause;
  refusal->sentence = _ (faults[fault].sentence);

  boards_rules_list_moves (rules, position, &legal);
  for (guint i = 0; i < legal.length; i++)
    if (legal.moves[i].n_captured > 0 &&
        (fault != FAULT_MUST_CONTINUE || match_path (legal.moves[i].path, attempt) != MATCH_NONE))
      boards_move_list_append (&refusal->required, &legal.moves[i]);
}

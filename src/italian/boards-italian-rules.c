/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-italian-rules.h"

#include <glib/gi18n-lib.h>

#include "boards-italian-engine.h"
#include "boards-italian-info.h"
#include "boards-italian-moves.h"
#include "boards-italian-notation.h"
#include "boards-italian-perft.h"
#include "boards-italian-refusal.h"
#include "boards-italian-words.h"

#define DRAW_REPETITIONS 3

struct _BoardsItalianRules
{
  GObject parent_instance;
};

static void rules_iface_init (BoardsRulesInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (BoardsItalianRules,
                               boards_italian_rules,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (BOARDS_TYPE_RULES, rules_iface_init))

static const BoardsGameInfo *
get_info (BoardsRules *rules)
{
  return &boards_italian_info;
}

static BoardsEngine *
create_engine (BoardsRules *rules)
{
  return boards_italian_engine_new ();
}

static void
get_start (BoardsRules *rules, BoardsPosition *position)
{
  ItalianBoard board = italian_board_start ();

  italian_board_to_position (&board, position);
}

static gboolean
check_position (BoardsRules *rules, const BoardsPosition *position, GError **error)
{
  guint counts[BOARDS_N_SIDES] = { 0, 0 };
  const char *fault = NULL;

  for (BoardsSquare square = 0; square < BOARDS_N_SQUARES; square++)
    {
      BoardsPiece piece = position->squares[square];

      if (piece == BOARDS_NO_PIECE)
        continue;

      if (italian_get_square_name (rules, square) == NULL)
        fault = _ ("Pieces can only stand on the dark squares.");
      else if (italian_piece_is_crowned_on (piece, square))
        {
          g_set_error (error, BOARDS_ERROR, BOARDS_ERROR_BAD_POSITION,
                       /* Translators: %u is the number of a square. */
                       _ ("The man on %u has reached the far row, so it must be a king."),
                       italian_number_from_square (square));
          return FALSE;
        }

      counts[italian_piece_side (piece)]++;
    }

  if (counts[BOARDS_WHITE] > ITALIAN_MAX_PIECES)
    fault = _ ("White has more than 12 pieces.");
  else if (counts[BOARDS_BLACK] > ITALIAN_MAX_PIECES)
    fault = _ ("Black has more than 12 pieces.");
  else if (counts[BOARDS_WHITE] + counts[BOARDS_BLACK] == 0)
    fault = _ ("There are no pieces on the board.");

  if (fault != NULL)
    g_set_error_literal (error, BOARDS_ERROR, BOARDS_ERROR_BAD_POSITION, fault);

  return fault == NULL;
}

static gboolean
comes_before (const BoardsMove *a, const BoardsMove *b)
{
  return memcmp (a->path.squares, b->path.squares, a->path.length) < 0;
}

/* In order of their squares, which is how people read and hear a list. */
static void
list_moves (BoardsRules *rules, const BoardsPosition *position, BoardsMoveList *moves)
{
  ItalianBoard board = italian_board_from_position (position);
  ItalianMoves list;

  italian_board_list_moves (&board, &list);
  for (guint i = 0; i < list.length; i++)
    {
      BoardsMove move;
      guint place = moves->length++;

      italian_move_expand (list.moves[i], board.turn, &move);
      for (; place > 0 && comes_before (&move, &moves->moves[place - 1]); place--)
        moves->moves[place] = moves->moves[place - 1];
      moves->moves[place] = move;
    }
}

static void
apply (BoardsRules *rules, BoardsPosition *position, const BoardsMove *move)
{
  BoardsSquare from = boards_path_first (&move->path), to = boards_path_last (&move->path);
  BoardsPiece piece = position->squares[from];
  gboolean reversible = italian_piece_is_king (piece) && move->n_captured == 0;

  position->squares[from] = BOARDS_NO_PIECE;
  for (guint i = 0; i < move->n_captured; i++)
    position->squares[move->captured[i]] = BOARDS_NO_PIECE;
  position->squares[to] =
      italian_piece_is_crowned_on (piece, to) ? italian_piece_new (position->turn, TRUE) : piece;

  position->quiet_plies = reversible ? position->quiet_plies + 1 : 0;
  position->move_number += position->turn == BOARDS_BLACK;
  position->turn = boards_side_other (position->turn);
}

static guint
count_occurrences (const BoardsPosition *history, guint n_positions)
{
  const BoardsPosition *last = &history[n_positions - 1];
  guint count = 1;

  for (guint back = 2; back <= last->quiet_plies && back < n_positions; back += 2)
    count += boards_position_same (last, last - back);

  return count;
}

static BoardsOutcome
get_outcome (BoardsRules *rules, const BoardsPosition *history, guint n_positions)
{
  const BoardsPosition *position = &history[n_positions - 1];
  ItalianBoard board = italian_board_from_position (position);

  /* Only a position that was set up has no pieces for the side that is not to move. */
  if (board.other == 0)
    return (BoardsOutcome){ boards_result_win_for (board.turn), BOARDS_ENDING_NO_PIECES };

  if (!italian_board_can_move (&board))
    return (BoardsOutcome){ boards_result_win_for (boards_side_other (board.turn)),
                            board.own == 0 ? BOARDS_ENDING_NO_PIECES : BOARDS_ENDING_BLOCKED };

  if (position->quiet_plies >= ITALIAN_DRAW_PLIES)
    return (BoardsOutcome){ BOARDS_RESULT_DRAW, BOARDS_ENDING_MOVE_LIMIT };

  if (count_occurrences (history, n_positions) >= DRAW_REPETITIONS)
    return (BoardsOutcome){ BOARDS_RESULT_DRAW, BOARDS_ENDING_REPETITION };

  return (BoardsOutcome){ BOARDS_RESULT_NONE, BOARDS_ENDING_NONE };
}

static guint64
count_leaves (BoardsRules *rules, const BoardsPosition *position, guint depth)
{
  ItalianBoard board = italian_board_from_position (position);

  return italian_board_count_leaves (&board, depth);
}

static void
rules_iface_init (BoardsRulesInterface *iface)
{
  iface->get_info = get_info;
  iface->create_engine = create_engine;
  iface->get_start = get_start;
  iface->check_position = check_position;
  iface->list_moves = list_moves;
  iface->apply = apply;
  iface->get_outcome = get_outcome;
  iface->explain = italian_explain;
  iface->get_square_name = italian_get_square_name;
  iface->parse_position = italian_parse_position;
  iface->format_position = italian_format_position;
  iface->parse_path = italian_parse_path;
  iface->format_move = italian_format_move;
  iface->describe_move = italian_describe_move;
  iface->describe_ending = italian_describe_ending;
  iface->describe_counter = italian_describe_counter;
  iface->describe_gain = italian_describe_gain;
  iface->describe_win = italian_describe_win;
  iface->describe_distance = italian_describe_distance;
  iface->count_leaves = count_leaves;
}

static void
boards_italian_rules_class_init (BoardsItalianRulesClass *klass)
{
}

static void
boards_italian_rules_init (BoardsItalianRules *self)
{
}

BoardsRules *
boards_italian_rules_new (void)
{
  return g_object_new (BOARDS_TYPE_ITALIAN_RULES, NULL);
}

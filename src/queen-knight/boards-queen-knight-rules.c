/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-queen-knight-rules.h"

#include <glib/gi18n-lib.h>

#include "boards-queen-knight-board.h"
#include "boards-queen-knight-coaching.h"
#include "boards-queen-knight-course.h"
#include "boards-queen-knight-engine.h"
#include "boards-queen-knight-help.h"
#include "boards-queen-knight-notation.h"
#include "boards-queen-knight-puzzles.h"
#include "boards-queen-knight-teaching.h"

#define START_POSITION "8/8/8/4n3/8/8/8/3Q4 w - - 0 1"

struct _BoardsQueenKnightRules
{
  GObject parent_instance;
};

static void boards_queen_knight_rules_iface_init (BoardsRulesInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (BoardsQueenKnightRules,
                               boards_queen_knight_rules,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (BOARDS_TYPE_RULES,
                                                      boards_queen_knight_rules_iface_init))

static const BoardsPieceInfo pieces[] = {
  { "white-queen", NC_ ("piece", "white queen"), BOARDS_QUEEN, .hops = FALSE },
  { "black-knight", NC_ ("piece", "black knight"), BOARDS_KNIGHT, .hops = TRUE },
};

static const BoardsLevel levels[] = {
  { BOARDS_QUEEN_KNIGHT_GENTLE, N_ ("Gentle Robot"), N_ ("Makes mistakes, like a beginner."),
    "gentle" },
  { BOARDS_QUEEN_KNIGHT_PERFECT, N_ ("Perfect Robot"), N_ ("Never makes a mistake."), "perfect" },
};

static const BoardsGameInfo info = {
  .id = "queen-knight",
  .name = N_ ("Queen vs Knight"),
  .summary = N_ ("Catch the knight with the queen, then swap and run."),
  .preview = START_POSITION,
  /* Translators: A move as a player types it. Q is the letter of the queen. */
  .move_example = N_ ("Qd2"),
  /* Translators: a chessboard. */
  .board_name = NC_ ("queen-knight", "Board"),

  .dark_squares = G_GUINT64_CONSTANT (0x55aa55aa55aa55aa),
  .playable_squares = G_MAXUINT64,
  .labels = BOARDS_LABELS_EDGES,

  .pieces = pieces,
  .n_pieces = G_N_ELEMENTS (pieces),
  .side_names = { NC_ ("side", "Queen"), NC_ ("side", "Knight") },
  .turn_texts = { N_ ("The queen’s turn"), N_ ("The knight’s turn") },
  /* Translators: the result of a round that is over. */
  .win_texts = { N_ ("The queen wins"), N_ ("The knight wins") },
  .own_side_texts = { N_ ("You have the queen."), N_ ("You have the knight.") },
  .bottom_texts = { N_ ("Row 1 is at the bottom."), N_ ("Row 8 is at the bottom.") },
  .ahead_texts = { N_ ("The queen is ahead."), N_ ("The knight is ahead.") },
  .lead_names = {
    { N_ ("The Queen Is a Little Better"), N_ ("The Queen Is Better"), N_ ("The Queen Is Winning") },
    { N_ ("The Knight Is a Little Better"), N_ ("The Knight Is Better"), N_ ("The Knight Is Winning") },
  },
  .resigned_texts = { N_ ("The queen gave up."), N_ ("The knight gave up.") },
  .timeout_texts = { N_ ("The queen ran out of time."), N_ ("The knight ran out of time.") },
  .absent_texts = { N_ ("The queen’s player stopped playing."),
                    N_ ("The knight’s player stopped playing.") },

  .levels = levels,
  .n_levels = G_N_ELEMENTS (levels),
  .default_level = G_N_ELEMENTS (levels) - 1,

  .n_rounds = 2,
  .max_stars = 3,

  .format = BOARDS_FORMAT_PGN,
  .format_id = "Queen vs Knight",

  .help = &boards_queen_knight_help,
  .course = &boards_queen_knight_course,

  .get_puzzle = boards_queen_knight_get_puzzle,
  .n_puzzles = BOARDS_QUEEN_KNIGHT_N_PUZZLES,
  .grade_names = { NC_ ("puzzle", "Very Easy"), NC_ ("puzzle", "Easy"), NC_ ("puzzle", "Medium"),
                   NC_ ("puzzle", "Hard"), NC_ ("puzzle", "Very Hard"),
                   NC_ ("puzzle", "For the Knight") },
};

static const BoardsGameInfo *
get_info (BoardsRules *rules)
{
  return &info;
}

static BoardsEngine *
create_engine (BoardsRules *rules)
{
  return g_object_new (BOARDS_TYPE_QUEEN_KNIGHT_ENGINE, NULL);
}

static void
get_start (BoardsRules *rules, BoardsPosition *position)
{
  boards_queen_knight_parse_position (rules, START_POSITION, position, NULL);
}

static const char *
find_fault (const BoardsPosition *position)
{
  guint queens = 0;
  guint knights = 0;
  guint pieces_in_all = 0;
  /* A capture leaves the side that lost its piece to move, and the queen has moved by then. */
  gboolean knight_may_be_captured = position->turn == BOARDS_KNIGHT;
  gboolean queen_may_be_captured = position->turn == BOARDS_QUEEN && position->move_number > 1;

  for (BoardsSquare square = 0; square < BOARDS_N_SQUARES; square++)
    {
      queens += position->squares[square] == boards_queen_knight_piece (BOARDS_QUEEN);
      knights += position->squares[square] == boards_queen_knight_piece (BOARDS_KNIGHT);
      pieces_in_all += position->squares[square] != BOARDS_NO_PIECE;
    }

  if (queens > 1 || knights > 1 || pieces_in_all > queens + knights)
    return _ ("The board can hold only one queen and one knight.");

  if (position->move_number < 1 || position->move_number > BOARDS_QUEEN_MOVE_LIMIT)
    return _ ("The number of the queen’s move must be from 1 to 15.");

  if (queens == 0 && !queen_may_be_captured)
    return _ ("The queen is missing from the board.");

  if (knights == 0 && !knight_may_be_captured)
    return _ ("The knight is missing from the board.");

  return NULL;
}

static gboolean
check_position (BoardsRules *rules, const BoardsPosition *position, GError **error)
{
  const char *fault = find_fault (position);

  if (fault != NULL)
    g_set_error_literal (error, BOARDS_ERROR, BOARDS_ERROR_BAD_POSITION, fault);

  return fault == NULL;
}

static void
list_moves (BoardsRules *rules, const BoardsPosition *position, BoardsMoveList *moves)
{
  boards_queen_knight_list_moves (position, moves);
}

static void
apply (BoardsRules *rules, BoardsPosition *position, const BoardsMove *move)
{
  boards_queen_knight_apply (position, move);
}

static BoardsOutcome
get_outcome (BoardsRules *rules, const BoardsPosition *history, guint n_positions)
{
  return boards_queen_knight_get_outcome (&history[n_positions - 1]);
}

static BoardsSquareSet
get_danger (BoardsRules *rules, const BoardsPosition *position)
{
  return boards_queen_knight_danger (position);
}

static void
boards_queen_knight_rules_iface_init (BoardsRulesInterface *iface)
{
  iface->get_info = get_info;
  iface->create_engine = create_engine;

  iface->get_start = get_start;
  iface->check_position = check_position;
  iface->list_moves = list_moves;
  iface->apply = apply;
  iface->get_outcome = get_outcome;
  iface->get_danger = get_danger;

  iface->get_square_name = boards_queen_knight_get_square_name;
  iface->parse_position = boards_queen_knight_parse_position;
  iface->format_position = boards_queen_knight_format_position;
  iface->parse_path = boards_queen_knight_parse_path;
  iface->format_move = boards_queen_knight_format_move;

  iface->explain = boards_queen_knight_explain;
  iface->describe_move = boards_queen_knight_describe_move;
  iface->describe_ending = boards_queen_knight_describe_ending;
  iface->describe_counter = boards_queen_knight_describe_counter;
  iface->award_stars = boards_queen_knight_award_stars;
  iface->describe_escapes = boards_queen_knight_describe_escapes;

  iface->describe_solution = boards_queen_knight_describe_solution;
  iface->compare_moves = boards_queen_knight_compare_moves;
  iface->describe_task = boards_queen_knight_describe_task;
}

static void
boards_queen_knight_rules_class_init (BoardsQueenKnightRulesClass *klass)
{
}

static void
boards_queen_knight_rules_init (BoardsQueenKnightRules *self)
{
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "puzzle-solution.h"

#define MAX_PLIES 11
#define MIN_ENDING_PLIES 5
#define MIN_CHOICE 3

#define GLANCE_NODES 200
#define SCREENING_NODES 4000
#define DEFENCE_NODES 10000
#define ANALYSIS_NODES 100000

#define PROMISING_FROM 60
#define WINNING_FROM 90
#define NOT_WINNING_UP_TO 35

#define NO_LEAD (-ITALIAN_MAX_PIECES - 1)

typedef struct
{
  int lead; /* The solver's, in pieces, at the end */
  ItalianVariation line;
} Combination;

int
puzzle_count_lead (const ItalianBoard *board)
{
  return (int) italian_set_count (board->own) - (int) italian_set_count (board->other);
}

static gboolean
is_quiet (const ItalianBoard *board, ItalianMove move)
{
  ItalianBoard next = italian_board_play (board, move);

  return !italian_board_must_capture (&next);
}

PuzzleKind
puzzle_get_kind (const ItalianBoard *board, const ItalianVariation *solution)
{
  if (italian_board_count (board) <= PUZZLE_ENDING_PIECES)
    return PUZZLE_ENDING;

  return is_quiet (board, solution->moves[0]) ? PUZZLE_QUIET : PUZZLE_COMBINATION;
}

/* The solver wants the largest lead and the shortest way to it, and the other side the opposite. */
static int
rate (const Combination *combination)
{
  return combination->lead * BOARDS_MAX_LINE - (int) combination->line.length;
}

/* `line` has led to `board`. The solver is to move if its length is even. */
static Combination
find_combination (const ItalianBoard *board, ItalianVariation line)
{
  gboolean solver = line.length % 2 == 0;
  Combination best = { NO_LEAD, line };
  ItalianMoves list;

  if (!solver && !italian_board_must_capture (board))
    {
      if (italian_move_captured (line.moves[line.length - 1]) != 0)
        best.lead = -puzzle_count_lead (board);
      return best;
    }

  if (line.length == MAX_PLIES)
    return best;

  italian_board_list_moves (board, &list);
  line.length++;
  for (guint i = 0; i < list.length; i++)
    {
      ItalianBoard next = italian_board_play (board, list.moves[i]);
      Combination found;

      line.moves[line.length - 1] = list.moves[i];
      found = find_combination (&next, line);
      if (i == 0 || (solver ? rate (&found) > rate (&best) : rate (&found) < rate (&best)))
        best = found;
    }

  return best;
}

/* Searches with other tables than the tool's, or with none. */
static ItalianLine
find_best_line (Tool *tool, const ItalianTables *tables, const ItalianBoard *board, guint nodes)
{
  g_autoptr (ItalianHash) hash = italian_hash_new (nodes > DEFENCE_NODES ? 1 << 19 : 1 << 13);
  ItalianSearchConfig config = { tool->config.weights, tables, hash };
  ItalianSearchResult result;
  ItalianGame game;

  italian_game_init (&game, board);
  italian_think (&config, &game, &(ItalianSearchRequest){ .nodes = nodes }, &result);
  return result.lines[0];
}

static ItalianMove
look_up_only_win (const ItalianTables *tables, const ItalianGame *game, const ItalianMoves *legal)
{
  ItalianMove win = ITALIAN_NO_MOVE;

  for (guint i = 0; i < legal->length; i++)
    if (italian_tables_solve_move (tables, game, legal->moves[i]).verdict == BOARDS_VERDICT_WIN)
      {
        if (win != ITALIAN_NO_MOVE)
          return ITALIAN_NO_MOVE;
        win = legal->moves[i];
      }

  return win;
}

/* ITALIAN_NO_MOVE if no move wins, or if several do. A forced move counts as a win. */
static ItalianMove
find_only_win (Tool *tool, const ItalianBoard *board, int nodes)
{
  ItalianSearchResult result;
  ItalianMoves legal;
  ItalianGame game;

  italian_board_list_moves (board, &legal);
  if (legal.length <= 1)
    return legal.length == 1 ? legal.moves[0] : ITALIAN_NO_MOVE;

  italian_game_init (&game, board);
  if (italian_tables_can_rank_moves (tool->config.tables, &game))
    return look_up_only_win (tool->config.tables, &game, &legal);

  tool_think_from_board (tool, board, nodes, 2, &result);
  if (result.lines[0].score < WINNING_FROM || result.lines[1].score > NOT_WINNING_UP_TO)
    return ITALIAN_NO_MOVE;

  return result.lines[0].variation.moves[0];
}

static gboolean
has_safe_step (const ItalianBoard *board)
{
  ItalianMoves steps = { 0 };

  if (!italian_board_must_capture (board))
    italian_board_list_steps (board, &steps);

  for (guint i = 0; i < steps.length; i++)
    if (is_quiet (board, steps.moves[i]))
      return TRUE;

  return FALSE;
}

/* Plays the only wins until the solver is ahead. The defence searches without tables, to which
 * every losing move is alike, so that it keeps its pieces for as long as it can. A line that ends
 * with a piece that the defence need not have offered would show the solver nothing. */
static gboolean
follow_only_wins (Tool *tool, ItalianBoard board, ItalianVariation *line)
{
  gboolean offered = FALSE;

  for (line->length = 0; line->length < MAX_PLIES;)
    {
      ItalianMove move = find_only_win (tool, &board, SCREENING_NODES);

      if (move == ITALIAN_NO_MOVE)
        return FALSE;

      line->moves[line->length++] = move;
      board = italian_board_play (&board, move);
      if (puzzle_count_lead (&board) < 0 && !italian_board_must_capture (&board))
        return italian_move_captured (move) != 0 && !offered;
      if (!italian_board_can_move (&board))
        return FALSE;

      offered = has_safe_step (&board);
      move = find_best_line (tool, NULL, &board, DEFENCE_NODES).variation.moves[0];
      line->moves[line->length++] = move;
      board = italian_board_play (&board, move);
    }

  return FALSE;
}

static gboolean
propose_combination (Tool *tool, const ItalianBoard *board, ItalianVariation *solution)
{
  Combination found = find_combination (board, (ItalianVariation){ 0 });

  *solution = found.line;
  return found.lead > 0 && puzzle_confirm (tool, *board, solution, SCREENING_NODES);
}

static gboolean
propose_quiet_move (Tool *tool, const ItalianBoard *board, ItalianVariation *solution)
{
  ItalianLine glance = find_best_line (tool, NULL, board, GLANCE_NODES);

  return glance.score >= PROMISING_FROM && is_quiet (board, glance.variation.moves[0]) &&
         follow_only_wins (tool, *board, solution) && is_quiet (board, solution->moves[0]);
}

gboolean
puzzle_propose_solution (Tool *tool,
                         const ItalianBoard *board,
                         PuzzleKind kind,
                         ItalianVariation *solution)
{
  gboolean found;

  if (italian_board_must_capture (board) || puzzle_count_lead (board) > 0 ||
      italian_board_count_steps (board) < MIN_CHOICE ||
      (kind == PUZZLE_ENDING) != (italian_board_count (board) <= PUZZLE_ENDING_PIECES))
    return FALSE;

  if (kind == PUZZLE_COMBINATION)
    return propose_combination (tool, board, solution);

  if (kind == PUZZLE_QUIET)
    found = propose_quiet_move (tool, board, solution);
  else
    found = follow_only_wins (tool, *board, solution) && solution->length >= MIN_ENDING_PLIES;

  /* A player's analysis, which may have only the installed tables, has to agree. */
  return found && find_best_line (tool, tool->tables, board, ANALYSIS_NODES).variation.moves[0] ==
                      solution->moves[0];
}

gboolean
puzzle_confirm (Tool *tool, ItalianBoard board, const ItalianVariation *solution, int nodes)
{
  for (guint ply = 0; ply < solution->length; ply++)
    {
      if (ply % 2 == 0 &&
          find_only_win (tool, &board, ply == 0 ? nodes : nodes / 8) != solution->moves[ply])
        return FALSE;

      board = italian_board_play (&board, solution->moves[ply]);
    }

  return TRUE;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-judge.h"

#include <string.h>

#include "boards-appraisal.h"
#include "boards-endgame-play.h"
#include "boards-goal-search.h"

#define TRY_NODES 300000

/* How much of the solution's standing another move may give up, and how much it has to keep. */
#define TOLERANCE 0.1
#define WINNING_STANDING 0.3

/* How much of a recorded solution's score another move may give up. */
#define SCORE_TOLERANCE 20

/* The longest recorded win that another move is searched for exactly, in the solver's moves. */
#define MAX_EXACT_MOVES 4

typedef struct
{
  BoardsParsedPuzzle puzzle;
  BoardsEngine *engine;
  BoardsLine expected;
  BoardsSquareSet stars;
  BoardsMove move;
  BoardsLine line; /* What follows from the move */
  guint n_positions;
  BoardsPosition history[];
} MoveCheck;

static void
move_check_free (gpointer data)
{
  MoveCheck *check = data;

  g_object_unref (check->engine);
  g_free (check);
}

/* A ring of captures can be taken either way round. */
static gboolean
has_effect_of (const MoveCheck *check, const BoardsMove *other)
{
  BoardsPosition tried = check->history[check->n_positions - 1];
  BoardsPosition expected = tried;

  boards_rules_apply (check->puzzle.rules, &tried, &check->move);
  boards_rules_apply (check->puzzle.rules, &expected, other);

  return boards_position_same (&tried, &expected) &&
         (check->stars & (boards_find_landings (&check->move) ^ boards_find_landings (other))) == 0;
}

static gboolean
is_as_good (const MoveCheck *check, const BoardsAppraiser *appraiser)
{
  BoardsRules *rules = check->puzzle.rules;
  gboolean must_win = check->puzzle.goal == BOARDS_GOAL_LINE;
  double standing = boards_line_get_standing (&check->line, rules);
  BoardsLine expected;

  /* Deeper searches than this one have shown these to be worse. */
  if (must_win ? !boards_rules_is_solved (rules) && check->n_positions == 1
               : boards_move_equal (&check->move, &check->puzzle.mistake))
    return FALSE;

  expected = boards_appraise_move (appraiser, check->history, check->n_positions,
                                   &check->expected.moves[0]);
  if (boards_rules_is_solved (rules))
    return !boards_line_ends_worse (&check->line, &expected);

  /* The tables know that a position is won but not how soon, so a move that only waits would pass.
   */
  if (check->puzzle.goal == BOARDS_GOAL_RECORDED && check->move.n_captured == 0 &&
      check->line.score > BOARDS_SCORE_WIN && check->line.score <= BOARDS_SCORE_TABLE_WIN)
    return FALSE;

  /* In a position that is won anyway, nearly every move keeps the standing. */
  if (check->puzzle.goal == BOARDS_GOAL_RECORDED)
    return standing >= WINNING_STANDING &&
           check->line.score >=
               expected.score - (expected.score > BOARDS_SCORE_WIN ? 0 : SCORE_TOLERANCE);

  return standing >= boards_line_get_standing (&expected, rules) - TOLERANCE &&
         (!must_win || standing >= WINNING_STANDING);
}

static gboolean
judge_by_engine (MoveCheck *check, GCancellable *cancellable)
{
  const BoardsAppraiser appraiser = { check->puzzle.rules, check->engine, TRY_NODES, cancellable };
  BoardsLine *line = &check->line;

  *line = boards_appraise_move (&appraiser, check->history, check->n_positions, &check->move);
  if (!is_as_good (check, &appraiser))
    return FALSE;

  /* Another good line is cut to the solution's length, and ends on the solver's move. */
  line->n_moves = MIN (line->n_moves, check->expected.n_moves);
  line->n_moves -= line->n_moves % 2 == 0 ? 1 : 0;
  return TRUE;
}

static gboolean
judge_by_search (MoveCheck *check, GCancellable *cancellable)
{
  const BoardsParsedPuzzle *puzzle = &check->puzzle;
  guint moves_left = boards_goal_is_solo (puzzle->goal)
                         ? MIN (check->expected.n_moves + BOARDS_MAX_DETOUR, BOARDS_MAX_LINE)
                         : puzzle->n_moves + puzzle->spare_moves - check->n_positions / 2;

  return boards_goal_search (puzzle, &check->history[check->n_positions - 1], check->stars,
                             moves_left, &check->move, cancellable, &check->line);
}

/* Whether the move wins the game by force in as many moves as the expected line has. */
static gboolean
wins_in_time (const MoveCheck *check,
              const BoardsMove *move,
              GCancellable *cancellable,
              BoardsLine *line)
{
  BoardsParsedPuzzle puzzle = check->puzzle;

  puzzle.goal = BOARDS_GOAL_WIN;
  return boards_goal_search (&puzzle, &check->history[check->n_positions - 1], 0,
                             (check->expected.n_moves + 1) / 2, move, cancellable, line);
}

/* Whether the expected line is a forced win that is short enough to judge without the engine. */
static gboolean
is_short_recorded_win (const MoveCheck *check, GCancellable *cancellable)
{
  BoardsRules *rules = check->puzzle.rules;
  BoardsPosition end = check->history[check->n_positions - 1];
  BoardsLine line;

  if (check->puzzle.goal != BOARDS_GOAL_RECORDED || boards_rules_is_solved (rules) ||
      check->expected.n_moves > 2 * MAX_EXACT_MOVES ||
      boards_move_equal (&check->move, &check->puzzle.mistake))
    return FALSE;

  for (guint i = 0; i < check->expected.n_moves; i++)
    boards_rules_apply (rules, &end, &check->expected.moves[i]);

  return boards_rules_get_outcome (rules, &end, 1).result ==
             boards_result_win_for (check->puzzle.start.turn) &&
         wins_in_time (check, &check->expected.moves[0], cancellable, &line);
}

static gboolean
judge_by_tables (MoveCheck *check)
{
  g_auto (BoardsEndgamePlay) play = { 0 };

  boards_endgame_play_init (&play, check->puzzle.rules, check->engine, check->puzzle.goal,
                            check->history, check->n_positions);
  return boards_endgame_play_judge (&play, &check->move, &check->line);
}

static void
judge_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  MoveCheck *check = data;

  if (boards_goal_is_endgame (check->puzzle.goal))
    g_task_return_boolean (task, judge_by_tables (check));
  else if (check->puzzle.goal >= BOARDS_GOAL_COLLECT)
    g_task_return_boolean (task, judge_by_search (check, cancellable));
  else if (is_short_recorded_win (check, cancellable))
    g_task_return_boolean (task, wins_in_time (check, &check->move, cancellable, &check->line));
  else
    g_task_return_boolean (task, judge_by_engine (check, cancellable));
}

void
boards_judge_move_async (const BoardsParsedPuzzle *puzzle,
                         BoardsEngine *engine,
                         BoardsGame *game,
                         const BoardsLine *expected,
                         BoardsSquareSet stars,
                         const BoardsMove *move,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_autoptr (GTask) task = NULL;
  guint n_positions;
  MoveCheck *check;

  g_return_if_fail (BOARDS_IS_ENGINE (engine) && BOARDS_IS_GAME (game) && expected->n_moves > 0);

  n_positions = boards_game_get_n_plies (game) + 1;
  check = g_malloc (sizeof *check + n_positions * sizeof (BoardsPosition));
  check->puzzle = *puzzle;
  check->engine = g_object_ref (engine);
  check->expected = *expected;
  check->stars = stars;
  check->move = *move;
  check->n_positions = n_positions;
  memcpy (check->history, boards_game_get_history (game), n_positions * sizeof (BoardsPosition));

  task = g_task_new (NULL, cancellable, callback, user_data);
  g_task_set_source_tag (task, boards_judge_move_async);
  g_task_set_task_data (task, check, move_check_free);

  if (puzzle->goal == BOARDS_GOAL_LEGAL_MOVE || puzzle->goal == BOARDS_GOAL_EVERY_MOVE ||
      (!boards_goal_is_endgame (puzzle->goal) && has_effect_of (check, &expected->moves[0])))
    {
      check->line = *expected;
      check->line.moves[0] = *move;
      g_task_return_boolean (task, TRUE);
    }
  else
    g_task_run_in_thread (task, judge_in_thread);
}

gboolean
boards_judge_move_finish (GAsyncResult *result, BoardsLine *line, GError **error)
{
  const MoveCheck *check;

  g_return_val_if_fail (g_task_is_valid (result, NULL), FALSE);

  check = g_task_get_task_data (G_TASK (result));
  *line = check->line;
  return g_task_propagate_boolean (G_TASK (result), error);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-endgame-finder.h"

#include <glib/gi18n-lib.h>

#include "boards-endgame-play.h"

/* Best play from a position has to go so many turns without a capture, with a way to go wrong in
 * so many of them. */
#define QUIET_TURNS 4
#define RISKY_TURNS 3
#define FULL_MERIT (QUIET_TURNS + RISKY_TURNS)

/* This leaves a winner room for some slow moves before the move limit. */
#define MAX_DISTANCE 60

/* After this many, the best position so far has to do. */
#define MAX_PLACEMENTS 50000
#define MAX_TRIALS 100

typedef struct
{
  BoardsRules *rules;
  BoardsEngine *engine;
  BoardsEndgame endgame;
  BoardsGoal goal;
  GRand *rand;
  BoardsEndgameStart start;
} Finder;

static void
finder_free (gpointer data)
{
  Finder *self = data;

  g_object_unref (self->engine);
  g_rand_free (self->rand);
  g_free (self);
}

static void
place_pieces (Finder *self, BoardsPosition *position, BoardsSide side, BoardsMaterial material)
{
  const BoardsGameInfo *info = boards_rules_get_info (self->rules);

  for (guint i = 0; i < info->n_pieces; i++)
    {
      guint n_left = info->pieces[i].major ? material.major : material.basic;

      while (info->pieces[i].side == side && n_left > 0)
        {
          BoardsSquare square = (BoardsSquare) g_rand_int_range (self->rand, 0, BOARDS_N_SQUARES);

          if (boards_square_set_has (info->playable_squares, square) &&
              position->squares[square] == BOARDS_NO_PIECE)
            {
              position->squares[square] = (BoardsPiece) (i + 1);
              n_left--;
            }
        }
    }
}

static BoardsPosition
make_position (Finder *self)
{
  BoardsSide player = g_rand_boolean (self->rand) ? BOARDS_WHITE : BOARDS_BLACK;
  BoardsSide attacker = self->goal == BOARDS_GOAL_WIN_ENDGAME ? player : boards_side_other (player);
  BoardsPosition position = { .turn = player, .move_number = 1 };

  place_pieces (self, &position, attacker, self->endgame.attacker);
  place_pieces (self, &position, boards_side_other (attacker), self->endgame.defender);
  return position;
}

/* Whether each side, if it had the move, would have a choice and nothing to capture. */
static gboolean
is_quiet (Finder *self, BoardsPosition position)
{
  for (BoardsSide side = 0; side < BOARDS_N_SIDES; side++)
    {
      BoardsMoveList moves;

      position.turn = side;
      boards_rules_list_moves (self->rules, &position, &moves);
      if (moves.length < 2 || moves.moves[0].n_captured > 0)
        return FALSE;
    }

  return TRUE;
}

/* Plays the first turns, and returns up to FULL_MERIT. */
static guint
try_out (Finder *self, BoardsEndgameStart *start)
{
  g_auto (BoardsEndgamePlay) play = { 0 };
  guint n_quiet = 0, n_risky = 0;

  boards_endgame_play_init (&play, self->rules, self->engine, self->goal, &start->position, 1);
  for (; n_quiet < QUIET_TURNS && n_quiet - n_risky <= QUIET_TURNS - RISKY_TURNS; n_quiet++)
    {
      BoardsMove best;
      BoardsLine line;

      n_risky += boards_endgame_play_find_best (&play, &best) > 0;
      if (n_quiet == 0)
        start->best = best;

      if (best.n_captured > 0 || !boards_endgame_play_judge (&play, &best, &line) ||
          line.n_moves < 3 || line.moves[1].n_captured > 0)
        break;

      boards_endgame_play_push (&play, &line.moves[0]);
      boards_endgame_play_push (&play, &line.moves[1]);
    }

  return n_quiet + MIN (n_risky, RISKY_TURNS);
}

static void
find_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Finder *self = data;
  BoardsVerdict wanted =
      self->goal == BOARDS_GOAL_WIN_ENDGAME ? BOARDS_VERDICT_WIN : BOARDS_VERDICT_DRAW;
  guint n_trials = 0, highest = 0;

  for (guint i = 0; i < MAX_PLACEMENTS && n_trials < MAX_TRIALS && highest < FULL_MERIT; i++)
    {
      BoardsEndgameStart start = { make_position (self) };
      BoardsSolution solution;
      guint merit;

      if (!boards_rules_check_position (self->rules, &start.position, NULL) ||
          !is_quiet (self, start.position))
        continue;

      solution = boards_engine_solve (self->engine, &start.position);
      if (solution.verdict == BOARDS_VERDICT_UNKNOWN || g_cancellable_is_cancelled (cancellable))
        break;
      if (solution.verdict != wanted || solution.distance > MAX_DISTANCE)
        continue;

      merit = try_out (self, &start);
      if (n_trials++ == 0 || merit > highest)
        {
          highest = merit;
          self->start = start;
        }
    }

  if (n_trials > 0)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, "%s",
                             boards_endgame_describe_missing_tables ());
}

void
boards_endgame_find_async (BoardsRules *rules,
                           BoardsEngine *engine,
                           const BoardsEndgame *endgame,
                           BoardsGoal goal,
                           guint32 seed,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_autoptr (GTask) task = NULL;
  Finder *self;

  g_return_if_fail (BOARDS_IS_RULES (rules) && BOARDS_IS_ENGINE (engine));
  g_return_if_fail (endgame != NULL && boards_goal_is_endgame (goal));

  self = g_new (Finder, 1);
  *self = (Finder){ rules, g_object_ref (engine), *endgame, goal, g_rand_new_with_seed (seed) };

  task = g_task_new (NULL, cancellable, callback, user_data);
  g_task_set_source_tag (task, boards_endgame_find_async);
  g_task_set_task_data (task, self, finder_free);
  g_task_run_in_thread (task, find_in_thread);
}

gboolean
boards_endgame_find_finish (GAsyncResult *result, BoardsEndgameStart *start, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL), FALSE);

  *start = ((const Finder *) g_task_get_task_data (G_TASK (result)))->start;
  return g_task_propagate_boolean (G_TASK (result), error);
}

const char *
boards_endgame_describe_missing_tables (void)
{
  return _ ("The tables for this ending are missing or damaged. Make them again in Preferences.");
}

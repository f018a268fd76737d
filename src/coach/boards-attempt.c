/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-attempt.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "boards-appraisal.h"

#define TRY_NODES 300000
#define HINT_STEPS 2

/* How much of the solution's standing another move may give up, and how much it has to keep. */
#define TOLERANCE 0.1
#define WINNING_STANDING 0.3

struct _BoardsAttempt
{
  GObject parent_instance;

  BoardsGame *game;
  BoardsEngine *engine;
  guint n_moves;        /* The solver's, in all */
  BoardsLine remaining; /* From the end of the game */
  guint penalties;
  guint n_position_hints;
};

typedef struct
{
  BoardsRules *rules;
  BoardsLine expected;
  BoardsMove move;
  BoardsLine line; /* What follows from the move */
  guint n_positions;
  BoardsPosition history[];
} MoveCheck;

G_DEFINE_FINAL_TYPE (BoardsAttempt, boards_attempt, G_TYPE_OBJECT)

static void
boards_attempt_finalize (GObject *object)
{
  BoardsAttempt *self = BOARDS_ATTEMPT (object);

  g_object_unref (self->game);
  g_object_unref (self->engine);

  G_OBJECT_CLASS (boards_attempt_parent_class)->finalize (object);
}

static void
boards_attempt_class_init (BoardsAttemptClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_attempt_finalize;
}

static void
boards_attempt_init (BoardsAttempt *self)
{
}

static gboolean
parse_line (BoardsRules *rules,
            BoardsPosition position,
            const char *text,
            BoardsLine *line,
            GError **error)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);

  line->n_moves = g_strv_length (words);
  if (line->n_moves % 2 == 0 || line->n_moves > BOARDS_MAX_LINE)
    {
      g_set_error (error, BOARDS_ERROR, BOARDS_ERROR_BAD_NOTATION,
                   "A solution needs an odd number of moves, below %d", BOARDS_MAX_LINE);
      return FALSE;
    }

  for (guint i = 0; i < line->n_moves; i++)
    {
      if (!boards_rules_parse_move (rules, &position, words[i], &line->moves[i], error))
        return FALSE;

      boards_rules_apply (rules, &position, &line->moves[i]);
    }

  return TRUE;
}

BoardsAttempt *
boards_attempt_new (BoardsRules *rules, const BoardsPuzzle *puzzle, GError **error)
{
  BoardsLine solution = { 0 };
  BoardsPosition start;
  BoardsAttempt *self;

  if (!boards_rules_parse_position (rules, puzzle->position, &start, error) ||
      !parse_line (rules, start, puzzle->solution, &solution, error))
    return NULL;

  self = g_object_new (BOARDS_TYPE_ATTEMPT, NULL);
  self->game = boards_game_new (rules, &start);
  self->engine = boards_rules_create_engine (rules);
  self->n_moves = (solution.n_moves + 1) / 2;
  self->remaining = solution;

  return self;
}

BoardsGame *
boards_attempt_get_game (BoardsAttempt *self)
{
  return self->game;
}

char *
boards_attempt_describe_task (BoardsAttempt *self)
{
  char *task = boards_rules_describe_task (boards_game_get_rules (self->game), self->n_moves);

  return task != NULL ? task : g_strdup (_ ("Find the winning moves."));
}

gboolean
boards_attempt_is_solved (BoardsAttempt *self)
{
  return self->remaining.n_moves == 0;
}

guint
boards_attempt_get_stars (BoardsAttempt *self)
{
  return BOARDS_PUZZLE_STARS - MIN (self->penalties, BOARDS_PUZZLE_STARS - 1);
}

const BoardsLine *
boards_attempt_take_hint (BoardsAttempt *self)
{
  if (self->n_position_hints++ < HINT_STEPS)
    self->penalties++;

  return &self->remaining;
}

/* A ring of captures can be taken either way round. */
static gboolean
is_as_expected (const MoveCheck *check)
{
  BoardsPosition tried = check->history[check->n_positions - 1];
  BoardsPosition expected = tried;

  boards_rules_apply (check->rules, &tried, &check->move);
  boards_rules_apply (check->rules, &expected, &check->expected.moves[0]);

  return boards_position_same (&tried, &expected);
}

static gboolean
wins_as_well (const MoveCheck *check, const BoardsAppraiser *appraiser)
{
  double standing = boards_line_get_standing (&check->line, check->rules);
  BoardsLine expected;

  /* A deeper search than this one has shown that only one first move wins. */
  if (!boards_rules_is_solved (check->rules) && check->n_positions == 1)
    return FALSE;

  expected = boards_appraise_move (appraiser, check->history, check->n_positions,
                                   &check->expected.moves[0]);
  if (boards_rules_is_solved (check->rules))
    return !boards_line_ends_worse (&check->line, &expected);

  return standing >=
         MAX (WINNING_STANDING, boards_line_get_standing (&expected, check->rules) - TOLERANCE);
}

static void
try_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  MoveCheck *check = data;
  const BoardsAppraiser appraiser = { check->rules, BOARDS_ATTEMPT (source)->engine, TRY_NODES,
                                      cancellable };

  check->line = boards_appraise_move (&appraiser, check->history, check->n_positions, &check->move);
  g_task_return_boolean (task, wins_as_well (check, &appraiser));
}

void
boards_attempt_try_async (BoardsAttempt *self,
                          const BoardsMove *move,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);
  guint n_positions = boards_game_get_n_plies (self->game) + 1;
  MoveCheck *check = g_malloc (sizeof *check + n_positions * sizeof (BoardsPosition));

  check->rules = boards_game_get_rules (self->game);
  check->expected = self->remaining;
  check->move = *move;
  check->n_positions = n_positions;
  memcpy (check->history, boards_game_get_history (self->game),
          n_positions * sizeof (BoardsPosition));

  g_task_set_source_tag (task, boards_attempt_try_async);
  g_task_set_task_data (task, check, g_free);

  if (is_as_expected (check))
    {
      check->line = self->remaining;
      check->line.moves[0] = *move;
      g_task_return_boolean (task, TRUE);
    }
  else
    g_task_run_in_thread (task, try_in_thread);
}

/* Another winning line is cut to the solution's length, and ends on the solver's move. */
static void
play_accepted_line (BoardsAttempt *self, const BoardsLine *line)
{
  guint length = MIN (line->n_moves, self->remaining.n_moves);
  guint n_played;

  length -= length % 2 == 0 ? 1 : 0;
  n_played = MIN (length, 2);

  self->n_position_hints = 0;
  self->remaining.n_moves = length - n_played;
  memcpy (self->remaining.moves, line->moves + n_played,
          self->remaining.n_moves * sizeof (BoardsMove));

  boards_game_go_to_ply (self->game, G_MAXUINT);
  for (guint i = 0; i < n_played; i++)
    boards_game_play (self->game, &line->moves[i], NULL);
}

gboolean
boards_attempt_try_finish (BoardsAttempt *self,
                           GAsyncResult *result,
                           BoardsLine *refutation,
                           GError **error)
{
  GError *failure = NULL;
  const MoveCheck *check;

  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  check = g_task_get_task_data (G_TASK (result));
  if (g_task_propagate_boolean (G_TASK (result), &failure))
    {
      play_accepted_line (self, &check->line);
      return TRUE;
    }

  if (failure != NULL)
    {
      g_propagate_error (error, failure);
      return FALSE;
    }

  self->penalties++;
  *refutation = check->line;
  return FALSE;
}

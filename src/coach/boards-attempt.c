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
  guint n_moves;   /* The solver's, in all */
  BoardsLine rest; /* From the end of the game */
  guint penalties;
  guint hints_here;
};

typedef struct
{
  BoardsRules *rules;
  BoardsLine expected;
  BoardsMove move;
  BoardsLine line; /* What follows from the move */
  guint n_positions;
  BoardsPosition history[];
} Trial;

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
  self->rest = solution;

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
  return self->rest.n_moves == 0;
}

guint
boards_attempt_get_stars (BoardsAttempt *self)
{
  return BOARDS_PUZZLE_STARS - MIN (self->penalties, BOARDS_PUZZLE_STARS - 1);
}

const BoardsLine *
boards_attempt_take_hint (BoardsAttempt *self)
{
  if (self->hints_here++ < HINT_STEPS)
    self->penalties++;

  return &self->rest;
}

/* A ring of captures can be taken either way round. */
static gboolean
is_as_expected (const Trial *trial)
{
  BoardsPosition tried = trial->history[trial->n_positions - 1];
  BoardsPosition expected = tried;

  boards_rules_apply (trial->rules, &tried, &trial->move);
  boards_rules_apply (trial->rules, &expected, &trial->expected.moves[0]);

  return boards_position_same (&tried, &expected);
}

static gboolean
wins_as_well (const Trial *trial, const BoardsAppraiser *appraiser)
{
  double standing = boards_line_get_standing (&trial->line, trial->rules);
  BoardsLine expected;

  /* A deeper search than this one has shown that only one first move wins. */
  if (!boards_rules_is_solved (trial->rules) && trial->n_positions == 1)
    return FALSE;

  expected = boards_appraise_move (appraiser, trial->history, trial->n_positions,
                                   &trial->expected.moves[0]);
  if (boards_rules_is_solved (trial->rules))
    return !boards_line_ends_worse (&trial->line, &expected);

  return standing >=
         MAX (WINNING_STANDING, boards_line_get_standing (&expected, trial->rules) - TOLERANCE);
}

static void
try_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Trial *trial = data;
  const BoardsAppraiser appraiser = { trial->rules, BOARDS_ATTEMPT (source)->engine, TRY_NODES,
                                      cancellable };

  trial->line = boards_appraise_move (&appraiser, trial->history, trial->n_positions, &trial->move);
  g_task_return_boolean (task, wins_as_well (trial, &appraiser));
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
  Trial *trial = g_malloc (sizeof *trial + n_positions * sizeof (BoardsPosition));

  trial->rules = boards_game_get_rules (self->game);
  trial->expected = self->rest;
  trial->move = *move;
  trial->n_positions = n_positions;
  memcpy (trial->history, boards_game_get_history (self->game),
          n_positions * sizeof (BoardsPosition));

  g_task_set_source_tag (task, boards_attempt_try_async);
  g_task_set_task_data (task, trial, g_free);

  if (is_as_expected (trial))
    {
      trial->line = self->rest;
      trial->line.moves[0] = *move;
      g_task_return_boolean (task, TRUE);
    }
  else
    g_task_run_in_thread (task, try_in_thread);
}

/* Another way to win is followed no further than the solution goes, and ends on the solver's move.
 */
static void
follow (BoardsAttempt *self, const BoardsLine *line)
{
  guint length = MIN (line->n_moves, self->rest.n_moves);
  guint n_played;

  length -= length % 2 == 0 ? 1 : 0;
  n_played = MIN (length, 2);

  self->hints_here = 0;
  self->rest.n_moves = length - n_played;
  memcpy (self->rest.moves, line->moves + n_played, self->rest.n_moves * sizeof (BoardsMove));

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
  const Trial *trial;

  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  trial = g_task_get_task_data (G_TASK (result));
  if (g_task_propagate_boolean (G_TASK (result), &failure))
    {
      follow (self, &trial->line);
      return TRUE;
    }

  if (failure != NULL)
    {
      g_propagate_error (error, failure);
      return FALSE;
    }

  self->penalties++;
  *refutation = trial->line;
  return FALSE;
}

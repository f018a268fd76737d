/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-exercise.h"

#include <glib/gi18n.h>

#include "boards-move-input.h"
#include "boards-speech.h"

/* How long a move stays in view: a while, and some more for each step of its path. */
#define PAUSE_MS 600
#define PAUSE_PER_STEP_MS 300

struct _BoardsExercise
{
  GObject parent_instance;

  BoardsPlayableBoard *grid;
  BoardsMoveInput *input;
  BoardsRules *rules;
  BoardsParsedDiagram scene;

  BoardsMoveList found;
  guint n_wanted;
  guint pause;
};

enum
{
  FEEDBACK,
  SOLVED,
  FINISHED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (BoardsExercise, boards_exercise, G_TYPE_OBJECT)

static void
show_problem (BoardsExercise *self)
{
  BoardsMarks marks = { 0 };

  marks.squares[BOARDS_MARK_DANGER] = self->scene.danger;
  marks.squares[BOARDS_MARK_POINTED] = self->scene.marked;
  for (guint i = 0; i < self->found.length; i++)
    marks.squares[BOARDS_MARK_DONE] |=
        boards_square_bit (boards_path_last (&self->found.moves[i].path));

  boards_move_input_set_position (self->input, self->rules, &self->scene.position, NULL);
  boards_move_input_set_extra_marks (self->input, &marks);
  boards_move_input_set_enabled (self->input, TRUE);
}

static void
end_pause (gpointer data)
{
  BoardsExercise *self = data;

  self->pause = 0;
  if (boards_exercise_is_solved (self))
    g_signal_emit (self, signals[FINISHED], 0);
  else
    show_problem (self);
}

/* A quick player need not wait: the position comes back before the input sees their next square. */
static gboolean
skip_pause (BoardsExercise *self)
{
  if (self->pause != 0 && !boards_exercise_is_solved (self))
    {
      g_clear_handle_id (&self->pause, g_source_remove);
      show_problem (self);
    }

  return GDK_EVENT_PROPAGATE;
}

static char *
describe_progress (BoardsExercise *self)
{
  guint left = self->n_wanted - self->found.length;

  if (left == 0)
    return g_strdup (_ ("Well done!"));

  /* Translators: %u is how many moves the player has still to find in an exercise. */
  return g_strdup_printf (
      ngettext ("Good! %u more move to find.", "Good! %u more moves to find.", left), left);
}

static void
on_move (BoardsExercise *self, const BoardsMove *made)
{
  const BoardsMove move = *made;
  g_autofree char *description =
      boards_rules_describe_move (self->rules, &self->scene.position, &move);
  g_autofree char *feedback = NULL;
  gboolean praise = FALSE;

  if (!boards_move_list_contains (&self->scene.moves, &move))
    feedback = g_strdup (_ ("That move is allowed, but there is a better one. Try again."));
  else if (boards_move_list_contains (&self->found, &move))
    feedback = g_strdup (_ ("You found that one already. Look for another."));
  else
    {
      boards_move_list_append (&self->found, &move);
      feedback = describe_progress (self);
      praise = TRUE;
    }

  boards_move_input_play (self->input, &move);
  boards_move_input_set_enabled (self->input, FALSE);
  self->pause =
      g_timeout_add_once (PAUSE_MS + PAUSE_PER_STEP_MS * (move.path.length - 1), end_pause, self);

  boards_speak (GTK_WIDGET (self->grid), description);
  boards_speak (GTK_WIDGET (self->grid), feedback);
  g_signal_emit (self, signals[FEEDBACK], 0, feedback, praise);

  if (boards_exercise_is_solved (self))
    g_signal_emit (self, signals[SOLVED], 0);
}

static void
on_message (BoardsExercise *self, const char *sentence)
{
  g_signal_emit (self, signals[FEEDBACK], 0, sentence, FALSE);
}

static void
boards_exercise_dispose (GObject *object)
{
  BoardsExercise *self = BOARDS_EXERCISE (object);

  g_clear_handle_id (&self->pause, g_source_remove);
  g_clear_object (&self->input);
  g_clear_object (&self->grid);
  g_clear_object (&self->rules);

  G_OBJECT_CLASS (boards_exercise_parent_class)->dispose (object);
}

static void
boards_exercise_class_init (BoardsExerciseClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = boards_exercise_dispose;

  signals[FEEDBACK] = g_signal_new ("feedback", BOARDS_TYPE_EXERCISE, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_BOOLEAN);
  signals[SOLVED] = g_signal_new ("solved", BOARDS_TYPE_EXERCISE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  signals[FINISHED] = g_signal_new ("finished", BOARDS_TYPE_EXERCISE, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
}

static void
boards_exercise_init (BoardsExercise *self)
{
}

BoardsExercise *
boards_exercise_new (BoardsPlayableBoard *grid,
                     BoardsRules *rules,
                     const BoardsParsedDiagram *scene,
                     BoardsExerciseKind kind)
{
  BoardsExercise *self = g_object_new (BOARDS_TYPE_EXERCISE, NULL);

  self->grid = g_object_ref (grid);
  self->rules = g_object_ref (rules);
  self->scene = *scene;
  self->n_wanted = kind == BOARDS_EXERCISE_EVERY_MOVE ? scene->moves.length : 1;

  /* These are connected before the input's own handlers, so they run first. */
  g_signal_connect_object (grid, "choose", G_CALLBACK (skip_pause), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (grid, "lift", G_CALLBACK (skip_pause), self, G_CONNECT_SWAPPED);

  self->input = boards_move_input_new (grid);
  g_signal_connect_object (self->input, "move", G_CALLBACK (on_move), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->input, "message", G_CALLBACK (on_message), self,
                           G_CONNECT_SWAPPED);

  show_problem (self);
  boards_move_input_point_at_side (self->input, scene->position.turn);

  return self;
}

gboolean
boards_exercise_is_solved (BoardsExercise *self)
{
  return self->found.length == self->n_wanted;
}

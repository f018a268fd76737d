/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-exercise.h"

#include <glib/gi18n.h>

typedef enum
{
  VERDICT_NONE,
  VERDICT_WEAK,
  VERDICT_REPEATED,
  VERDICT_GOOD,
} Verdict;

struct _BoardsExercise
{
  GObject parent_instance;

  BoardsParsedDiagram diagram;
  gboolean active;
  BoardsMoveList found;
  guint n_left;
  Verdict verdict;
  char *message;
};

enum
{
  PROP_ACTIVE = 1,
  PROP_PLAYING,
  PROP_CAPTION,
  PROP_FEEDBACK,
  PROP_PRAISE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsExercise, boards_exercise, G_TYPE_OBJECT)

static char *
dup_feedback (BoardsExercise *self)
{
  if (self->verdict == VERDICT_NONE)
    return g_strdup (self->message);
  if (self->verdict == VERDICT_WEAK)
    return g_strdup (_ ("That move is allowed, but there is a better one. Try again."));
  if (self->verdict == VERDICT_REPEATED)
    return g_strdup (_ ("You found that one already. Look for another."));
  if (self->n_left == 0)
    return g_strdup (_ ("Well done!"));

  return g_strdup_printf (
      /* Translators: %u is how many moves the player has still to find in an exercise. */
      ngettext ("Good! %u more move to find.", "Good! %u more moves to find.", self->n_left),
      self->n_left);
}

static void
set_feedback (BoardsExercise *self, Verdict verdict, const char *message)
{
  g_free (self->message);
  self->message = g_strdup (message);
  self->verdict = verdict;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FEEDBACK]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PRAISE]);
}

static void
set_active (BoardsExercise *self, gboolean active)
{
  self->active = active;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ACTIVE]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYING]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAPTION]);
}

static void
boards_exercise_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BoardsExercise *self = BOARDS_EXERCISE (object);
  const BoardsDiagram *source = self->diagram.source;

  if (id == PROP_ACTIVE)
    g_value_set_boolean (value, self->active);
  else if (id == PROP_PLAYING)
    g_value_set_boolean (value, boards_exercise_is_playing (self));
  else if (id == PROP_CAPTION)
    g_value_set_string (value, _ (self->active ? source->task : source->description));
  else if (id == PROP_FEEDBACK)
    g_value_take_string (value, dup_feedback (self));
  else if (id == PROP_PRAISE)
    g_value_set_boolean (value, self->verdict == VERDICT_GOOD);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_exercise_finalize (GObject *object)
{
  g_free (BOARDS_EXERCISE (object)->message);

  G_OBJECT_CLASS (boards_exercise_parent_class)->finalize (object);
}

static void
boards_exercise_class_init (BoardsExerciseClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = boards_exercise_get_property;
  object_class->finalize = boards_exercise_finalize;

  properties[PROP_ACTIVE] = g_param_spec_boolean ("active", NULL, NULL, FALSE, flags);
  properties[PROP_PLAYING] = g_param_spec_boolean ("playing", NULL, NULL, FALSE, flags);
  properties[PROP_CAPTION] = g_param_spec_string ("caption", NULL, NULL, NULL, flags);
  properties[PROP_FEEDBACK] = g_param_spec_string ("feedback", NULL, NULL, NULL, flags);
  properties[PROP_PRAISE] = g_param_spec_boolean ("praise", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
boards_exercise_init (BoardsExercise *self)
{
}

BoardsExercise *
boards_exercise_new (BoardsRules *rules, const BoardsDiagram *diagram)
{
  g_autoptr (GError) error = NULL;
  BoardsExercise *self;

  g_return_val_if_fail (BOARDS_IS_RULES (rules) && diagram != NULL, NULL);

  self = g_object_new (BOARDS_TYPE_EXERCISE, NULL);
  if (!boards_parsed_diagram_init (&self->diagram, rules, diagram, &error))
    g_critical ("The help's diagram of %s is wrong: %s", diagram->position, error->message);

  return self;
}

const BoardsParsedDiagram *
boards_exercise_get_diagram (BoardsExercise *self)
{
  g_return_val_if_fail (BOARDS_IS_EXERCISE (self), NULL);
  return &self->diagram;
}

gboolean
boards_exercise_is_active (BoardsExercise *self)
{
  g_return_val_if_fail (BOARDS_IS_EXERCISE (self), FALSE);
  return self->active;
}

gboolean
boards_exercise_is_playing (BoardsExercise *self)
{
  return boards_exercise_is_active (self) && self->n_left > 0;
}

BoardsSquareSet
boards_exercise_get_found (BoardsExercise *self)
{
  BoardsSquareSet squares = 0;

  g_return_val_if_fail (BOARDS_IS_EXERCISE (self), 0);

  for (guint i = 0; i < self->found.length; i++)
    squares |= boards_square_bit (boards_path_last (&self->found.moves[i].path));

  return squares;
}

void
boards_exercise_start (BoardsExercise *self)
{
  g_return_if_fail (BOARDS_IS_EXERCISE (self));
  g_return_if_fail (self->diagram.source->exercise != BOARDS_EXERCISE_NONE);

  self->found.length = 0;
  self->n_left =
      self->diagram.source->exercise == BOARDS_EXERCISE_EVERY_MOVE ? self->diagram.moves.length : 1;
  set_feedback (self, VERDICT_NONE, NULL);
  set_active (self, TRUE);
}

void
boards_exercise_stop (BoardsExercise *self)
{
  if (boards_exercise_is_playing (self))
    set_feedback (self, VERDICT_NONE, NULL);
  if (boards_exercise_is_active (self))
    set_active (self, FALSE);
}

void
boards_exercise_try (BoardsExercise *self, const BoardsMove *move)
{
  g_return_if_fail (boards_exercise_is_playing (self));

  if (!boards_move_list_contains (&self->diagram.moves, move))
    set_feedback (self, VERDICT_WEAK, NULL);
  else if (boards_move_list_contains (&self->found, move))
    set_feedback (self, VERDICT_REPEATED, NULL);
  else
    {
      boards_move_list_append (&self->found, move);
      self->n_left--;
      set_feedback (self, VERDICT_GOOD, NULL);
    }

  if (self->n_left == 0)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYING]);
}

void
boards_exercise_set_message (BoardsExercise *self, const char *sentence)
{
  g_return_if_fail (BOARDS_IS_EXERCISE (self));
  set_feedback (self, VERDICT_NONE, sentence);
}

void
boards_exercise_drop_message (BoardsExercise *self)
{
  g_return_if_fail (BOARDS_IS_EXERCISE (self));
  set_feedback (self, self->verdict, NULL);
}

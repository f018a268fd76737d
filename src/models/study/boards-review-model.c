/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-review-model-private.h"

#include <glib/gi18n.h>

#include "boards-mistakes.h"
#include "boards-review-text.h"
#include "boards-stored-review.h"

enum
{
  PROP_ACTIVE = 1,
  PROP_WORKING,
  PROP_PROGRESS,
  PROP_REVIEW,
  PROP_SUMMARY,
  PROP_LOSS,
  PROP_CAN_DEEPEN,
  PROP_HAS_MISTAKES,
  PROP_PLY,
  PROP_BETTER_LINE,
  PROP_REMINDER,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsReviewModel, boards_review_model, G_TYPE_OBJECT)

static BoardsGame *
get_game (BoardsReviewModel *self)
{
  return boards_game_model_get_game (self->page);
}

static const char *
get_reminder (BoardsReviewModel *self)
{
  return self->review != NULL && boards_annotation_model_has_automatic_review (self->annotation)
             ? _ ("Save the game to keep these notes.")
             : NULL;
}

/* Takes the review, which may be NULL. */
static void
set_review (BoardsReviewModel *self, BoardsReview *review)
{
  BoardsReview *old = self->review;

  if (review == old)
    return;

  self->review = review;
  boards_page_model_update (self->page);
  /* Only now has the graph let go of it. */
  g_clear_pointer (&old, boards_review_free);
}

static void
read_review (BoardsReviewModel *self)
{
  if (!boards_review_model_is_working (self))
    set_review (self, boards_review_new_stored (boards_game_get_record (get_game (self))));
}

static void
stop_working (BoardsReviewModel *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
}

static void
on_progress (double fraction, gpointer data)
{
  BOARDS_REVIEW_MODEL (data)->progress = fraction;
  boards_notify_changes (data);
}

/* A player who has gone on to look at something is left there. */
static void
present_review (BoardsReviewModel *self)
{
  gboolean at_start = boards_game_get_ply (get_game (self)) == 0;

  boards_review_model_go_to_mistake (
      self, at_start ? boards_review_find_mistake (self->review, 0, TRUE) : NULL, TRUE);
  boards_page_model_speak (self->page, get_reminder (self));
}

static void
on_reviewed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (BoardsReview) review = boards_review_new_finish (result, NULL);
  BoardsReviewModel *self = data;

  if (review == NULL)
    return;

  boards_annotation_model_drop_line (self->annotation);
  boards_mistakes_add (review, boards_game_get_record (get_game (self)));
  boards_annotation_model_add_review (self->annotation, review, self->is_automatic);
  stop_working (self);
  read_review (self);
  boards_page_model_update (self->page);
  if (self->review != NULL)
    present_review (self);
}

static void
start (BoardsReviewModel *self, guint64 nodes, gboolean is_automatic)
{
  stop_working (self);
  self->cancellable = g_cancellable_new ();
  self->progress = 0;
  self->is_automatic = is_automatic;
  set_review (self, NULL);
  boards_annotation_model_drop_line (self->annotation);

  boards_review_new_async (boards_game_get_record (get_game (self)), nodes, on_progress,
                           self->cancellable, on_reviewed, self);
  boards_page_model_speak (self->page, _ ("Checking the moves…"));
  boards_page_model_update (self->page);
}

static void
on_replacing_answered (gpointer self, BoardsAnswer answer)
{
  if (answer == BOARDS_ANSWER_ACCEPT)
    start (self, BOARDS_REVIEW_NODES, FALSE);
}

static void
boards_review_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BoardsReviewModel *self = BOARDS_REVIEW_MODEL (object);

  switch (id)
    {
    case PROP_ACTIVE:
      g_value_set_boolean (value, boards_review_model_is_active (self));
      break;
    case PROP_WORKING:
      g_value_set_boolean (value, boards_review_model_is_working (self));
      break;
    case PROP_PROGRESS:
      g_value_set_double (value, self->progress);
      break;
    case PROP_REVIEW:
      g_value_set_pointer (value, self->review);
      break;
    case PROP_SUMMARY:
      g_value_take_string (value,
                           self->review != NULL ? boards_review_summarize (self->review) : NULL);
      break;
    case PROP_LOSS:
      g_value_take_string (value, self->review != NULL ? boards_review_describe_loss (self->review)
                                                       : NULL);
      break;
    case PROP_CAN_DEEPEN:
      g_value_set_boolean (value, self->review != NULL && !self->review->is_deep &&
                                      !boards_rules_is_solved (self->review->rules));
      break;
    case PROP_HAS_MISTAKES:
      g_value_set_boolean (value, self->review != NULL && self->review->mistakes->len > 0);
      break;
    case PROP_PLY:
      g_value_set_uint (value, boards_review_model_get_ply (self));
      break;
    case PROP_BETTER_LINE:
      g_value_set_pointer (value, boards_review_model_get_better_line (self));
      break;
    case PROP_REMINDER:
      g_value_set_string (value, get_reminder (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
boards_review_model_finalize (GObject *object)
{
  BoardsReviewModel *self = BOARDS_REVIEW_MODEL (object);

  stop_working (self);
  g_clear_pointer (&self->review, boards_review_free);

  G_OBJECT_CLASS (boards_review_model_parent_class)->finalize (object);
}

static void
boards_review_model_class_init (BoardsReviewModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = boards_review_model_get_property;
  object_class->finalize = boards_review_model_finalize;

  properties[PROP_ACTIVE] =
      g_param_spec_boolean ("active", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_WORKING] =
      g_param_spec_boolean ("working", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_PROGRESS] =
      g_param_spec_double ("progress", NULL, NULL, 0, 1, 0, BOARDS_PARAM_READABLE);
  properties[PROP_REVIEW] = g_param_spec_pointer ("review", NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_SUMMARY] =
      g_param_spec_string ("summary", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_LOSS] = g_param_spec_string ("loss", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_CAN_DEEPEN] =
      g_param_spec_boolean ("can-deepen", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_HAS_MISTAKES] =
      g_param_spec_boolean ("has-mistakes", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_PLY] =
      g_param_spec_uint ("ply", NULL, NULL, 0, G_MAXUINT, 0, BOARDS_PARAM_READABLE);
  properties[PROP_BETTER_LINE] =
      g_param_spec_pointer ("better-line", NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_REMINDER] =
      g_param_spec_string ("reminder", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
boards_review_model_init (BoardsReviewModel *self)
{
}

BoardsReviewModel *
boards_review_model_new (BoardsAnnotationModel *annotation)
{
  BoardsGameModel *page = boards_annotation_model_get_page (annotation);
  BoardsReviewModel *self = g_object_new (BOARDS_TYPE_REVIEW_MODEL, NULL);

  self->page = page;
  self->annotation = annotation;
  g_signal_connect_object (page, "updated", G_CALLBACK (boards_notify_changes), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (annotation, "main-line-changed",
                           G_CALLBACK (boards_review_model_leave_game), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (annotation, "changed", G_CALLBACK (read_review), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
boards_review_model_start (BoardsReviewModel *self)
{
  const BoardsAlert alert = {
    .heading = _ ("Replace the deeper review?"),
    .body = _ ("This game already has the notes of a deeper review. A quick one may miss some of "
               "its mistakes."),
    .decline = _ ("_Cancel"),
    .accept = _ ("_Replace"),
    .destructive = TRUE,
  };

  if (self->review != NULL && self->review->is_deep)
    boards_navigator_ask_for (boards_page_model_get_navigator (self->page), self, &alert,
                              on_replacing_answered);
  else
    start (self, BOARDS_REVIEW_NODES, FALSE);
}

void
boards_review_model_start_deep (BoardsReviewModel *self)
{
  start (self, BOARDS_DEEP_REVIEW_NODES, FALSE);
}

void
boards_review_model_toggle (BoardsReviewModel *self)
{
  if (!boards_review_model_is_working (self))
    {
      boards_review_model_start (self);
      return;
    }

  stop_working (self);
  read_review (self);
  boards_page_model_update (self->page);
  boards_page_model_speak (self->page, _ ("The review was stopped."));
}

void
boards_review_model_leave_game (BoardsReviewModel *self)
{
  stop_working (self);
  set_review (self, NULL);
}

void
boards_review_model_enter_game (BoardsReviewModel *self, gboolean needs_review)
{
  read_review (self);
  if (needs_review && self->review != NULL)
    present_review (self);
  else if (needs_review)
    start (self, BOARDS_REVIEW_NODES, TRUE);
}

void
boards_review_model_introduce (BoardsReviewModel *self)
{
  g_autofree char *verdict =
      self->review != NULL ? boards_review_describe_verdict (self->review) : NULL;

  boards_page_model_speak (
      self->page, boards_review_model_is_working (self) ? _ ("Checking the moves…") : verdict);
}

gboolean
boards_review_model_is_working (BoardsReviewModel *self)
{
  return self->cancellable != NULL;
}

gboolean
boards_review_model_is_active (BoardsReviewModel *self)
{
  return self->cancellable != NULL || self->review != NULL;
}

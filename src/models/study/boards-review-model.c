/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-review-model.h"

#include <glib/gi18n.h>

#include "boards-mistakes.h"
#include "boards-review-notes.h"
#include "boards-review-text.h"

struct _BoardsReviewModel
{
  GObject parent_instance;

  BoardsGameModel *page;
  BoardsAnnotationModel *annotation;
  GCancellable *cancellable; /* While it works */
  double progress;
  BoardsReview *review;
  gboolean is_deep;
};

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
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsReviewModel, boards_review_model, G_TYPE_OBJECT)

static BoardsGame *
get_game (BoardsReviewModel *self)
{
  return boards_game_model_get_game (self->page);
}

/* The present ply, or in a variation the one at which that left the main line. */
static guint
get_main_ply (BoardsReviewModel *self)
{
  guint ply = boards_game_get_ply (get_game (self));
  guint main_ply = ply;

  for (BoardsNode *node = boards_game_get_node (get_game (self)); ply > 0; node = node->parent)
    {
      ply--;
      if (node->parent->next != node)
        main_ply = ply;
    }
  return main_ply;
}

/* The mistake that is made from the position `plies_back` before the one in view, or NULL. */
static const BoardsMistake *
find_mistake_back (BoardsReviewModel *self, guint plies_back)
{
  guint ply = boards_game_get_ply (get_game (self));
  const BoardsMistake *mistake;

  if (self->review == NULL || ply < plies_back || ply != get_main_ply (self))
    return NULL;

  mistake = boards_review_find_mistake (self->review, (int) (ply - plies_back), FALSE);
  return mistake != NULL && mistake->ply + plies_back == ply ? mistake : NULL;
}

/* The mistake that is about to be made, or else has just been, or NULL. */
static const BoardsMistake *
get_mistake_in_view (BoardsReviewModel *self)
{
  const BoardsMistake *next = find_mistake_back (self, 0);

  return next != NULL ? next : find_mistake_back (self, 1);
}

static void
speak_mistake (BoardsReviewModel *self, const BoardsMistake *mistake)
{
  const BoardsPosition *position = boards_review_get_position (self->review, mistake->ply);
  /* Translators: %u is the number of a move in the game. */
  g_autofree char *number = g_strdup_printf (C_ ("noun", "Move %u."), position->move_number);
  g_autofree char *heading = boards_review_name_mistake (self->review, mistake);
  g_autofree char *reason = boards_review_explain_mistake (self->review, mistake);

  boards_page_model_speak (self->page, number);
  boards_page_model_speak (self->page, heading);
  boards_page_model_speak (self->page, reason);
}

/* `mistake` may be NULL. */
static void
go_to_mistake (BoardsReviewModel *self, const BoardsMistake *mistake, gboolean with_summary)
{
  g_autofree char *summary = with_summary ? boards_review_summarize (self->review) : NULL;
  gboolean with_loss = with_summary || mistake == boards_review_get_losing_move (self->review);
  g_autofree char *loss = with_loss ? boards_review_describe_loss (self->review) : NULL;

  if (mistake != NULL)
    boards_review_model_go_to_ply (self, mistake->ply);
  boards_page_model_stop_speech (self->page);
  boards_page_model_speak (self->page, summary);
  if (mistake != NULL)
    speak_mistake (self, mistake);
  boards_page_model_speak (self->page, loss);
}

static void
on_progress (double fraction, gpointer data)
{
  BOARDS_REVIEW_MODEL (data)->progress = fraction;
  boards_notify_changes (data);
}

static void
on_reviewed (GObject *source, GAsyncResult *result, gpointer data)
{
  BoardsReview *review = boards_review_new_finish (result, NULL);
  BoardsReviewModel *self = data;
  gboolean at_start;

  if (review == NULL)
    return;

  g_clear_object (&self->cancellable);
  self->review = review;
  boards_mistakes_add (review, boards_game_get_record (get_game (self)));
  boards_annotation_model_add_review (self->annotation, review);

  /* A player who has gone on to look at something is left there. */
  at_start = boards_game_get_ply (get_game (self)) == 0;
  go_to_mistake (self, at_start ? boards_review_find_mistake (review, 0, TRUE) : NULL, TRUE);
  boards_page_model_update (self->page);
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
      g_value_set_boolean (value, self->review != NULL && !self->is_deep &&
                                      !boards_rules_is_solved (self->review->rules));
      break;
    case PROP_HAS_MISTAKES:
      g_value_set_boolean (value, self->review != NULL && self->review->mistakes->len > 0);
      break;
    case PROP_PLY:
      g_value_set_uint (value, get_main_ply (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
boards_review_model_finalize (GObject *object)
{
  BoardsReviewModel *self = BOARDS_REVIEW_MODEL (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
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
  g_signal_connect_object (annotation, "main-line-changed", G_CALLBACK (boards_review_model_close),
                           self, G_CONNECT_SWAPPED);
  return self;
}

static void
start (BoardsReviewModel *self, gboolean is_deep)
{
  boards_review_model_close (self);
  boards_annotation_model_drop_line (self->annotation);

  self->progress = 0;
  self->is_deep = is_deep;
  self->cancellable = g_cancellable_new ();
  boards_review_new_async (boards_game_get_record (get_game (self)),
                           is_deep ? BOARDS_DEEP_REVIEW_NODES : BOARDS_REVIEW_NODES, on_progress,
                           self->cancellable, on_reviewed, self);
  boards_page_model_speak (self->page, _ ("Checking the moves…"));
  boards_page_model_update (self->page);
}

void
boards_review_model_start (BoardsReviewModel *self)
{
  start (self, FALSE);
}

void
boards_review_model_start_deep (BoardsReviewModel *self)
{
  start (self, TRUE);
}

void
boards_review_model_close (BoardsReviewModel *self)
{
  BoardsReview *old = self->review;

  if (!boards_review_model_is_active (self))
    return;

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  self->review = NULL;
  boards_page_model_update (self->page);
  /* Only now has the graph let go of it. */
  g_clear_pointer (&old, boards_review_free);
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

gboolean
boards_review_model_is_at_mistake (BoardsReviewModel *self)
{
  return get_mistake_in_view (self) != NULL;
}

void
boards_review_model_go_to_ply (BoardsReviewModel *self, guint ply)
{
  BoardsNode *node = boards_game_get_record (get_game (self))->root;

  for (guint i = 0; i < ply && node->next != NULL; i++)
    node = node->next;
  boards_game_go_to_node (get_game (self), node);
}

void
boards_review_model_seek_mistake (BoardsReviewModel *self, gboolean forwards)
{
  const BoardsMistake *mistake;

  if (self->review == NULL)
    return;

  mistake = boards_review_find_mistake (self->review,
                                        (int) get_main_ply (self) + (forwards ? 1 : -1), forwards);
  if (mistake == NULL)
    mistake = boards_review_find_mistake (self->review, forwards ? 0 : G_MAXINT, forwards);
  go_to_mistake (self, mistake, mistake == NULL);
}

gboolean
boards_review_model_rewind_mistake (BoardsReviewModel *self)
{
  const BoardsMistake *mistake = get_mistake_in_view (self);

  if (mistake != NULL)
    boards_review_model_go_to_ply (self, mistake->ply);
  return mistake != NULL;
}

void
boards_review_model_position_changed (BoardsReviewModel *self)
{
  const BoardsMistake *mistake = find_mistake_back (self, 1);

  /* The page has just read the comment. */
  if (mistake != NULL && !boards_node_has_review_comment (boards_game_get_node (get_game (self))))
    speak_mistake (self, mistake);
}

gboolean
boards_review_model_dup_status (BoardsReviewModel *self, BoardsStatus *status)
{
  const BoardsMistake *mistake = get_mistake_in_view (self);

  if (mistake != NULL)
    *status = (BoardsStatus){ g_strdup (mistake->severity == BOARDS_SEVERITY_GRAVE
                                            ? "faces/robot-surprised"
                                            : "faces/robot-thinking"),
                              boards_review_name_mistake (self->review, mistake),
                              boards_review_explain_mistake (self->review, mistake) };
  return mistake != NULL;
}

void
boards_review_model_add_marks (BoardsReviewModel *self, BoardsMarks *marks)
{
  const BoardsMistake *mistake = find_mistake_back (self, 0);

  if (mistake == NULL)
    return;

  boards_marks_add_arrow (marks, &mistake->played.moves[0].path, BOARDS_ARROW_REFUSED);
  boards_marks_add_arrow (marks, &mistake->better.moves[0].path, BOARDS_ARROW_MOVE);
}

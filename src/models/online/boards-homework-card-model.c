/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-homework-card-model.h"

#include <glib/gi18n.h>

#include "boards-classroom.h"

struct _BoardsHomeworkCardModel
{
  BoardsLobbyPart parent_instance;

  BoardsClassroom *classroom;
  BoardsOnlineHomework *homework; /* The session's */
};

enum
{
  PROP_SHOWN = 1,
  PROP_SUMMARY,
  PROP_CAN_OPEN,
  PROP_CAN_HAND_OUT,
  PROP_HAS_RESULTS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsHomeworkCardModel, boards_homework_card_model, BOARDS_TYPE_LOBBY_PART)

static gboolean
is_organizer (BoardsHomeworkCardModel *self)
{
  return boards_client_is_organizer (boards_lobby_part_get_client (self));
}

static void
pass_on_results (BoardsHomeworkCardModel *self)
{
  const GArray *results = boards_online_homework_get_results (self->homework);

  boards_classroom_clear_results (self->classroom);
  for (guint i = 0; i < results->len; i++)
    {
      const BoardsHandoutResult *result = &g_array_index (results, BoardsHandoutResult, i);

      boards_classroom_add_result (self->classroom, result->name, result->stars);
    }
  boards_classroom_commit_results (self->classroom);
}

static void
pass_on_organizer (BoardsHomeworkCardModel *self)
{
  boards_classroom_set_organizer (self->classroom, is_organizer (self));
}

static void
on_homework_changed (BoardsHomeworkCardModel *self)
{
  const BoardsHandout *handout = boards_online_homework_get_handout (self->homework);
  g_autofree char *summary = NULL;
  g_autofree char *text = NULL;

  boards_classroom_set_homework (self->classroom, handout != NULL ? handout->text : NULL,
                                 handout != NULL ? (const char *const *) handout->items : NULL);
  pass_on_results (self);

  summary = boards_classroom_dup_summary (self->classroom);
  if (summary == NULL || is_organizer (self) ||
      boards_online_session_is_playing (boards_lobby_part_get_session (self)))
    return;

  /* Translators: %s is its title, and how much of it has been solved. */
  text = g_strdup_printf (_ ("There is homework in the lobby: %s."), summary);
  boards_lobby_part_show_news (self, text);
}

static void
boards_homework_card_model_get_property (GObject *object,
                                         guint id,
                                         GValue *value,
                                         GParamSpec *pspec)
{
  BoardsHomeworkCardModel *self = BOARDS_HOMEWORK_CARD_MODEL (object);
  g_autofree char *summary = boards_classroom_dup_summary (self->classroom);

  switch (id)
    {
    case PROP_SHOWN:
      g_value_set_boolean (value, summary != NULL || is_organizer (self));
      break;
    case PROP_SUMMARY:
      g_value_set_string (value, summary);
      break;
    case PROP_CAN_OPEN:
      g_value_set_boolean (value, summary != NULL && !is_organizer (self));
      break;
    case PROP_CAN_HAND_OUT:
      g_value_set_boolean (value, is_organizer (self));
      break;
    case PROP_HAS_RESULTS:
      g_value_set_boolean (value, summary != NULL && is_organizer (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
boards_homework_card_model_finalize (GObject *object)
{
  boards_classroom_close (BOARDS_HOMEWORK_CARD_MODEL (object)->classroom);
  g_object_unref (BOARDS_HOMEWORK_CARD_MODEL (object)->classroom);

  G_OBJECT_CLASS (boards_homework_card_model_parent_class)->finalize (object);
}

static void
boards_homework_card_model_class_init (BoardsHomeworkCardModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = boards_homework_card_model_get_property;
  object_class->finalize = boards_homework_card_model_finalize;

  properties[PROP_SHOWN] = g_param_spec_boolean ("shown", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_SUMMARY] =
      g_param_spec_string ("summary", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_CAN_OPEN] =
      g_param_spec_boolean ("can-open", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_CAN_HAND_OUT] =
      g_param_spec_boolean ("can-hand-out", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_HAS_RESULTS] =
      g_param_spec_boolean ("has-results", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
boards_homework_card_model_init (BoardsHomeworkCardModel *self)
{
}

BoardsHomeworkCardModel *
boards_homework_card_model_new (BoardsNavigator *navigator, BoardsOnlineSession *session)
{
  BoardsHomeworkCardModel *self =
      boards_lobby_part_new (BOARDS_TYPE_HOMEWORK_CARD_MODEL, navigator, session);

  self->classroom = boards_classroom_new (navigator);
  self->homework = boards_online_session_get_homework (session);
  pass_on_organizer (self);

  boards_lobby_part_watch (self, boards_lobby_part_get_client (self), "organizer-changed",
                           G_CALLBACK (pass_on_organizer));
  boards_lobby_part_watch (self, self->homework, "changed", G_CALLBACK (on_homework_changed));
  boards_lobby_part_watch (self, self->homework, "results-changed", G_CALLBACK (pass_on_results));
  boards_lobby_part_watch (self, self->classroom, "changed", G_CALLBACK (boards_lobby_part_update));

  g_signal_connect_object (self->classroom, "hand-out",
                           G_CALLBACK (boards_online_homework_hand_out), self->homework,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->classroom, "withdraw",
                           G_CALLBACK (boards_online_homework_take_back), self->homework,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->classroom, "report", G_CALLBACK (boards_online_homework_report),
                           self->homework, G_CONNECT_SWAPPED);
  return self;
}

void
boards_homework_card_model_open (BoardsHomeworkCardModel *self)
{
  boards_classroom_open (self->classroom);
}

void
boards_homework_card_model_hand_out (BoardsHomeworkCardModel *self)
{
  boards_classroom_hand_out (self->classroom);
}

void
boards_homework_card_model_show_results (BoardsHomeworkCardModel *self)
{
  boards_classroom_show_results (self->classroom);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-challenge-model.h"

#include <glib/gi18n.h>

#include "boards-lobby-text.h"
#include "boards-room-entry.h"

struct _BoardsChallengeModel
{
  BoardsLobbyPart parent_instance;

  BoardsPageModel *lobby; /* Weak */
  BoardsListedRoom told;  /* The one that the user was last told of. Without an id, none. */
  gboolean is_answered;
};

enum
{
  PROP_SHOWN = 1,
  PROP_TEXT,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsChallengeModel, boards_challenge_model, BOARDS_TYPE_LOBBY_PART)

static const BoardsListedRoom *
get_challenge (BoardsChallengeModel *self)
{
  const BoardsRoomList *list =
      boards_online_people_get_challenges (boards_lobby_part_get_people (self));

  return list->length > 0 &&
                 !boards_online_session_is_playing (boards_lobby_part_get_session (self))
             ? &list->rooms[0]
             : NULL;
}

static char *
describe (const BoardsListedRoom *challenge)
{
  g_autofree char *terms = boards_lobby_text_describe_terms (challenge);

  /* Translators: a nickname, then a game with its clock and opening. */
  return g_strdup_printf (_ ("%s challenges you: %s."), challenge->names[0], terms);
}

static char *
describe_with_key (const BoardsListedRoom *challenge)
{
  g_autofree char *text = describe (challenge);

  return g_strjoin (" ", text, _ ("Press Ctrl+L to answer."), NULL);
}

static void
tell_of_arrival (BoardsChallengeModel *self)
{
  BoardsNavigator *navigator = boards_lobby_part_get_navigator (self);
  g_autofree char *text = describe_with_key (&self->told);

  boards_page_model_play_sound (boards_navigator_get_page (navigator), BOARDS_SOUND_CROWN);
  if (boards_page_model_is_shown (self->lobby))
    boards_page_model_speak (self->lobby, text);
  else
    /* Translators: a verb, on a button that leads to a challenge. */
    boards_navigator_show_notice (navigator, text, _ ("Answer"), "win.online");
}

static void
on_people_changed (BoardsChallengeModel *self)
{
  const BoardsListedRoom *challenge = get_challenge (self);

  if (self->lobby == NULL || g_str_equal (challenge != NULL ? challenge->id : "", self->told.id))
    return;

  if (*self->told.id != '\0' && !self->is_answered &&
      !boards_online_session_is_playing (boards_lobby_part_get_session (self)))
    {
      g_autofree char *text =
          /* Translators: %s is a nickname. */
          g_strdup_printf (_ ("%s is no longer waiting for you."), self->told.names[0]);

      boards_lobby_part_show_message (self, text);
    }

  self->is_answered = FALSE;
  self->told = challenge != NULL ? *challenge : (BoardsListedRoom){ 0 };
  if (challenge != NULL)
    tell_of_arrival (self);
}

static void
boards_challenge_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const BoardsListedRoom *challenge = get_challenge (BOARDS_CHALLENGE_MODEL (object));

  if (id == PROP_SHOWN)
    g_value_set_boolean (value, challenge != NULL);
  else if (id == PROP_TEXT)
    g_value_take_string (value, challenge != NULL ? describe (challenge) : NULL);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_challenge_model_finalize (GObject *object)
{
  g_clear_weak_pointer (&BOARDS_CHALLENGE_MODEL (object)->lobby);

  G_OBJECT_CLASS (boards_challenge_model_parent_class)->finalize (object);
}

static void
boards_challenge_model_class_init (BoardsChallengeModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = boards_challenge_model_get_property;
  object_class->finalize = boards_challenge_model_finalize;

  properties[PROP_SHOWN] = g_param_spec_boolean ("shown", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_TEXT] = g_param_spec_string ("text", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
boards_challenge_model_init (BoardsChallengeModel *self)
{
}

BoardsChallengeModel *
boards_challenge_model_new (BoardsPageModel *lobby, BoardsOnlineSession *session)
{
  BoardsChallengeModel *self = boards_lobby_part_new (
      BOARDS_TYPE_CHALLENGE_MODEL, boards_page_model_get_navigator (lobby), session);

  g_set_weak_pointer (&self->lobby, lobby);
  boards_lobby_part_watch (self, boards_lobby_part_get_people (self), "changed",
                           G_CALLBACK (on_people_changed));
  boards_lobby_part_watch (self, session, "notify::playing", G_CALLBACK (boards_lobby_part_update));
  return self;
}

gboolean
boards_challenge_model_is_open (BoardsChallengeModel *self)
{
  return get_challenge (self) != NULL;
}

void
boards_challenge_model_speak (BoardsChallengeModel *self)
{
  g_autofree char *text =
      boards_challenge_model_is_open (self) ? describe_with_key (get_challenge (self)) : NULL;

  boards_page_model_speak (self->lobby, text);
}

void
boards_challenge_model_accept (BoardsChallengeModel *self)
{
  if (!boards_challenge_model_is_open (self))
    return;

  self->is_answered = TRUE;
  boards_enter_listed_room (boards_lobby_part_get_navigator (self),
                            boards_lobby_part_get_session (self), BOARDS_REQUEST_JOIN,
                            get_challenge (self)->id);
}

void
boards_challenge_model_decline (BoardsChallengeModel *self)
{
  if (!boards_challenge_model_is_open (self))
    return;

  self->is_answered = TRUE;
  boards_online_people_decline (boards_lobby_part_get_people (self), get_challenge (self)->id);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-tournament-card-model.h"

#include <glib/gi18n.h>

#include "boards-lobby-model.h"
#include "boards-tournament-entry.h"

struct _BoardsTournamentCardModel
{
  BoardsLobbyPart parent_instance;

  /* As they were last spoken of */
  gboolean could_enter;
  gboolean was_entered;
  guint stage;
};

enum
{
  PROP_SHOWN = 1,
  PROP_SUMMARY,
  PROP_OPEN_LABEL,
  PROP_ENTRY_LABEL,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsTournamentCardModel,
                     boards_tournament_card_model,
                     BOARDS_TYPE_LOBBY_PART)

/* The tournament's own page speaks for itself, and so does a player's board when it opens. */
static void
speak_news (BoardsTournamentCardModel *self)
{
  BoardsOnlineSession *session = boards_lobby_part_get_session (self);
  BoardsPageModel *page = boards_navigator_get_page (boards_lobby_part_get_navigator (self));
  g_autofree char *news = boards_tournament_entry_dup_news (session, &self->stage);

  if ((BOARDS_IS_LOBBY_MODEL (page) || BOARDS_IS_ONLINE_MATCH_MODEL (page)) &&
      !boards_online_session_is_playing (session))
    boards_page_model_speak (page, news);
}

static void
on_tournament_changed (BoardsTournamentCardModel *self)
{
  BoardsOnlineSession *session = boards_lobby_part_get_session (self);
  gboolean can_enter = boards_tournament_entry_can_enter (session);
  gboolean is_entered = boards_tournament_entry_can_withdraw (session);
  gboolean is_told = !boards_online_session_is_playing (session) &&
                     !boards_client_is_organizer (boards_lobby_part_get_client (self));

  boards_lobby_part_update (self);
  speak_news (self);
  if (is_told && is_entered && !self->was_entered)
    boards_lobby_part_show_news (
        self,
        C_ ("tournament", "You are in the tournament. Your board opens when a round starts."));
  else if (is_told && can_enter && !self->could_enter && !self->was_entered)
    boards_lobby_part_show_news (self, _ ("There is a tournament to enter in the lobby."));
  self->could_enter = can_enter;
  self->was_entered = is_entered;
}

static const char *
get_entry_label (BoardsOnlineSession *session)
{
  if (boards_tournament_entry_can_enter (session))
    return C_ ("tournament", "Enter");
  return boards_tournament_entry_can_withdraw (session) ? C_ ("tournament", "Withdraw") : NULL;
}

static void
boards_tournament_card_model_get_property (GObject *object,
                                           guint id,
                                           GValue *value,
                                           GParamSpec *pspec)
{
  BoardsOnlineSession *session = boards_lobby_part_get_session (object);
  g_autofree char *summary = boards_tournament_entry_dup_summary (session);

  switch (id)
    {
    case PROP_SHOWN:
      g_value_set_boolean (value, summary != NULL || boards_tournament_entry_can_hold (session));
      break;
    case PROP_SUMMARY:
      g_value_set_string (value, summary);
      break;
    case PROP_OPEN_LABEL:
      g_value_set_string (value, summary != NULL ? _ ("Standings") : _ ("Hold a Tournament"));
      break;
    case PROP_ENTRY_LABEL:
      g_value_set_string (value, get_entry_label (session));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
boards_tournament_card_model_class_init (BoardsTournamentCardModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = boards_tournament_card_model_get_property;

  properties[PROP_SHOWN] = g_param_spec_boolean ("shown", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_SUMMARY] =
      g_param_spec_string ("summary", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_OPEN_LABEL] =
      g_param_spec_string ("open-label", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_ENTRY_LABEL] =
      g_param_spec_string ("entry-label", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
boards_tournament_card_model_init (BoardsTournamentCardModel *self)
{
}

BoardsTournamentCardModel *
boards_tournament_card_model_new (BoardsNavigator *navigator, BoardsOnlineSession *session)
{
  BoardsTournamentCardModel *self =
      boards_lobby_part_new (BOARDS_TYPE_TOURNAMENT_CARD_MODEL, navigator, session);

  boards_lobby_part_watch (self, boards_online_session_get_tournament (session), "changed",
                           G_CALLBACK (on_tournament_changed));
  return self;
}

void
boards_tournament_card_model_change_entry (BoardsTournamentCardModel *self)
{
  BoardsOnlineSession *session = boards_lobby_part_get_session (self);

  if (boards_tournament_entry_can_enter (session))
    boards_tournament_entry_enter (session);
  else if (boards_tournament_entry_can_withdraw (session))
    boards_tournament_entry_withdraw (boards_lobby_part_get_navigator (self), session);
}

void
boards_tournament_card_model_open (BoardsTournamentCardModel *self)
{
  boards_tournament_entry_open (boards_lobby_part_get_navigator (self),
                                boards_lobby_part_get_session (self));
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-lobby-model.h"

#include <glib/gi18n.h>

#include "boards-lobby-text.h"
#include "boards-match-opener.h"
#include "boards-net-error.h"
#include "boards-online-status.h"
#include "boards-room-entry.h"
#include "boards-tournament-entry.h"

struct _BoardsLobbyModel
{
  BoardsPageModel parent_instance;

  BoardsOnlineSession *session;
  BoardsClient *client;
  BoardsLobbyParts parts;
  GStrv addresses; /* NULL unless it hosts */
  char *typed_code;
  gboolean has_listing;

  /* As they were last spoken of */
  BoardsListing listing;
  gboolean was_waiting;
  char *trouble;
};

enum
{
  PROP_TROUBLE = 1,
  PROP_AWAY_RULE,
  PROP_HOSTING,
  PROP_HOST_ADDRESS,
  PROP_HOST_ADVICE,
  PROP_WAITING,
  PROP_WAITING_HEADING,
  PROP_WAITING_DESCRIPTION,
  PROP_CODE,
  PROP_TYPED_CODE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsLobbyModel, boards_lobby_model, BOARDS_TYPE_PAGE_MODEL)

static gboolean
is_waiting (BoardsLobbyModel *self)
{
  const BoardsRoomState *room = boards_client_get_room (self->client);

  return room != NULL && !boards_room_state_has_begun (room);
}

static void
show_message (BoardsLobbyModel *self, const char *message)
{
  boards_navigator_show_message (boards_page_model_get_navigator (self), message);
}

static char *
count_players (BoardsPageModel *page)
{
  BoardsLobbyModel *self = BOARDS_LOBBY_MODEL (page);

  return self->has_listing ? boards_lobby_text_count_players (&self->listing) : NULL;
}

static void
introduce (BoardsPageModel *page)
{
  BoardsLobbyModel *self = BOARDS_LOBBY_MODEL (page);
  g_autofree char *players = count_players (page);
  g_autofree char *trouble = boards_online_status_of_connection (self->client);
  g_autofree char *advice = boards_lobby_text_advise_host (self->addresses);

  boards_page_model_speak (self, players);
  boards_page_model_speak (self, trouble);
  boards_challenge_model_speak (self->parts.challenge);
  if (!self->has_listing || self->addresses == NULL)
    return;

  if (self->addresses[0] != NULL)
    boards_page_model_speak (self, _ ("Others join with this address"));
  boards_page_model_speak (self, self->addresses[0]);
  boards_page_model_speak (self, advice);
}

static void
remove_pages (BoardsLobbyModel *self)
{
  BoardsNavigator *navigator = boards_page_model_get_navigator (self);

  boards_close_online_match (navigator);
  boards_tournament_entry_close (navigator);
  boards_navigator_remove (navigator, self);
}

static void
on_refusal_read (gpointer owner, BoardsAnswer answer)
{
}

/* A player who is put out has to read why, so that stays until they have. */
static void
explain_failure (BoardsLobbyModel *self, const GError *error)
{
  if (error->code == BOARDS_NET_ERROR_REMOVED || error->code == BOARDS_NET_ERROR_CLOSED)
    boards_navigator_ask (
        boards_page_model_get_navigator (self),
        &(BoardsAlert){ _ ("You Are Out of the Room"), error->message, _ ("_OK") },
        on_refusal_read);
  else
    show_message (self, error->message);
}

static void
on_status_changed (BoardsLobbyModel *lobby)
{
  g_autoptr (BoardsLobbyModel) self = g_object_ref (lobby);
  g_autofree char *before = self->trouble;

  self->trouble = boards_online_status_of_connection (self->client);
  if (boards_client_get_status (self->client) == BOARDS_CLIENT_FAILED)
    {
      remove_pages (self);
      explain_failure (self, boards_client_get_error (self->client));
      return;
    }

  if (g_strcmp0 (self->trouble, before) != 0)
    boards_page_model_speak (self, self->trouble != NULL ? self->trouble
                                                         : _ ("You are connected again."));
  boards_page_model_update (self);
}

static void
on_listing_changed (BoardsLobbyModel *self)
{
  const BoardsListing *listing = boards_client_get_listing (self->client);
  g_autofree char *arrivals = boards_lobby_text_describe_arrivals (&self->listing, listing);
  gboolean is_first = !self->has_listing;

  self->has_listing = TRUE;
  self->listing = *listing;
  boards_page_model_update (self);
  if (is_first)
    {
      g_autofree char *new_name = boards_lobby_text_describe_new_name (self->client);

      introduce (BOARDS_PAGE_MODEL (self));
      if (new_name != NULL)
        show_message (self, new_name);
    }
  else if (!is_waiting (self))
    boards_page_model_speak (self, arrivals);
}

static void
on_room_changed (BoardsLobbyModel *self)
{
  if (boards_page_model_is_shown (self))
    boards_page_model_update (self);
  if (self->was_waiting == is_waiting (self))
    return;

  self->was_waiting = is_waiting (self);
  /* Speech that is still to come would take the place of the code. */
  boards_page_model_stop_speech (self);
  boards_page_model_request_focus (self);
}

static void
on_refused (BoardsLobbyModel *self, const GError *error)
{
  /* The match's page explains the refusal of a request from a seat. */
  if (error->code != BOARDS_NET_ERROR_NOT_NOW)
    show_message (self, error->message);
}

static void
on_match_changed (BoardsLobbyModel *self)
{
  boards_follow_online_match (boards_page_model_get_navigator (self), self->session);
}

static void
offer_game (BoardsLobbyModel *self, BoardsRequestKind kind)
{
  const BoardsRequest request =
      boards_request_for_setup (kind, boards_setup_model_get_setup (self->parts.choices));

  boards_enter_room (boards_page_model_get_navigator (self), self->session, &request);
}

static gboolean
boards_lobby_model_get_close_warning (BoardsPageModel *page, BoardsAlert *warning)
{
  *warning = (BoardsAlert){
    .heading = _ ("Stop Hosting?"),
    .body = _ ("The other players will be cut off. Their games can go on when you host again."),
    .decline = _ ("_Keep Hosting"),
    /* Translators: this cuts the other players off. It must not read as “Cancel”. */
    .accept = _ ("S_top Hosting"),
    .destructive = TRUE,
  };
  return boards_online_session_has_guests (BOARDS_LOBBY_MODEL (page)->session);
}

static void
on_leave_answered (gpointer self, BoardsAnswer answer)
{
  if (answer != BOARDS_ANSWER_ACCEPT)
    return;

  boards_lobby_model_cancel (self);
  remove_pages (self);
}

static void
boards_lobby_model_go_back (BoardsPageModel *page)
{
  BoardsClient *client = BOARDS_LOBBY_MODEL (page)->client;
  BoardsNavigator *navigator = boards_page_model_get_navigator (page);
  const BoardsAlert absence = {
    .heading = _ ("Leave the Room?"),
    .body = _ ("You are in the tournament, and would miss your games."),
    .decline = _ ("_Stay"),
    .accept = _ ("_Leave"),
    .destructive = TRUE,
  };
  BoardsAlert warning;

  if (boards_client_get_token (client) != NULL && boards_client_get_room (client) == NULL)
    boards_online_match_model_ask_to_leave (navigator, client, on_leave_answered);
  else if (boards_lobby_model_get_close_warning (page, &warning))
    boards_navigator_ask (navigator, &warning, on_leave_answered);
  else if (boards_tournament_entry_can_withdraw (BOARDS_LOBBY_MODEL (page)->session))
    boards_navigator_ask (navigator, &absence, on_leave_answered);
  else
    on_leave_answered (page, TRUE);
}

static char *
boards_lobby_model_dup_title (BoardsPageModel *page)
{
  return g_strdup (_ ("Lobby"));
}

static void
boards_lobby_model_show (BoardsPageModel *page)
{
  BoardsLobbyModel *self = BOARDS_LOBBY_MODEL (page);

  g_strfreev (self->addresses);
  self->addresses = boards_online_session_list_addresses (self->session);
  boards_page_model_update (self);
}

static void
boards_lobby_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BoardsLobbyModel *self = BOARDS_LOBBY_MODEL (object);
  const BoardsRoomState *room = is_waiting (self) ? boards_client_get_room (self->client) : NULL;

  switch (id)
    {
    case PROP_TROUBLE:
      g_value_take_string (value, boards_online_status_of_connection (self->client));
      break;
    case PROP_AWAY_RULE:
      g_value_take_string (value, boards_lobby_text_describe_away_rule (self->client));
      break;
    case PROP_HOSTING:
      g_value_set_boolean (value, self->addresses != NULL);
      break;
    case PROP_HOST_ADDRESS:
      g_value_set_string (value, self->addresses != NULL ? self->addresses[0] : NULL);
      break;
    case PROP_HOST_ADVICE:
      g_value_take_string (value, boards_lobby_text_advise_host (self->addresses));
      break;
    case PROP_WAITING:
      g_value_set_boolean (value, is_waiting (self));
      break;
    case PROP_WAITING_HEADING:
      g_value_take_string (value, boards_lobby_text_name_waiting (room));
      break;
    case PROP_WAITING_DESCRIPTION:
      g_value_take_string (value, boards_lobby_text_describe_waiting (room));
      break;
    case PROP_CODE:
      g_value_set_string (value, boards_lobby_text_get_code (room));
      break;
    case PROP_TYPED_CODE:
      g_value_set_string (value, self->typed_code);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
boards_lobby_model_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BoardsLobbyModel *self = BOARDS_LOBBY_MODEL (object);

  switch (id)
    {
    case PROP_TYPED_CODE:
      g_free (self->typed_code);
      self->typed_code = g_value_dup_string (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
  boards_notify_changes (self);
}

static void
boards_lobby_model_finalize (GObject *object)
{
  BoardsLobbyModel *self = BOARDS_LOBBY_MODEL (object);

  g_object_unref (self->session);
  g_object_unref (self->parts.choices);
  g_object_unref (self->parts.people);
  g_object_unref (self->parts.challenge);
  g_object_unref (self->parts.organizer);
  g_object_unref (self->parts.tournament);
  g_object_unref (self->parts.homework);
  g_strfreev (self->addresses);
  g_free (self->typed_code);
  g_free (self->trouble);

  G_OBJECT_CLASS (boards_lobby_model_parent_class)->finalize (object);
}

static void
boards_lobby_model_class_init (BoardsLobbyModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  BoardsPageModelClass *page_class = BOARDS_PAGE_MODEL_CLASS (klass);

  object_class->get_property = boards_lobby_model_get_property;
  object_class->set_property = boards_lobby_model_set_property;
  object_class->finalize = boards_lobby_model_finalize;
  page_class->dup_title = boards_lobby_model_dup_title;
  page_class->dup_subtitle = count_players;
  page_class->show = boards_lobby_model_show;
  page_class->introduce = introduce;
  page_class->go_back = boards_lobby_model_go_back;
  page_class->get_close_warning = boards_lobby_model_get_close_warning;

  properties[PROP_TROUBLE] =
      g_param_spec_string ("trouble", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_AWAY_RULE] =
      g_param_spec_string ("away-rule", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_HOSTING] =
      g_param_spec_boolean ("hosting", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_HOST_ADDRESS] =
      g_param_spec_string ("host-address", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_HOST_ADVICE] =
      g_param_spec_string ("host-advice", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_WAITING] =
      g_param_spec_boolean ("waiting", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_WAITING_HEADING] =
      g_param_spec_string ("waiting-heading", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_WAITING_DESCRIPTION] =
      g_param_spec_string ("waiting-description", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_CODE] = g_param_spec_string ("code", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_TYPED_CODE] =
      g_param_spec_string ("typed-code", NULL, NULL, NULL, BOARDS_PARAM_WRITABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
boards_lobby_model_init (BoardsLobbyModel *self)
{
  self->typed_code = g_strdup ("");
  self->parts.choices = boards_setup_model_new_for_lobby ();
}

static void
watch (BoardsLobbyModel *self, gpointer source, const char *signal, GCallback handler)
{
  g_signal_connect_object (source, signal, handler, self, G_CONNECT_SWAPPED);
}

BoardsLobbyModel *
boards_lobby_model_new (BoardsNavigator *navigator, BoardsOnlineSession *session)
{
  BoardsLobbyModel *self = boards_page_model_new (BOARDS_TYPE_LOBBY_MODEL, navigator);

  self->session = g_object_ref (session);
  self->client = boards_online_session_get_client (session);
  self->trouble = boards_online_status_of_connection (self->client);
  self->parts.people = boards_people_model_new (navigator, session);
  self->parts.challenge = boards_challenge_model_new (BOARDS_PAGE_MODEL (self), session);
  self->parts.organizer = boards_organizer_model_new (navigator, session);
  self->parts.tournament = boards_tournament_card_model_new (navigator, session);
  self->parts.homework = boards_homework_card_model_new (navigator, session);
  watch (self, self->client, "organizer-changed", G_CALLBACK (boards_page_model_update));
  watch (self, self->client, "status-changed", G_CALLBACK (on_status_changed));
  watch (self, self->client, "listing-changed", G_CALLBACK (on_listing_changed));
  watch (self, self->client, "room-changed", G_CALLBACK (on_room_changed));
  watch (self, self->client, "refused", G_CALLBACK (on_refused));
  watch (self, boards_online_session_get_online_match (session), "match-changed",
         G_CALLBACK (on_match_changed));
  watch (self, session, "problem", G_CALLBACK (show_message));
  return self;
}

BoardsOnlineSession *
boards_lobby_model_get_session (BoardsLobbyModel *self)
{
  return self->session;
}

const BoardsLobbyParts *
boards_lobby_model_get_parts (BoardsLobbyModel *self)
{
  return &self->parts;
}

gboolean
boards_lobby_model_show_challenge (BoardsLobbyModel *self)
{
  if (!boards_challenge_model_is_open (self->parts.challenge))
    return FALSE;

  if (boards_client_get_room (self->client) != NULL && !is_waiting (self))
    boards_online_session_leave_room (self->session);
  boards_navigator_return_to (boards_page_model_get_navigator (self), self);
  boards_page_model_set_cursor (self, BOARDS_LOBBY_CHALLENGE);
  boards_page_model_request_focus (self);
  boards_page_model_set_cursor (self, BOARDS_LOBBY_PLAY);
  return TRUE;
}

void
boards_lobby_model_quick_match (BoardsLobbyModel *self)
{
  offer_game (self, BOARDS_REQUEST_QUICK);
}

void
boards_lobby_model_invite (BoardsLobbyModel *self)
{
  offer_game (self, BOARDS_REQUEST_INVITE);
}

gboolean
boards_lobby_model_enter_room (BoardsLobbyModel *self, BoardsRequestKind kind, const char *id)
{
  BoardsRequest request = { kind };
  g_autoptr (GError) error = NULL;

  if (id != NULL)
    g_strlcpy (request.room, id, sizeof request.room);
  else if (!boards_code_parse (self->typed_code, request.code, &error))
    {
      show_message (self, error->message);
      return FALSE;
    }
  boards_enter_room (boards_page_model_get_navigator (self), self->session, &request);
  return TRUE;
}

void
boards_lobby_model_cancel (BoardsLobbyModel *self)
{
  boards_online_session_leave_room (self->session);
}

void
boards_lobby_model_choose_person (BoardsLobbyModel *self, const char *id)
{
  boards_people_model_choose (self->parts.people, id,
                              boards_setup_model_get_setup (self->parts.choices));
}

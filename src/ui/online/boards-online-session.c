/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-online-session.h"

#include <glib/gi18n.h>

#include "boards-address.h"
#include "boards-paths.h"
#include "boards-person.h"
#include "boards-server-thread.h"
#include "boards-settings.h"

/* A school's worth. More would be better served by boards-server. */
#define MAX_GUESTS 500

struct _BoardsOnlineSession
{
  GObject parent_instance;

  BoardsAutosave *autosave;
  BoardsServerThread *host;
  BoardsClient *client;
  BoardsOnlineMatch *relay;

  BoardsSavedSession ticket; /* As it is kept. The client owns its address. */
  char *recorded;            /* Tells apart the state of the match that is in the history */
};

static guint problem_signal;

G_DEFINE_FINAL_TYPE (BoardsOnlineSession, boards_online_session, G_TYPE_OBJECT)

static gboolean
has_failed (BoardsOnlineSession *self)
{
  return boards_client_get_status (self->client) == BOARDS_CLIENT_FAILED;
}

static void
save_ticket (BoardsOnlineSession *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *message = NULL;

  if (self->ticket.token[0] == '\0' && !self->ticket.is_host)
    {
      boards_saved_session_delete ();
    }
  else if (!boards_saved_session_save (&self->ticket, &error))
    {
      /* Translators: %s says why. */
      message = g_strdup_printf (_ ("If Boards closes, it cannot come back to this game. %s"),
                                 error->message);
      g_signal_emit (self, problem_signal, 0, message);
    }
}

static void
update_ticket (BoardsOnlineSession *self)
{
  const BoardsRoomState *room = boards_client_get_room (self->client);
  const char *token = boards_client_get_token (self->client);

  if (token == NULL || (boards_online_match_get_match (self->relay) != NULL &&
                        !boards_online_session_is_playing (self)))
    token = "";

  if (g_str_equal (token, self->ticket.token))
    return;

  g_strlcpy (self->ticket.token, token, sizeof self->ticket.token);
  self->ticket.rules = *token != '\0' && room != NULL ? room->rules : NULL;
  save_ticket (self);
}

static void
record (BoardsOnlineSession *self)
{
  const BoardsMatchData *card = boards_online_match_get_data (self->relay);
  g_autofree char *state =
      g_strdup_printf ("%s %u %u %d", card->id, card->rounds->len,
                       boards_game_get_n_plies (boards_match_data_get_game (card)),
                       boards_match_data_get_state (card));

  if (boards_online_match_is_watching (self->relay) || boards_match_data_is_blank (card) ||
      g_strcmp0 (state, self->recorded) == 0)
    return;

  g_free (self->recorded);
  self->recorded = g_steal_pointer (&state);
  boards_autosave_record (self->autosave, card);
}

/* We shall be gone when the server says so. */
static void
record_resignation (BoardsOnlineSession *self)
{
  g_autoptr (BoardsMatchData) card = boards_room_state_replay (
      boards_client_get_room (self->client), boards_client_get_seat (self->client), NULL);
  BoardsSide winner;

  if (boards_match_data_get_state (card) == BOARDS_MATCH_BETWEEN_ROUNDS)
    boards_match_data_begin_round (card);

  winner =
      boards_setup_get_side (&card->setup, BOARDS_SECOND_SEAT, boards_match_data_get_round (card));
  boards_game_declare (
      boards_match_data_get_game (card),
      (BoardsOutcome){ boards_result_win_for (winner), BOARDS_ENDING_RESIGNATION });
  boards_autosave_record (self->autosave, card);
}

/* A seat of which no news has come yet may be at a match too. */
static gboolean
is_worth_resuming (BoardsOnlineSession *self)
{
  return !has_failed (self) && boards_client_get_token (self->client) != NULL &&
         (boards_client_get_room (self->client) == NULL || boards_online_session_is_playing (self));
}

static void
boards_online_session_dispose (GObject *object)
{
  BoardsOnlineSession *self = BOARDS_ONLINE_SESSION (object);

  if (self->client != NULL && !is_worth_resuming (self))
    {
      g_signal_handlers_disconnect_by_data (self->client, self);
      boards_client_leave (self->client);
      boards_saved_session_delete ();
    }

  g_clear_object (&self->relay);
  g_clear_object (&self->client);
  g_clear_pointer (&self->host, boards_server_thread_free);
  g_clear_object (&self->autosave);
  g_clear_pointer (&self->recorded, g_free);

  G_OBJECT_CLASS (boards_online_session_parent_class)->dispose (object);
}

static void
boards_online_session_class_init (BoardsOnlineSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = boards_online_session_dispose;

  problem_signal = g_signal_new ("problem", BOARDS_TYPE_ONLINE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
boards_online_session_init (BoardsOnlineSession *self)
{
}

/* Returns the address at which we join it. A host that comes back has the port that its guests
 * are trying. */
static GUri *
start_host (BoardsOnlineSession *self, GUri *earlier, GError **error)
{
  g_autofree char *listen = g_settings_get_string (boards_settings_get (), "host-address");
  g_autoptr (GInetAddress) address = g_inet_address_new_from_string (listen);
  g_autofree char *user_dir = boards_dup_user_dir ();
  g_autofree char *directory = g_build_filename (user_dir, "host", NULL);
  g_autofree char *own_address = NULL;
  BoardsServerOptions options = BOARDS_SERVER_OPTIONS_INIT;

  if (address == NULL)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                   _ ("“%s” is not an IP address. To listen on every network, give 0.0.0.0."),
                   listen);
      return NULL;
    }

  options.address = address;
  options.directory = directory;
  options.max_connections = boards_server_reserve_files (MAX_GUESTS);
  g_settings_get (boards_settings_get (), "host-port", "q", &options.port);
  if (earlier != NULL)
    options.port = g_uri_get_port (earlier);

  self->host = boards_server_thread_new (&options, error);
  if (self->host == NULL)
    return NULL;

  own_address = boards_server_thread_dup_own_address (self->host);
  return boards_address_parse (own_address, error);
}

BoardsOnlineSession *
boards_online_session_new (const BoardsSavedSession *ticket,
                           BoardsAutosave *autosave,
                           GError **error)
{
  g_autoptr (BoardsOnlineSession) self = g_object_new (BOARDS_TYPE_ONLINE_SESSION, NULL);
  g_autoptr (GUri) address =
      ticket->is_host ? start_host (self, ticket->address, error) : g_uri_ref (ticket->address);
  g_autoptr (BoardsPerson) person = boards_person_new ();

  if (address == NULL)
    return NULL;

  self->autosave = g_object_ref (autosave);
  self->client = boards_client_new (address, ticket->name, ticket->token);
  self->relay = boards_online_match_new (self->client, BOARDS_PLAYER (person));
  self->ticket = *ticket;
  self->ticket.address = boards_client_get_address (self->client);

  if (ticket->is_host)
    save_ticket (self);

  /* After the relay, which then knows of the change. */
  g_signal_connect_object (self->client, "room-changed", G_CALLBACK (update_ticket), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (self->relay, "updated", G_CALLBACK (record), self, G_CONNECT_SWAPPED);
  boards_client_follow_lobby (self->client);

  return g_steal_pointer (&self);
}

BoardsClient *
boards_online_session_get_client (BoardsOnlineSession *self)
{
  return self->client;
}

BoardsOnlineMatch *
boards_online_session_get_relay (BoardsOnlineSession *self)
{
  return self->relay;
}

GStrv
boards_online_session_list_addresses (BoardsOnlineSession *self)
{
  return self->host != NULL ? boards_server_thread_list_addresses (self->host) : NULL;
}

/* The listing could not tell: none is sent to a player at a match. */
gboolean
boards_online_session_has_guests (BoardsOnlineSession *self)
{
  return self->host != NULL && boards_server_thread_get_n_players (self->host) > 1;
}

gboolean
boards_online_session_is_playing (BoardsOnlineSession *self)
{
  const BoardsMatchData *card = boards_online_match_get_data (self->relay);

  return card != NULL && !has_failed (self) && !boards_online_match_is_watching (self->relay) &&
         boards_match_data_get_state (card) != BOARDS_MATCH_OVER;
}

void
boards_online_session_leave_room (BoardsOnlineSession *self)
{
  /* A match whose server has gone stays unfinished. */
  if (boards_online_session_is_playing (self) &&
      boards_client_get_status (self->client) == BOARDS_CLIENT_CONNECTED)
    record_resignation (self);

  boards_client_leave (self->client);
}

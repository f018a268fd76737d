/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-server.h"

#include <glib/gi18n-lib.h>
#include <sys/resource.h>

#include "boards-json.h"
#include "boards-listener.h"
#include "boards-lobby.h"
#include "boards-request-handler.h"

#define SWEEP_INTERVAL_MS 200

/* For the database, and for whatever else the process does. */
#define OTHER_FILES 128

struct _BoardsServer
{
  BoardsServerOptions options; /* Only its numbers */

  BoardsDatabase *vault;
  BoardsRoomManager *hall; /* NULL after a failure to store, until it can be loaded again */
  BoardsLobby *lobby;
  BoardsConnectionPool *switchboard;
  BoardsListener *door;
  GSource *sweeper;

  GHashTable *guests;
  GHashTable *quotas;
  guint n_players; /* The guests whose hello was accepted */
};

static gboolean
load_hall (BoardsServer *self, GError **error)
{
  if (self->hall == NULL)
    self->hall =
        boards_room_manager_load (self->vault, self->options.away_seconds * G_TIME_SPAN_SECOND,
                                  self->options.max_connections, error);

  return self->hall != NULL;
}

static BoardsQuota *
get_quota (BoardsServer *self, BoardsPeer *guest)
{
  gboolean is_own = g_str_equal (guest->network, BOARDS_OWN_NETWORK);

  return boards_quotas_get (self->quotas, guest->network,
                            is_own ? 0 : self->options.max_per_address);
}

/* A full server still lets in a player who comes back to a seat. */
static gboolean
check_places (BoardsServer *self, BoardsPeer *guest, const char *token, GError **error)
{
  BoardsRoom *room;
  BoardsSeat seat;

  if (!load_hall (self, NULL))
    return boards_net_fail (error, BOARDS_NET_ERROR_STORAGE);

  /* One who replaces a connection adds none. */
  room = boards_room_manager_find_by_token (self->hall, token, &seat);
  if (room != NULL && room->players[seat] != NULL &&
      room->players[seat]->quota == get_quota (self, guest))
    return TRUE;

  if (room == NULL && self->n_players >= self->options.max_connections)
    return boards_net_fail (error, BOARDS_NET_ERROR_FULL);
  if (!boards_quota_allows_player (get_quota (self, guest), room != NULL))
    return boards_net_fail (error, BOARDS_NET_ERROR_CROWDED);

  return TRUE;
}

static gboolean
welcome (BoardsServer *self, BoardsPeer *guest, const BoardsRequest *hello, GError **error)
{
  g_autoptr (JsonObject) message = boards_json_new_message ("welcome");

  if (!check_places (self, guest, hello->token, error))
    return FALSE;

  g_strlcpy (guest->name, hello->name, sizeof guest->name);
  guest->quota = get_quota (self, guest);
  guest->quota->n_players++;
  self->n_players++;
  boards_connection_pool_admit (self->switchboard, guest->wire);

  json_object_set_int_member (message, "version", BOARDS_PROTOCOL_VERSION);
  json_object_set_int_member (message, "away", self->options.away_seconds * (gint64) 1000);
  json_object_set_int_member (message, "silence", self->options.silence_seconds * (gint64) 1000);
  boards_peer_send_object (guest, message);

  return hello->token[0] == '\0' ||
         boards_request_handler_resume (self->hall, guest, hello->token, error);
}

static gboolean
on_request (BoardsPeer *guest, const BoardsRequest *request, gpointer data, GError **error)
{
  BoardsServer *self = data;

  if ((request->kind == BOARDS_REQUEST_HELLO) != (guest->quota == NULL))
    {
      g_set_error_literal (error, BOARDS_NET_ERROR, BOARDS_NET_ERROR_BAD_MESSAGE,
                           "The first message has to be “hello”, and no other may be.");
      return FALSE;
    }

  switch (request->kind)
    {
    case BOARDS_REQUEST_HELLO:
      return welcome (self, guest, request, error);
    case BOARDS_REQUEST_PING:
      boards_peer_send (guest, "{\"type\":\"pong\"}");
      return TRUE;
    case BOARDS_REQUEST_LOBBY:
      boards_lobby_add (self->lobby, guest);
      return TRUE;
    default:
      return boards_request_handler_serve (self->hall, guest, request, error);
    }
}

static void
on_gone (BoardsPeer *guest, gpointer data)
{
  BoardsServer *self = data;

  if (guest->quota != NULL)
    {
      guest->quota->n_players--;
      self->n_players--;
    }

  boards_request_handler_show_out (self->hall, guest, BOARDS_PRESENCE_AWAY);
  boards_lobby_remove (self->lobby, guest);
  g_hash_table_remove (self->guests, guest);
}

static void
on_arrived (BoardsServer *self,
            SoupWebsocketConnection *socket,
            BoardsLimitedStream *wire,
            const char *network)
{
  static const BoardsPeerFuncs funcs = { on_request, on_gone };

  g_hash_table_add (self->guests, boards_peer_new (socket, wire, network, &funcs, self));
}

static char *
on_status (BoardsServer *self)
{
  return g_strdup_printf ("{\"players\":%u,\"games\":%u,\"protocol\":%d}\n", self->n_players,
                          load_hall (self, NULL) ? boards_room_manager_count_games (self->hall) : 0,
                          BOARDS_PROTOCOL_VERSION);
}

static void
list (BoardsListing *listing, gpointer data)
{
  BoardsServer *self = data;

  listing->n_players = self->n_players;
  if (self->hall != NULL)
    boards_room_manager_list (self->hall, listing);
}

/* What could not be stored did not happen. Nobody hears of it, and everybody starts again from
 * what the disk has. */
static void
commit (gpointer data)
{
  BoardsServer *self = data;
  g_autoptr (GError) error = NULL;
  GHashTableIter iter;
  gpointer guest;

  if (boards_database_commit (self->vault, &error))
    return;

  g_message ("%s", error->message);
  boards_connection_pool_retract (self->switchboard);
  g_clear_pointer (&self->hall, boards_room_manager_free);

  for (g_hash_table_iter_init (&iter, self->guests); g_hash_table_iter_next (&iter, &guest, NULL);)
    boards_peer_refuse (guest, BOARDS_NET_ERROR_STORAGE);
}

static gboolean
sweep (gpointer data)
{
  BoardsServer *self = data;
  gint64 now = g_get_monotonic_time ();
  GHashTableIter iter;
  BoardsPeer *guest;

  for (g_hash_table_iter_init (&iter, self->guests);
       g_hash_table_iter_next (&iter, (gpointer *) &guest, NULL);)
    if (now - guest->last_heard > self->options.silence_seconds * G_TIME_SPAN_SECOND)
      boards_peer_refuse (guest, BOARDS_NET_ERROR_SILENT);

  if (self->hall != NULL)
    boards_room_manager_sweep (self->hall, now);
  boards_lobby_sweep (self->lobby);
  boards_quotas_sweep (self->quotas, now);
  boards_connection_pool_sweep (self->switchboard, now);

  /* A change that nobody was there to hear of */
  if (boards_database_has_changes (self->vault))
    boards_connection_pool_queue_flush (self->switchboard);

  return G_SOURCE_CONTINUE;
}

static gboolean
open_door (BoardsServer *self, const BoardsServerOptions *options, GError **error)
{
  g_autoptr (GSocketAddress) address = g_inet_socket_address_new (options->address, options->port);

  self->door = boards_listener_new (self->switchboard, address, options->certificate,
                                    options->behind_proxy, error);
  if (self->door == NULL)
    {
      /* Translators: the reason follows. */
      g_prefix_error (error, _ ("The server cannot listen on port %u: "), options->port);
      return FALSE;
    }

  g_signal_connect_swapped (self->door, "arrived", G_CALLBACK (on_arrived), self);
  g_signal_connect_swapped (self->door, "status", G_CALLBACK (on_status), self);
  return TRUE;
}

BoardsServer *
boards_server_new (const BoardsServerOptions *options, GError **error)
{
  g_autoptr (BoardsServer) self = g_new0 (BoardsServer, 1);

  self->options = *options;
  self->guests = g_hash_table_new_full (NULL, NULL, (GDestroyNotify) boards_peer_free, NULL);
  self->quotas = boards_quotas_new ();
  self->lobby = boards_lobby_new (list, self);
  self->sweeper = g_timeout_source_new (SWEEP_INTERVAL_MS);
  g_source_set_callback (self->sweeper, sweep, self, NULL);
  g_source_attach (self->sweeper, g_main_context_get_thread_default ());

  self->vault = boards_database_open (options->directory, error);
  if (self->vault == NULL || !load_hall (self, error))
    return NULL;

  self->switchboard = boards_connection_pool_new (commit, self, error);
  if (self->switchboard == NULL || !open_door (self, options, error))
    return NULL;

  return g_steal_pointer (&self);
}

void
boards_server_free (BoardsServer *self)
{
  g_source_destroy (self->sweeper);
  g_source_unref (self->sweeper);

  g_clear_pointer (&self->switchboard, boards_connection_pool_free);
  g_clear_object (&self->door);
  g_clear_pointer (&self->hall, boards_room_manager_free);
  g_hash_table_unref (self->guests);
  g_hash_table_unref (self->quotas);
  boards_lobby_free (self->lobby);
  g_clear_pointer (&self->vault, boards_database_free);
  g_free (self);

  /* libsoup finishes closing in later turns. */
  for (guint i = 0; i < 8; i++)
    g_main_context_iteration (g_main_context_get_thread_default (), FALSE);
}

guint16
boards_server_get_port (BoardsServer *self)
{
  return boards_listener_get_port (self->door);
}

guint
boards_server_get_n_players (BoardsServer *self)
{
  return self->n_players;
}

guint
boards_server_reserve_files (guint n_connections)
{
  const rlim_t spare = BOARDS_MAX_STRANGERS + OTHER_FILES;
  struct rlimit limit;

  if (getrlimit (RLIMIT_NOFILE, &limit) != 0)
    return n_connections;

  /* Twice as many, since those who come back to a seat are let in over the limit. */
  limit.rlim_cur = CLAMP ((rlim_t) 2 * n_connections + spare, limit.rlim_cur, limit.rlim_max);
  if (setrlimit (RLIMIT_NOFILE, &limit) != 0)
    getrlimit (RLIMIT_NOFILE, &limit);

  return MIN (n_connections, limit.rlim_cur - MIN (spare, limit.rlim_cur / 2));
}

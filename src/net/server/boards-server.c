/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-server.h"

#include <glib/gi18n-lib.h>
#include <sys/resource.h>

#include "boards-listener.h"
#include "boards-request-handler.h"
#include "boards-tournament-commands.h"
#include "boards-welcome.h"

#define SWEEP_INTERVAL_MS 200

/* For the database, and for whatever else the process does. */
#define OTHER_FILES 128

struct _BoardsServer
{
  BoardsServerOptions options; /* Only its numbers */
  char *secret;

  BoardsDatabase *database;
  BoardsClub *club; /* NULL after a failure to store, until it can be loaded again */
  BoardsConnectionPool *pool;
  BoardsListener *listener;
  GSource *sweep_source;

  GHashTable *peers;
  GHashTable *quotas;
  guint n_players; /* The peers whose hello was accepted */
};

static gboolean
load_club (BoardsServer *self, GError **error)
{
  const BoardsRoomLimits limits = {
    .away_time = self->options.away_seconds * G_TIME_SPAN_SECOND,
    .idle_time = self->options.idle_seconds * G_TIME_SPAN_SECOND,
    .max_rooms = self->options.max_connections,
  };

  if (self->club == NULL)
    self->club = boards_club_load (self->database, limits, self->secret, error);

  return self->club != NULL;
}

static BoardsQuota *
get_quota (BoardsServer *self, BoardsPeer *peer)
{
  gboolean is_own = g_str_equal (peer->network, BOARDS_OWN_NETWORK);

  return boards_quotas_get (self->quotas, peer->network,
                            is_own ? 0 : self->options.max_per_address);
}

/* A full server still accepts a player who comes back to a seat. */
static gboolean
check_capacity (BoardsServer *self, BoardsPeer *peer, const char *token, GError **error)
{
  BoardsRoom *room;
  BoardsSeat seat;

  if (!load_club (self, NULL))
    return boards_net_fail (error, BOARDS_NET_ERROR_STORAGE);

  /* Replacing a connection does not add to the count. */
  room = boards_room_manager_find_by_token (self->club->rooms, token, &seat);
  if (room != NULL && room->players[seat] != NULL &&
      room->players[seat]->quota == get_quota (self, peer))
    return TRUE;

  if (room == NULL && self->n_players >= self->options.max_connections)
    return boards_net_fail (error, BOARDS_NET_ERROR_FULL);
  if (!boards_quota_allows_player (get_quota (self, peer), room != NULL))
    return boards_net_fail (error, BOARDS_NET_ERROR_CROWDED);

  return TRUE;
}

static void
send_welcome (BoardsServer *self, BoardsPeer *peer)
{
  g_autofree char *text = NULL;
  BoardsWelcome welcome = {
    .away = self->options.away_seconds * 1000,
    .silence = self->options.silence_seconds * 1000,
    .idle = self->options.idle_seconds * 1000,
    .has_openings = TRUE,
    .has_club = TRUE,
    .has_secret = self->secret != NULL && !self->options.is_secret_private,
    .is_organizer = peer->is_organizer,
  };

  g_strlcpy (welcome.person, peer->person, sizeof welcome.person);
  g_strlcpy (welcome.name, peer->name, sizeof welcome.name);
  text = boards_welcome_write (&welcome);
  boards_peer_send (peer, text);
}

static gboolean
handle_hello (BoardsServer *self, BoardsPeer *peer, const BoardsRequest *hello, GError **error)
{
  g_autoptr (GError) secret_error = NULL;
  BoardsPeer *replaced = NULL;

  if (!check_capacity (self, peer, hello->token, error))
    return FALSE;

  if (hello->secret[0] != '\0')
    boards_club_check_secret (self->club, peer, get_quota (self, peer), hello->secret,
                              &secret_error);

  if (boards_club_admit (self->club, peer, hello, &replaced, secret_error == NULL ? error : NULL))
    {
      peer->quota = get_quota (self, peer);
      peer->quota->n_players++;
      self->n_players++;
      boards_connection_pool_admit (self->pool, peer->stream);
      send_welcome (self, peer);
    }
  else if (secret_error == NULL)
    {
      return FALSE;
    }

  /* At a closed door too, since that is what an organizer has to put right. */
  if (secret_error != NULL)
    boards_peer_refuse_command (peer, "organize", secret_error);

  return peer->quota == NULL || boards_club_seat (self->club, peer, hello->token, replaced, error);
}

static gboolean
check_order (BoardsPeer *peer, gboolean is_hello, GError **error)
{
  if (is_hello == (peer->quota == NULL))
    return TRUE;

  g_set_error_literal (error, BOARDS_NET_ERROR, BOARDS_NET_ERROR_BAD_MESSAGE,
                       "The first message has to be “hello”, and no other may be.");
  return FALSE;
}

static gboolean
on_command (BoardsPeer *peer, JsonObject *message, gpointer data, GError **error)
{
  BoardsServer *self = data;

  return check_order (peer, FALSE, error) &&
         boards_club_run_command (self->club, peer, message, error);
}

static gboolean
on_request (BoardsPeer *peer, const BoardsRequest *request, gpointer data, GError **error)
{
  BoardsServer *self = data;

  if (!check_order (peer, request->kind == BOARDS_REQUEST_HELLO, error))
    return FALSE;

  switch (request->kind)
    {
    case BOARDS_REQUEST_HELLO:
      return handle_hello (self, peer, request, error);
    case BOARDS_REQUEST_PING:
      boards_peer_send (peer, "{\"type\":\"pong\"}");
      return TRUE;
    case BOARDS_REQUEST_LOBBY:
      boards_club_follow (self->club, peer, BOARDS_TOPIC_LOBBY);
      return TRUE;
    default:
      return boards_request_handler_serve (self->club->rooms, peer, request, error);
    }
}

static void
on_peer_closed (BoardsPeer *peer, gpointer data)
{
  BoardsServer *self = data;

  if (peer->quota != NULL)
    {
      peer->quota->n_players--;
      self->n_players--;
    }

  if (self->club != NULL)
    boards_club_remove_peer (self->club, peer, BOARDS_PRESENCE_AWAY);
  g_hash_table_remove (self->peers, peer);
}

static void
on_upgraded (BoardsServer *self,
             SoupWebsocketConnection *socket,
             BoardsLimitedStream *stream,
             const char *network)
{
  static const BoardsPeerFuncs funcs = { on_request, on_command, on_peer_closed };

  g_hash_table_add (self->peers, boards_peer_new (socket, stream, network, &funcs, self));
}

static char *
on_status (BoardsServer *self)
{
  return g_strdup_printf (
      "{\"players\":%u,\"games\":%u,\"protocol\":%d}\n", self->n_players,
      load_club (self, NULL) ? boards_room_manager_count_games (self->club->rooms) : 0,
      BOARDS_PROTOCOL_VERSION);
}

static char *
on_standings (BoardsServer *self)
{
  return load_club (self, NULL) ? boards_tournament_write_standings (self->club->director) : NULL;
}

static char *
on_games (BoardsServer *self)
{
  return load_club (self, NULL) ? boards_tournament_write_games (self->club->director) : NULL;
}

/* If the commit fails, the messages about its changes are discarded and every connection is
 * closed. The club is then loaded again from the database. */
static void
commit (gpointer data)
{
  BoardsServer *self = data;
  g_autoptr (GError) error = NULL;
  GHashTableIter iter;
  gpointer peer;

  if (boards_database_commit (self->database, &error))
    return;

  g_message ("%s", error->message);
  boards_connection_pool_discard (self->pool);
  g_clear_pointer (&self->club, boards_club_free);

  for (g_hash_table_iter_init (&iter, self->peers); g_hash_table_iter_next (&iter, &peer, NULL);)
    boards_peer_refuse (peer, BOARDS_NET_ERROR_STORAGE);
}

static gboolean
sweep (gpointer data)
{
  BoardsServer *self = data;
  gint64 now = g_get_monotonic_time ();
  GHashTableIter iter;
  BoardsPeer *peer;

  for (g_hash_table_iter_init (&iter, self->peers);
       g_hash_table_iter_next (&iter, (gpointer *) &peer, NULL);)
    if (now - peer->last_heard > self->options.silence_seconds * G_TIME_SPAN_SECOND)
      boards_peer_refuse (peer, BOARDS_NET_ERROR_SILENT);

  if (self->club != NULL)
    boards_club_sweep (self->club, now);
  boards_quotas_sweep (self->quotas, now);
  boards_connection_pool_sweep (self->pool, now);

  /* A change that sent no message has to be committed too. */
  if (boards_database_has_changes (self->database))
    boards_connection_pool_queue_flush (self->pool);

  return G_SOURCE_CONTINUE;
}

static gboolean
start_listening (BoardsServer *self, const BoardsServerOptions *options, GError **error)
{
  g_autoptr (GSocketAddress) address = g_inet_socket_address_new (options->address, options->port);

  self->listener =
      boards_listener_new (self->pool, address, options->certificate, options->behind_proxy, error);
  if (self->listener == NULL)
    {
      /* Translators: the reason follows. */
      g_prefix_error (error, _ ("The server cannot listen on port %u: "), options->port);
      return FALSE;
    }

  g_signal_connect_swapped (self->listener, "upgraded", G_CALLBACK (on_upgraded), self);
  g_signal_connect_swapped (self->listener, "status", G_CALLBACK (on_status), self);
  g_signal_connect_swapped (self->listener, "standings", G_CALLBACK (on_standings), self);
  g_signal_connect_swapped (self->listener, "games", G_CALLBACK (on_games), self);
  return TRUE;
}

/* One that the database has is carried on, and never replaced. */
static gboolean
hold_tournament (BoardsServer *self, GError **error)
{
  const BoardsTournamentState *state = boards_director_get_state (self->club->director);
  const BoardsTournamentSettings *wanted = &self->options.tournament;

  if (state == NULL && !boards_director_has_unreadable (self->club->director))
    {
      boards_director_hold (self->club->director, wanted, self->options.n_entrants);
      return boards_database_commit (self->database, error);
    }

  /* An organizer may have replaced the one that this very command began. */
  if (state != NULL && state->n_expected == 0 && self->secret != NULL)
    {
      g_message ("An organizer’s tournament goes on in this folder, so --tournament is ignored.");
      return TRUE;
    }

  if (state != NULL && state->n_expected == self->options.n_entrants &&
      state->tournament->settings.rules == wanted->rules &&
      state->tournament->settings.system == wanted->system &&
      state->tournament->settings.n_rounds == wanted->n_rounds)
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                       _ ("This folder holds another tournament. Give the same options as before, "
                          "or another folder with --data."));
  return FALSE;
}

BoardsServer *
boards_server_new (const BoardsServerOptions *options, GError **error)
{
  g_autoptr (BoardsServer) self = g_new0 (BoardsServer, 1);

  self->options = *options;
  self->peers = g_hash_table_new_full (NULL, NULL, (GDestroyNotify) boards_peer_free, NULL);
  self->quotas = boards_quotas_new ();
  self->secret = g_strdup (options->secret);
  self->sweep_source = g_timeout_source_new (SWEEP_INTERVAL_MS);
  g_source_set_callback (self->sweep_source, sweep, self, NULL);
  g_source_attach (self->sweep_source, g_main_context_get_thread_default ());

  self->database = boards_database_open (options->directory, error);
  if (self->database == NULL || !load_club (self, error))
    return NULL;

  self->pool = boards_connection_pool_new (commit, self, error);
  if (self->pool == NULL || !start_listening (self, options, error))
    return NULL;
  if (options->n_entrants > 0 && !hold_tournament (self, error))
    return NULL;

  return g_steal_pointer (&self);
}

void
boards_server_free (BoardsServer *self)
{
  g_source_destroy (self->sweep_source);
  g_source_unref (self->sweep_source);

  g_clear_pointer (&self->pool, boards_connection_pool_free);
  g_clear_object (&self->listener);
  g_clear_pointer (&self->club, boards_club_free);
  g_hash_table_unref (self->peers);
  g_hash_table_unref (self->quotas);
  g_free (self->secret);
  g_clear_pointer (&self->database, boards_database_free);
  g_free (self);

  /* libsoup finishes closing in later iterations. */
  for (guint i = 0; i < 8; i++)
    g_main_context_iteration (g_main_context_get_thread_default (), FALSE);
}

guint16
boards_server_get_port (BoardsServer *self)
{
  return boards_listener_get_port (self->listener);
}

guint
boards_server_get_n_players (BoardsServer *self)
{
  return self->n_players;
}

guint
boards_server_reserve_files (guint n_connections)
{
  const rlim_t spare = BOARDS_MAX_PENDING + OTHER_FILES;
  struct rlimit limit;

  if (getrlimit (RLIMIT_NOFILE, &limit) != 0)
    return n_connections;

  /* Twice as many, since those who come back to a seat are accepted over the limit. */
  limit.rlim_cur = CLAMP ((rlim_t) 2 * n_connections + spare, limit.rlim_cur, limit.rlim_max);
  if (setrlimit (RLIMIT_NOFILE, &limit) != 0)
    getrlimit (RLIMIT_NOFILE, &limit);

  return MIN (n_connections, limit.rlim_cur - MIN (spare, limit.rlim_cur / 2));
}

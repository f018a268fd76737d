/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "load.h"

#include <errno.h>
#include <poll.h>
#include <sys/epoll.h>

#include "boards-json.h"
#include "boards-registry.h"
#include "boards-request.h"
#include "boards-secret.h"
#include "player-pair.h"

#define SEED 2005
#define MOVE_INTERVAL (5 * G_TIME_SPAN_SECOND)
#define PING_INTERVAL (10 * G_TIME_SPAN_SECOND)

/* How long the server may make no progress. */
#define STALL_TIMEOUT (20 * G_TIME_SPAN_SECOND)

/* Well within what the server allows of connections that have not said hello. */
#define MAX_CONNECTING 64

/* How many moves may be on their way while the games are advanced. */
#define MAX_UNRELAYED 256

#define TYPE_PREFIX "{\"type\":\""

/* The same as a window follows. */
static const char *const topics[] = { "lobby", "people", "tournament", "homework" };

typedef struct
{
  Load *load;
  WebSocket *socket;
  gboolean is_idle;
  gboolean is_welcome;
  PlayerPair *pair;
  BoardsSeat seat;
} Player;

struct _Load
{
  guint16 port;
  int epoll;
  BoardsRules *rules;

  Player *players;
  guint n_players;
  guint n_playing;
  guint n_ready; /* Those who have a seat or, if idle, a welcome */

  GPtrArray *pairs;
  GHashTable *pairs_by_room;

  gint64 began;
  gint64 last_progress;
  gint64 n_pings;
  guint n_unrelayed;
  GArray *delays;
};

static gboolean
check_call (int result, GError **error)
{
  int code = errno;

  if (result >= 0)
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

static void
on_relayed (gint64 due, gpointer data)
{
  Load *self = data;
  gint64 now = g_get_monotonic_time ();
  GTimeSpan delay = now - due;

  g_array_append_val (self->delays, delay);
  self->n_unrelayed--;
  self->last_progress = now;
}

static gboolean
send_request (Player *player, const BoardsRequest *request, GError **error)
{
  g_autofree char *text = boards_request_write (request);

  return web_socket_send (player->socket, text, error);
}

static gboolean
say_hello (Player *player, GError **error)
{
  BoardsRequest hello = { BOARDS_REQUEST_HELLO };

  g_snprintf (hello.name, sizeof hello.name, "Player %td", player - player->load->players);
  boards_secret_make_hex (hello.key, BOARDS_TOKEN_LENGTH);
  return send_request (player, &hello, error);
}

static gboolean
follow_topics (Player *player, GError **error)
{
  for (guint i = 0; i < G_N_ELEMENTS (topics); i++)
    {
      g_autofree char *text = g_strdup_printf ("{\"type\":\"follow\",\"topic\":\"%s\"}", topics[i]);

      if (!web_socket_send (player->socket, text, error))
        return FALSE;
    }

  return TRUE;
}

static void
arrive (Load *self)
{
  self->n_ready++;
  self->last_progress = g_get_monotonic_time ();
}

static gboolean
on_welcome (Player *player, GError **error)
{
  const BoardsRequest quick = { BOARDS_REQUEST_QUICK, .rules = player->load->rules,
                                .control = { 600, 5 } };

  player->is_welcome = TRUE;
  if (player->is_idle)
    arrive (player->load);

  return follow_topics (player, error) && (player->is_idle || send_request (player, &quick, error));
}

static gboolean
on_entered (Player *player, JsonObject *message, GError **error)
{
  Load *self = player->load;
  char room[BOARDS_ROOM_ID_LENGTH + 1];
  guint seat;

  if (!boards_json_read_hex (message, "room", BOARDS_ROOM_ID_LENGTH, room, error) ||
      !boards_json_read_number (message, "seat", BOARDS_SECOND_SEAT, &seat, error))
    return FALSE;

  player->seat = seat;
  player->pair = g_hash_table_lookup (self->pairs_by_room, room);
  if (player->pair == NULL)
    {
      player->pair = player_pair_new (self->rules, SEED + self->pairs->len, on_relayed, self);
      g_ptr_array_add (self->pairs, player->pair);
      g_hash_table_insert (self->pairs_by_room, g_strdup (room), player->pair);
    }

  player_pair_seat (player->pair, player->seat, player->socket);
  arrive (self);
  return TRUE;
}

static gboolean
on_room (Player *player, JsonObject *message, GError **error)
{
  g_autoptr (BoardsRoomState) state = boards_room_state_read (message, error);

  return state != NULL && player_pair_update (player->pair, player->seat, state, error);
}

static gboolean
is_topic (const char *text)
{
  for (guint i = 0; i < G_N_ELEMENTS (topics) && g_str_has_prefix (text, TYPE_PREFIX); i++)
    if (g_str_has_prefix (text + strlen (TYPE_PREFIX), topics[i]))
      return TRUE;

  return FALSE;
}

static gboolean
on_message (const char *text, gsize length, gpointer data, GError **error)
{
  g_autoptr (JsonObject) message = NULL;
  Player *player = data;
  const char *type;

  if (text == NULL)
    return say_hello (player, error);

  /* These are long, and to parse them would only slow our own side. */
  if (is_topic (text))
    return TRUE;

  message = boards_json_read (text, length, NULL);
  type = boards_json_get_string (message, "type");

  if (g_strcmp0 (type, "room") == 0 && player->pair != NULL)
    return on_room (player, message, error);
  if (g_strcmp0 (type, "welcome") == 0)
    return on_welcome (player, error);
  if (g_strcmp0 (type, "entered") == 0)
    return on_entered (player, message, error);
  if (g_strcmp0 (type, "pong") == 0)
    return TRUE;

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "The server said: %.*s", (int) length, text);
  return FALSE;
}

static gint64
get_next_ping (Load *self)
{
  return self->began + self->n_pings * PING_INTERVAL / self->n_players;
}

static gboolean
send_pings (Load *self, gint64 now, GError **error)
{
  while (get_next_ping (self) <= now)
    {
      Player *player = &self->players[self->n_pings++ % self->n_players];

      if (player->is_welcome &&
          !send_request (player, &(BoardsRequest){ BOARDS_REQUEST_PING }, error))
        return FALSE;
    }

  return TRUE;
}

/* Waits until something arrives or a ping is due, but not past `limit`, and handles it. */
static gboolean
iterate (Load *self, gint64 limit, GError **error)
{
  gint64 now = g_get_monotonic_time ();
  GTimeSpan wait = MAX (MIN (limit, get_next_ping (self)) - now, 0);
  const struct timespec timeout = { wait / G_USEC_PER_SEC, wait % G_USEC_PER_SEC * 1000 };
  struct epoll_event events[64];
  int n_events;

  if (now - self->last_progress > STALL_TIMEOUT)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT, "The server has stalled.");
      return FALSE;
    }

  /* epoll_wait() counts in milliseconds, by which every move would be late. */
  ppoll (&(struct pollfd){ self->epoll, POLLIN }, 1, &timeout, NULL);
  n_events = epoll_wait (self->epoll, events, G_N_ELEMENTS (events), 0);

  for (int i = 0; i < n_events; i++)
    {
      Player *player = events[i].data.ptr;

      if (!web_socket_receive (player->socket, on_message, player, error))
        return FALSE;
    }

  return send_pings (self, g_get_monotonic_time (), error);
}

Load *
load_new (guint16 port, guint n_playing, guint n_idle)
{
  Load *self = g_new0 (Load, 1);

  self->port = port;
  self->epoll = epoll_create1 (EPOLL_CLOEXEC);
  self->rules = boards_registry_find_game ("italian", NULL);
  self->n_playing = n_playing;
  self->n_players = n_playing + n_idle;
  self->players = g_new0 (Player, self->n_players);
  self->pairs = g_ptr_array_new_with_free_func ((GDestroyNotify) player_pair_free);
  self->pairs_by_room = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->delays = g_array_new (FALSE, FALSE, sizeof (GTimeSpan));
  self->began = self->last_progress = g_get_monotonic_time ();

  return self;
}

void
load_free (Load *self)
{
  for (guint i = 0; i < self->n_players; i++)
    g_clear_pointer (&self->players[i].socket, web_socket_free);

  close (self->epoll);
  g_free (self->players);
  g_hash_table_unref (self->pairs_by_room);
  g_ptr_array_unref (self->pairs);
  g_array_unref (self->delays);
  g_free (self);
}

static gboolean
connect_player (Load *self, guint index, GError **error)
{
  Player *player = &self->players[index];
  struct epoll_event event = { EPOLLIN, { .ptr = player } };

  *player = (Player){ self, web_socket_new (self->port, error), index >= self->n_playing };

  return player->socket != NULL &&
         check_call (
             epoll_ctl (self->epoll, EPOLL_CTL_ADD, web_socket_get_fd (player->socket), &event),
             error);
}

gboolean
load_connect (Load *self, GError **error)
{
  gboolean succeeded = TRUE;

  for (guint n_connected = 0; succeeded && self->n_ready < self->n_players;)
    succeeded = n_connected < MIN (self->n_players, self->n_ready + MAX_CONNECTING)
                    ? connect_player (self, n_connected++, error)
                    : iterate (self, G_MAXINT64, error);

  if (!succeeded || self->pairs->len == self->n_playing / 2)
    return succeeded;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, "Some players were not paired.");
  return FALSE;
}

static gboolean
add_move (Load *self, guint pair, gint64 due, GError **error)
{
  self->n_unrelayed++;
  return player_pair_add_move (self->pairs->pdata[pair], due, error);
}

static gboolean
wait_for_moves (Load *self, guint most_unrelayed, GError **error)
{
  while (self->n_unrelayed > most_unrelayed)
    if (!iterate (self, G_MAXINT64, error))
      return FALSE;

  return TRUE;
}

gboolean
load_advance_games (Load *self, guint most_plies, GError **error)
{
  for (guint ply = 0; ply < most_plies; ply++)
    for (guint i = 0; i < self->pairs->len; i++)
      if (ply < i % (most_plies + 1) &&
          (!add_move (self, i, 0, error) || !wait_for_moves (self, MAX_UNRELAYED, error)))
        return FALSE;

  return wait_for_moves (self, 0, error);
}

GArray *
load_play (Load *self, GTimeSpan duration, GError **error)
{
  const gint64 start = g_get_monotonic_time ();
  gint64 n_due = 0;

  g_array_set_size (self->delays, 0);

  /* The times are fixed beforehand, so a slow server cannot thin out the moves that measure it. */
  for (gint64 due = start; due < start + duration;
       due = start + ++n_due * MOVE_INTERVAL / self->pairs->len)
    {
      while (g_get_monotonic_time () < due)
        if (!iterate (self, due, error))
          return NULL;

      if (!add_move (self, n_due % self->pairs->len, due, error))
        return NULL;
    }

  while (self->n_unrelayed > 0 || g_get_monotonic_time () < start + duration)
    if (!iterate (self, self->n_unrelayed > 0 ? G_MAXINT64 : start + duration, error))
      return NULL;

  return g_array_ref (self->delays);
}

guint64
load_count_bytes (Load *self, gboolean idle)
{
  guint64 count = 0;

  for (guint i = 0; i < self->n_players; i++)
    if (self->players[i].is_idle == idle)
      count += web_socket_count_bytes (self->players[i].socket);

  return count;
}

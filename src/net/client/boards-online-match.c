/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-online-match.h"

#include "boards-net-error.h"
#include "boards-remote-storage.h"
#include "boards-remote.h"

/* A request that is sent once on each connection, for as long as it applies. */
typedef struct
{
  gboolean is_due;
  BoardsRequest request;
  guint connection; /* The last that it was sent on */
} PendingRequest;

struct _BoardsOnlineMatch
{
  GObject parent_instance;

  BoardsClient *client;
  BoardsPlayer *player;
  BoardsRemoteStorage *storage;

  BoardsMatchData *server_state;
  BoardsMatch *match;
  guint connection; /* The one that the server's state came on */
  guint step_source;

  PendingRequest move;
  PendingRequest other_request;
};

enum
{
  MATCH_CHANGED,
  UPDATED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (BoardsOnlineMatch, boards_online_match, G_TYPE_OBJECT)

static void queue_step (BoardsOnlineMatch *self);

static BoardsRequest
make_request (BoardsOnlineMatch *self, BoardsRequestKind kind)
{
  const BoardsRoomState *room = boards_client_get_room (self->client);
  BoardsRequest request = { kind, .match = room->match, .round = room->rounds->len - 1 };

  g_strlcpy (request.room, room->id, sizeof request.room);
  return request;
}

/* Not before the state has come on this connection, since that may show that it was done. */
static void
send_pending (BoardsOnlineMatch *self, PendingRequest *pending)
{
  if (!pending->is_due || pending->connection == self->connection ||
      self->connection != boards_client_get_connection (self->client))
    return;

  pending->connection = self->connection;
  boards_client_send (self->client, &pending->request);
}

static void
set_clock (BoardsOnlineMatch *self)
{
  BoardsClock *clock = boards_match_get_data (self->match)->clock;

  if (clock == NULL || self->server_state->clock == NULL)
    return;

  boards_clock_stop (clock);
  for (BoardsSide side = 0; side < BOARDS_N_SIDES; side++)
    boards_clock_set_left (clock, side, boards_clock_get_left (self->server_state->clock, side));

  if (boards_client_get_room (self->client)->running)
    boards_clock_start (
        clock,
        boards_game_get_final_position (boards_match_data_get_game (self->server_state))->turn);
}

static void
clear_match (BoardsOnlineMatch *self)
{
  if (self->match != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->match, self);

      /* A page may hold it for longer, and it must not take our player's answers. */
      boards_match_abandon (self->match);
    }

  g_clear_object (&self->match);
  self->move.is_due = FALSE;
}

/* Replaces the match with one that is at the server's state. */
static void
replace_match (BoardsOnlineMatch *self)
{
  g_autoptr (BoardsRemote) first = boards_remote_new ();
  g_autoptr (BoardsRemote) second = boards_remote_new ();
  BoardsMatchData *match_data = boards_room_state_replay (
      boards_client_get_room (self->client), boards_client_get_seat (self->client), NULL);

  clear_match (self);
  match_data->setup.watched = boards_client_get_token (self->client) == NULL;
  self->match = boards_match_new_refereed (
      match_data, BOARDS_MATCH_STORAGE (self->storage),
      match_data->setup.watched ? BOARDS_PLAYER (first) : self->player, BOARDS_PLAYER (second));
  g_signal_connect_swapped (self->match, "notify", G_CALLBACK (queue_step), self);

  set_clock (self);
  boards_match_resume (self->match);
  g_signal_emit (self, signals[MATCH_CHANGED], 0);
}

/* Whether the two have the same moves as far as both go. `rest` is set to the first that only the
 * server has, and `extra` to the first that only the local record has. */
static gboolean
compare (const BoardsRecord *server,
         const BoardsRecord *local,
         const BoardsNode **rest,
         const BoardsNode **extra)
{
  *rest = server->root->next;
  *extra = local->root->next;

  for (; *rest != NULL && *extra != NULL; *rest = (*rest)->next, *extra = (*extra)->next)
    if (!boards_move_equal (&(*rest)->move, &(*extra)->move))
      return FALSE;

  return TRUE;
}

static void
send_move (BoardsOnlineMatch *self, const BoardsMove *move)
{
  BoardsGame *game = boards_match_get_game (self->match);

  if (!self->move.is_due)
    {
      g_autofree char *text = boards_rules_format_move (boards_game_get_rules (game),
                                                        boards_game_get_final_position (game), move,
                                                        BOARDS_NOTATION_FULL);

      self->move = (PendingRequest){ TRUE, make_request (self, BOARDS_REQUEST_MOVE) };
      self->move.request.ply = boards_game_get_n_plies (game);
      g_strlcpy (self->move.request.move, text, sizeof self->move.request.move);
    }

  send_pending (self, &self->move);
}

/* Returns FALSE if the match cannot be brought to the server's state. Each step emits a signal
 * that queues the next. */
static gboolean
take_step (BoardsOnlineMatch *self)
{
  guint round = boards_match_data_get_round (boards_match_get_data (self->match));
  const BoardsRecord *pending = boards_remote_storage_get_pending (self->storage);
  BoardsGame *game = boards_match_get_game (self->match);
  BoardsPlayer *mover = boards_match_get_mover (self->match);
  const BoardsNode *rest, *extra;
  BoardsOutcome outcome;

  if (round >= self->server_state->rounds->len ||
      !compare (boards_game_get_record (self->server_state->rounds->pdata[round]),
                pending != NULL ? pending : boards_game_get_record (game), &rest, &extra))
    return FALSE;

  outcome = boards_game_get_final_outcome (self->server_state->rounds->pdata[round]);

  if (extra != NULL &&
      (mover != self->player || boards_node_get_depth (extra) <= boards_game_get_n_plies (game)))
    return FALSE;

  if (extra != NULL && outcome.result == BOARDS_RESULT_NONE)
    {
      send_move (self, &extra->move);
      return TRUE;
    }

  self->move.is_due = FALSE;

  if (pending != NULL && extra == NULL)
    {
      boards_remote_storage_confirm (self->storage);
      queue_step (self);
      return TRUE;
    }

  if (rest != NULL && !BOARDS_IS_REMOTE (mover))
    return FALSE;

  if (rest != NULL)
    boards_remote_give_move (BOARDS_REMOTE (mover), &rest->move);
  else if (mover != NULL && outcome.result != BOARDS_RESULT_NONE)
    boards_match_end_round (self->match, outcome);
  else if (mover == NULL && round + 1 < self->server_state->rounds->len &&
           boards_match_get_state (self->match) == BOARDS_MATCH_BETWEEN_ROUNDS)
    boards_match_next_round (self->match);
  else
    return (mover == NULL) == (outcome.result != BOARDS_RESULT_NONE);

  return TRUE;
}

static gboolean
on_step (gpointer data)
{
  g_autoptr (BoardsOnlineMatch) self = g_object_ref (data);

  self->step_source = 0;
  if (self->match != NULL && !take_step (self))
    replace_match (self);

  return G_SOURCE_REMOVE;
}

/* After the answers that are on their way to the match, which come at the default priority. */
static void
queue_step (BoardsOnlineMatch *self)
{
  if (self->step_source == 0)
    self->step_source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, on_step, self, NULL);
}

static gboolean
still_applies (BoardsOnlineMatch *self, const BoardsRequest *request)
{
  BoardsRequest now = make_request (self, request->kind);

  if (!g_str_equal (request->room, now.room))
    return FALSE;

  if (request->kind == BOARDS_REQUEST_RESIGN)
    return request->match == now.match &&
           boards_match_data_get_state (self->server_state) != BOARDS_MATCH_OVER;

  return request->match == now.match && request->round == now.round &&
         boards_online_match_get_seat (self, BOARDS_SECOND_SEAT)->presence != BOARDS_PRESENCE_LEFT;
}

static void
on_room_changed (BoardsOnlineMatch *online_match)
{
  g_autoptr (BoardsOnlineMatch) self = g_object_ref (online_match);
  const BoardsRoomState *room = boards_client_get_room (self->client);
  gboolean has_begun = room != NULL && boards_room_state_has_begun (room);

  g_clear_pointer (&self->server_state, boards_match_data_free);
  if (has_begun)
    self->server_state =
        boards_room_state_replay (room, boards_client_get_seat (self->client), NULL);

  if (self->server_state == NULL)
    {
      gboolean had_match = self->match != NULL;

      clear_match (self);
      self->other_request.is_due = FALSE;
      if (had_match)
        g_signal_emit (self, signals[MATCH_CHANGED], 0);
      if (has_begun)
        boards_client_give_up (self->client);
      return;
    }

  self->connection = boards_client_get_connection (self->client);
  self->other_request.is_due =
      self->other_request.is_due && still_applies (self, &self->other_request.request);
  send_pending (self, &self->other_request);

  if (self->match == NULL ||
      !g_str_equal (boards_match_get_data (self->match)->id, self->server_state->id))
    replace_match (self);
  else
    set_clock (self);

  queue_step (self);
  if (self->match != NULL)
    g_signal_emit (self, signals[UPDATED], 0);
}

static void
on_refused (BoardsOnlineMatch *self, const GError *error)
{
  /* The server has other rules than ours. */
  if (error->code == BOARDS_NET_ERROR_ILLEGAL_MOVE)
    boards_client_give_up (self->client);
}

static void
boards_online_match_dispose (GObject *object)
{
  BoardsOnlineMatch *self = BOARDS_ONLINE_MATCH (object);

  clear_match (self);
  g_clear_handle_id (&self->step_source, g_source_remove);
  g_clear_pointer (&self->server_state, boards_match_data_free);
  g_clear_object (&self->storage);
  g_clear_object (&self->player);
  g_clear_object (&self->client);

  G_OBJECT_CLASS (boards_online_match_parent_class)->dispose (object);
}

static void
boards_online_match_class_init (BoardsOnlineMatchClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = boards_online_match_dispose;

  signals[MATCH_CHANGED] = g_signal_new ("match-changed", BOARDS_TYPE_ONLINE_MATCH,
                                         G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[UPDATED] = g_signal_new ("updated", BOARDS_TYPE_ONLINE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
boards_online_match_init (BoardsOnlineMatch *self)
{
  self->storage = boards_remote_storage_new ();
  g_signal_connect_object (self->storage, "pending", G_CALLBACK (queue_step), self,
                           G_CONNECT_SWAPPED);
}

BoardsOnlineMatch *
boards_online_match_new (BoardsClient *client, BoardsPlayer *player)
{
  BoardsOnlineMatch *self = g_object_new (BOARDS_TYPE_ONLINE_MATCH, NULL);

  self->client = g_object_ref (client);
  self->player = g_object_ref (player);
  g_signal_connect_object (client, "room-changed", G_CALLBACK (on_room_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (client, "refused", G_CALLBACK (on_refused), self, G_CONNECT_SWAPPED);
  on_room_changed (self);

  return self;
}

BoardsClient *
boards_online_match_get_client (BoardsOnlineMatch *self)
{
  return self->client;
}

BoardsMatch *
boards_online_match_get_match (BoardsOnlineMatch *self)
{
  return self->match;
}

const BoardsMatchData *
boards_online_match_get_data (BoardsOnlineMatch *self)
{
  return self->server_state;
}

gboolean
boards_online_match_is_watching (BoardsOnlineMatch *self)
{
  return boards_match_get_data (self->match)->setup.watched;
}

const BoardsSeatState *
boards_online_match_get_seat (BoardsOnlineMatch *self, BoardsSeat seat)
{
  BoardsSeat own = boards_client_get_seat (self->client);

  return &boards_client_get_room (self->client)
              ->seats[seat == BOARDS_FIRST_SEAT ? own : boards_seat_other (own)];
}

void
boards_online_match_ask (BoardsOnlineMatch *self, BoardsRequestKind kind)
{
  BoardsRequest request;

  g_return_if_fail (self->match != NULL && kind >= BOARDS_REQUEST_RESIGN);

  request = make_request (self, kind);

  if (kind != BOARDS_REQUEST_RESIGN && kind != BOARDS_REQUEST_READY)
    {
      boards_client_send (self->client, &request);
    }
  else if (!self->other_request.is_due || self->other_request.request.kind != kind)
    {
      self->other_request = (PendingRequest){ TRUE, request };
      send_pending (self, &self->other_request);
    }
}

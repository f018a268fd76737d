/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-room-manager.h"

#include "boards-json.h"
#include "boards-secret.h"

/* A finished match is kept for a player who has not seen how it ended. */
#define KEEP_FINISHED_SECONDS ((gint64) 7 * 24 * 60 * 60)
#define MAX_FINISHED 10000

typedef enum
{
  QUEUE_OPEN,    /* Public invitations whose player is here */
  QUEUE_WAITING, /* All other invitations */
  QUEUE_PUBLIC,
  QUEUE_PRIVATE,
  QUEUE_FINISHED,
  N_QUEUES
} QueueId;

struct _BoardsRoomManager
{
  BoardsDatabase *database;
  BoardsDirectory *directory;
  BoardsRoomLimits limits;
  gint64 loaded;

  BoardsRoomFunc observer;
  gpointer observer_data;

  GQueue queues[N_QUEUES]; /* Of BoardsRoom, which they own, in the order of arrival */
  GHashTable *by_id;
  GHashTable *by_code;
  GHashTable *by_hash;
};

static gint64
get_date (void)
{
  return g_get_real_time () / G_TIME_SPAN_SECOND;
}

static QueueId
choose_queue (const BoardsRoom *room)
{
  if (!boards_room_state_has_begun (room->state))
    return !boards_room_is_private (room) && room->state->challenged[0] == '\0' &&
                   room->players[BOARDS_FIRST_SEAT] != NULL
               ? QUEUE_OPEN
               : QUEUE_WAITING;

  if (boards_room_state_get_progress (room->state) == BOARDS_MATCH_OVER)
    return QUEUE_FINISHED;

  return boards_room_is_private (room) ? QUEUE_PRIVATE : QUEUE_PUBLIC;
}

static void
release_quota (BoardsRoom *room)
{
  if (room->quota != NULL)
    room->quota->n_rooms--;
  room->quota = NULL;
}

/* A player who is away from a match keeps their name. */
static void
hold_names (BoardsRoomManager *self, BoardsRoom *room, gboolean hold)
{
  for (BoardsSeat seat = 0; seat < BOARDS_N_SEATS; seat++)
    {
      const BoardsSeatState *player = &room->state->seats[seat];

      if (player->person[0] == '\0' || room->holds[seat] == hold)
        continue;

      room->holds[seat] = hold;
      if (hold)
        boards_directory_hold (self->directory, player->person, player->name);
      else
        boards_directory_release (self->directory, player->person);
    }
}

static void
update_queue (BoardsRoomManager *self, BoardsRoom *room)
{
  QueueId queue = choose_queue (room);

  hold_names (self, room, queue != QUEUE_FINISHED);
  if (queue == QUEUE_FINISHED)
    release_quota (room);

  /* Finished rooms are ordered by their last change, since the oldest expires first. */
  if (room->queue == &self->queues[queue] && queue != QUEUE_FINISHED)
    return;

  if (room->queue != NULL)
    g_queue_unlink (room->queue, &room->link);
  room->queue = &self->queues[queue];
  g_queue_push_tail_link (room->queue, &room->link);
}

static BoardsRoom *
add_room (BoardsRoomManager *self, BoardsReferee *referee)
{
  BoardsRoom *room = boards_room_new (referee);

  boards_referee_set_idle_time (referee, self->limits.idle_time, FALSE, g_get_monotonic_time ());
  g_hash_table_replace (self->by_id, (gpointer) room->state->id, room);
  if (boards_room_is_private (room))
    g_hash_table_replace (self->by_code, (gpointer) room->state->code, room);
  update_queue (self, room);

  return room;
}

/* Takes the hash, which may be NULL. */
static void
set_hash (BoardsRoomManager *self, BoardsRoom *room, BoardsSeat seat, char *hash)
{
  if (room->hashes[seat] != NULL)
    g_hash_table_remove (self->by_hash, room->hashes[seat]);

  g_free (room->hashes[seat]);
  room->hashes[seat] = hash;
  if (hash != NULL)
    g_hash_table_replace (self->by_hash, hash, room);
}

static void
free_room (BoardsRoomManager *self, BoardsRoom *room)
{
  for (BoardsSeat seat = 0; seat < BOARDS_N_SEATS; seat++)
    set_hash (self, room, seat, NULL);

  g_hash_table_remove (self->by_id, room->state->id);
  g_hash_table_remove (self->by_code, room->state->code);
  g_queue_unlink (room->queue, &room->link);
  hold_names (self, room, FALSE);
  release_quota (room);
  boards_room_free (room);
}

static void
delete_room (BoardsRoomManager *self, BoardsRoom *room, BoardsNetError cause)
{
  for (BoardsSeat seat = 0; seat < BOARDS_N_SEATS; seat++)
    if (room->players[seat] != NULL)
      boards_peer_refuse (room->players[seat], cause);

  boards_room_set_invitee (room, NULL);
  boards_database_remove (self->database, room->state->id);
  free_room (self, room);
}

static BoardsReferee *
restore_referee (BoardsRoomManager *self, const BoardsStoredRoom *stored, GError **error)
{
  const char *text = stored->state != NULL ? stored->state : "";
  g_autoptr (JsonObject) message = boards_json_read (text, strlen (text), error);
  g_autoptr (BoardsRoomState) state =
      message != NULL ? boards_room_state_read (message, error) : NULL;

  if (state == NULL)
    return NULL;

  if (g_strcmp0 (state->id, stored->id) != 0)
    {
      boards_net_fail_member (error, "room");
      return NULL;
    }

  return boards_referee_new (g_steal_pointer (&state), self->limits.away_time, self->loaded, error);
}

static void
restore_room (const BoardsStoredRoom *stored, gpointer data)
{
  g_autoptr (GError) error = NULL;
  BoardsReferee *referee = restore_referee (data, stored, &error);
  BoardsRoom *room;

  if (referee == NULL)
    {
      g_message ("Room %s cannot be read, and stays in the database. %s", stored->id,
                 error->message);
      return;
    }

  room = add_room (data, referee);
  room->changed = stored->changed;
  for (BoardsSeat seat = 0; seat < BOARDS_N_SEATS; seat++)
    set_hash (data, room, seat, g_strdup (stored->hashes[seat]));
}

BoardsRoomManager *
boards_room_manager_load (BoardsDatabase *database,
                          BoardsDirectory *directory,
                          BoardsRoomLimits limits,
                          GError **error)
{
  BoardsRoomManager *self = g_new0 (BoardsRoomManager, 1);

  self->database = database;
  self->directory = directory;
  self->limits = limits;
  self->loaded = g_get_monotonic_time ();
  self->by_id = g_hash_table_new (g_str_hash, g_str_equal);
  self->by_code = g_hash_table_new (g_str_hash, g_str_equal);
  self->by_hash = g_hash_table_new (g_str_hash, g_str_equal);

  if (!boards_database_load (database, restore_room, self, error))
    g_clear_pointer (&self, boards_room_manager_free);

  return self;
}

void
boards_room_manager_free (BoardsRoomManager *self)
{
  for (QueueId queue = 0; queue < N_QUEUES; queue++)
    while (self->queues[queue].length > 0)
      free_room (self, g_queue_peek_head (&self->queues[queue]));

  g_hash_table_unref (self->by_id);
  g_hash_table_unref (self->by_code);
  g_hash_table_unref (self->by_hash);
  g_free (self);
}

BoardsDirectory *
boards_room_manager_get_directory (BoardsRoomManager *self)
{
  return self->directory;
}

void
boards_room_manager_observe (BoardsRoomManager *self, BoardsRoomFunc func, gpointer data)
{
  self->observer = func;
  self->observer_data = data;

  for (const GList *l = self->queues[QUEUE_PUBLIC].head; l != NULL; l = l->next)
    if (((BoardsRoom *) l->data)->state->in_tournament)
      func (l->data, data);
}

BoardsRoom *
boards_room_manager_add_room (BoardsRoomManager *self, BoardsRoomState *state)
{
  boards_secret_make_hex (state->id, BOARDS_ROOM_ID_LENGTH);

  return add_room (
      self, boards_referee_new (state, self->limits.away_time, g_get_monotonic_time (), NULL));
}

void
boards_room_manager_call_off (BoardsRoomManager *self, BoardsRoom *room, BoardsNetError cause)
{
  for (guint i = 0; i < room->watchers->len; i++)
    boards_peer_refuse (room->watchers->pdata[i], cause);

  delete_room (self, room, cause);
}

BoardsRoom *
boards_room_manager_open_room (BoardsRoomManager *self,
                               const BoardsRequest *request,
                               const BoardsPeer *invitee,
                               BoardsQuota *quota,
                               GError **error)
{
  gboolean is_private = request->kind == BOARDS_REQUEST_INVITE;
  BoardsRoomState *state;
  BoardsRoom *room;

  if (g_hash_table_size (self->by_id) - self->queues[QUEUE_FINISHED].length >=
          self->limits.max_rooms ||
      !boards_quota_allows_room (quota))
    {
      boards_net_fail (error, BOARDS_NET_ERROR_TOO_MANY_GAMES);
      return NULL;
    }

  state = boards_room_state_new (request->rules, request->control);
  state->any_clock = request->any_clock && request->kind == BOARDS_REQUEST_QUICK;
  state->opening = request->opening;
  if (invitee != NULL)
    {
      g_strlcpy (state->challenged, invitee->person, sizeof state->challenged);
      g_strlcpy (state->challenged_name, invitee->name, sizeof state->challenged_name);
    }

  while (is_private &&
         (state->code[0] == '\0' || g_hash_table_contains (self->by_code, state->code)))
    boards_secret_make (state->code, BOARDS_CODE_LENGTH, BOARDS_CODE_ALPHABET);

  room = boards_room_manager_add_room (self, state);
  room->quota = quota;
  quota->n_rooms++;

  return room;
}

void
boards_room_manager_seat (BoardsRoomManager *self,
                          BoardsRoom *room,
                          BoardsPeer *peer,
                          BoardsSeat seat)
{
  gint64 now = g_get_monotonic_time ();
  char token[BOARDS_TOKEN_LENGTH + 1];

  boards_secret_make_hex (token, BOARDS_TOKEN_LENGTH);
  set_hash (self, room, seat, boards_secret_hash (token));

  if (room->state->seats[seat].presence == BOARDS_PRESENCE_EMPTY)
    boards_referee_seat (room->referee, seat, peer->name, peer->person, now);
  else
    boards_referee_set_presence (room->referee, seat, BOARDS_PRESENCE_HERE, now);

  boards_room_add_player (room, peer, seat, token);
}

void
boards_room_manager_publish (BoardsRoomManager *self, BoardsRoom *room)
{
  g_autofree char *text = boards_room_state_write (room->state);
  BoardsStoredRoom stored = { .id = room->state->id, .changed = get_date (), .state = text };

  boards_room_broadcast (room, text);
  if (room->state->in_tournament && self->observer != NULL)
    self->observer (room, self->observer_data);

  if (boards_referee_is_abandoned (room->referee, g_get_monotonic_time ()))
    {
      delete_room (self, room, BOARDS_NET_ERROR_NO_SEAT);
      return;
    }

  for (BoardsSeat seat = 0; seat < BOARDS_N_SEATS; seat++)
    {
      if (room->state->seats[seat].presence == BOARDS_PRESENCE_LEFT)
        set_hash (self, room, seat, NULL);
      stored.hashes[seat] = room->hashes[seat];
    }

  /* A challenge does not outlast the connections of its two players. */
  if (room->state->challenged[0] == '\0')
    boards_database_put (self->database, &stored);

  room->changed = stored.changed;
  update_queue (self, room);
}

BoardsRoom *
boards_room_manager_find_by_id (BoardsRoomManager *self, const char *id)
{
  BoardsRoom *room = g_hash_table_lookup (self->by_id, id);

  return room != NULL && !boards_room_is_private (room) ? room : NULL;
}

BoardsRoom *
boards_room_manager_find_by_code (BoardsRoomManager *self, const char *code)
{
  return g_hash_table_lookup (self->by_code, code);
}

BoardsRoom *
boards_room_manager_find_by_token (BoardsRoomManager *self, const char *token, BoardsSeat *seat)
{
  g_autofree char *hash = boards_secret_hash (token);
  BoardsRoom *room = g_hash_table_lookup (self->by_hash, hash);

  if (room != NULL)
    *seat = g_strcmp0 (room->hashes[BOARDS_FIRST_SEAT], hash) == 0 ? BOARDS_FIRST_SEAT
                                                                   : BOARDS_SECOND_SEAT;

  return room;
}

BoardsRoom *
boards_room_manager_find_invitation (BoardsRoomManager *self, const BoardsRequest *quick)
{
  for (const GList *l = self->queues[QUEUE_OPEN].head; l != NULL; l = l->next)
    {
      BoardsRoom *room = l->data;

      if (boards_referee_suits (room->referee, quick))
        return room;
    }

  return NULL;
}

guint
boards_room_manager_count_games (BoardsRoomManager *self)
{
  return self->queues[QUEUE_PUBLIC].length + self->queues[QUEUE_PRIVATE].length;
}

void
boards_room_manager_list (BoardsRoomManager *self, BoardsListing *listing)
{
  const GList *invitation = self->queues[QUEUE_OPEN].head;
  const GList *game = self->queues[QUEUE_PUBLIC].tail;

  listing->n_games = boards_room_manager_count_games (self);
  listing->invitations.length = listing->games.length = 0;

  while (invitation != NULL &&
         boards_room_list_add (&listing->invitations, ((BoardsRoom *) invitation->data)->state))
    invitation = invitation->next;
  while (game != NULL && boards_room_list_add (&listing->games, ((BoardsRoom *) game->data)->state))
    game = game->prev;
}

void
boards_room_manager_sweep (BoardsRoomManager *self, gint64 now)
{
  GQueue *finished = &self->queues[QUEUE_FINISHED];
  BoardsRoom *room;

  for (QueueId queue = QUEUE_WAITING; queue < QUEUE_FINISHED; queue++)
    for (const GList *l = self->queues[queue].head; l != NULL;)
      {
        room = l->data;
        l = l->next;
        if (boards_referee_tick (room->referee, now) ||
            boards_referee_is_abandoned (room->referee, now))
          boards_room_manager_publish (self, room);
      }

  while ((room = g_queue_peek_head (finished)) != NULL &&
         (finished->length > MAX_FINISHED || room->changed < get_date () - KEEP_FINISHED_SECONDS))
    delete_room (self, room, BOARDS_NET_ERROR_NO_SEAT);
}

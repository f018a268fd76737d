/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-club.h"

#include "boards-json.h"
#include "boards-request-handler.h"
#include "boards-secret.h"

static const BoardsRate secret_guesses = { 10, G_TIME_SPAN_MINUTE / 5 };

static char *
write_lobby (gpointer data)
{
  BoardsClub *self = data;
  BoardsListing listing = { boards_directory_get_peers (self->directory)->length };

  boards_room_manager_list (self->rooms, &listing);
  return boards_listing_write (&listing);
}

static gboolean
needs_lobby (const BoardsPeer *peer)
{
  return peer->room == NULL || !boards_room_state_has_begun (peer->room->state);
}

static char *
write_people (gpointer data)
{
  BoardsClub *self = data;
  g_autoptr (JsonObject) message = boards_json_new_message ("people");

  boards_directory_write (self->directory, "", BOARDS_MAX_PEOPLE, message);
  boards_json_set_flag (message, "more",
                        boards_directory_get_peers (self->directory)->length > BOARDS_MAX_PEOPLE);
  boards_json_set_flag (message, "closed", boards_door_is_closed (self->door));
  json_object_set_int_member (message, "removed", boards_door_count_kept_out (self->door));

  return boards_json_write (message);
}

static gboolean
needs_people (const BoardsPeer *peer)
{
  return peer->is_organizer || boards_room_get_activity (peer) != BOARDS_ACTIVITY_PLAYING;
}

static gboolean
load_parts (BoardsClub *self, BoardsDatabase *database, BoardsRoomLimits limits, GError **error)
{
  self->rooms = boards_room_manager_load (database, self->directory, limits, error);
  if (self->rooms != NULL)
    self->door = boards_door_load (database, error);
  if (self->door != NULL)
    self->homework = boards_homework_book_load (database, self->directory, error);
  if (self->homework != NULL)
    self->director = boards_director_load (database, self->rooms, limits.idle_time, error);

  return self->director != NULL;
}

BoardsClub *
boards_club_load (BoardsDatabase *database,
                  BoardsRoomLimits limits,
                  const char *secret,
                  GError **error)
{
  BoardsClub *self = g_new0 (BoardsClub, 1);

  self->secret = secret;
  self->directory = boards_directory_new ();
  self->feeds[BOARDS_TOPIC_LOBBY] = boards_feed_new (write_lobby, self, needs_lobby);
  self->feeds[BOARDS_TOPIC_PEOPLE] = boards_feed_new (write_people, self, needs_people);

  if (!load_parts (self, database, limits, error))
    {
      boards_club_free (self);
      return NULL;
    }

  self->feeds[BOARDS_TOPIC_TOURNAMENT] = boards_director_get_state_feed (self->director);
  self->feeds[BOARDS_TOPIC_BOARDS] = boards_director_get_boards_feed (self->director);
  self->feeds[BOARDS_TOPIC_HOMEWORK] = boards_homework_book_get_handout_feed (self->homework);
  self->feeds[BOARDS_TOPIC_RESULTS] = boards_homework_book_get_results_feed (self->homework);

  return self;
}

void
boards_club_free (BoardsClub *self)
{
  g_clear_pointer (&self->director, boards_director_free);
  g_clear_pointer (&self->homework, boards_homework_book_free);
  g_clear_pointer (&self->door, boards_door_free);
  g_clear_pointer (&self->rooms, boards_room_manager_free);
  boards_feed_free (self->feeds[BOARDS_TOPIC_LOBBY]);
  boards_feed_free (self->feeds[BOARDS_TOPIC_PEOPLE]);
  boards_directory_free (self->directory);
  g_free (self);
}

gboolean
boards_club_check_secret (BoardsClub *self,
                          BoardsPeer *peer,
                          BoardsQuota *quota,
                          const char *secret,
                          GError **error)
{
  g_autofree char *clean = boards_pasted_text_clean (secret);
  gint64 now = g_get_monotonic_time ();

  if (self->secret == NULL)
    return boards_net_fail (error, BOARDS_NET_ERROR_NO_ORGANIZER);

  /* Before the secret is looked at, or the answer would still tell a right one from a wrong one. */
  if (boards_rate_limiter_is_empty (&quota->secret_guesses, secret_guesses, now))
    return boards_net_fail (error, BOARDS_NET_ERROR_TOO_MANY_GUESSES);

  if (!boards_secret_equal (self->secret, clean))
    {
      boards_rate_limiter_take (&quota->secret_guesses, secret_guesses, now);
      return boards_net_fail (error, BOARDS_NET_ERROR_WRONG_SECRET);
    }

  boards_peer_make_organizer (peer);
  return TRUE;
}

/* Without a key, a peer is the person of its `seat`, which may be NULL, or else a new one. */
static void
identify (BoardsPeer *peer, const BoardsRequest *hello, const BoardsSeatState *seat)
{
  peer->has_key = hello->key[0] != '\0';

  if (peer->has_key)
    {
      boards_secret_derive (peer->person, BOARDS_PERSON_ID_LENGTH, hello->key, hello->name);
      boards_secret_derive (peer->pass, BOARDS_PERSON_ID_LENGTH, hello->key, "");
      return;
    }

  boards_secret_derive (peer->pass, BOARDS_PERSON_ID_LENGTH, peer->network, hello->name);
  if (seat != NULL && seat->person[0] != '\0')
    g_strlcpy (peer->person, seat->person, sizeof peer->person);
  else
    boards_secret_make_hex (peer->person, BOARDS_PERSON_ID_LENGTH);
}

gboolean
boards_club_admit (BoardsClub *self,
                   BoardsPeer *peer,
                   const BoardsRequest *hello,
                   BoardsPeer **replaced,
                   GError **error)
{
  BoardsSeat seat;
  const BoardsRoom *room = boards_room_manager_find_by_token (self->rooms, hello->token, &seat);

  identify (peer, hello, room != NULL ? &room->state->seats[seat] : NULL);

  if (!peer->is_organizer &&
      !boards_door_check (self->door, peer,
                          room != NULL && boards_room_state_is_undecided (room->state), error))
    return FALSE;

  *replaced = boards_directory_find_peer (self->directory, peer->person);
  boards_directory_add_peer (self->directory, peer, hello->name);
  return TRUE;
}

/* The replaced client does not reconnect, so its player would lose the match by absence. */
static void
take_over_match (BoardsClub *self, BoardsPeer *peer, BoardsPeer *replaced)
{
  BoardsSeat seat;

  if (boards_room_get_activity (replaced) == BOARDS_ACTIVITY_PLAYING &&
      boards_room_get_activity (peer) != BOARDS_ACTIVITY_PLAYING &&
      boards_room_find_seat (replaced->room, replaced, &seat))
    boards_request_handler_summon (self->rooms, peer, replaced->room, seat);
}

gboolean
boards_club_seat (BoardsClub *self,
                  BoardsPeer *peer,
                  const char *token,
                  BoardsPeer *replaced,
                  GError **error)
{
  /* The token first, so that the player sees how their last game ended. */
  gboolean is_lost =
      *token != '\0' && !boards_request_handler_resume (self->rooms, peer, token, NULL);

  if (replaced != NULL)
    take_over_match (self, peer, replaced);
  boards_director_update_presence (self->director, peer->person);

  return !is_lost || peer->room != NULL || boards_net_fail (error, BOARDS_NET_ERROR_NO_SEAT);
}

void
boards_club_remove_peer (BoardsClub *self, BoardsPeer *peer, BoardsPresence presence)
{
  boards_request_handler_leave_room (self->rooms, peer, presence);
  boards_request_handler_drop_challenges (self->rooms, peer);
  boards_directory_remove_peer (self->directory, peer);
  boards_director_update_presence (self->director, peer->person);

  for (BoardsTopic topic = 0; topic < BOARDS_N_TOPICS; topic++)
    boards_feed_remove (self->feeds[topic], peer);
}

/* Too much bears on these two for each change to tell them. */
static void
invalidate_lists (BoardsClub *self)
{
  boards_feed_invalidate (self->feeds[BOARDS_TOPIC_LOBBY]);
  boards_feed_invalidate (self->feeds[BOARDS_TOPIC_PEOPLE]);
}

void
boards_club_follow (BoardsClub *self, BoardsPeer *peer, BoardsTopic topic)
{
  invalidate_lists (self);

  /* Their clocks have run since they were written. */
  if (topic == BOARDS_TOPIC_BOARDS)
    boards_feed_invalidate (self->feeds[topic]);

  boards_feed_add (self->feeds[topic], peer);
}

static void
send_topics (BoardsClub *self, BoardsPeer *peer)
{
  for (BoardsTopic topic = 0; topic < BOARDS_N_TOPICS; topic++)
    boards_feed_update (self->feeds[topic], peer);
}

void
boards_club_update_organizer (BoardsClub *self, BoardsPeer *peer)
{
  invalidate_lists (self);
  send_topics (self, peer);
}

void
boards_club_sweep (BoardsClub *self, gint64 now)
{
  boards_room_manager_sweep (self->rooms, now);
  boards_director_sweep (self->director, now);
  boards_door_sweep (self->door);
  invalidate_lists (self);

  for (const GList *l = boards_directory_get_peers (self->directory)->head; l != NULL; l = l->next)
    {
      BoardsPeer *peer = l->data;

      if (peer->challenges != NULL && boards_room_get_activity (peer) == BOARDS_ACTIVITY_PLAYING)
        boards_request_handler_drop_challenges (self->rooms, peer);
      if (peer->is_organizer)
        send_topics (self, peer);
    }

  for (BoardsTopic topic = 0; topic < BOARDS_N_TOPICS; topic++)
    boards_feed_sweep (self->feeds[topic]);
}

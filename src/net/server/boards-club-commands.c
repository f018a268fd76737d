/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-club-commands.h"

#include "boards-json.h"
#include "boards-tournament-commands.h"

static const char *const topics[BOARDS_N_TOPICS] = {
  [BOARDS_TOPIC_LOBBY] = "lobby",           [BOARDS_TOPIC_PEOPLE] = "people",
  [BOARDS_TOPIC_TOURNAMENT] = "tournament", [BOARDS_TOPIC_BOARDS] = "boards",
  [BOARDS_TOPIC_HOMEWORK] = "homework",     [BOARDS_TOPIC_RESULTS] = "results",
};

static gboolean
read_topic (JsonObject *message, BoardsTopic *topic, GError **error)
{
  for (*topic = 0; *topic < BOARDS_N_TOPICS; (*topic)++)
    if (g_strcmp0 (topics[*topic], boards_json_get_string (message, "topic")) == 0)
      return TRUE;

  boards_net_fail_member (error, "topic");
  return FALSE;
}

static gboolean
follow (BoardsClub *club, BoardsPeer *peer, JsonObject *message, GError **error)
{
  BoardsTopic topic;

  if (!read_topic (message, &topic, error))
    return FALSE;
  if (topic == BOARDS_TOPIC_RESULTS && !peer->is_organizer)
    return boards_net_fail (error, BOARDS_NET_ERROR_NOT_ORGANIZER);

  boards_club_follow (club, peer, topic);
  return TRUE;
}

static gboolean
unfollow (BoardsClub *club, BoardsPeer *peer, JsonObject *message, GError **error)
{
  BoardsTopic topic;

  if (!read_topic (message, &topic, error))
    return FALSE;

  boards_feed_remove (club->feeds[topic], peer);
  return TRUE;
}

static gboolean
find (BoardsClub *club, BoardsPeer *peer, JsonObject *message, GError **error)
{
  const char *text = boards_json_read_text (message, "text", BOARDS_NAME_SIZE, error);
  g_autoptr (JsonObject) answer = boards_json_new_message ("found");

  if (text == NULL)
    return FALSE;

  boards_directory_write (club->directory, text, BOARDS_MAX_FOUND, answer);
  boards_peer_send_object (peer, answer);
  return TRUE;
}

/* A challenge that has gone needs no declining. */
static gboolean
decline (BoardsClub *club, BoardsPeer *peer, JsonObject *message, GError **error)
{
  char id[BOARDS_ROOM_ID_LENGTH + 1];
  BoardsRoom *room;

  if (!boards_json_read_hex (message, "room", BOARDS_ROOM_ID_LENGTH, id, error))
    return FALSE;

  room = boards_room_manager_find_by_id (club->rooms, id);
  if (room != NULL && room->invitee == peer)
    boards_room_manager_call_off (club->rooms, room, BOARDS_NET_ERROR_DECLINED);

  return TRUE;
}

static gboolean
organize (BoardsClub *club, BoardsPeer *peer, JsonObject *message, GError **error)
{
  const char *secret = boards_json_read_text (message, "secret", BOARDS_MAX_SECRET_SIZE, error);

  if (secret == NULL || !boards_club_check_secret (club, peer, peer->quota, secret, error))
    return FALSE;

  boards_peer_send (peer, "{\"type\":\"organizer\"}");
  return TRUE;
}

static gboolean
close_door (BoardsClub *club, BoardsPeer *peer, JsonObject *message, GError **error)
{
  boards_door_close (club->door, club->directory);
  return TRUE;
}

static gboolean
open_door (BoardsClub *club, BoardsPeer *peer, JsonObject *message, GError **error)
{
  boards_door_open (club->door);
  return TRUE;
}

static gboolean
remove_person (BoardsClub *club, BoardsPeer *peer, JsonObject *message, GError **error)
{
  const BoardsTournamentState *state = boards_director_get_state (club->director);
  char id[BOARDS_PERSON_ID_LENGTH + 1];
  BoardsPeer *person;

  if (!boards_json_read_hex (message, "person", BOARDS_PERSON_ID_LENGTH, id, error))
    return FALSE;

  person = boards_directory_find_peer (club->directory, id);
  if (person == NULL)
    return boards_net_fail (error, BOARDS_NET_ERROR_NO_PERSON);
  if (person->is_organizer)
    return boards_net_fail (error, BOARDS_NET_ERROR_NOT_NOW);

  boards_door_keep_out (club->door, person);
  boards_peer_refuse (person, BOARDS_NET_ERROR_REMOVED);
  boards_club_remove_peer (club, person, BOARDS_PRESENCE_LEFT);
  if (state != NULL && boards_tournament_state_find (state, id) != BOARDS_NO_ENTRANT)
    boards_director_set_withdrawn (club->director, boards_tournament_state_find (state, id), TRUE,
                                   NULL);

  return TRUE;
}

static gboolean
readmit (BoardsClub *club, BoardsPeer *peer, JsonObject *message, GError **error)
{
  boards_door_readmit (club->door);
  return TRUE;
}

static gboolean
remove_invitation (BoardsClub *club, BoardsPeer *peer, JsonObject *message, GError **error)
{
  char id[BOARDS_ROOM_ID_LENGTH + 1];
  BoardsRoom *room;

  if (!boards_json_read_hex (message, "room", BOARDS_ROOM_ID_LENGTH, id, error))
    return FALSE;

  room = boards_room_manager_find_by_id (club->rooms, id);
  if (room == NULL)
    return boards_net_fail (error, BOARDS_NET_ERROR_NO_ROOM);
  if (boards_room_state_has_begun (room->state))
    return boards_net_fail (error, BOARDS_NET_ERROR_TAKEN);

  boards_room_manager_call_off (club->rooms, room, BOARDS_NET_ERROR_CALLED_OFF);
  return TRUE;
}

static gboolean
hand_out (BoardsClub *club, BoardsPeer *peer, JsonObject *message, GError **error)
{
  BoardsHandout *handout = boards_handout_read (message, error);

  if (handout == NULL)
    return FALSE;

  boards_homework_book_set_handout (club->homework, handout);
  return TRUE;
}

static gboolean
take_back (BoardsClub *club, BoardsPeer *peer, JsonObject *message, GError **error)
{
  boards_homework_book_set_handout (club->homework, NULL);
  return TRUE;
}

static gboolean
report_stars (BoardsClub *club, BoardsPeer *peer, JsonObject *message, GError **error)
{
  return boards_homework_book_report (club->homework, peer, message, error);
}

static const BoardsClubCommand commands[] = {
  { "follow", follow },
  { "unfollow", unfollow },
  { "find", find },
  { "decline", decline },
  { "organize", organize },
  { "stars", report_stars },
  { "close", close_door, .needs_organizer = TRUE },
  { "open", open_door, .needs_organizer = TRUE },
  { "remove-person", remove_person, .needs_organizer = TRUE },
  { "readmit", readmit, .needs_organizer = TRUE },
  { "remove-invitation", remove_invitation, .needs_organizer = TRUE },
  { "hand-out", hand_out, .needs_organizer = TRUE },
  { "take-back", take_back, .needs_organizer = TRUE },
  { NULL },
};

static const BoardsClubCommand *
find_command (const char *type)
{
  const BoardsClubCommand *const tables[] = { commands, boards_tournament_commands };

  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    for (const BoardsClubCommand *command = tables[i]; command->type != NULL; command++)
      if (g_strcmp0 (command->type, type) == 0)
        return command;

  return NULL;
}

/* The code says what a client can act on, and the message keeps the whole reason. */
static void
convert_tournament_error (GError *error)
{
  if (error->domain != BOARDS_TOURNAMENT_ERROR)
    return;

  error->domain = BOARDS_NET_ERROR;
  if (error->code == BOARDS_TOURNAMENT_ERROR_FULL)
    error->code = BOARDS_NET_ERROR_TOURNAMENT_FULL;
  else if (error->code == BOARDS_TOURNAMENT_ERROR_BAD_DATA)
    error->code = BOARDS_NET_ERROR_BAD_MESSAGE;
  else
    error->code = BOARDS_NET_ERROR_TOURNAMENT_CHANGED;
}

gboolean
boards_club_run_command (BoardsClub *club, BoardsPeer *peer, JsonObject *message, GError **error)
{
  const BoardsClubCommand *command = find_command (boards_json_get_string (message, "type"));
  g_autoptr (GError) refusal = NULL;

  if (command == NULL)
    return boards_net_fail_member (error, "type");

  if (command->needs_organizer && !peer->is_organizer)
    boards_net_fail (&refusal, BOARDS_NET_ERROR_NOT_ORGANIZER);
  else if (command->run (club, peer, message, &refusal) && peer->is_organizer)
    boards_club_update_organizer (club, peer);

  if (refusal != NULL)
    {
      convert_tournament_error (refusal);
      boards_peer_refuse_command (peer, command->type, refusal);
    }

  return TRUE;
}

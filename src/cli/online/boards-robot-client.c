/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-robot-client.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <stdio.h>

#include "boards-online-match.h"
#include "boards-online-tournament.h"
#include "boards-robot-identity.h"
#include "boards-robot.h"

#define LEAVE_TIMEOUT_MS 2000
#define CLAIM_MARGIN_MS 100

typedef struct
{
  BoardsClient *client;
  double seconds;
  BoardsOnlineTournament *tournament; /* NULL for a quick match */
  gboolean has_entered;

  BoardsOnlineMatch *online_match; /* With a Robot for `rules`, or NULL */
  BoardsRules *rules;
  guint claim_source;

  gboolean is_done;
  BoardsExitStatus status;
  gboolean is_reconnecting;
  BoardsPresence opponent;

  /* The first that is not printed yet */
  char room[BOARDS_ROOM_ID_LENGTH + 1];
  guint round;
  guint ply;
} RobotClient;

static void
finish (RobotClient *self, BoardsExitStatus status, const char *message)
{
  if (self->is_done)
    return;

  if (message != NULL)
    boards_program_print_error ("%s", message);
  self->is_done = TRUE;
  self->status = status;
}

static void
print_new_moves (RobotClient *self, const BoardsRoomState *room)
{
  for (; self->round < room->rounds->len; self->round++, self->ply = 0)
    {
      const BoardsRoundState *round = boards_room_state_get_round (room, self->round);
      g_auto (GStrv) moves = g_strsplit (round->moves->str, " ", -1);

      for (; self->ply < g_strv_length (moves); self->ply++)
        g_print ("%s\n", moves[self->ply]);

      if (round->outcome.result == BOARDS_RESULT_NONE)
        break;
      g_print ("%s\n", boards_result_to_string (round->outcome.result));
    }

  fflush (stdout);
}

static void
claim (gpointer data)
{
  RobotClient *self = data;

  self->claim_source = 0;
  if (boards_online_match_get_match (self->online_match) != NULL)
    boards_online_match_ask (self->online_match, BOARDS_REQUEST_CLAIM);
}

static void
on_updated (RobotClient *self)
{
  const BoardsSeatState *opponent =
      boards_online_match_get_seat (self->online_match, BOARDS_SECOND_SEAT);
  BoardsMatchState state =
      boards_match_data_get_state (boards_online_match_get_data (self->online_match));
  const BoardsRoomState *room = boards_client_get_room (self->client);

  if (!g_str_equal (room->id, self->room))
    {
      g_strlcpy (self->room, room->id, sizeof self->room);
      self->round = self->ply = 0;
      self->opponent = BOARDS_PRESENCE_EMPTY;
    }

  print_new_moves (self, room);

  g_clear_handle_id (&self->claim_source, g_source_remove);
  if (opponent->is_awaited)
    self->claim_source = g_timeout_add_once (opponent->patience + CLAIM_MARGIN_MS, claim, self);

  if (state == BOARDS_MATCH_OVER && self->tournament == NULL)
    finish (self, BOARDS_EXIT_DONE, NULL);
  else if (opponent->presence == BOARDS_PRESENCE_AWAY && self->opponent != BOARDS_PRESENCE_AWAY)
    boards_program_print_error (_ ("%s has lost the connection."), opponent->name);
  else if (opponent->presence == BOARDS_PRESENCE_HERE && self->opponent == BOARDS_PRESENCE_AWAY)
    boards_program_print_error (_ ("%s is back."), opponent->name);
  self->opponent = opponent->presence;

  if (state == BOARDS_MATCH_BETWEEN_ROUNDS)
    boards_online_match_ask (self->online_match, BOARDS_REQUEST_READY);
}

/* A tournament's game is known only once there is a room. */
static void
on_room_changed (RobotClient *self)
{
  const BoardsRoomState *room = boards_client_get_room (self->client);
  g_autoptr (BoardsEngine) engine = NULL;
  g_autoptr (BoardsRobot) robot = NULL;

  if (room == NULL || room->rules == self->rules)
    return;

  self->rules = room->rules;
  engine = boards_rules_create_engine (self->rules);
  robot = boards_robot_new (engine, NULL);
  boards_robot_set_seconds (robot, self->seconds);

  g_clear_object (&self->online_match);
  self->online_match = boards_online_match_new (self->client, BOARDS_PLAYER (robot));
  g_signal_connect_swapped (self->online_match, "updated", G_CALLBACK (on_updated), self);
  if (boards_online_match_get_match (self->online_match) != NULL)
    on_updated (self);
}

static void
on_status_changed (RobotClient *self)
{
  BoardsClientStatus status = boards_client_get_status (self->client);
  const GError *error = boards_client_get_error (self->client);

  if (status == BOARDS_CLIENT_FAILED)
    finish (self, BOARDS_EXIT_BAD_INPUT, error->message);
  else if (status == BOARDS_CLIENT_RECONNECTING && !self->is_reconnecting && !self->is_done)
    boards_program_print_error ("%s %s", error->message, _ ("Trying to connect again…"));

  /* Such a server sends no tournament, and this is refused with the reason. */
  if (status == BOARDS_CLIENT_CONNECTED && self->tournament != NULL &&
      !boards_client_has_club (self->client))
    boards_online_tournament_enter (self->tournament, NULL);

  self->is_reconnecting = status == BOARDS_CLIENT_RECONNECTING;
}

static void
on_refused (RobotClient *self, const GError *error)
{
  /* It was a move or a claim that came just after the end. */
  if (error->code == BOARDS_NET_ERROR_NOT_NOW || error->code == BOARDS_NET_ERROR_ILLEGAL_MOVE)
    return;

  if (self->tournament == NULL || !boards_net_error_ends_room (error))
    finish (self, BOARDS_EXIT_BAD_INPUT, error->message);
  else if (error->code != BOARDS_NET_ERROR_NO_SEAT)
    boards_program_print_error ("%s", error->message);
}

static gboolean
on_interrupted (gpointer data)
{
  finish (data, BOARDS_EXIT_BAD_INPUT, _ ("The Robot was stopped before the end of its match."));
  return G_SOURCE_CONTINUE;
}

static gboolean
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
  return G_SOURCE_CONTINUE;
}

/* Whether it has games to come in a tournament. */
static gboolean
is_entered (RobotClient *self)
{
  const BoardsTournamentState *state;
  guint entrant;

  if (self->tournament == NULL)
    return FALSE;

  state = boards_online_tournament_get_state (self->tournament);
  entrant = boards_online_tournament_get_own_entrant (self->tournament);
  return entrant != BOARDS_NO_ENTRANT && !state->tournament->finished &&
         !boards_tournament_get_entrant (state->tournament, entrant)->withdrawn;
}

/* Leaves the room and the tournament, so that nobody waits for us to reconnect. */
static void
leave (RobotClient *self)
{
  BoardsClient *client = self->client;
  gboolean is_late = FALSE;
  guint timeout = g_timeout_add (LEAVE_TIMEOUT_MS, set_flag, &is_late);

  if (is_entered (self))
    boards_online_tournament_set_withdrawn (
        self->tournament, boards_online_tournament_get_own_entrant (self->tournament), TRUE);

  boards_client_leave (client);
  while ((boards_client_is_leaving (client) || is_entered (self)) && !is_late &&
         boards_client_get_status (client) == BOARDS_CLIENT_CONNECTED)
    g_main_context_iteration (NULL, TRUE);

  g_source_remove (timeout);
}

static void
run (RobotClient *self)
{
  guint interrupt = g_unix_signal_add (SIGINT, on_interrupted, self);
  guint terminate = g_unix_signal_add (SIGTERM, on_interrupted, self);

  g_signal_connect_swapped (self->client, "room-changed", G_CALLBACK (on_room_changed), self);
  g_signal_connect_swapped (self->client, "status-changed", G_CALLBACK (on_status_changed), self);
  g_signal_connect_swapped (self->client, "refused", G_CALLBACK (on_refused), self);

  while (!self->is_done)
    g_main_context_iteration (NULL, TRUE);

  leave (self);
  g_clear_handle_id (&self->claim_source, g_source_remove);
  g_clear_object (&self->online_match);
  g_source_remove (interrupt);
  g_source_remove (terminate);
}

BoardsExitStatus
boards_robot_client_play_match (GUri *address, const char *name, BoardsRules *rules, double seconds)
{
  g_autoptr (BoardsClient) client = boards_client_new (address, name, NULL);
  RobotClient self = { client, seconds };

  boards_client_enter (client,
                       &(BoardsRequest){ BOARDS_REQUEST_QUICK, .rules = rules, .any_clock = TRUE });
  run (&self);

  return self.status;
}

static void
on_tournament_changed (RobotClient *self)
{
  const BoardsTournamentState *state = boards_online_tournament_get_state (self->tournament);
  guint entrant = boards_online_tournament_get_own_entrant (self->tournament);

  if (self->is_done)
    return;

  if (entrant != BOARDS_NO_ENTRANT && state->tournament->finished)
    finish (self, BOARDS_EXIT_DONE, NULL);
  else if (is_entered (self))
    self->has_entered = TRUE;
  else if (self->has_entered)
    finish (self, BOARDS_EXIT_BAD_INPUT, _ ("The Robot is no longer in the tournament."));
  else
    boards_online_tournament_enter (self->tournament, NULL);
}

BoardsExitStatus
boards_robot_client_play_tournament (GUri *address, const char *name, double seconds)
{
  g_autoptr (BoardsRobotIdentity) identity = boards_robot_identity_take (name);
  g_autoptr (BoardsClient) client = boards_client_new (address, name, NULL);
  g_autoptr (BoardsOnlineTournament) tournament = boards_online_tournament_new (client);
  RobotClient self = { client, seconds, tournament };

  boards_client_set_identity (client, identity->seed);
  g_signal_connect_swapped (tournament, "changed", G_CALLBACK (on_tournament_changed), &self);
  run (&self);

  return self.status;
}

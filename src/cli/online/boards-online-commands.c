/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <stdio.h>

#include "boards-address.h"
#include "boards-command.h"
#include "boards-net-error.h"
#include "boards-online-match.h"
#include "boards-robot.h"

#define LEAVE_TIMEOUT_MS 2000

typedef struct
{
  BoardsClient *client;
  BoardsOnlineMatch *online_match;

  gboolean is_done;
  BoardsExitStatus status;
  gboolean is_reconnecting;
  BoardsPresence opponent;

  /* The first that is not printed yet */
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
on_updated (RobotClient *self)
{
  const BoardsSeatState *opponent =
      boards_online_match_get_seat (self->online_match, BOARDS_SECOND_SEAT);
  BoardsMatchState state =
      boards_match_data_get_state (boards_online_match_get_data (self->online_match));

  print_new_moves (self, boards_client_get_room (self->client));

  if (state == BOARDS_MATCH_OVER)
    finish (self, BOARDS_EXIT_DONE, NULL);
  else if (opponent->presence == BOARDS_PRESENCE_AWAY && self->opponent != BOARDS_PRESENCE_AWAY)
    boards_program_print_error (_ ("%s has lost the connection."), opponent->name);
  else if (opponent->presence == BOARDS_PRESENCE_HERE && self->opponent == BOARDS_PRESENCE_AWAY)
    boards_program_print_error (_ ("%s is back."), opponent->name);
  self->opponent = opponent->presence;

  if (state == BOARDS_MATCH_BETWEEN_ROUNDS)
    boards_online_match_ask (self->online_match, BOARDS_REQUEST_READY);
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

  self->is_reconnecting = status == BOARDS_CLIENT_RECONNECTING;
}

static void
on_refused (RobotClient *self, const GError *error)
{
  /* With its seat still there, it was a move that came just after the end. */
  if (!boards_client_is_engaged (self->client))
    finish (self, BOARDS_EXIT_BAD_INPUT, error->message);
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

/* Leaves the room, so that the opponent does not wait for us to reconnect. */
static void
leave_room (BoardsClient *client)
{
  gboolean is_late = FALSE;
  guint timeout = g_timeout_add (LEAVE_TIMEOUT_MS, set_flag, &is_late);

  boards_client_leave (client);
  while (boards_client_is_leaving (client) && !is_late &&
         boards_client_get_status (client) == BOARDS_CLIENT_CONNECTED)
    g_main_context_iteration (NULL, TRUE);

  g_source_remove (timeout);
}

static BoardsExitStatus
play (GUri *address, const char *name, BoardsRules *rules, double seconds)
{
  g_autoptr (BoardsEngine) engine = boards_rules_create_engine (rules);
  g_autoptr (BoardsRobot) robot = boards_robot_new (engine, NULL);
  g_autoptr (BoardsClient) client = boards_client_new (address, name, NULL);
  g_autoptr (BoardsOnlineMatch) online_match =
      boards_online_match_new (client, BOARDS_PLAYER (robot));
  RobotClient self = { client, online_match };
  guint interrupt = g_unix_signal_add (SIGINT, on_interrupted, &self);
  guint terminate = g_unix_signal_add (SIGTERM, on_interrupted, &self);

  boards_robot_set_seconds (robot, seconds);
  g_signal_connect_swapped (online_match, "updated", G_CALLBACK (on_updated), &self);
  g_signal_connect_swapped (client, "status-changed", G_CALLBACK (on_status_changed), &self);
  g_signal_connect_swapped (client, "refused", G_CALLBACK (on_refused), &self);

  boards_client_enter (client,
                       &(BoardsRequest){ BOARDS_REQUEST_QUICK, .rules = rules, .any_clock = TRUE });
  while (!self.is_done)
    g_main_context_iteration (NULL, TRUE);

  leave_room (client);
  g_source_remove (interrupt);
  g_source_remove (terminate);

  return self.status;
}

static BoardsExitStatus
run_online (const BoardsCommand *self, char **argv)
{
  g_autofree char *name_text = NULL;
  g_autofree char *time_text = NULL;
  const GOptionEntry options[] = {
    { "name", 0, 0, G_OPTION_ARG_STRING, &name_text, N_ ("The nickname that the opponent sees"),
      "NAME" },
    { "time", 0, 0, G_OPTION_ARG_STRING, &time_text,
      N_ ("How long the Robot thinks about one move"), "SECONDS" },
    G_OPTION_ENTRY_NULL,
  };
  BoardsRules *rules;
  g_auto (GStrv) arguments = boards_command_parse (self, argv, options, &rules);
  g_autoptr (GError) error = NULL;
  g_autoptr (GUri) address = NULL;
  char name[BOARDS_NAME_SIZE];
  double seconds = 0;

  if (arguments == NULL ||
      (time_text != NULL && !boards_command_parse_seconds (time_text, &seconds)))
    return BOARDS_EXIT_BAD_USAGE;

  if (name_text == NULL)
    {
      boards_program_print_error (_ ("Give a nickname with --name."));
      return BOARDS_EXIT_BAD_USAGE;
    }

  if (boards_name_parse (name_text, name, &error))
    address = boards_address_parse (arguments[0], &error);

  if (address == NULL)
    {
      boards_program_print_error ("%s", error->message);
      return BOARDS_EXIT_BAD_INPUT;
    }

  return play (address, name, rules, seconds);
}

const BoardsCommand boards_online_commands[] = {
  { "online", "--name NAME URL", N_ ("Let the Robot play one match on a server"), 1, 1,
    run_online },
  { NULL },
};

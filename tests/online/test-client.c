/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-online-people.h"
#include "helpers.h"
#include "host-fixture.h"

static void
invite (Player *player, BoardsRequestKind kind)
{
  boards_client_enter (player->client, &(BoardsRequest){ kind, .rules = italian () });
}

static const BoardsRoomState *
wait_for_room (Player *player)
{
  WAIT_UNTIL (boards_client_get_room (player->client) != NULL);
  return boards_client_get_room (player->client);
}

static void
test_lobby (Fixture *fixture, gconstpointer data)
{
  const BoardsListing *listing = boards_client_get_listing (fixture->carla.client);

  g_assert_cmpuint (boards_client_get_away_seconds (fixture->carla.client), ==, 120);
  boards_client_follow_lobby (fixture->carla.client);
  WAIT_UNTIL (listing->n_players == 3);

  player_disconnect (&fixture->carla);
  g_assert_error (boards_client_get_error (fixture->carla.client), BOARDS_NET_ERROR,
                  BOARDS_NET_ERROR_UNREACHABLE);
  invite (&fixture->anna, BOARDS_REQUEST_QUICK);
  player_reconnect (&fixture->carla);
  g_assert_null (boards_client_get_error (fixture->carla.client));

  WAIT_UNTIL (listing->invitations.length == 1);
  g_assert_cmpstr (listing->invitations.rooms[0].names[0], ==, "Anna");
}

static void
test_refusal (Fixture *fixture, gconstpointer data)
{
  BoardsRequest join = { BOARDS_REQUEST_JOIN, .code = "AAAAAA" };
  Player *bruno = &fixture->bruno;

  boards_client_enter (bruno->client, &join);
  g_assert_true (boards_client_is_engaged (bruno->client));
  WAIT_UNTIL (bruno->refusal >= 0);
  g_assert_cmpint (bruno->refusal, ==, BOARDS_NET_ERROR_WRONG_CODE);
  g_assert_false (boards_client_is_engaged (bruno->client));

  invite (&fixture->anna, BOARDS_REQUEST_INVITE);
  g_strlcpy (join.code, wait_for_room (&fixture->anna)->code, sizeof join.code);
  boards_client_enter (bruno->client, &join);
  g_assert_true (boards_room_state_has_begun (wait_for_room (bruno)));
  g_assert_cmpint (boards_client_get_seat (bruno->client), ==, BOARDS_SECOND_SEAT);
}

static void
test_enter_while_disconnected (Fixture *fixture, gconstpointer data)
{
  player_disconnect (&fixture->anna);
  invite (&fixture->anna, BOARDS_REQUEST_QUICK);
  player_reconnect (&fixture->anna);
  g_assert_cmpstr (wait_for_room (&fixture->anna)->seats[0].name, ==, "Anna");
}

static void
test_enter_after_leaving (Fixture *fixture, gconstpointer data)
{
  for (guint i = 0; i < 2; i++)
    {
      invite (&fixture->anna, BOARDS_REQUEST_QUICK);
      boards_client_leave (fixture->anna.client);
    }
  invite (&fixture->anna, BOARDS_REQUEST_INVITE);

  g_assert_cmpuint (strlen (wait_for_room (&fixture->anna)->code), ==, BOARDS_CODE_LENGTH);
  g_assert_false (boards_client_is_leaving (fixture->anna.client));
  g_assert_cmpint (fixture->anna.refusal, ==, -1);
}

static void
test_leave_while_disconnected (Fixture *fixture, gconstpointer data)
{
  Player *anna = &fixture->anna;

  fixture_pair (fixture, italian (), 0);
  player_disconnect (anna);
  boards_client_leave (anna->client);
  g_assert_null (boards_client_get_token (anna->client));
  g_assert_null (boards_online_match_get_match (anna->online_match));
  invite (anna, BOARDS_REQUEST_INVITE);
  player_reconnect (anna);

  WAIT_UNTIL (boards_client_get_room (fixture->bruno.client)->seats[0].presence ==
              BOARDS_PRESENCE_LEFT);
  g_assert_false (boards_room_state_has_begun (wait_for_room (anna)));
  g_assert_cmpuint (anna->n_matches, ==, 2);
}

static void
test_replaced (Fixture *fixture, gconstpointer data)
{
  fixture_pair (fixture, italian (), 0);
  player_restart (&fixture->carla, "Anna", boards_client_get_token (fixture->anna.client));

  WAIT_UNTIL (boards_client_get_status (fixture->anna.client) != BOARDS_CLIENT_CONNECTED);
  g_assert_cmpint (boards_client_get_status (fixture->anna.client), ==, BOARDS_CLIENT_FAILED);
  g_assert_error (boards_client_get_error (fixture->anna.client), BOARDS_NET_ERROR,
                  BOARDS_NET_ERROR_REPLACED);
  g_assert_true (boards_room_state_has_begun (wait_for_room (&fixture->carla)));
}

static void
test_lost_seat (Fixture *fixture, gconstpointer data)
{
  player_restart (&fixture->anna, "Anna", TOKEN);
  g_assert_true (boards_client_is_engaged (fixture->anna.client));

  WAIT_UNTIL (fixture->anna.refusal >= 0);
  g_assert_cmpint (fixture->anna.refusal, ==, BOARDS_NET_ERROR_NO_SEAT);
  g_assert_false (boards_client_is_engaged (fixture->anna.client));
}

static void
test_no_host (Fixture *fixture, gconstpointer data)
{
  BoardsClient *with_seat, *without;

  fixture_pair (fixture, italian (), 0);
  g_clear_pointer (&fixture->host, boards_server_thread_free);
  player_restart (&fixture->anna, "Anna", boards_client_get_token (fixture->anna.client));
  player_restart (&fixture->carla, "Carla", NULL);
  with_seat = fixture->anna.client;
  without = fixture->carla.client;

  WAIT_UNTIL (boards_client_get_error (with_seat) != NULL &&
              boards_client_get_error (without) != NULL);
  g_assert_cmpint (boards_client_get_status (with_seat), ==, BOARDS_CLIENT_RECONNECTING);
  g_assert_cmpint (boards_client_get_status (without), ==, BOARDS_CLIENT_FAILED);

  fixture_start_host (fixture);
  g_assert_true (boards_room_state_has_begun (wait_for_room (&fixture->anna)));
}

/* A server that welcomes as version 1.0 does, and notes the requests. */
typedef struct
{
  SoupWebsocketConnection *connection;
  GString *requests;
  guint n_refusals;
  BoardsNetError expected;
} OldServer;

static void
on_old_request (SoupWebsocketConnection *connection, int type, GBytes *request, OldServer *old)
{
  if (old->requests->len == 0)
    soup_websocket_connection_send_text (
        connection, "{\"type\":\"welcome\",\"version\":1,\"away\":120000,\"silence\":30000}");
  g_string_append (old->requests, g_bytes_get_data (request, NULL));
}

static void
on_old_connection (SoupServer *server,
                   SoupServerMessage *message,
                   const char *path,
                   SoupWebsocketConnection *connection,
                   gpointer data)
{
  OldServer *old = data;

  old->connection = g_object_ref (connection);
  g_signal_connect (connection, "message", G_CALLBACK (on_old_request), old);
}

static void
on_old_refusal (OldServer *old, const GError *error)
{
  g_assert_error (error, BOARDS_NET_ERROR, (int) old->expected);
  old->n_refusals++;
}

static void
test_old_server (void)
{
  const BoardsRequest table = { BOARDS_REQUEST_QUICK, .rules = italian (),
                                .opening = { BOARDS_OPENING_TABLE, 'A' } };
  g_autoptr (SoupServer) server = soup_server_new (NULL, NULL);
  OldServer old = { .requests = g_string_new (NULL), .expected = BOARDS_NET_ERROR_NO_OPENINGS };
  g_autoptr (GUri) address = NULL;
  g_autoptr (GSocketService) service = serve_on_loopback (server, &address);
  BoardsOnlinePeople *people;
  BoardsClient *client;

  soup_server_add_websocket_handler (server, NULL, NULL, NULL, on_old_connection, &old, NULL);
  client = boards_client_new (address, "Anna", NULL);
  people = boards_online_people_new (client);
  g_signal_connect_swapped (client, "refused", G_CALLBACK (on_old_refusal), &old);

  /* Before the welcome, and after it */
  boards_client_enter (client, &table);
  WAIT_UNTIL (old.n_refusals == 1);
  boards_client_enter (client, &table);
  g_assert_cmpuint (old.n_refusals, ==, 2);

  old.expected = BOARDS_NET_ERROR_OUTDATED;
  g_assert_false (boards_client_has_club (client));
  g_assert_cmpstr (boards_client_get_name (client), ==, "Anna");
  boards_client_enter (client, &(BoardsRequest){ BOARDS_REQUEST_CHALLENGE, .rules = italian () });
  boards_client_organize (client, "a secret");
  boards_online_people_set_closed (people, TRUE);
  g_assert_cmpuint (old.n_refusals, ==, 5);

  boards_client_enter (client, &(BoardsRequest){ BOARDS_REQUEST_INVITE, .rules = italian () });
  WAIT_UNTIL (strstr (old.requests->str, "invite") != NULL);
  g_assert_null (strstr (old.requests->str, "quick"));
  g_assert_null (strstr (old.requests->str, "opening"));
  g_assert_null (strstr (old.requests->str, "follow"));
  g_assert_null (strstr (old.requests->str, "challenge"));
  g_assert_null (strstr (old.requests->str, "secret"));

  g_object_unref (people);
  g_object_unref (client);
  WAIT_UNTIL (soup_websocket_connection_get_state (old.connection) == SOUP_WEBSOCKET_STATE_CLOSED);
  g_object_unref (old.connection);
  g_string_free (old.requests, TRUE);
  g_socket_service_stop (service);
  soup_server_disconnect (server);
  settle ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/client/old-server", test_old_server);
  fixture_add_test ("/client/lobby", test_lobby);
  fixture_add_test ("/client/refusal", test_refusal);
  fixture_add_test ("/client/enter-while-disconnected", test_enter_while_disconnected);
  fixture_add_test ("/client/enter-after-leaving", test_enter_after_leaving);
  fixture_add_test ("/client/leave-while-disconnected", test_leave_while_disconnected);
  fixture_add_test ("/client/replaced", test_replaced);
  fixture_add_test ("/client/lost-seat", test_lost_seat);
  fixture_add_test ("/client/no-host", test_no_host);

  return g_test_run ();
}

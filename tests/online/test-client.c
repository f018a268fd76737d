/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "table.h"

static void
invite (Visitor *visitor, BoardsRequestKind kind)
{
  boards_client_enter (visitor->client, &(BoardsRequest){ kind, .rules = italian () });
}

static const BoardsRoomState *
wait_for_room (Visitor *visitor)
{
  WAIT_UNTIL (boards_client_get_room (visitor->client) != NULL);
  return boards_client_get_room (visitor->client);
}

static void
test_lobby (Table *table, gconstpointer data)
{
  const BoardsListing *listing = boards_client_get_listing (table->carla.client);

  g_assert_cmpuint (boards_client_get_away_seconds (table->carla.client), ==, 120);
  boards_client_follow_lobby (table->carla.client);
  WAIT_UNTIL (listing->n_players == 3);

  visitor_cut_off (&table->carla);
  g_assert_error (boards_client_get_error (table->carla.client), BOARDS_NET_ERROR,
                  BOARDS_NET_ERROR_UNREACHABLE);
  invite (&table->anna, BOARDS_REQUEST_QUICK);
  visitor_reconnect (&table->carla);
  g_assert_null (boards_client_get_error (table->carla.client));

  WAIT_UNTIL (listing->invitations.length == 1);
  g_assert_cmpstr (listing->invitations.rooms[0].names[0], ==, "Anna");
}

static void
test_refusal (Table *table, gconstpointer data)
{
  BoardsRequest join = { BOARDS_REQUEST_JOIN, .code = "AAAAAA" };
  Visitor *bruno = &table->bruno;

  boards_client_enter (bruno->client, &join);
  g_assert_true (boards_client_is_engaged (bruno->client));
  WAIT_UNTIL (bruno->refusal >= 0);
  g_assert_cmpint (bruno->refusal, ==, BOARDS_NET_ERROR_WRONG_CODE);
  g_assert_false (boards_client_is_engaged (bruno->client));

  invite (&table->anna, BOARDS_REQUEST_INVITE);
  g_strlcpy (join.code, wait_for_room (&table->anna)->code, sizeof join.code);
  boards_client_enter (bruno->client, &join);
  g_assert_true (boards_room_state_has_begun (wait_for_room (bruno)));
  g_assert_cmpint (boards_client_get_seat (bruno->client), ==, BOARDS_SECOND_SEAT);
}

static void
test_enter_while_cut_off (Table *table, gconstpointer data)
{
  visitor_cut_off (&table->anna);
  invite (&table->anna, BOARDS_REQUEST_QUICK);
  visitor_reconnect (&table->anna);
  g_assert_cmpstr (wait_for_room (&table->anna)->seats[0].name, ==, "Anna");
}

static void
test_change_of_mind (Table *table, gconstpointer data)
{
  for (guint i = 0; i < 2; i++)
    {
      invite (&table->anna, BOARDS_REQUEST_QUICK);
      boards_client_leave (table->anna.client);
    }
  invite (&table->anna, BOARDS_REQUEST_INVITE);

  g_assert_cmpuint (strlen (wait_for_room (&table->anna)->code), ==, BOARDS_CODE_LENGTH);
  g_assert_false (boards_client_is_leaving (table->anna.client));
  g_assert_cmpint (table->anna.refusal, ==, -1);
}

static void
test_leave_while_cut_off (Table *table, gconstpointer data)
{
  Visitor *anna = &table->anna;

  table_pair (table, italian (), 0);
  visitor_cut_off (anna);
  boards_client_leave (anna->client);
  g_assert_null (boards_client_get_token (anna->client));
  g_assert_null (boards_online_match_get_match (anna->relay));
  invite (anna, BOARDS_REQUEST_INVITE);
  visitor_reconnect (anna);

  WAIT_UNTIL (boards_client_get_room (table->bruno.client)->seats[0].presence ==
              BOARDS_PRESENCE_LEFT);
  g_assert_false (boards_room_state_has_begun (wait_for_room (anna)));
  g_assert_cmpuint (anna->n_matches, ==, 2);
}

static void
test_replaced (Table *table, gconstpointer data)
{
  table_pair (table, italian (), 0);
  visitor_restart (&table->carla, "Anna", boards_client_get_token (table->anna.client));

  WAIT_UNTIL (boards_client_get_status (table->anna.client) != BOARDS_CLIENT_CONNECTED);
  g_assert_cmpint (boards_client_get_status (table->anna.client), ==, BOARDS_CLIENT_FAILED);
  g_assert_error (boards_client_get_error (table->anna.client), BOARDS_NET_ERROR,
                  BOARDS_NET_ERROR_REPLACED);
  g_assert_true (boards_room_state_has_begun (wait_for_room (&table->carla)));
}

static void
test_lost_seat (Table *table, gconstpointer data)
{
  visitor_restart (&table->anna, "Anna", TOKEN);
  g_assert_true (boards_client_is_engaged (table->anna.client));

  WAIT_UNTIL (table->anna.refusal >= 0);
  g_assert_cmpint (table->anna.refusal, ==, BOARDS_NET_ERROR_NO_SEAT);
  g_assert_false (boards_client_is_engaged (table->anna.client));
}

static void
test_no_host (Table *table, gconstpointer data)
{
  BoardsClient *with_seat, *without;

  table_pair (table, italian (), 0);
  g_clear_pointer (&table->host, boards_server_thread_free);
  visitor_restart (&table->anna, "Anna", boards_client_get_token (table->anna.client));
  visitor_restart (&table->carla, "Carla", NULL);
  with_seat = table->anna.client;
  without = table->carla.client;

  WAIT_UNTIL (boards_client_get_error (with_seat) != NULL &&
              boards_client_get_error (without) != NULL);
  g_assert_cmpint (boards_client_get_status (with_seat), ==, BOARDS_CLIENT_RECONNECTING);
  g_assert_cmpint (boards_client_get_status (without), ==, BOARDS_CLIENT_FAILED);

  table_start_host (table);
  g_assert_true (boards_room_state_has_begun (wait_for_room (&table->anna)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  table_add_test ("/client/lobby", test_lobby);
  table_add_test ("/client/refusal", test_refusal);
  table_add_test ("/client/enter-while-cut-off", test_enter_while_cut_off);
  table_add_test ("/client/change-of-mind", test_change_of_mind);
  table_add_test ("/client/leave-while-cut-off", test_leave_while_cut_off);
  table_add_test ("/client/replaced", test_replaced);
  table_add_test ("/client/lost-seat", test_lost_seat);
  table_add_test ("/client/no-host", test_no_host);

  return g_test_run ();
}

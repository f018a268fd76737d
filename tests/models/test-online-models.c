/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "boards-connect-model.h"
#include "boards-home-model.h"
#include "boards-launch.h"
#include "boards-lobby-model.h"
#include "boards-lobby-text.h"
#include "online-fixture.h"

#define NO_DATABASE "This text is long enough to be read as the header of a database."

static gpointer
wait_for_opponent (Fixture *self)
{
  gpointer lobby = host (self);

  boards_lobby_model_quick_match (lobby);
  WAIT_UNTIL (get_boolean (lobby, "waiting"));
  return lobby;
}

static BoardsClient *
join_as_bruno (Fixture *self)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (BoardsSavedSession) saved = NULL;
  BoardsClient *bruno;

  boards_saved_session_load_async (self->store, keep_result, &result);
  saved = boards_saved_session_load_finish (wait_for (&result));
  g_assert_cmpstr (g_uri_get_host (saved->address), ==, "127.0.0.1");
  bruno = boards_client_new (saved->address, "Bruno", NULL);
  boards_client_enter (
      bruno, &(BoardsRequest){ BOARDS_REQUEST_QUICK, .rules = italian (), .any_clock = TRUE });
  WAIT_UNTIL (BOARDS_IS_ONLINE_MATCH_MODEL (get_page (self)) &&
              boards_client_get_room (bruno) != NULL);
  return bruno;
}

static void
test_arrivals_are_spoken (Fixture *self, gconstpointer data)
{
  const BoardsListing alone = { .n_players = 1 };
  BoardsListing now = { .n_players = 2 };
  g_autofree char *count = boards_lobby_text_describe_arrivals (&alone, &now);
  g_autofree char *invitation = NULL;
  g_autoptr (BoardsClient) bruno = NULL;

  g_assert_cmpstr (count, ==, "2 players connected");
  g_assert_null (boards_lobby_text_describe_arrivals (&now, &alone));

  now.invitations = (BoardsRoomList){ 1, { { "id", italian (), .names = { "Bruno" } } } };
  invitation = boards_lobby_text_describe_arrivals (&alone, &now);
  g_assert_cmpstr (invitation, ==, "Bruno is waiting for an opponent: Italian Draughts.");
  g_assert_null (boards_lobby_text_describe_arrivals (&now, &now));
  now.n_players = 1000;
  g_assert_null (boards_lobby_text_describe_arrivals (&alone, &now));

  wait_for_opponent (self);
  bruno = join_as_bruno (self);
  assert_contains (self->log->str, "speak: Italian Draughts\nspeak: Opponent: Bruno.\n");
  boards_online_match_model_refuse_help (get_page (self));
  assert_contains (self->spoken->str, "Online, there are no hints");
  g_clear_object (&bruno);
  quit (self);
}

static void
test_given_opening (Fixture *self, gconstpointer data)
{
  const BoardsListedRoom room = {
    "id", italian (), { 420, 4 }, { BOARDS_OPENING_TABLE, 'A' }, { "Bruno" }
  };
  const BoardsListing listing = { .n_players = 2, .invitations = { 1, { room } } };
  g_autofree char *terms = boards_lobby_text_describe_terms (&room);
  g_autofree char *arrival = boards_lobby_text_describe_arrivals (&(BoardsListing){ 0 }, &listing);
  g_autoptr (BoardsClient) bruno = NULL;
  gpointer lobby = host (self);

  g_assert_cmpstr (terms, ==, "Italian Draughts · 7 min + 4 s · Table A");
  g_assert_cmpstr (arrival, ==, "Bruno is waiting for an opponent: Italian Draughts. Table A.");

  g_object_set (boards_lobby_model_get_parts (lobby)->choices, "opening", G_MAXUINT, "number", 28,
                NULL);
  boards_lobby_model_quick_match (lobby);
  WAIT_UNTIL (get_boolean (lobby, "waiting"));
  bruno = join_as_bruno (self);
  assert_line (boards_game_model_get_game (get_page (self)), "21-17 12-15 23-19");
  assert_text (get_page (self), "subtitle", "Anna – Bruno · Opening 28");
  assert_contains (self->spoken->str, "Opening 28: 21-17 12-15 23-19. You play White.");
  g_clear_object (&bruno);
  quit (self);
}

static void
test_bad_fields (Fixture *self, gconstpointer data)
{
  gpointer page = open_connect_page (self);

  boards_connect_model_join (page);
  g_assert_cmpuint (boards_page_model_get_cursor (page), ==, BOARDS_CONNECT_ADDRESS);
  g_object_set (page, "name", "", NULL);
  boards_connect_model_host (page);
  g_assert_cmpuint (boards_page_model_get_cursor (page), ==, BOARDS_CONNECT_NAME);
  g_assert_false (is_logged (self, "Connecting…"));
}

static void
test_nobody_listens (Fixture *self, gconstpointer data)
{
  g_autoptr (GSocket) socket =
      g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL);
  g_autoptr (GSocketAddress) loopback = g_inet_socket_address_new_from_string ("127.0.0.1", 0);
  g_autoptr (GSocketAddress) bound = NULL;
  g_autofree char *address = NULL;
  gpointer page = open_connect_page (self);
  guint n_messages = 0;

  g_assert_true (g_socket_bind (socket, loopback, FALSE, NULL));
  bound = g_socket_get_local_address (socket, NULL);
  address = g_socket_connectable_to_string (G_SOCKET_CONNECTABLE (bound));
  g_object_set (page, "address", address, NULL);

  count_signal (page, "notify::message", &n_messages);
  boards_connect_model_join (page);
  assert_text (page, "message", "Connecting…");
  WAIT_UNTIL (n_messages == 2);
  g_assert_true (get_page (self) == page);
  g_assert_cmpuint (boards_page_model_get_cursor (page), ==, BOARDS_CONNECT_ADDRESS);
  go_back (self);
}

static void
test_back_while_connecting (Fixture *self, gconstpointer data)
{
  boards_connect_model_host (open_connect_page (self));
  g_assert_true (BOARDS_IS_HOME_MODEL (go_back (self)));
  quit (self);
  g_assert_false (is_logged (self, "connected"));
}

static void
test_damaged_database (Fixture *self, gconstpointer data)
{
  put_file ("host/games.db", NO_DATABASE);
  host (self);
  assert_contains (self->log->str, "message: ");
  assert_contains (self->log->str, "host.damaged");
  quit (self);
}

static void
test_lobby (Fixture *self, gconstpointer data)
{
  gpointer lobby = host (self);

  assert_showing_changes_nothing (self);
  g_assert_false (boards_lobby_model_enter_room (lobby, BOARDS_REQUEST_JOIN, NULL));
  boards_lobby_model_invite (lobby);
  WAIT_UNTIL (get_boolean (lobby, "waiting"));
  assert_text (lobby, "waiting-heading", "Give this code to a friend");

  open_route (self, (BoardsRoute){ BOARDS_ROUTE_HISTORY });
  g_assert_true (open_route (self, (BoardsRoute){ BOARDS_ROUTE_ONLINE }) == lobby);
  boards_lobby_model_cancel (lobby);
  assert_text (lobby, "code", "");
  g_assert_true (BOARDS_IS_CONNECT_MODEL (go_back (self)));
  quit (self);
}

static void
assert_blocked (Fixture *self, BoardsRoute route)
{
  gpointer page = get_page (self);

  g_string_truncate (self->log, 0);
  open_route (self, route);
  WAIT_UNTIL (is_logged (self, "message: Finish or leave your online game first.\n"));
  g_assert_true (get_page (self) == page);
}

static void
test_blocker (Fixture *self, gconstpointer data)
{
  gpointer lobby = wait_for_opponent (self);
  G_GNUC_UNUSED g_autoptr (BoardsClient) bruno = join_as_bruno (self);
  g_autofree char *disk = NULL;
  gpointer page = get_page (self);
  BoardsAlert warning;

  assert_blocked (self, (BoardsRoute){ BOARDS_ROUTE_NEW_GAME });
  assert_blocked (self, (BoardsRoute){ BOARDS_ROUTE_RESUME, queen_knight () });
  assert_blocked (self, (BoardsRoute){ BOARDS_ROUTE_ONLINE });
  assert_blocked (self, (BoardsRoute){ BOARDS_ROUTE_HISTORY });
  assert_blocked (self, (BoardsRoute){ BOARDS_ROUTE_EDITOR });
  assert_blocked (self, (BoardsRoute){ BOARDS_ROUTE_PUZZLES, italian () });
  assert_blocked (self, (BoardsRoute){ BOARDS_ROUTE_TEXT, .text = TRAP });
  assert_blocked (self, (BoardsRoute){ BOARDS_ROUTE_TEXT, .text = TWO_GAMES });
  disk = describe_disk (self);
  g_assert_null (strstr (disk, "Queen vs Knight"));
  g_assert_true (boards_navigator_get_close_warning (self->navigator, &warning));

  g_assert_true (go_back (self) == page);
  assert_contains (self->log->str, "question: Leave This Game?\n");
  boards_navigator_answer (self->navigator, TRUE);
  g_assert_true (get_page (self) == lobby);
  quit (self);
}

static void
test_match_begins_under_a_local_one (Fixture *self, gconstpointer data)
{
  g_autoptr (BoardsClient) bruno = NULL;
  gpointer local;

  wait_for_opponent (self);
  local = start_match (self, italian (), NULL, NULL);
  boards_match_model_ask_to_resign (local);
  bruno = join_as_bruno (self);
  g_assert_false (self->is_asking);
  assert_sound (self, BOARDS_SOUND_CROWN);

  make_moves (self, "22-18");
  boards_client_send (bruno, &(BoardsRequest){ BOARDS_REQUEST_OFFER_DRAW });
  WAIT_UNTIL (get_boolean (get_page (self), "draw-offered"));
  boards_online_match_model_accept_draw (get_page (self));
  WAIT_UNTIL (get_boolean (get_page (self), "can-review"));
  assert_notified (self);
  g_assert_true (boards_navigator_check_leaving (self->navigator));

  g_assert_true (go_back (self) == local);
  g_assert_true (get_boolean (local, "playing"));
  quit (self);
}

static void
test_launch_returns_to_the_match (Fixture *self, gconstpointer data)
{
  wait_for_opponent (self);
  g_object_unref (join_as_bruno (self));
  make_moves (self, "22-18");
  quit (self);

  boards_launch_run_async (boards_launch_new (), self->navigator, NULL, NULL);
  WAIT_UNTIL (BOARDS_IS_ONLINE_MATCH_MODEL (get_page (self)));
  assert_line (boards_game_model_get_game (get_page (self)), "22-18");
  g_assert_null (boards_navigator_find (self->navigator, BOARDS_TYPE_CONNECT_MODEL));
  quit (self);
}

static void
test_damaged_database_at_launch (Fixture *self, gconstpointer data)
{
  wait_for_opponent (self);
  g_object_unref (join_as_bruno (self));
  quit (self);

  put_file ("host/games.db", NO_DATABASE);
  boards_launch_run_async (boards_launch_new (), self->navigator, NULL, NULL);
  WAIT_UNTIL (is_logged (self, "host.damaged"));
  quit (self);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);

  add_test ("/online-models/given-opening", test_given_opening);
  add_test ("/online-models/bad-fields", test_bad_fields);
  add_test ("/online-models/nobody-listens", test_nobody_listens);
  add_test ("/online-models/back-while-connecting", test_back_while_connecting);
  add_test ("/online-models/damaged-database", test_damaged_database);
  add_test ("/online-models/lobby", test_lobby);
  add_test ("/online-models/blocker", test_blocker);
  add_test ("/online-models/match-begins-under-a-local-one", test_match_begins_under_a_local_one);
  add_test ("/online-models/launch-returns-to-the-match", test_launch_returns_to_the_match);
  add_test ("/online-models/damaged-database-at-launch", test_damaged_database_at_launch);

  add_test ("/online-models/arrivals-are-spoken", test_arrivals_are_spoken);

  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host-fixture.h"

static BoardsMatch *
match_of (Player *player)
{
  return boards_online_match_get_match (player->online_match);
}

static BoardsGame *
game_of (Player *player)
{
  return boards_match_get_game (match_of (player));
}

static void
wait_for_line (Player *player, const char *line)
{
  g_auto (GStrv) moves = g_strsplit (line, " ", -1);

  WAIT_UNTIL (match_of (player) != NULL &&
              boards_game_get_n_plies (game_of (player)) >= g_strv_length (moves));
  assert_line (game_of (player), line);
}

static void
wait_for_end (Player *player, BoardsResult result, BoardsEnding ending)
{
  WAIT_UNTIL (boards_match_get_state (match_of (player)) != BOARDS_MATCH_PLAYING);
  g_assert_cmpint (boards_game_get_final_outcome (game_of (player)).result, ==, result);
  g_assert_cmpint (boards_game_get_final_outcome (game_of (player)).ending, ==, ending);
}

static void
give_move (Player *player, const char *text)
{
  BoardsMove move;

  WAIT_UNTIL (boards_match_get_mover (match_of (player)) == BOARDS_PLAYER (player->person));
  move = move_of (boards_game_get_rules (game_of (player)),
                  boards_game_get_final_position (game_of (player)), text);
  g_assert_true (boards_person_give_move (player->person, &move));
  settle ();
}

/* Plays moves in turn, each until both see it. */
static void
exchange (Player *first, Player *second, const char *line)
{
  g_auto (GStrv) moves = g_strsplit (line, " ", -1);
  guint ply = boards_game_get_n_plies (game_of (first));

  for (guint i = 0; moves[i] != NULL; i++)
    {
      give_move (i % 2 == 0 ? first : second, moves[i]);
      WAIT_UNTIL (boards_game_get_n_plies (game_of (first)) > ply + i &&
                  boards_game_get_n_plies (game_of (second)) > ply + i);
    }
}

static void
wait_for_round (Player *player, guint round)
{
  WAIT_UNTIL (boards_match_data_get_round (boards_match_get_data (match_of (player))) == round);
}

static void
test_moves_and_clock (Fixture *fixture, gconstpointer data)
{
  const BoardsMatchData *match_data;

  fixture_pair (fixture, italian (), 600);
  match_data = boards_match_get_data (match_of (&fixture->bruno));
  g_assert_cmpint (match_data->setup.side, ==, BOARDS_BLACK);
  g_assert_cmpstr (
      boards_online_match_get_seat (fixture->bruno.online_match, BOARDS_SECOND_SEAT)->name, ==,
      "Anna");
  g_assert_false (boards_clock_is_running (match_data->clock, BOARDS_WHITE));

  exchange (&fixture->anna, &fixture->bruno, "21-18 10-14 23-19");
  assert_line (game_of (&fixture->bruno), "21-18 10-14 23-19");
  g_assert_true (boards_clock_is_running (match_data->clock, BOARDS_BLACK));
  g_assert_cmpuint (fixture->anna.n_matches + fixture->bruno.n_matches, ==, 2);
}

static void
test_out_of_time (Fixture *fixture, gconstpointer data)
{
  fixture_pair (fixture, italian (), 1);
  give_move (&fixture->anna, "22-18");
  wait_for_end (&fixture->anna, BOARDS_RESULT_WHITE_WINS, BOARDS_ENDING_TIME);
  wait_for_end (&fixture->bruno, BOARDS_RESULT_WHITE_WINS, BOARDS_ENDING_TIME);
  assert_line (game_of (&fixture->bruno), "22-18");
}

static void
test_pending_move (Fixture *fixture, gconstpointer data)
{
  fixture_pair (fixture, italian (), 0);
  g_clear_pointer (&fixture->host, boards_server_thread_free);
  give_move (&fixture->anna, "22-18");
  WAIT_UNTIL (boards_client_get_status (fixture->anna.client) == BOARDS_CLIENT_RECONNECTING);
  assert_line (game_of (&fixture->anna), "");

  fixture_start_host (fixture);
  wait_for_line (&fixture->anna, "22-18");
  wait_for_line (&fixture->bruno, "22-18");
  g_assert_cmpuint (fixture->anna.n_matches, ==, 1);
}

static void
test_pending_move_after_the_end (Fixture *fixture, gconstpointer data)
{
  fixture_pair (fixture, italian (), 0);
  player_disconnect (&fixture->anna);
  give_move (&fixture->anna, "22-18");
  boards_online_match_ask (fixture->bruno.online_match, BOARDS_REQUEST_RESIGN);
  wait_for_end (&fixture->bruno, BOARDS_RESULT_WHITE_WINS, BOARDS_ENDING_RESIGNATION);

  player_reconnect (&fixture->anna);
  wait_for_end (&fixture->anna, BOARDS_RESULT_WHITE_WINS, BOARDS_ENDING_RESIGNATION);
  assert_line (game_of (&fixture->anna), "");
}

static void
test_catch_up (Fixture *fixture, gconstpointer data)
{
  fixture_pair (fixture, italian (), 0);
  player_disconnect (&fixture->bruno);
  WAIT_UNTIL (
      boards_online_match_get_seat (fixture->anna.online_match, BOARDS_SECOND_SEAT)->presence ==
      BOARDS_PRESENCE_AWAY);
  give_move (&fixture->anna, "22-18");
  wait_for_line (&fixture->anna, "22-18");
  boards_online_match_ask (fixture->anna.online_match, BOARDS_REQUEST_RESIGN);
  wait_for_end (&fixture->anna, BOARDS_RESULT_BLACK_WINS, BOARDS_ENDING_RESIGNATION);

  player_reconnect (&fixture->bruno);
  wait_for_end (&fixture->bruno, BOARDS_RESULT_BLACK_WINS, BOARDS_ENDING_RESIGNATION);
  assert_line (game_of (&fixture->bruno), "22-18");
  g_assert_cmpuint (fixture->bruno.n_matches, ==, 1);
}

static void
test_restarted_app (Fixture *fixture, gconstpointer data)
{
  fixture_pair (fixture, italian (), 0);
  exchange (&fixture->anna, &fixture->bruno, "21-18 10-14 23-19");
  player_restart (&fixture->bruno, "Bruno", boards_client_get_token (fixture->bruno.client));

  wait_for_line (&fixture->bruno, "21-18 10-14 23-19");
  g_assert_false (boards_online_match_is_watching (fixture->bruno.online_match));
  exchange (&fixture->bruno, &fixture->anna, "14x23");
  assert_line (game_of (&fixture->anna), "21-18 10-14 23-19 14x23");
}

static void
test_resign_while_disconnected (Fixture *fixture, gconstpointer data)
{
  fixture_pair (fixture, italian (), 0);
  player_disconnect (&fixture->anna);
  boards_online_match_ask (fixture->anna.online_match, BOARDS_REQUEST_RESIGN);
  player_reconnect (&fixture->anna);
  wait_for_end (&fixture->bruno, BOARDS_RESULT_BLACK_WINS, BOARDS_ENDING_RESIGNATION);
}

static void
test_draw (Fixture *fixture, gconstpointer data)
{
  fixture_pair (fixture, italian (), 0);
  boards_online_match_ask (fixture->anna.online_match, BOARDS_REQUEST_OFFER_DRAW);
  WAIT_UNTIL (
      boards_online_match_get_seat (fixture->bruno.online_match, BOARDS_SECOND_SEAT)->offers_draw);
  boards_online_match_ask (fixture->bruno.online_match, BOARDS_REQUEST_ACCEPT_DRAW);
  wait_for_end (&fixture->anna, BOARDS_RESULT_DRAW, BOARDS_ENDING_AGREEMENT);
}

static void
test_watcher (Fixture *fixture, gconstpointer data)
{
  Player *carla = &fixture->carla;
  guint n_moved = 0;

  fixture_pair (fixture, queen_knight (), 0);
  exchange (&fixture->anna, &fixture->bruno, "d1d2");
  fixture_watch (fixture, carla);
  g_assert_true (boards_online_match_is_watching (carla->online_match));
  assert_line (game_of (carla), "d1d2");
  count_signal (game_of (carla), "moved", &n_moved);

  /* She misses the end of one round and the start of the next. */
  player_disconnect (carla);
  exchange (&fixture->bruno, &fixture->anna, "e5g6 d2g5 g6f8 g5f5 f8h7 f5h7");
  boards_online_match_ask (fixture->anna.online_match, BOARDS_REQUEST_READY);
  boards_online_match_ask (fixture->bruno.online_match, BOARDS_REQUEST_READY);
  wait_for_round (&fixture->anna, 1);
  wait_for_round (&fixture->bruno, 1);
  exchange (&fixture->bruno, &fixture->anna, "d1d6 e5f3");

  player_reconnect (carla);
  wait_for_round (carla, 1);
  wait_for_line (carla, "d1d6 e5f3");
  g_assert_cmpuint (n_moved, ==, 6);
  g_assert_cmpuint (carla->n_matches, ==, 1);
  g_assert_true (boards_match_get_mover (match_of (carla)) != BOARDS_PLAYER (carla->person));
}

static void
test_watched_room_is_gone (Fixture *fixture, gconstpointer data)
{
  fixture_pair (fixture, italian (), 0);
  fixture_watch (fixture, &fixture->carla);
  player_disconnect (&fixture->carla);
  boards_client_leave (fixture->anna.client);
  boards_client_leave (fixture->bruno.client);
  WAIT_UNTIL (!boards_client_is_leaving (fixture->anna.client) &&
              !boards_client_is_leaving (fixture->bruno.client));

  player_reconnect (&fixture->carla);
  WAIT_UNTIL (fixture->carla.refusal >= 0);
  g_assert_cmpint (fixture->carla.refusal, ==, BOARDS_NET_ERROR_NO_ROOM);
  g_assert_null (match_of (&fixture->carla));
}

static void
test_rematch (Fixture *fixture, gconstpointer data)
{
  Player *anna = &fixture->anna, *bruno = &fixture->bruno;

  fixture_pair (fixture, italian (), 0);
  boards_online_match_ask (anna->online_match, BOARDS_REQUEST_RESIGN);
  wait_for_end (anna, BOARDS_RESULT_BLACK_WINS, BOARDS_ENDING_RESIGNATION);

  /* The server forgets her readiness when she is disconnected, so it has to be sent again. */
  boards_online_match_ask (anna->online_match, BOARDS_REQUEST_READY);
  WAIT_UNTIL (boards_online_match_get_seat (bruno->online_match, BOARDS_SECOND_SEAT)->ready);
  player_disconnect (anna);
  WAIT_UNTIL (!boards_online_match_get_seat (bruno->online_match, BOARDS_SECOND_SEAT)->ready);
  boards_online_match_ask (bruno->online_match, BOARDS_REQUEST_READY);
  player_reconnect (anna);

  WAIT_UNTIL (anna->n_matches == 2 && bruno->n_matches == 2);
  g_assert_cmpint (boards_match_get_data (match_of (anna))->setup.side, ==, BOARDS_BLACK);
  exchange (bruno, anna, "22-18 10-14");
  g_assert_cmpint (anna->refusal, ==, -1);
}

/* The owner has put back an older copy of the server's folder. */
static void
test_server_goes_back (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = g_build_filename (fixture->options.directory, "games.db", NULL);
  g_autofree char *backup = NULL;
  gsize length;

  fixture_pair (fixture, italian (), 0);
  exchange (&fixture->anna, &fixture->bruno, "21-18");
  g_clear_pointer (&fixture->host, boards_server_thread_free);
  g_assert_true (g_file_get_contents (path, &backup, &length, NULL));
  fixture_start_host (fixture);
  exchange (&fixture->bruno, &fixture->anna, "10-14 23-19");

  g_clear_pointer (&fixture->host, boards_server_thread_free);
  g_assert_true (g_file_set_contents (path, backup, (gssize) length, NULL));
  fixture_start_host (fixture);
  WAIT_UNTIL (fixture->anna.n_matches == 2 && fixture->bruno.n_matches == 2);
  exchange (&fixture->bruno, &fixture->anna, "12-16");
  assert_line (game_of (&fixture->anna), "21-18 12-16");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  fixture_add_test ("/online-match/moves-and-clock", test_moves_and_clock);
  fixture_add_test ("/online-match/out-of-time", test_out_of_time);
  fixture_add_test ("/online-match/pending-move", test_pending_move);
  fixture_add_test ("/online-match/pending-move-after-the-end", test_pending_move_after_the_end);
  fixture_add_test ("/online-match/catch-up", test_catch_up);
  fixture_add_test ("/online-match/restarted-app", test_restarted_app);
  fixture_add_test ("/online-match/resign-while-disconnected", test_resign_while_disconnected);
  fixture_add_test ("/online-match/draw", test_draw);
  fixture_add_test ("/online-match/watcher", test_watcher);
  fixture_add_test ("/online-match/watched-room-is-gone", test_watched_room_is_gone);
  fixture_add_test ("/online-match/rematch", test_rematch);
  fixture_add_test ("/online-match/server-goes-back", test_server_goes_back);

  return g_test_run ();
}

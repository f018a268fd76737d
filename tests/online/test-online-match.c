/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "table.h"

static BoardsMatch *
match_of (Visitor *visitor)
{
  return boards_online_match_get_match (visitor->relay);
}

static BoardsGame *
game_of (Visitor *visitor)
{
  return boards_match_get_game (match_of (visitor));
}

static void
wait_for_line (Visitor *visitor, const char *line)
{
  g_auto (GStrv) moves = g_strsplit (line, " ", -1);

  WAIT_UNTIL (match_of (visitor) != NULL &&
              boards_game_get_n_plies (game_of (visitor)) >= g_strv_length (moves));
  assert_line (game_of (visitor), line);
}

static void
wait_for_end (Visitor *visitor, BoardsResult result, BoardsEnding ending)
{
  WAIT_UNTIL (boards_match_get_state (match_of (visitor)) != BOARDS_MATCH_PLAYING);
  g_assert_cmpint (boards_game_get_final_outcome (game_of (visitor)).result, ==, result);
  g_assert_cmpint (boards_game_get_final_outcome (game_of (visitor)).ending, ==, ending);
}

static void
give_move (Visitor *visitor, const char *text)
{
  BoardsMove move;

  WAIT_UNTIL (boards_match_get_mover (match_of (visitor)) == BOARDS_PLAYER (visitor->person));
  move = move_of (boards_game_get_rules (game_of (visitor)),
                  boards_game_get_final_position (game_of (visitor)), text);
  g_assert_true (boards_person_give_move (visitor->person, &move));
  settle ();
}

/* Plays moves in turn, each until both see it. */
static void
exchange (Visitor *first, Visitor *second, const char *line)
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
wait_for_round (Visitor *visitor, guint round)
{
  WAIT_UNTIL (boards_match_data_get_round (boards_match_get_data (match_of (visitor))) == round);
}

static void
test_moves_and_clock (Table *table, gconstpointer data)
{
  const BoardsMatchData *card;

  table_pair (table, italian (), 600);
  card = boards_match_get_data (match_of (&table->bruno));
  g_assert_cmpint (card->setup.side, ==, BOARDS_BLACK);
  g_assert_cmpstr (boards_online_match_get_seat (table->bruno.relay, BOARDS_SECOND_SEAT)->name, ==,
                   "Anna");
  g_assert_false (boards_clock_is_running (card->clock, BOARDS_WHITE));

  exchange (&table->anna, &table->bruno, "21-18 10-14 23-19");
  assert_line (game_of (&table->bruno), "21-18 10-14 23-19");
  g_assert_true (boards_clock_is_running (card->clock, BOARDS_BLACK));
  g_assert_cmpuint (table->anna.n_matches + table->bruno.n_matches, ==, 2);
}

static void
test_flag (Table *table, gconstpointer data)
{
  table_pair (table, italian (), 1);
  give_move (&table->anna, "22-18");
  wait_for_end (&table->anna, BOARDS_RESULT_WHITE_WINS, BOARDS_ENDING_TIME);
  wait_for_end (&table->bruno, BOARDS_RESULT_WHITE_WINS, BOARDS_ENDING_TIME);
  assert_line (game_of (&table->bruno), "22-18");
}

static void
test_pending_move (Table *table, gconstpointer data)
{
  table_pair (table, italian (), 0);
  g_clear_pointer (&table->host, boards_server_thread_free);
  give_move (&table->anna, "22-18");
  WAIT_UNTIL (boards_client_get_status (table->anna.client) == BOARDS_CLIENT_RECONNECTING);
  assert_line (game_of (&table->anna), "");

  table_start_host (table);
  wait_for_line (&table->anna, "22-18");
  wait_for_line (&table->bruno, "22-18");
  g_assert_cmpuint (table->anna.n_matches, ==, 1);
}

static void
test_pending_move_after_the_end (Table *table, gconstpointer data)
{
  table_pair (table, italian (), 0);
  visitor_cut_off (&table->anna);
  give_move (&table->anna, "22-18");
  boards_online_match_ask (table->bruno.relay, BOARDS_REQUEST_RESIGN);
  wait_for_end (&table->bruno, BOARDS_RESULT_WHITE_WINS, BOARDS_ENDING_RESIGNATION);

  visitor_reconnect (&table->anna);
  wait_for_end (&table->anna, BOARDS_RESULT_WHITE_WINS, BOARDS_ENDING_RESIGNATION);
  assert_line (game_of (&table->anna), "");
}

static void
test_catch_up (Table *table, gconstpointer data)
{
  table_pair (table, italian (), 0);
  visitor_cut_off (&table->bruno);
  WAIT_UNTIL (boards_online_match_get_seat (table->anna.relay, BOARDS_SECOND_SEAT)->presence ==
              BOARDS_PRESENCE_AWAY);
  give_move (&table->anna, "22-18");
  wait_for_line (&table->anna, "22-18");
  boards_online_match_ask (table->anna.relay, BOARDS_REQUEST_RESIGN);
  wait_for_end (&table->anna, BOARDS_RESULT_BLACK_WINS, BOARDS_ENDING_RESIGNATION);

  visitor_reconnect (&table->bruno);
  wait_for_end (&table->bruno, BOARDS_RESULT_BLACK_WINS, BOARDS_ENDING_RESIGNATION);
  assert_line (game_of (&table->bruno), "22-18");
  g_assert_cmpuint (table->bruno.n_matches, ==, 1);
}

static void
test_restarted_app (Table *table, gconstpointer data)
{
  table_pair (table, italian (), 0);
  exchange (&table->anna, &table->bruno, "21-18 10-14 23-19");
  visitor_restart (&table->bruno, "Bruno", boards_client_get_token (table->bruno.client));

  wait_for_line (&table->bruno, "21-18 10-14 23-19");
  g_assert_false (boards_online_match_is_watching (table->bruno.relay));
  exchange (&table->bruno, &table->anna, "14x23");
  assert_line (game_of (&table->anna), "21-18 10-14 23-19 14x23");
}

static void
test_resign_while_cut_off (Table *table, gconstpointer data)
{
  table_pair (table, italian (), 0);
  visitor_cut_off (&table->anna);
  boards_online_match_ask (table->anna.relay, BOARDS_REQUEST_RESIGN);
  visitor_reconnect (&table->anna);
  wait_for_end (&table->bruno, BOARDS_RESULT_BLACK_WINS, BOARDS_ENDING_RESIGNATION);
}

static void
test_draw (Table *table, gconstpointer data)
{
  table_pair (table, italian (), 0);
  boards_online_match_ask (table->anna.relay, BOARDS_REQUEST_OFFER_DRAW);
  WAIT_UNTIL (boards_online_match_get_seat (table->bruno.relay, BOARDS_SECOND_SEAT)->offers_draw);
  boards_online_match_ask (table->bruno.relay, BOARDS_REQUEST_ACCEPT_DRAW);
  wait_for_end (&table->anna, BOARDS_RESULT_DRAW, BOARDS_ENDING_AGREEMENT);
}

static void
test_watcher (Table *table, gconstpointer data)
{
  Visitor *carla = &table->carla;
  guint n_moved = 0;

  table_pair (table, queen_knight (), 0);
  exchange (&table->anna, &table->bruno, "d1d2");
  table_watch (table, carla);
  g_assert_true (boards_online_match_is_watching (carla->relay));
  assert_line (game_of (carla), "d1d2");
  count_signal (game_of (carla), "moved", &n_moved);

  /* She misses the end of one round and the start of the next. */
  visitor_cut_off (carla);
  exchange (&table->bruno, &table->anna, "e5g6 d2g5 g6f8 g5f5 f8h7 f5h7");
  boards_online_match_ask (table->anna.relay, BOARDS_REQUEST_READY);
  boards_online_match_ask (table->bruno.relay, BOARDS_REQUEST_READY);
  wait_for_round (&table->anna, 1);
  wait_for_round (&table->bruno, 1);
  exchange (&table->bruno, &table->anna, "d1d6 e5f3");

  visitor_reconnect (carla);
  wait_for_round (carla, 1);
  wait_for_line (carla, "d1d6 e5f3");
  g_assert_cmpuint (n_moved, ==, 6);
  g_assert_cmpuint (carla->n_matches, ==, 1);
  g_assert_true (boards_match_get_mover (match_of (carla)) != BOARDS_PLAYER (carla->person));
}

static void
test_watched_room_is_gone (Table *table, gconstpointer data)
{
  table_pair (table, italian (), 0);
  table_watch (table, &table->carla);
  visitor_cut_off (&table->carla);
  boards_client_leave (table->anna.client);
  boards_client_leave (table->bruno.client);
  WAIT_UNTIL (!boards_client_is_leaving (table->anna.client) &&
              !boards_client_is_leaving (table->bruno.client));

  visitor_reconnect (&table->carla);
  WAIT_UNTIL (table->carla.refusal >= 0);
  g_assert_cmpint (table->carla.refusal, ==, BOARDS_NET_ERROR_NO_ROOM);
  g_assert_null (match_of (&table->carla));
}

static void
test_rematch (Table *table, gconstpointer data)
{
  Visitor *anna = &table->anna, *bruno = &table->bruno;

  table_pair (table, italian (), 0);
  boards_online_match_ask (anna->relay, BOARDS_REQUEST_RESIGN);
  wait_for_end (anna, BOARDS_RESULT_BLACK_WINS, BOARDS_ENDING_RESIGNATION);

  /* The server forgets her readiness when she is cut off, so it has to be sent again. */
  boards_online_match_ask (anna->relay, BOARDS_REQUEST_READY);
  WAIT_UNTIL (boards_online_match_get_seat (bruno->relay, BOARDS_SECOND_SEAT)->ready);
  visitor_cut_off (anna);
  WAIT_UNTIL (!boards_online_match_get_seat (bruno->relay, BOARDS_SECOND_SEAT)->ready);
  boards_online_match_ask (bruno->relay, BOARDS_REQUEST_READY);
  visitor_reconnect (anna);

  WAIT_UNTIL (anna->n_matches == 2 && bruno->n_matches == 2);
  g_assert_cmpint (boards_match_get_data (match_of (anna))->setup.side, ==, BOARDS_BLACK);
  exchange (bruno, anna, "22-18 10-14");
  g_assert_cmpint (anna->refusal, ==, -1);
}

/* The owner has put back an older copy of the server's folder. */
static void
test_server_goes_back (Table *table, gconstpointer data)
{
  g_autofree char *path = g_build_filename (table->options.directory, "games.db", NULL);
  g_autofree char *backup = NULL;
  gsize length;

  table_pair (table, italian (), 0);
  exchange (&table->anna, &table->bruno, "21-18");
  g_clear_pointer (&table->host, boards_server_thread_free);
  g_assert_true (g_file_get_contents (path, &backup, &length, NULL));
  table_start_host (table);
  exchange (&table->bruno, &table->anna, "10-14 23-19");

  g_clear_pointer (&table->host, boards_server_thread_free);
  g_assert_true (g_file_set_contents (path, backup, (gssize) length, NULL));
  table_start_host (table);
  WAIT_UNTIL (table->anna.n_matches == 2 && table->bruno.n_matches == 2);
  exchange (&table->bruno, &table->anna, "12-16");
  assert_line (game_of (&table->anna), "21-18 12-16");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  table_add_test ("/relay/moves-and-clock", test_moves_and_clock);
  table_add_test ("/relay/flag", test_flag);
  table_add_test ("/relay/pending-move", test_pending_move);
  table_add_test ("/relay/pending-move-after-the-end", test_pending_move_after_the_end);
  table_add_test ("/relay/catch-up", test_catch_up);
  table_add_test ("/relay/restarted-app", test_restarted_app);
  table_add_test ("/relay/resign-while-cut-off", test_resign_while_cut_off);
  table_add_test ("/relay/draw", test_draw);
  table_add_test ("/relay/watcher", test_watcher);
  table_add_test ("/relay/watched-room-is-gone", test_watched_room_is_gone);
  table_add_test ("/relay/rematch", test_rematch);
  table_add_test ("/relay/server-goes-back", test_server_goes_back);

  return g_test_run ();
}

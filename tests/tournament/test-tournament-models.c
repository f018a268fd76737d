/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The tournament's pages, on a session that hosts on loopback. */

#include "boards-print-model.h"
#include "boards-printable.h"
#include "boards-registry.h"
#include "boards-tournament-entry.h"
#include "boards-tournament-games.h"
#include "boards-tournament-players.h"
#include "boards-tournament-setup-model.h"
#include "boards-tournament-wall.h"
#include "model-fixture.h"

static const BoardsTournament *
get_data (gpointer page)
{
  return boards_session_get_tournament_data (boards_tournament_model_get_session (page));
}

static const BoardsTextRow *
get_row (gpointer page, guint row)
{
  return boards_tournament_model_get_table (page)->rows->pdata[row];
}

/* Returns the tournament's page, which alone keeps the session. */
static gpointer
hold (Fixture *self, BoardsSystem system)
{
  const BoardsSavedSession saved = { .is_host = TRUE, .name = "Anna" };
  g_autoptr (BoardsOnlineSession) session = NULL;
  g_autoptr (GAsyncResult) result = NULL;

  boards_online_session_new_async (&saved, self->autosave, NULL, keep_result, &result);
  session = boards_online_session_new_finish (wait_for (&result), NULL);
  WAIT_UNTIL (boards_tournament_entry_can_hold (session));
  g_assert_null (boards_tournament_entry_dup_summary (session));

  boards_tournament_entry_open (self->navigator, session);
  g_object_set (get_page (self), "system", system, NULL);
  g_object_set (boards_tournament_setup_model_get_choices (get_page (self)), "game",
                boards_registry_get_index (italian ()), NULL);
  boards_tournament_setup_model_create (get_page (self));
  WAIT_UNTIL (BOARDS_IS_TOURNAMENT_MODEL (get_page (self)));
  g_assert_null (boards_navigator_find (self->navigator, BOARDS_TYPE_TOURNAMENT_SETUP_MODEL));

  return get_page (self);
}

static void
add_wooden (gpointer page, const char *name)
{
  g_object_set (page, "typed-name", name, NULL);
  boards_tournament_players_add_typed (page);
}

static void
wait_for_entrants (gpointer page, guint count)
{
  WAIT_UNTIL (get_data (page)->entrants->len == count);
}

static void
start_next_round (gpointer page)
{
  guint n_rounds = get_data (page)->rounds->len;

  boards_tournament_model_take_next_step (page);
  WAIT_UNTIL (get_data (page)->rounds->len > n_rounds);
}

static void
set_result (gpointer page, BoardsResult result)
{
  g_assert_true (boards_tournament_games_set_result (page, 0, result, FALSE));
  WAIT_UNTIL (boards_tournament_games_get_pairing (page, 0)->result == result);
}

/* The host has to close its database before the test's directory goes. */
static void
quit (Fixture *self)
{
  assert_notified (self);
  boards_navigator_close (self->navigator);
  settle ();
  boards_online_session_flush ();
  restart (self);
}

static void
assert_printed (gpointer page, const char *title, const char *first_row)
{
  g_autoptr (BoardsPrintModel) print = boards_print_model_new ();
  g_autoptr (BoardsPaper) paper = NULL;
  const BoardsSection *section;

  boards_print_model_set_source (print, boards_page_dup_print_source (page));
  g_assert_false (get_boolean (print, "is-games") || get_boolean (print, "is-worksheet"));
  paper = boards_print_model_make_paper (print);
  section = paper->sections->pdata[0];
  g_assert_cmpstr (paper->title, ==, title);
  g_assert_cmpstr (((BoardsBlock *) section->body->pdata[2])->text->str, ==, first_row);
}

static void
test_wooden_round_robin (Fixture *self, gconstpointer data)
{
  gpointer page = hold (self, BOARDS_SYSTEM_ROUND_ROBIN);

  assert_text (page, "status", "0 players take part. A round needs at least two players.");
  add_wooden (page, "Ana");
  add_wooden (page, "Ion");
  add_wooden (page, "Eva");
  wait_for_entrants (page, 3);
  add_wooden (page, "ION");
  assert_contains (self->log->str, "Another player has that name.");
  assert_text (page, "typed-name", "ION");
  assert_contains (self->spoken->str, "Eva takes part.");
  g_assert_true (get_boolean (page, "is-step-due"));

  start_next_round (page);
  assert_contains (self->spoken->str, "Round 1 has started.");
  assert_text (page, "stage", "Round 1 of 3");
  g_assert_false (get_boolean (page, "is-step-due"));
  g_assert_cmpstr (get_row (page, 1)->description, ==, "Ana has no opponent.");
  assert_printed (page, "Round 1", "1\tIon\tEva\t");
  boards_tournament_model_take_next_step (page);
  assert_contains (self->log->str, "Every game needs a result first.");
  g_assert_false (boards_tournament_games_set_result (page, 1, BOARDS_RESULT_DRAW, FALSE));

  set_result (page, BOARDS_RESULT_WHITE_WINS);
  start_next_round (page);
  set_result (page, BOARDS_RESULT_WHITE_WINS);
  start_next_round (page);
  set_result (page, BOARDS_RESULT_DRAW);
  boards_tournament_model_show_earlier_round (page);
  set_result (page, BOARDS_RESULT_BLACK_WINS);
  g_assert_cmpstr (get_row (page, 0)->description, ==, "Board 1: Ana against Ion. Ion wins.");

  assert_text (page, "next-step", "Finish the Tournament");
  g_assert_true (get_boolean (page, "is-step-due"));
  boards_tournament_model_take_next_step (page);
  WAIT_UNTIL (get_data (page)->finished);
  assert_contains (self->spoken->str, "The tournament is over. Place 1: Ion, 4 points.");
  assert_printed (page, "Final Standings", "1\tIon\t4\t0\t4\t2");

  boards_tournament_model_take_next_step (page);
  boards_tournament_setup_model_create (get_page (self));
  assert_contains (self->log->str, "Replace the Last Tournament?");
  boards_navigator_answer (self->navigator, BOARDS_ANSWER_ACCEPT);
  WAIT_UNTIL (get_page (self) == page);
  assert_text (page, "next-step", "Start Round 1");
  quit (self);
}

static void
test_own_part (Fixture *self, gconstpointer data)
{
  gpointer page = hold (self, BOARDS_SYSTEM_SWISS);

  add_wooden (page, "Ion");
  WAIT_UNTIL (boards_tournament_model_get_table (page)->rows->len == 2);
  g_assert_cmpstr (get_row (page, 1)->description, ==, "Anna: Does not take part. Add.");
  boards_tournament_players_toggle (page, 1);
  WAIT_UNTIL (get_row (page, 1)->is_own);

  start_next_round (page);
  assert_text (page, "status",
               "You play against Ion on board 1. You play Black. This game is played on a wooden "
               "board. 1 game has no result yet.");

  boards_tournament_entry_withdraw (self->navigator, boards_tournament_model_get_session (page));
  assert_contains (self->log->str, "Withdraw During a Game?");
  boards_navigator_answer (self->navigator, BOARDS_ANSWER_ACCEPT);
  WAIT_UNTIL (boards_tournament_games_get_pairing (page, 0)->forfeit);
  g_assert_cmpstr (get_row (page, 0)->cells[3], ==, "2–0*");
  assert_text (page, "status", "Every game has its result. A round needs at least two players.");
  g_object_set (page, "view", BOARDS_TOURNAMENT_VIEW_STANDINGS, NULL);
  g_assert_cmpstr (get_row (page, 1)->cells[1], ==, "Anna · Has withdrawn");

  boards_tournament_model_delete (page);
  boards_navigator_answer (self->navigator, BOARDS_ANSWER_ACCEPT);
  WAIT_UNTIL (!BOARDS_IS_TOURNAMENT_MODEL (get_page (self)));
  quit (self);
}

static void
test_mistyped_name (Fixture *self, gconstpointer data)
{
  gpointer page = hold (self, BOARDS_SYSTEM_ROUND_ROBIN);

  add_wooden (page, "Ana");
  add_wooden (page, "Ino");
  wait_for_entrants (page, 2);
  g_assert_false (boards_tournament_players_rename (page, 1, "ana"));
  assert_contains (self->log->str, "Another player has that name.");
  g_assert_false (boards_tournament_players_rename (page, 1, ""));
  assert_contains (self->log->str, "Type a name of 1 to 20 letters.");

  start_next_round (page);
  g_assert_null (boards_tournament_players_get_editable (page, 0));
  set_result (page, BOARDS_RESULT_BLACK_WINS);
  boards_tournament_model_take_next_step (page);
  WAIT_UNTIL (get_data (page)->finished);

  g_object_set (page, "view", BOARDS_TOURNAMENT_VIEW_PLAYERS, NULL);
  g_assert_true (boards_tournament_players_rename (page, 1, "Ion"));
  WAIT_UNTIL (g_str_equal (get_row (page, 1)->cells[0], "Ion"));
  assert_text (page, "status", "Place 1: Ion, 2 points. Place 2: Ana, 0 points.");
  quit (self);
}

static BoardsClient *
join (BoardsOnlineSession *host, const char *name)
{
  g_auto (GStrv) addresses = boards_online_session_list_addresses (host);
  g_autofree char *text = g_strconcat ("ws://", addresses[0], "/", NULL);
  g_autoptr (GUri) address = g_uri_parse (text, G_URI_FLAGS_NONE, NULL);
  BoardsClient *client = boards_client_new (address, name, NULL);

  WAIT_UNTIL (boards_client_get_status (client) == BOARDS_CLIENT_CONNECTED);
  return client;
}

static void
test_online_game (Fixture *self, gconstpointer data)
{
  gpointer page = hold (self, BOARDS_SYSTEM_SWISS);
  BoardsOnlineSession *session = boards_tournament_model_get_session (page);
  BoardsTournamentWall *wall = boards_tournament_wall_new (session);
  BoardsClient *ana = join (session, "Ana"), *ion = join (session, "Ion");

  boards_tournament_players_add_everybody (page);
  wait_for_entrants (page, 2);
  start_next_round (page);
  WAIT_UNTIL (boards_tournament_games_can_watch (page, 0));
  g_assert_true (boards_tournament_wall_shows_boards (wall));
  g_assert_true (boards_tournament_wall_get_board (wall, 0)->rules == italian ());

  boards_tournament_games_watch (page, 0);
  WAIT_UNTIL (boards_client_get_room (boards_online_session_get_client (session)) != NULL);

  boards_tournament_games_set_result (page, 0, BOARDS_RESULT_BLACK_WINS, FALSE);
  assert_contains (self->log->str, "Stop This Game?");
  boards_navigator_answer (self->navigator, BOARDS_ANSWER_ACCEPT);
  WAIT_UNTIL (boards_tournament_games_get_pairing (page, 0)->result != BOARDS_RESULT_NONE);
  g_assert_cmpint (boards_tournament_wall_get_result (wall, 0), ==, BOARDS_RESULT_BLACK_WINS);

  boards_tournament_games_set_result (page, 0, BOARDS_RESULT_NONE, FALSE);
  assert_contains (self->log->str, "Have This Game Played Again?");
  boards_navigator_answer (self->navigator, BOARDS_ANSWER_DECLINE);

  g_object_unref (wall);
  g_object_unref (ana);
  g_object_unref (ion);
  quit (self);
}

static guint
read_clock (BoardsTournamentWall *wall, BoardsSide side, gint64 now)
{
  BoardsWallClock clock;

  g_assert_true (boards_tournament_wall_read_clock (wall, 0, side, now, &clock));
  return clock.seconds;
}

static void
test_wall_clocks (Fixture *self, gconstpointer data)
{
  gpointer page = hold (self, BOARDS_SYSTEM_SWISS);
  BoardsOnlineSession *session = boards_tournament_model_get_session (page);
  BoardsOnlineTournament *online = boards_online_session_get_tournament (session);
  BoardsTournamentWall *wall = boards_tournament_wall_new (session);
  BoardsClient *ana = join (session, "Ana"), *ion = join (session, "Ion");
  BoardsWallClock clock;
  gint64 then;

  boards_online_tournament_create (
      online, &(BoardsTournamentSettings){ italian (), .control = { 300, 0 } });
  WAIT_UNTIL (get_data (page)->settings.control.seconds > 0);
  boards_tournament_players_add_everybody (page);
  wait_for_entrants (page, 2);
  start_next_round (page);
  WAIT_UNTIL (boards_tournament_games_can_watch (page, 0) && boards_client_get_room (ana) != NULL);
  g_assert_cmpuint (read_clock (wall, BOARDS_WHITE, g_get_monotonic_time () + G_TIME_SPAN_MINUTE),
                    ==, 300);

  boards_client_send (ana, &(BoardsRequest){ BOARDS_REQUEST_MOVE, .move = "22-18" });
  WAIT_UNTIL (boards_tournament_wall_get_board (wall, 0)->running);
  then = boards_online_tournament_get_boards_time (online);
  g_assert_cmpuint (read_clock (wall, BOARDS_WHITE, then + G_TIME_SPAN_MINUTE), ==,
                    read_clock (wall, BOARDS_WHITE, then));
  g_assert_cmpuint (read_clock (wall, BOARDS_BLACK, then + G_TIME_SPAN_MINUTE), ==,
                    read_clock (wall, BOARDS_BLACK, then) - 60);
  g_assert_cmpuint (read_clock (wall, BOARDS_BLACK, then + G_TIME_SPAN_HOUR), ==, 0);

  boards_online_tournament_set_result (online, 0, 0, BOARDS_RESULT_DRAW, FALSE);
  WAIT_UNTIL (!boards_tournament_wall_read_clock (wall, 0, BOARDS_BLACK, then, &clock));

  g_object_unref (wall);
  g_object_unref (ana);
  g_object_unref (ion);
  quit (self);
}

static void
assert_range (BoardsTournamentWall *wall, const BoardsTextTable *table, guint first, guint length)
{
  g_assert_cmpuint (boards_tournament_wall_get_range (wall, table).first, ==, first);
  g_assert_cmpuint (boards_tournament_wall_get_range (wall, table).length, ==, length);
}

static void
test_wall_pages (Fixture *self, gconstpointer data)
{
  gpointer page = hold (self, BOARDS_SYSTEM_SWISS);
  g_autoptr (BoardsTournamentWall) wall =
      boards_tournament_wall_new (boards_tournament_model_get_session (page));
  g_autofree char *title = NULL;

  for (char name[] = "A"; name[0] <= 'Q'; name[0]++)
    add_wooden (page, name);
  wait_for_entrants (page, 17);
  g_assert_null (boards_tournament_wall_get_games (wall));
  start_next_round (page);

  g_assert_false (boards_tournament_wall_shows_boards (wall));
  assert_range (wall, boards_tournament_wall_get_standings (wall), 0, 9);
  boards_tournament_wall_turn (wall, -1);
  assert_range (wall, boards_tournament_wall_get_standings (wall), 9, 8);
  assert_range (wall, boards_tournament_wall_get_games (wall), 0, 9);
  title = boards_tournament_wall_number_page (wall, boards_tournament_wall_get_standings (wall),
                                              "Standings");
  g_assert_cmpstr (title, ==, "Standings · 2/2");

  g_clear_object (&wall);
  quit (self);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);

  add_test ("/tournament-models/wooden-round-robin", test_wooden_round_robin);
  add_test ("/tournament-models/own-part", test_own_part);
  add_test ("/tournament-models/mistyped-name", test_mistyped_name);
  add_test ("/tournament-models/online-game", test_online_game);
  add_test ("/tournament-models/wall-clocks", test_wall_clocks);
  add_test ("/tournament-models/wall-pages", test_wall_pages);

  return g_test_run ();
}

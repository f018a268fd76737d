/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-endgame-list-model.h"
#include "boards-endgame-model.h"
#include "model-fixture.h"

#define THREE_AGAINST_TWO 1

static gpointer
open_list (Fixture *self)
{
  return open_route (self, (BoardsRoute){ BOARDS_ROUTE_ENDGAMES, italian () });
}

static gpointer
open_position (Fixture *self, BoardsGoal goal, const char *position, const char *best)
{
  g_autoptr (BoardsEngine) engine = boards_rules_create_engine (italian ());
  g_autoptr (BoardsEndgameModel) page = NULL;
  BoardsEndgameStart start = { position_of (italian (), position) };

  start.best = move_of (italian (), &start.position, best);
  page = boards_endgame_model_new (self->navigator, italian (), engine,
                                   &boards_rules_get_info (italian ())->endgames[0], goal, &start);
  boards_navigator_push (self->navigator, page, NULL);
  return get_page (self);
}

static void
play_best_move (Fixture *self)
{
  BoardsAttempt *attempt = boards_attempt_model_get_attempt (get_page (self));
  guint n_moves = boards_attempt_count_moves (attempt);

  boards_game_model_move (get_page (self), &boards_attempt_get_remaining (attempt)->moves[0]);
  WAIT_UNTIL (boards_attempt_count_moves (attempt) > n_moves);
  assert_notified (self);
}

static const BoardsReport *
play_to_the_finish (Fixture *self)
{
  const BoardsReport *report;

  while (get_boolean (get_page (self), "unsolved"))
    play_best_move (self);

  g_object_get (get_page (self), "report", &report, NULL);
  return report;
}

static void
test_win_and_go_on (Fixture *self, gconstpointer data)
{
  gpointer page;

  boards_endgame_list_model_open (open_list (self), 0);
  assert_text (get_page (self), "subtitle", "Finding a position…");
  WAIT_UNTIL (BOARDS_IS_ENDGAME_MODEL (get_page (self)));
  page = get_page (self);
  assert_text (page, "title", "Two Kings Against One");

  play_best_move (self);
  g_assert_true (is_logged (self, "You can still win. A capture comes within"));
  g_assert_cmpstr (play_to_the_finish (self)->heading, ==, "You won the ending!");
  assert_sound (self, BOARDS_SOUND_WIN);
  assert_showing_changes_nothing (self);

  boards_attempt_model_next (page);
  WAIT_UNTIL (get_boolean (page, "unsolved"));
  assert_text (page, "subtitle", "Play to Win");
  assert_notified (self);
}

static void
test_hold_a_draw (Fixture *self, gconstpointer data)
{
  gpointer page = open_position (self, BOARDS_GOAL_DRAW_ENDGAME, "W:WK18:BK14,K4", "18x11");
  const BoardsReport *report = play_to_the_finish (self);

  g_assert_true (is_logged (self, "Moves: 0 of 15"));
  g_assert_cmpstr (report->heading, ==, "You held the draw!");
  g_assert_cmpstr (report->ending, ==, "The Robot no longer has more pieces than you.");

  boards_attempt_model_start_again (page);
  g_assert_cmpuint (boards_game_get_n_plies (boards_game_model_get_game (page)), ==, 0);
}

static void
test_a_slip_is_named (Fixture *self, gconstpointer data)
{
  gpointer page = open_position (self, BOARDS_GOAL_WIN_ENDGAME, "W:WK14,K29:BK6", "29-25");
  BoardsMove move = move_of (italian (), boards_board_model_get_position (page), "14-10");

  boards_game_model_move (page, &move);
  WAIT_UNTIL (is_logged (self, "Try another move."));
  assert_text (page, "message",
               "The move 14-10 lets the win slip: it only draws. The other side then plays 6x13. "
               "Try another move.");
  g_assert_cmpuint (get_marks (page).n_arrows, ==, 2);
  g_assert_cmpuint (boards_game_get_n_plies (boards_game_model_get_game (page)), ==, 0);
  assert_text (page, "status-heading", "Your last try would only draw");
  make_moves (self, "29-25");
  assert_text (page, "status-heading", "You can win. Play it to the end.");
}

static void
test_undo (Fixture *self, gconstpointer data)
{
  gpointer page = open_position (self, BOARDS_GOAL_WIN_ENDGAME, "W:WK29,K32:BK4", "29-25");
  BoardsGame *game = boards_game_model_get_game (page);

  g_assert_false (get_boolean (page, "can-undo"));
  for (guint i = 0; i < 3; i++)
    play_best_move (self);

  boards_endgame_model_undo (page);
  boards_endgame_model_undo (page);
  g_assert_cmpuint (boards_game_get_n_plies (game), ==, 2);
  g_assert_true (is_logged (self, "The move was taken back."));
  assert_notified (self);

  g_assert_cmpstr (play_to_the_finish (self)->heading, ==, "You won the ending!");
  g_assert_false (get_boolean (page, "can-undo"));
}

static void
test_missing_tables (Fixture *self, gconstpointer data)
{
  gpointer list = open_list (self);
  g_autofree char *lack = boards_endgame_list_model_describe_lack (list, THREE_AGAINST_TWO);

  g_assert_null (boards_endgame_list_model_describe_lack (list, 0));
  g_assert_cmpstr (lack, ==,
                   "This ending needs “Larger endgame tables”, which you can make in Preferences.");
  boards_endgame_list_model_open (list, 2 * THREE_AGAINST_TWO);
  assert_text (list, "subtitle", "Italian Draughts");
}

static void
test_left_while_finding (Fixture *self, gconstpointer data)
{
  boards_endgame_list_model_open (open_list (self), 1);
  go_back (self);
  boards_attempt_model_next (
      open_position (self, BOARDS_GOAL_WIN_ENDGAME, "W:WK14,K29:BK6", "29-25"));
  go_back (self);

  /* The two that were left have had as long as this one. */
  boards_endgame_list_model_open (open_list (self), 1);
  WAIT_UNTIL (BOARDS_IS_ENDGAME_MODEL (get_page (self)));
  g_assert_true (BOARDS_IS_ENDGAME_LIST_MODEL (go_back (self)));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);

  add_test ("/endgame-model/win-and-go-on", test_win_and_go_on);
  add_test ("/endgame-model/hold-a-draw", test_hold_a_draw);
  add_test ("/endgame-model/a-slip-is-named", test_a_slip_is_named);
  add_test ("/endgame-model/undo", test_undo);
  add_test ("/endgame-model/missing-tables", test_missing_tables);
  add_test ("/endgame-model/left-while-finding", test_left_while_finding);

  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-study-model.h"
#include "model-fixture.h"

static void
test_variations (Fixture *self, gconstpointer data)
{
  gpointer page = g_object_ref (paste (self, ONE_GAME));
  guint n_changes = 0;

  count_signal (page, "notify::has-variations", &n_changes);
  assert_text (page, "players", "Ana – Ion");
  make_moves (self, "22-18 12-16");
  g_assert_cmpuint (n_changes, ==, 1);
  assert_showing_changes_nothing (self);

  boards_game_model_leave_variation (page);
  assert_line (boards_game_model_get_game (page), "22-18 11-15");
  boards_game_model_next_variation (page);
  assert_line (boards_game_model_get_game (page), "22-18 12-16");

  /* A variation can also be entered from the move before it. */
  boards_game_model_leave_variation (page);
  boards_game_model_go_back_one (page);
  boards_game_model_next_variation (page);
  assert_line (boards_game_model_get_game (page), "22-18 12-16");

  go_back (self);
  boards_navigator_answer (self->navigator, BOARDS_ANSWER_DISCARD);
  WAIT_UNTIL (get_page (self) != page);
  g_assert_finalize_object (page);
}

static void
test_fault_is_shown_once (Fixture *self, gconstpointer data)
{
  paste (self, "[GameType \"22\"]\n1. 22-18 1-32 *\n");
  assert_contains (self->log->str, "page-message: Line 2, column 10: ");
  assert_showing_changes_nothing (self);
}

static void
test_analysis_stops_when_hidden (Fixture *self, gconstpointer data)
{
  gpointer page = paste (self, ONE_GAME);
  BoardsAnalyst *analyst;

  boards_analysis_model_speak_lines (boards_study_model_get_analysis (page));
  WAIT_UNTIL (is_logged (self, "speak: Line 1: "));
  g_assert_cmpuint (get_marks (page).n_arrows, ==, 1);

  analyst =
      g_object_ref (boards_analysis_model_get_analyst (boards_study_model_get_analysis (page)));
  open_route (self, (BoardsRoute){ BOARDS_ROUTE_HISTORY });
  g_assert_null (boards_analysis_model_get_analyst (boards_study_model_get_analysis (page)));
  g_assert_finalize_object (analyst);

  g_assert_true (get_boolean (go_back (self), "analysis"));
  g_assert_true (boards_analyst_is_thinking (
      boards_analysis_model_get_analyst (boards_study_model_get_analysis (page))));
  g_object_set (page, "analysis", FALSE, NULL);
  g_assert_null (boards_analysis_model_get_analyst (boards_study_model_get_analysis (page)));
}

static void
test_line_is_tried_while_analysis_is_on (Fixture *self, gconstpointer data)
{
  gpointer page = paste (self, "B:WK22,K23:BK1");
  BoardsGame *game = boards_game_model_get_game (page);

  g_object_set (page, "analysis", TRUE, NULL);
  WAIT_UNTIL (!boards_analyst_is_thinking (
      boards_analysis_model_get_analyst (boards_study_model_get_analysis (page))));
  boards_analysis_model_try_line (boards_study_model_get_analysis (page), 1);
  assert_contains (self->log->str, "speak: There are not that many lines here.");

  boards_analysis_model_try_line (boards_study_model_get_analysis (page), 0);
  g_assert_true (get_boolean (page, "trying"));
  assert_text (page, "status-detail",
               "The underlined moves are only being tried. They are not in the game yet.");
  g_assert_true (boards_annotation_model_get_tried_move (
                     boards_study_model_get_annotation (page)) == boards_game_get_node (game));
  g_assert_cmpstr (boards_game_get_node (game)->comment, ==, "White wins in 5 moves.");
  g_assert_cmpuint (boards_game_get_n_plies (game), ==, 10);

  g_object_set (page, "analysis", FALSE, NULL);
  g_assert_cmpuint (boards_game_get_n_plies (game), ==, 0);
}

static void
test_rounds (Fixture *self, gconstpointer data)
{
  gpointer page = start_match (self, queen_knight (), NULL, NULL);
  g_autoptr (GPtrArray) rounds = NULL;
  g_autoptr (GFile) file = make_file ("rounds.pgn", "");

  make_moves (self, "d1d3 e5d3");
  boards_local_match_model_go_on (page);
  make_moves (self, "d1d2");
  rounds = boards_match_data_write (boards_match_model_get_data (page));

  page = open_route (self, (BoardsRoute){ BOARDS_ROUTE_REPLAY, .rounds = rounds });
  g_assert_false (get_boolean (page, "has-previous-round"));
  boards_study_model_next_round (page);
  assert_text (page, "subtitle", "Round 2 of 2");
  g_assert_false (get_boolean (page, "has-next-round"));

  boards_board_model_save (page, BOARDS_SAVE_BACK);
  boards_navigator_give_file (self->navigator, file);
  WAIT_UNTIL (is_logged (self, "message: Saved as “rounds.pgn”."));
  g_assert_cmpuint (
      g_list_model_get_n_items (G_LIST_MODEL (boards_page_model_get_collection (page))), ==, 2);
}

static void
test_play_on (Fixture *self, gconstpointer data)
{
  gpointer page = paste (self, TRAP);

  make_moves (self, "22-18");
  boards_study_model_play_on (page);
  g_assert_cmpint (boards_match_model_get_data (get_page (self))->setup.side, ==, BOARDS_BLACK);

  go_back (self);
  boards_game_model_go_to_start (page);
  make_moves (self, "22-19 15x22");
  boards_study_model_play_on (page);
  g_assert_true (get_page (self) == page);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);

  add_test ("/study-model/variations", test_variations);
  add_test ("/study-model/fault-is-shown-once", test_fault_is_shown_once);
  add_test ("/study-model/analysis-stops-when-hidden", test_analysis_stops_when_hidden);
  add_test ("/study-model/line-is-tried-while-analysis-is-on",
            test_line_is_tried_while_analysis_is_on);
  add_test ("/study-model/rounds", test_rounds);
  add_test ("/study-model/play-on", test_play_on);

  return g_test_run ();
}

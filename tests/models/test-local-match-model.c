/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-best-stars.h"
#include "boards-settings.h"
#include "boards-study-model.h"
#include "model-fixture.h"

static const BoardsReport *
get_report (Fixture *self)
{
  const BoardsReport *report;

  g_object_get (get_page (self), "report", &report, NULL);
  return report;
}

static void
test_moves (Fixture *self, gconstpointer data)
{
  gpointer page = g_object_ref (start_match (self, italian (), NULL, NULL));
  guint n_undos = 0, n_redos = 0;

  count_signal (page, "notify::can-undo", &n_undos);
  make_moves (self, "22-18 11-15");
  g_assert_cmpuint (n_undos, ==, 1);
  assert_showing_changes_nothing (self);

  boards_game_model_go_back_one (page);
  g_assert_false (get_boolean (page, "can-move"));
  assert_text (page, "status-heading", "An earlier position");
  assert_showing_changes_nothing (self);
  boards_game_model_refuse_input (page);
  g_assert_true (get_boolean (page, "can-move"));

  count_signal (page, "notify::can-redo", &n_redos);
  boards_local_match_model_undo (page);
  assert_contains (self->log->str, "speak: The move was taken back.\n");
  g_assert_true (get_boolean (page, "can-redo"));
  make_moves (self, "12-16");
  g_assert_cmpuint (n_redos, ==, 2);

  go_back (self);
  g_assert_finalize_object (page);
}

static void
test_help_is_offered_once (Fixture *self, gconstpointer data)
{
  g_assert_true (get_boolean (start_match (self, italian (), NULL, NULL), "offers-help"));
  assert_contains (self->log->str, "speak: Press F1 to learn how to play.\n");
  g_assert_false (get_boolean (start_match (self, italian (), NULL, NULL), "offers-help"));
}

static void
test_clock_stops_when_hidden (Fixture *self, gconstpointer data)
{
  BoardsSetup setup;
  BoardsClock *clock;

  boards_setup_init (&setup, italian ());
  setup.level = NULL;
  setup.time_control = (BoardsTimeControl){ 600, 0 };
  clock = boards_game_model_get_clock (
      open_route (self, (BoardsRoute){ BOARDS_ROUTE_PLAY, .setup = &setup }));
  make_moves (self, "22-18");

  open_route (self, (BoardsRoute){ BOARDS_ROUTE_HISTORY });
  g_assert_false (boards_clock_is_running (clock, BOARDS_BLACK));
  go_back (self);
  g_assert_true (boards_clock_is_running (clock, BOARDS_BLACK));
}

static void
test_resign (Fixture *self, gconstpointer data)
{
  gpointer page = start_match (self, italian (), "1", NULL);

  boards_match_model_ask_to_resign (page);
  open_route (self, (BoardsRoute){ BOARDS_ROUTE_HISTORY });
  boards_navigator_answer (self->navigator, TRUE);
  g_assert_true (get_boolean (go_back (self), "playing"));

  resign (self);
  g_assert_cmpstr (get_report (self)->heading, ==, "The Robot wins");
  assert_sound (self, BOARDS_SOUND_END);
  assert_showing_changes_nothing (self);

  boards_match_model_review (page);
  g_assert_true (BOARDS_IS_STUDY_MODEL (get_page (self)));
  boards_local_match_model_go_on (go_back (self));
  g_assert_null (get_report (self));
}

static void
test_draw (Fixture *self, gconstpointer data)
{
  gpointer page = start_match (self, italian (), NULL, NULL);

  boards_local_match_model_offer_draw (page);
  WAIT_UNTIL (is_logged (self, "question: White Offers a Draw\n"));
  open_route (self, (BoardsRoute){ BOARDS_ROUTE_HISTORY });
  g_assert_false (self->is_asking);
  settle ();
  g_assert_true (get_boolean (go_back (self), "playing"));

  boards_local_match_model_offer_draw (page);
  WAIT_UNTIL (self->is_asking);
  boards_navigator_answer (self->navigator, TRUE);
  WAIT_UNTIL (get_report (self) != NULL);
  g_assert_cmpstr (get_report (self)->heading, ==, "Draw");
}

static void
test_hint (Fixture *self, gconstpointer data)
{
  gpointer page = start_match (self, italian (), NULL, TRAP);

  boards_local_match_model_hint (page);
  g_assert_true (boards_match_model_get_data (page)->helped);
  WAIT_UNTIL (is_logged (self, "speak: Your piece can go here: 18, 19. Ask again for the move."));
  g_assert_cmpuint (get_marks (page).n_arrows, ==, 0);
  boards_local_match_model_hint (page);
  assert_contains (self->log->str, "speak: Try this move: ");
  g_assert_cmpuint (get_marks (page).n_arrows, ==, 1);

  make_moves (self, "22-18");
  g_assert_cmpuint (get_marks (page).n_arrows, ==, 0);
  assert_text (page, "message", NULL);

  /* A search that is under way does not keep the page. */
  boards_local_match_model_hint (g_object_ref (page));
  go_back (self);
  g_assert_finalize_object (page);
}

static void
test_danger (Fixture *self, gconstpointer data)
{
  gpointer page = start_match (self, queen_knight (), NULL, NULL);
  guint n_changes = 0;

  count_signal (page, "notify::danger", &n_changes);
  g_assert_cmpuint (get_marks (page).squares[BOARDS_MARK_DANGER], ==, 0);
  g_object_set (page, "danger", TRUE, NULL);
  g_object_set (page, "danger", TRUE, NULL);
  g_assert_cmpuint (n_changes, ==, 1);
  g_assert_true (boards_square_set_has (get_marks (page).squares[BOARDS_MARK_DANGER],
                                        square_of (queen_knight (), "d3")));
  g_assert_true (boards_match_model_get_data (page)->helped);

  page = start_match (self, italian (), NULL, NULL);
  g_object_set (page, "danger", TRUE, NULL);
  g_assert_false (get_boolean (page, "danger"));
  g_assert_false (boards_match_model_get_data (page)->helped);
}

/* Takes any move that is not safe, which ends the round soon. */
static void
lose_round (Fixture *self)
{
  gpointer page = get_page (self);

  while (get_report (self) == NULL)
    {
      const BoardsPosition *position = boards_board_model_get_position (page);
      BoardsMoveList moves;
      guint index = 0;

      if (get_boolean (page, "can-move"))
        {
          BoardsSquareSet danger = boards_rules_get_danger (queen_knight (), position);

          boards_rules_list_moves (queen_knight (), position, &moves);
          while (index + 1 < moves.length &&
                 !boards_square_set_has (danger, moves.moves[index].path.squares[1]))
            index++;
          boards_game_model_move (page, &moves.moves[index]);
          WAIT_UNTIL (!get_boolean (page, "can-move"));
        }
      WAIT_UNTIL (get_boolean (page, "can-move") || get_report (self) != NULL);
    }
}

static void
test_records (Fixture *self, gconstpointer data)
{
  for (int helped = TRUE; helped >= FALSE; helped--)
    {
      gpointer page = start_match (self, queen_knight (), "perfect", NULL);
      const BoardsMatchData *match = boards_match_model_get_data (page);

      lose_round (self);
      g_assert_cmpstr (get_report (self)->next_label, ==, "Next Round");
      g_object_set (page, "danger", helped, NULL);
      boards_local_match_model_go_on (page);
      lose_round (self);

      g_assert_cmpuint (boards_match_data_get_total_stars (match), >, 0);
      g_assert_cmpuint (boards_best_stars_get (queen_knight (), match->setup.level), ==,
                        helped ? 0 : boards_match_data_get_total_stars (match));
      if (helped)
        g_assert_cmpstr (get_report (self)->note, ==,
                         "A match sets no record if you undo a move or take a hint.");
      else
        assert_showing_changes_nothing (self);
    }
}

static void
test_resign_after_the_end (Fixture *self, gconstpointer data)
{
  gpointer page = start_match (self, italian (), "1", TRAP);
  g_autoptr (GListModel) history = NULL;

  make_moves (self, "22-19");
  boards_match_model_ask_to_resign (page);
  WAIT_UNTIL (get_report (self) != NULL);
  boards_navigator_answer (self->navigator, TRUE);

  g_assert_false (boards_ending_is_forfeit (
      boards_game_get_final_outcome (boards_game_model_get_game (page)).ending));
  history = list_history (self->store, NULL);
  g_assert_cmpuint (g_list_model_get_n_items (history), ==, 1);
}

static void
test_hint_ends_with_the_round (Fixture *self, gconstpointer data)
{
  gpointer page = start_match (self, italian (), NULL, TRAP);

  boards_local_match_model_hint (page);
  WAIT_UNTIL (is_logged (self, "speak: Your piece can go here"));
  resign (self);
  g_assert_cmpuint (get_marks (page).squares[BOARDS_MARK_POINTED], ==, 0);
  assert_text (page, "message", NULL);
}

/* The book has no such position, and no search proves its result. */
static void
test_move_now (Fixture *self, gconstpointer data)
{
  gpointer page = start_match (self, italian (), "6", "W:W21-31:B2-12");
  BoardsGame *game = boards_game_model_get_game (page);
  g_autoptr (GTimer) timer = g_timer_new ();

  assert_text (page, "subtitle", "Champion Robot · Up to 2 seconds a move");
  g_settings_set_string (boards_settings_get (), "thinking-time", "60");
  assert_text (page, "subtitle", "Champion Robot · 60 seconds a move");
  g_assert_true (get_boolean (page, "has-slow-robot"));
  g_assert_false (get_boolean (page, "can-hurry"));

  /* Without a choice of time, it would have moved by then. */
  make_moves (self, "21-17");
  WAIT_UNTIL (get_boolean (page, "can-hurry"));
  assert_notified (self);
  g_usleep (5 * G_USEC_PER_SEC / 2);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  g_assert_true (get_boolean (page, "can-hurry"));

  boards_local_match_model_move_now (page);
  WAIT_UNTIL (boards_game_get_n_plies (game) == 2);
  g_assert_cmpfloat (g_timer_elapsed (timer, NULL), <, 60);
  g_assert_false (get_boolean (page, "can-hurry"));
  assert_notified (self);

  g_settings_reset (boards_settings_get (), "thinking-time");
  g_assert_false (
      get_boolean (start_match (self, queen_knight (), "perfect", NULL), "has-slow-robot"));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);

  add_test ("/local-match-model/moves", test_moves);
  add_test ("/local-match-model/help-is-offered-once", test_help_is_offered_once);
  add_test ("/local-match-model/clock-stops-when-hidden", test_clock_stops_when_hidden);
  add_test ("/local-match-model/resign", test_resign);
  add_test ("/local-match-model/draw", test_draw);
  add_test ("/local-match-model/hint", test_hint);
  add_test ("/local-match-model/danger", test_danger);
  add_test ("/local-match-model/records", test_records);
  add_test ("/local-match-model/resign-after-the-end", test_resign_after_the_end);
  add_test ("/local-match-model/hint-ends-with-the-round", test_hint_ends_with_the_round);
  add_test ("/local-match-model/move-now", test_move_now);

  return g_test_run ();
}

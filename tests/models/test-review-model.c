/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "annotation-helpers.h"

/* The queen walks into the knight. */
static BoardsReviewModel *
begin_review (Fixture *self)
{
  start_match (self, queen_knight (), NULL, NULL);
  make_moves (self, "d1d3 e5d3");
  boards_match_model_review (get_page (self));
  return boards_study_model_get_review (get_page (self));
}

static void
test_mistake (Fixture *self, gconstpointer data)
{
  BoardsReviewModel *review = begin_review (self);
  gpointer page = get_page (self);
  guint n_changes = 0;

  count_signal (review, "notify::working", &n_changes);
  WAIT_UNTIL (n_changes > 0);
  assert_text (review, "summary", "1 mistake");
  assert_contains (self->log->str, "speak: 1 mistake\nspeak: Move 1.\n");
  g_assert_cmpuint (get_marks (page).n_arrows, ==, 2);
  assert_showing_changes_nothing (self);
  g_assert_cmpuint (n_changes, ==, 1);

  /* The analysis has its own best move, and the mistake stays crossed out. */
  g_object_set (page, "analysis", TRUE, NULL);
  WAIT_UNTIL (boards_analysis_model_get_line (boards_study_model_get_analysis (page), 0) != NULL);
  g_assert_cmpuint (get_marks (page).n_arrows, ==, 2);
  g_assert_cmpint (get_marks (page).arrows[1].kind, ==, BOARDS_ARROW_REFUSED);
  g_object_set (page, "analysis", FALSE, NULL);

  boards_game_model_go_forward_one (page);
  g_assert_true (get_boolean (page, "can-retry"));
  boards_study_model_retry (page);
  g_assert_cmpint (boards_match_model_get_data (get_page (self))->setup.side, ==, BOARDS_WHITE);
}

static void
test_player_is_left_where_they_went (Fixture *self, gconstpointer data)
{
  BoardsReviewModel *review = begin_review (self);

  boards_game_model_go_to_end (get_page (self));
  WAIT_UNTIL (!boards_review_model_is_working (review));
  g_assert_cmpuint (get_uint (review, "ply"), ==, 2);
  boards_review_model_seek_mistake (review, TRUE);
  g_assert_cmpuint (get_uint (review, "ply"), ==, 0);
}

static void
test_stop (Fixture *self, gconstpointer data)
{
  BoardsReviewModel *review = g_object_ref (begin_review (self));

  boards_review_model_toggle (boards_study_model_get_review (get_page (self)));
  assert_contains (self->log->str, "speak: The review was stopped.\n");
  g_assert_false (boards_review_model_is_active (review));

  /* A review that is under way does not keep the page. */
  boards_review_model_toggle (boards_study_model_get_review (get_page (self)));
  go_back (self);
  g_assert_finalize_object (review);
}

static void
review_page (Fixture *self)
{
  boards_review_model_toggle (boards_study_model_get_review (get_page (self)));
  WAIT_UNTIL (!boards_review_model_is_working (boards_study_model_get_review (get_page (self))));
}

static void
test_notes_are_one_step_of_undo (Fixture *self, gconstpointer data)
{
  gpointer page = paste (self, "[Variant \"Queen vs Knight\"]\n1. Qd3 Nxd3 0-1");
  g_autoptr (GFile) file = make_file ("notes.pgn", "");
  g_autofree char *plain = write_game (self);
  g_autofree char *undone = NULL;
  g_autofree char *saved = NULL;

  review_page (self);
  assert_text (boards_study_model_get_review (page), "loss",
               "The game was lost on move 1, with Qd3.");
  assert_contains (self->spoken->str, "The game was lost on move 1, with Qd3.");
  g_assert_true (get_boolean (page, "modified"));
  boards_annotation_model_undo (get_annotation (self));
  g_assert_false (get_boolean (boards_study_model_get_review (page), "active"));
  undone = write_game (self);
  g_assert_cmpstr (undone, ==, plain);
  g_assert_false (get_boolean (page, "modified"));

  boards_annotation_model_redo (get_annotation (self));
  assert_text (boards_study_model_get_review (page), "summary", "1 mistake");
  boards_board_model_save (page, BOARDS_SAVE_BACK);
  boards_navigator_give_file (self->navigator, file);
  WAIT_UNTIL (is_logged (self, "“notes.pgn”."));
  g_assert_true (g_file_load_contents (file, NULL, &saved, NULL, NULL, NULL));
  assert_contains (saved, "The better line:");

  boards_annotation_model_undo (get_annotation (self));
  g_assert_true (get_boolean (page, "modified"));
}

static void
test_deeper (Fixture *self, gconstpointer data)
{
  gpointer page = paste (self, "[FEN \"" TRAP "\"]\n1. 22-19 15x22 0-1");
  BoardsReviewModel *review = boards_study_model_get_review (page);
  g_autofree char *text = NULL;

  g_assert_false (get_boolean (review, "can-deepen"));
  review_page (self);
  g_assert_true (get_boolean (review, "can-deepen"));

  boards_review_model_start_deep (review);
  WAIT_UNTIL (!boards_review_model_is_working (review));
  g_assert_false (get_boolean (review, "can-deepen"));

  /* Opened again, the game still has that review. */
  text = write_game (self);
  review = boards_study_model_get_review (paste (self, text));
  g_assert_false (get_boolean (get_page (self), "modified"));
  g_assert_true (get_boolean (review, "active"));
  g_assert_false (get_boolean (review, "can-deepen"));

  boards_review_model_toggle (review);
  assert_contains (self->log->str, "Replace the deeper review?");
  boards_navigator_answer (self->navigator, BOARDS_ANSWER_DECLINE);
  g_assert_false (boards_review_model_is_working (review));

  boards_review_model_toggle (review);
  boards_navigator_answer (self->navigator, BOARDS_ANSWER_ACCEPT);
  g_assert_true (boards_review_model_is_working (review));
  boards_review_model_toggle (review);
  g_assert_false (boards_review_model_is_working (review));
  g_assert_true (get_boolean (review, "active"));
}

/* The second mistake follows the first, whose variations are then those of the last move. */
static void
test_other_move_shows_the_better_line (Fixture *self, gconstpointer data)
{
  gpointer page = paste (self, "[Variant \"Queen vs Knight\"]\n1. Qd5 Nd7 *");
  BoardsReviewModel *review = boards_study_model_get_review (page);

  boards_review_model_seek_mistake (review, TRUE);
  assert_contains (self->log->str, "speak: First press V to find the mistakes.");
  review_page (self);

  for (guint ply = 0; ply < 2; ply++)
    {
      g_assert_true (get_boolean (page, "has-variations"));
      boards_game_model_next_variation (page);
      g_assert_cmpuint (boards_game_get_ply (get_game (self)), ==, ply + 1);
      assert_contains (boards_game_get_node (get_game (self))->preface, "The better line:");
      boards_review_model_seek_mistake (review, TRUE);
      assert_notified (self);
    }
}

static void
test_unasked_notes_have_a_reminder (Fixture *self, gconstpointer data)
{
  BoardsReviewModel *review = begin_review (self);
  g_autoptr (GFile) file = make_file ("notes.pgn", "");

  WAIT_UNTIL (!boards_review_model_is_working (review));
  g_assert_false (get_boolean (get_page (self), "modified"));
  assert_text (review, "reminder", "Save the game to keep these notes.");

  boards_board_model_save (get_page (self), BOARDS_SAVE_BACK);
  boards_navigator_give_file (self->navigator, file);
  WAIT_UNTIL (is_logged (self, "“notes.pgn”."));
  assert_text (review, "reminder", NULL);
}

static void
test_variation_in_view_is_replaced (Fixture *self, gconstpointer data)
{
  gpointer page = paste (self, "[Variant \"Queen vs Knight\"]\n1. Qd3 Nxd3 0-1");

  review_page (self);
  boards_game_model_go_forward_one (page);
  boards_game_model_next_variation (page);
  boards_game_model_go_forward_one (page);
  review_page (self);
  assert_line (get_game (self), "d1d3 e5d3");

  boards_annotation_model_undo (get_annotation (self));
  g_assert_true (get_boolean (get_annotation (self), "in-variation"));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);

  add_test ("/review-model/mistake", test_mistake);
  add_test ("/review-model/player-is-left-where-they-went", test_player_is_left_where_they_went);
  add_test ("/review-model/stop", test_stop);
  add_test ("/review-model/notes-are-one-step-of-undo", test_notes_are_one_step_of_undo);
  add_test ("/review-model/other-move-shows-the-better-line",
            test_other_move_shows_the_better_line);
  add_test ("/review-model/unasked-notes-have-a-reminder", test_unasked_notes_have_a_reminder);
  add_test ("/review-model/deeper", test_deeper);
  add_test ("/review-model/variation-in-view-is-replaced", test_variation_in_view_is_replaced);

  return g_test_run ();
}

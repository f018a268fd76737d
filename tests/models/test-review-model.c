/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-study-model.h"
#include "model-fixture.h"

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

  boards_study_model_toggle_review (get_page (self));
  assert_contains (self->log->str, "speak: The review was stopped.\n");
  g_assert_false (boards_review_model_is_active (review));

  /* A review that is under way does not keep the page. */
  boards_study_model_toggle_review (get_page (self));
  go_back (self);
  g_assert_finalize_object (review);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);

  add_test ("/review-model/mistake", test_mistake);
  add_test ("/review-model/player-is-left-where-they-went", test_player_is_left_where_they_went);
  add_test ("/review-model/stop", test_stop);

  return g_test_run ();
}

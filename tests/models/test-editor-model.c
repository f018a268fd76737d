/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-editor-model.h"
#include "boards-registry.h"
#include "boards-setup-model.h"
#include "boards-study-model.h"
#include "model-fixture.h"

static gpointer
open_editor (Fixture *self, const char *position)
{
  paste (self, position);
  return open_route (self, (BoardsRoute){ BOARDS_ROUTE_EDITOR });
}

static void
test_edit_and_undo (Fixture *self, gconstpointer data)
{
  gpointer page = g_object_ref (open_editor (self, TRAP));
  guint n_texts = 0;

  count_signal (page, "notify::text", &n_texts);
  boards_editor_model_use_tool (page, square_of (italian (), "30"));
  assert_text (page, "text", "W:W22,30:B4,15");
  assert_contains (self->log->str, "speak: 30, white man\n");
  boards_editor_model_move_piece (page, square_of (italian (), "4"), BOARDS_NO_SQUARE);
  g_object_set (page, "turn", BOARDS_BLACK, NULL);
  g_object_set (page, "turn", BOARDS_BLACK, NULL);
  assert_text (page, "text", "B:W22,30:B15");
  g_assert_cmpuint (n_texts, ==, 3);
  assert_showing_changes_nothing (self);

  g_object_set (page, "game", boards_registry_get_index (queen_knight ()), NULL);
  assert_text (page, "subtitle", "Queen vs Knight");
  for (guint i = 0; i < 4; i++)
    boards_editor_model_undo (page);
  assert_text (page, "text", TRAP);
  g_assert_false (get_boolean (page, "can-undo"));

  go_back (self);
  g_assert_finalize_object (page);
}

static void
test_only_one_queen (Fixture *self, gconstpointer data)
{
  gpointer page = open_editor (self, "8/8/8/4n3/8/8/8/3Q4 w - - 0 1");

  boards_editor_model_use_tool (page, square_of (queen_knight (), "a2"));
  assert_text (page, "text", "8/8/8/4n3/8/8/Q7/8 w - - 0 1");
}

static void
test_refusals (Fixture *self, gconstpointer data)
{
  gpointer page = open_editor (self, TRAP);

  boards_editor_model_use_tool (page, square_of (italian (), "22") ^ 1);
  assert_text (page, "message", "Pieces can only stand on the dark squares.");

  g_string_truncate (self->log, 0);
  g_object_set (page, "text", "W:W99", NULL);
  boards_editor_model_apply_text (page);
  assert_contains (self->log->str, "speak: ");
  assert_text (page, "text", "W:W99");
  g_assert_false (get_boolean (page, "can-undo"));

  boards_editor_model_clear (page);
  g_assert_false (get_boolean (page, "can-play"));
  g_assert_null (boards_setup_model_new_from_here (page));
  assert_showing_changes_nothing (self);
}

static void
test_play_and_study (Fixture *self, gconstpointer data)
{
  gpointer page = open_editor (self, "B:W22:B4");
  g_autoptr (BoardsSetupModel) setup = NULL;

  boards_board_model_flip (page);
  boards_editor_model_study (page);
  g_assert_true (BOARDS_IS_STUDY_MODEL (get_page (self)));
  g_assert_true (get_boolean (get_page (self), "flipped"));

  setup = boards_setup_model_new_from_here (go_back (self));
  boards_setup_model_play (setup, self->navigator);
  g_assert_cmpint (boards_match_model_get_data (get_page (self))->setup.side, ==, BOARDS_BLACK);
  g_assert_true (go_back (self) == page);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);

  add_test ("/editor-model/edit-and-undo", test_edit_and_undo);
  add_test ("/editor-model/only-one-queen", test_only_one_queen);
  add_test ("/editor-model/refusals", test_refusals);
  add_test ("/editor-model/play-and-study", test_play_and_study);

  return g_test_run ();
}

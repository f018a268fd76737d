/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-game-card-model.h"
#include "model-fixture.h"

static void
test_choices (Fixture *self, gconstpointer data)
{
  BoardsGameCardModel *card = boards_game_card_model_new (self->navigator, italian ());
  const BoardsSetup *setup;
  guint n_clocks = 0;

  g_assert_cmpuint (self->n_settings_changes, ==, 0);
  count_signal (boards_game_card_model_get_choices (card), "notify::clock", &n_clocks);
  g_object_set (card, "opponent", 0, NULL);
  g_object_set (boards_game_card_model_get_choices (card), "side", BOARDS_BLACK, "clock", 3, NULL);
  g_object_set (boards_game_card_model_get_choices (card), "clock", 3, NULL);
  g_assert_cmpuint (n_clocks, ==, 1);
  g_assert_finalize_object (card);

  card = boards_game_card_model_new (self->navigator, italian ());
  g_assert_cmpuint (get_uint (boards_game_card_model_get_choices (card), "clock"), ==, 3);
  boards_game_card_model_play (card);
  setup = &boards_match_model_get_data (get_page (self))->setup;
  g_assert_cmpstr (setup->level->id, ==, "1");
  g_assert_cmpint (setup->side, ==, BOARDS_BLACK);
  g_assert_cmpuint (setup->time_control.seconds, ==, 300);
  g_assert_finalize_object (card);
}

static void
test_unfinished (Fixture *self, gconstpointer data)
{
  BoardsGameCardModel *card = boards_game_card_model_new (self->navigator, italian ());
  guint n_changes = 0;

  count_signal (card, "notify::unfinished", &n_changes);
  start_match (self, italian (), NULL, TRAP);
  make_moves (self, "22-18");
  go_back (self);
  assert_text (card, "preview", "B:W18:B4,15");
  g_assert_cmpuint (n_changes, ==, 1);

  boards_game_card_model_continue (card);
  assert_line (boards_game_model_get_game (get_page (self)), "22-18");
  resign (self);
  g_assert_false (get_boolean (card, "unfinished"));
  g_assert_cmpuint (n_changes, ==, 2);
  g_assert_finalize_object (card);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);

  add_test ("/game-card-model/choices", test_choices);
  add_test ("/game-card-model/unfinished", test_unfinished);

  return g_test_run ();
}

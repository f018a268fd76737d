/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-editor-model.h"
#include "boards-home-model.h"
#include "boards-puzzle-model.h"
#include "boards-registry.h"
#include "boards-saved-match.h"
#include "boards-study-model.h"
#include "model-fixture.h"

static void
test_one_local_match (Fixture *self, gconstpointer data)
{
  gpointer first = g_object_ref (start_match (self, italian (), NULL, NULL));

  make_moves (self, "22-18");
  open_route (self, (BoardsRoute){ BOARDS_ROUTE_EDITOR });
  start_match (self, queen_knight (), NULL, NULL);
  g_assert_finalize_object (first);
  g_assert_true (BOARDS_IS_EDITOR_MODEL (go_back (self)));
  g_assert_true (BOARDS_IS_HOME_MODEL (go_back (self)));

  open_route (self, (BoardsRoute){ BOARDS_ROUTE_RESUME, italian () });
  assert_line (boards_game_model_get_game (get_page (self)), "22-18");
}

static void
test_unsaved_move_is_kept (Fixture *self, gconstpointer data)
{
  BoardsGame *game = boards_game_model_get_game (start_match (self, italian (), NULL, NULL));
  BoardsMove move = move_of (italian (), boards_game_get_position (game), "22-18");
  g_autoptr (GListModel) history = NULL;
  guint n_saves = 0;

  count_signal (self->autosave, "changed", &n_saves);
  boards_game_model_move (get_page (self), &move);
  WAIT_UNTIL (n_saves > 0);
  g_signal_handlers_disconnect_by_data (self->autosave, &n_saves);

  open_route (self, (BoardsRoute){ BOARDS_ROUTE_RESUME, italian () });
  assert_line (boards_game_model_get_game (get_page (self)), "22-18");
  open_route (self, (BoardsRoute){ BOARDS_ROUTE_NEW_GAME });
  history = list_history (self->store, NULL);
  g_assert_cmpuint (g_list_model_get_n_items (history), ==, 1);
}

static void
test_new_game_from_history (Fixture *self, gconstpointer data)
{
  for (guint i = 0; i < boards_registry_get_n_games (); i++)
    {
      BoardsRules *rules = boards_registry_get_game (i);

      /* The game that was last in view */
      open_route (self, (BoardsRoute){ BOARDS_ROUTE_PUZZLES, rules });
      go_back (self);
      open_route (self, (BoardsRoute){ BOARDS_ROUTE_HISTORY });
      open_route (self, (BoardsRoute){ BOARDS_ROUTE_NEW_GAME });
      g_assert_true (boards_match_model_get_data (get_page (self))->setup.rules == rules);
      g_assert_nonnull (boards_match_model_get_data (get_page (self))->setup.level);

      /* Like the match underneath */
      start_match (self, rules, NULL, NULL);
      open_route (self, (BoardsRoute){ BOARDS_ROUTE_HISTORY });
      open_route (self, (BoardsRoute){ BOARDS_ROUTE_NEW_GAME });
      g_assert_true (boards_match_model_get_data (get_page (self))->setup.rules == rules);
      g_assert_null (boards_match_model_get_data (get_page (self))->setup.level);

      while (boards_navigator_can_go_back (self->navigator))
        go_back (self);
    }
}

static void
assert_way_up (Fixture *self,
               BoardsRules *rules,
               const char *level,
               const char *start,
               gboolean flipped)
{
  gpointer match = start_match (self, rules, level, start);
  g_autoptr (GPtrArray) rounds = boards_match_data_write (boards_match_model_get_data (match));
  g_autofree char *text = boards_saved_match_format (rounds);

  g_assert_cmpint (get_boolean (match, "flipped"), ==, flipped);
  open_route (self, (BoardsRoute){ BOARDS_ROUTE_REVIEW, .rounds = rounds });
  g_assert_cmpint (get_boolean (get_page (self), "flipped"), ==, flipped);
  open_route (self, (BoardsRoute){ BOARDS_ROUTE_REPLAY, .rounds = rounds });
  g_assert_cmpint (get_boolean (get_page (self), "flipped"), ==, flipped);
  g_assert_cmpint (get_boolean (paste (self, text), "flipped"), ==, flipped);
}

static void
test_way_up (Fixture *self, gconstpointer data)
{
  assert_way_up (self, italian (), "1", NULL, FALSE);
  assert_way_up (self, italian (), "1", "B:W22:B4,11", TRUE);
  assert_way_up (self, italian (), NULL, "B:W22:B4,11", FALSE);
  assert_way_up (self, queen_knight (), "gentle", "8/8/8/4n3/8/8/8/3Q4 b - - 0 1", FALSE);
}

static void
test_way_up_in_puzzles (Fixture *self, gconstpointer data)
{
  for (guint i = 0; i < boards_registry_get_n_games (); i++)
    {
      BoardsRules *rules = boards_registry_get_game (i);
      const BoardsGameInfo *info = boards_rules_get_info (rules);

      for (guint index = 0; index < info->n_puzzles; index++)
        {
          gpointer puzzle = boards_puzzle_model_new (self->navigator, rules, index);
          BoardsSide side = boards_board_model_get_position (puzzle)->turn;

          g_assert_cmpint (get_boolean (puzzle, "flipped"), ==,
                           info->n_rounds == 1 && side == BOARDS_BLACK);
          g_assert_finalize_object (puzzle);
        }
    }
}

static void
test_editor_takes_the_view (Fixture *self, gconstpointer data)
{
  g_assert_true (BOARDS_IS_STUDY_MODEL (paste (self, " " TRAP "\n")));
  boards_board_model_flip (get_page (self));
  open_route (self, (BoardsRoute){ BOARDS_ROUTE_EDITOR });
  assert_text (get_page (self), "text", TRAP);
  g_assert_true (get_boolean (get_page (self), "flipped"));

  open_route (self, (BoardsRoute){ BOARDS_ROUTE_TEXT, .text = "B:W22:B4" });
  assert_text (get_page (self), "text", "B:W22:B4");
}

static void
test_faulty_position (Fixture *self, gconstpointer data)
{
  boards_navigator_show (self->navigator);
  open_route (self, (BoardsRoute){ BOARDS_ROUTE_TEXT, .text = "W:W99:B1" });
  assert_contains (self->log->str, "error: Cannot Open “Pasted Text” | ");
  g_assert_true (BOARDS_IS_HOME_MODEL (get_page (self)));
  assert_showing_changes_nothing (self);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);

  add_test ("/router/one-local-match", test_one_local_match);
  add_test ("/router/unsaved-move-is-kept", test_unsaved_move_is_kept);
  add_test ("/router/new-game-from-history", test_new_game_from_history);
  add_test ("/router/way-up", test_way_up);
  add_test ("/router/way-up-in-puzzles", test_way_up_in_puzzles);
  add_test ("/router/editor-takes-the-view", test_editor_takes_the_view);
  add_test ("/router/faulty-position", test_faulty_position);

  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-course-model.h"
#include "boards-editor-model.h"
#include "boards-endgame-list-model.h"
#include "boards-history-model.h"
#include "boards-puzzle-list-model.h"
#include "boards-puzzle-model.h"
#include "boards-registry.h"
#include "boards-setup-model.h"
#include "boards-study-model.h"
#include "model-fixture.h"

#define N_STEPS 2000
#define STEPS_BETWEEN_DISK_CHECKS 200

/* The sequence follows from the test's seed, though not the moments at which threads finish. */
static guint
pick (guint count)
{
  return g_test_rand_int_range (0, (int) count);
}

static void
open_any_route (Fixture *self)
{
  static const char *const texts[] = { TRAP, (ONE_GAME), (TWO_GAMES), "W:W99", "1. nothing" };
  static const BoardsRouteKind kinds[] = { BOARDS_ROUTE_NEW_GAME, BOARDS_ROUTE_PLAY,
                                           BOARDS_ROUTE_RESUME,   BOARDS_ROUTE_PUZZLES,
                                           BOARDS_ROUTE_HISTORY,  BOARDS_ROUTE_EDITOR,
                                           BOARDS_ROUTE_TEXT,     BOARDS_ROUTE_COURSE,
                                           BOARDS_ROUTE_ENDGAMES };
  BoardsRules *rules = boards_registry_get_game (pick (boards_registry_get_n_games ()));
  BoardsSetup setup;

  boards_setup_init (&setup, rules);
  setup.level = pick (3) == 0 ? &boards_rules_get_info (rules)->levels[0] : NULL;
  if (boards_rules_get_info (rules)->competitive && pick (2) == 0)
    setup.time_control = (BoardsTimeControl){ 600, 5 };
  open_route (self, (BoardsRoute){ kinds[pick (G_N_ELEMENTS (kinds))], rules, &setup,
                                   .text = texts[pick (G_N_ELEMENTS (texts))] });
}

static void
use_board (gpointer page)
{
  BoardsMoveList moves;

  boards_rules_list_moves (boards_page_model_get_rules (page),
                           boards_board_model_get_position (page), &moves);
  if (pick (8) == 0)
    boards_game_model_go_back_one (page);
  else if (!get_boolean (page, "can-move"))
    boards_game_model_refuse_input (page);
  else if (boards_game_get_outcome (boards_game_model_get_game (page)).result == BOARDS_RESULT_NONE)
    boards_game_model_move (page, &moves.moves[pick (moves.length)]);
}

static void
use_match (gpointer page)
{
  guint choice = pick (8);

  if (choice == 0 && get_boolean (page, "can-undo"))
    boards_local_match_model_undo (page);
  else if (choice == 1 && get_boolean (page, "can-redo"))
    boards_local_match_model_redo (page);
  else if (choice == 2 && get_boolean (page, "can-concede"))
    boards_match_model_ask_to_resign (page);
  else if (choice == 3 && get_boolean (page, "can-concede"))
    boards_local_match_model_offer_draw (page);
  else if (choice == 4 && get_boolean (page, "playing"))
    boards_local_match_model_hint (page);
  else if (choice == 5 && get_boolean (page, "can-review"))
    boards_match_model_review (page);
  else if (!get_boolean (page, "playing"))
    boards_local_match_model_go_on (page);
  else
    g_object_set (page, "danger", pick (2), NULL);
}

static void
use_study (gpointer page)
{
  guint choice = pick (5);

  if (choice == 0)
    g_object_set (page, "analysis", pick (2), NULL);
  else if (choice == 1 && get_boolean (page, "has-moves"))
    boards_review_model_toggle (boards_study_model_get_review (page));
  else if (choice == 2)
    g_object_set (page, "round", pick (2), NULL);
  else if (choice == 3)
    boards_study_model_play_on (page);
  else
    boards_game_model_next_variation (page);
}

static void
use_history (gpointer page)
{
  g_autoptr (GListModel) entries = NULL;
  g_autoptr (BoardsHistoryEntry) entry = NULL;
  guint choice = pick (3);

  g_object_get (page, "entries", &entries, NULL);
  entry = entries != NULL ? g_list_model_get_item (entries, pick (3)) : NULL;
  if (choice == 0 && get_boolean (page, "can-restore"))
    boards_history_model_restore (page);
  else if (choice == 1)
    boards_history_model_delete (page, entry);
  else if (pick (2) == 0)
    boards_history_model_continue (page, entry);
  else
    boards_history_model_open (page, entry);
}

static void
use_page (gpointer page)
{
  if (BOARDS_IS_GAME_MODEL (page) && pick (3) > 0)
    use_board (page);
  else if (BOARDS_IS_LOCAL_MATCH_MODEL (page))
    use_match (page);
  else if (BOARDS_IS_STUDY_MODEL (page))
    use_study (page);
  else if (BOARDS_IS_HISTORY_MODEL (page))
    use_history (page);
  else if (BOARDS_IS_COURSE_MODEL (page))
    boards_course_model_open (page, pick (12));
  else if (BOARDS_IS_ENDGAME_LIST_MODEL (page))
    boards_endgame_list_model_open (page, pick (20));
  else if (BOARDS_IS_PUZZLE_LIST_MODEL (page))
    boards_puzzle_list_model_open (page, pick (10));
  else if (BOARDS_IS_ATTEMPT_MODEL (page) && get_boolean (page, "unsolved"))
    boards_attempt_model_hint (page);
  else if (BOARDS_IS_ATTEMPT_MODEL (page))
    boards_attempt_model_next (page);
  else if (BOARDS_IS_EDITOR_MODEL (page) && pick (3) > 0)
    boards_editor_model_use_tool (page, pick (BOARDS_N_SQUARES));
  else if (BOARDS_IS_EDITOR_MODEL (page))
    {
      g_autoptr (BoardsSetupModel) setup = boards_setup_model_new_from_here (page);

      if (setup != NULL)
        boards_setup_model_play (setup, boards_page_model_get_navigator (page));
    }
}

static void
take_step (Fixture *self)
{
  guint choice = pick (20);

  if (choice < 2)
    open_any_route (self);
  else if (choice < 4)
    go_back (self);
  else if (choice == 4)
    boards_navigator_change_language (self->navigator);
  else if (self->is_asking)
    {
      self->is_asking = FALSE;
      boards_navigator_answer (self->navigator, pick (3));
      boards_navigator_give_file (self->navigator, NULL);
    }
  else
    use_page (get_page (self));

  /* The next step comes before, during or after the work that this one began. */
  choice = pick (4);
  if (choice == 1)
    g_main_context_iteration (NULL, FALSE);
  else if (choice > 1)
    {
      settle ();
      finish_writes (self);
    }
}

static void
forget_page (gpointer pages, GObject *page)
{
  g_ptr_array_remove (pages, page);
}

static void
remember_page (BoardsNavigator *navigator, GParamSpec *pspec, GPtrArray *pages)
{
  gpointer page = boards_navigator_get_page (navigator);

  if (page == NULL || g_ptr_array_find (pages, page, NULL))
    return;
  g_ptr_array_add (pages, page);
  g_object_weak_ref (page, forget_page, pages);
}

/* Adds the id of a match to `begun` for as long as it has something to lose. */
static void
check_pages (Fixture *self, GPtrArray *pages, GHashTable *begun)
{
  guint n_matches = 0;

  g_assert_true (get_page (self) ==
                 boards_navigator_find (self->navigator, BOARDS_TYPE_PAGE_MODEL));
  assert_notified (self);

  for (guint i = 0; i < pages->len; i++)
    {
      gpointer page = pages->pdata[i];
      gboolean is_shown = page == get_page (self);
      const BoardsMatchData *match;

      if (BOARDS_IS_STUDY_MODEL (page))
        g_assert_cmpint (
            boards_analysis_model_get_analyst (boards_study_model_get_analysis (page)) != NULL, ==,
            is_shown && get_boolean (page, "analysis"));
      if (!BOARDS_IS_LOCAL_MATCH_MODEL (page))
        continue;

      n_matches++;
      g_assert_cmpint (boards_match_get_mover (boards_match_model_get_match (page)) != NULL, ==,
                       is_shown && get_boolean (page, "playing"));
      match = boards_match_model_get_data (page);
      if (boards_match_data_is_blank (match))
        g_hash_table_remove (begun, match->id);
      else
        g_hash_table_add (begun, g_strdup (match->id));
    }
  g_assert_cmpuint (n_matches, <=, 1);
}

static void
check_disk (Fixture *self, GHashTable *begun)
{
  g_autofree char *disk = describe_disk (self);
  g_autofree gpointer *ids = g_hash_table_get_keys_as_array (begun, NULL);

  for (guint i = 0; ids[i] != NULL; i++)
    assert_contains (disk, ids[i]);
}

static void
test_invariants (Fixture *self, gconstpointer data)
{
  g_autoptr (GPtrArray) pages = g_ptr_array_new ();
  g_autoptr (GHashTable) begun = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_signal_connect (self->navigator, "notify::page", G_CALLBACK (remember_page), pages);
  boards_navigator_show (self->navigator);
  for (guint step = 1; step <= N_STEPS; step++)
    {
      take_step (self);
      check_pages (self, pages, begun);
      if (step % STEPS_BETWEEN_DISK_CHECKS == 0)
        check_disk (self, begun);
    }

  restart (self);
  g_assert_cmpuint (pages->len, ==, 0);
  g_assert_cmpuint (g_hash_table_size (begun), >, 0);
  check_disk (self, begun);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);

  add_test ("/random-use/invariants", test_invariants);

  return g_test_run ();
}

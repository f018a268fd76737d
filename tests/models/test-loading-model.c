/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-collection-model.h"
#include "boards-home-model.h"
#include "boards-loading-model.h"
#include "boards-study-model.h"
#include "model-fixture.h"

static GFile *
begin_slow_load (Fixture *self, const char *name)
{
  GFile *file = make_file (name, NULL);
  guint before = self->n_page_changes;

  open_route (self, (BoardsRoute){ BOARDS_ROUTE_FILE, .file = file });
  WAIT_UNTIL (self->n_page_changes > before);
  g_assert_true (BOARDS_IS_LOADING_MODEL (get_page (self)));
  assert_text (get_page (self), "title", name);
  return file;
}

static void
test_ends_under_another_page (Fixture *self, gconstpointer data)
{
  g_autoptr (GFile) file = begin_slow_load (self, "a.pdn");
  gpointer match = start_match (self, italian (), NULL, NULL);

  boards_match_model_ask_to_resign (match);
  g_string_truncate (self->log, 0);
  fill_pipe (file, ONE_GAME);
  WAIT_UNTIL (boards_navigator_find (self->navigator, BOARDS_TYPE_LOADING_MODEL) == NULL);
  g_assert_true (get_page (self) == match);
  g_assert_cmpstr (self->log->str, ==, "");

  assert_text (go_back (self), "title", "Ana – Ion");
  g_assert_true (BOARDS_IS_HOME_MODEL (go_back (self)));
}

static void
test_two_at_once (Fixture *self, gconstpointer data)
{
  g_autoptr (GFile) a = begin_slow_load (self, "a.pdn");
  g_autoptr (GFile) b = begin_slow_load (self, "b.pdn");

  fill_pipe (b, ONE_GAME);
  WAIT_UNTIL (BOARDS_IS_STUDY_MODEL (get_page (self)));
  g_assert_true (BOARDS_IS_LOADING_MODEL (go_back (self)));
  fill_pipe (a, TWO_GAMES);
  WAIT_UNTIL (BOARDS_IS_COLLECTION_MODEL (get_page (self)));
  g_assert_true (BOARDS_IS_HOME_MODEL (go_back (self)));
}

static void
test_back_cancels (Fixture *self, gconstpointer data)
{
  g_autoptr (GFile) file = make_file ("a.pdn", NULL);
  BoardsLoader *loader = boards_loader_new_for_file (file, NULL);
  gpointer page;

  boards_loading_model_start (self->navigator, loader, "a.pdn");
  WAIT_UNTIL (get_page (self) != NULL);

  /* The page's widget holds the model for as long as it slides away. */
  page = g_object_ref (get_page (self));
  fill_pipe (file, ONE_GAME);
  go_back (self);
  while (g_atomic_int_get (&G_OBJECT (loader)->ref_count) > 2)
    g_main_context_iteration (NULL, FALSE);

  g_assert_true (BOARDS_IS_HOME_MODEL (get_page (self)));
  g_assert_cmpstr (self->log->str, ==, "speak: Boards\n");
  g_assert_finalize_object (page);
  g_assert_finalize_object (loader);
}

static void
test_failure (Fixture *self, gconstpointer data)
{
  g_autoptr (GFile) file = begin_slow_load (self, "a.pdn");

  fill_pipe (file, "");
  WAIT_UNTIL (is_logged (self, "error: Cannot Open “a.pdn” | "));
  g_assert_true (BOARDS_IS_HOME_MODEL (get_page (self)));
}

static void
test_closed_while_loading (Fixture *self, gconstpointer data)
{
  open_route (self, (BoardsRoute){ BOARDS_ROUTE_TEXT, .text = ONE_GAME });
  restart (self);
  g_assert_cmpuint (self->n_page_changes, ==, 0);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);

  add_test ("/loading-model/ends-under-another-page", test_ends_under_another_page);
  add_test ("/loading-model/two-at-once", test_two_at_once);
  add_test ("/loading-model/back-cancels", test_back_cancels);
  add_test ("/loading-model/failure", test_failure);
  add_test ("/loading-model/closed-while-loading", test_closed_while_loading);

  return g_test_run ();
}

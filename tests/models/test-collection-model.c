/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-collection-model.h"
#include "model-fixture.h"

static void
test_search (Fixture *self, gconstpointer data)
{
  gpointer page = g_object_ref (paste (self, TWO_GAMES));
  g_autoptr (GListModel) found = NULL;
  g_autoptr (BoardsFileEntry) entry = NULL;
  guint n_results = 0;

  assert_text (page, "subtitle", "2 games");
  count_signal (page, "notify::found", &n_results);
  g_object_set (page, "search", "nobody", NULL);
  g_object_set (page, "search", "ion ÉLO", NULL);
  WAIT_UNTIL (n_results > 0);
  assert_text (page, "subtitle", "1 game");
  assert_contains (self->log->str, "speak: 1 game\n");
  assert_showing_changes_nothing (self);
  g_assert_cmpuint (n_results, ==, 1);

  g_object_get (page, "found", &found, NULL);
  entry = g_list_model_get_item (found, 0);
  boards_collection_model_open (page, entry);
  assert_text (get_page (self), "title", "Élodie – Ion");
  g_assert_true (go_back (self) == page);

  /* A search that is under way does not keep the page. */
  g_object_set (page, "search", "ana", NULL);
  go_back (self);
  g_assert_finalize_object (page);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);

  add_test ("/collection-model/search", test_search);

  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "collection-helpers.h"

#include "boards-file-entry-private.h"

GFile *
get_file (const char *name)
{
  g_autofree char *path = build_path (name);

  return g_file_new_for_path (path);
}

char *
read_file (const char *name)
{
  g_autofree char *path = build_path (name);
  char *text;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

void
assert_file (const char *name, const char *expected)
{
  g_autofree char *text = read_file (name);

  g_assert_cmpstr (text, ==, expected);
}

static BoardsCollection *
load (GFile *file)
{
  g_autoptr (BoardsLoader) loader = boards_loader_new_for_file (file, NULL);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;
  BoardsCollection *collection;

  boards_loader_load_async (loader, NULL, keep_result, &result);
  collection = boards_loader_load_finish (loader, wait_for (&result), &error);
  g_assert_no_error (error);
  return collection;
}

BoardsCollection *
open_file (const char *name, const char *text)
{
  g_autoptr (GFile) file = get_file (name);

  if (text != NULL)
    put_file (name, text);
  return load (file);
}

char *
read_championship (void)
{
  const char *folder = g_getenv ("BOARDS_REFERENCE_DATA");
  g_autofree char *path =
      g_build_filename (folder != NULL ? folder : "", "pdn", "campionato-assoluto-2005.pdn", NULL);
  char *text = NULL;

  if (!g_file_get_contents (path, &text, NULL, NULL))
    g_test_skip ("$BOARDS_REFERENCE_DATA does not have the file");

  return text;
}

BoardsFileEntry *
get_entry (gpointer list, guint number)
{
  BoardsFileEntry *entry = g_list_model_get_item (list, number - 1);

  g_object_unref (entry);
  return entry;
}

GPtrArray *
choose (BoardsCollection *collection, const char *numbers)
{
  g_auto (GStrv) each = g_strsplit (numbers, " ", -1);
  GPtrArray *entries = g_ptr_array_new ();

  for (guint i = 0; each[i] != NULL; i++)
    g_ptr_array_add (entries, get_entry (collection, g_ascii_strtoull (each[i], NULL, 10)));

  return entries;
}

BoardsFileEntry *
put_game (BoardsCollection *collection,
          BoardsFileEntry *entry,
          const char *text,
          BoardsConflict conflict,
          GError **error)
{
  g_autoptr (BoardsRecord) record = read_record (text);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (BoardsFileEntry) new = NULL;

  boards_collection_replace_async (collection, entry, record, conflict, keep_result, &result);
  new = boards_collection_put_finish (collection, wait_for (&result), error);
  g_assert_true (new != NULL || error != NULL);
  return new;
}

void
finish_request (BoardsCollection *collection, GAsyncResult **result)
{
  g_autoptr (GError) error = NULL;
  gboolean done = boards_collection_finish (collection, wait_for (result), &error);

  g_assert_no_error (error);
  g_assert_true (done);
  g_clear_object (result);
}

void
delete_games (BoardsCollection *collection, const char *numbers)
{
  g_autoptr (GPtrArray) entries = choose (collection, numbers);
  GAsyncResult *result = NULL;

  boards_collection_delete_async (collection, entries, BOARDS_CONFLICT_FAIL, keep_result, &result);
  finish_request (collection, &result);
}

void
restore_games (BoardsCollection *collection)
{
  GAsyncResult *result = NULL;

  boards_collection_restore_async (collection, BOARDS_CONFLICT_FAIL, keep_result, &result);
  finish_request (collection, &result);
}

void
assert_as_reopened (BoardsCollection *collection)
{
  g_autoptr (BoardsCollection) reopened = load (boards_collection_get_file (collection));
  guint n_games = g_list_model_get_n_items (G_LIST_MODEL (reopened));

  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (collection)), ==, n_games);
  for (guint number = 1; number <= n_games; number++)
    {
      BoardsFileEntry *entry = get_entry (collection, number);
      g_autoptr (BoardsParsedGame) game = boards_file_entry_read (entry);
      g_autoptr (BoardsParsedGame) expected = boards_file_entry_read (get_entry (reopened, number));
      g_autofree char *diagnostics = list_diagnostics (game);
      g_autofree char *expected_diagnostics = list_diagnostics (expected);

      g_assert_cmpuint (boards_file_entry_get_number (entry), ==, number);
      g_assert_true (boards_file_entry_equal (entry, get_entry (reopened, number)));
      g_assert_cmpstr (diagnostics, ==, expected_diagnostics);
      if (game->record != NULL)
        assert_same_record (game->record, expected->record);
    }
}

BoardsRecord *
make_random_record (GRand *random, BoardsRules *rules, guint n_plies, guint n_choices)
{
  BoardsRecord *record = boards_record_new (rules, NULL);
  BoardsPosition position = record->start;
  BoardsNode *node = record->root;
  BoardsMoveList moves;

  for (guint i = 0; i < n_plies; i++)
    {
      boards_rules_list_moves (rules, &position, &moves);
      if (moves.length == 0)
        break;

      node = boards_node_add (
          node, &moves.moves[g_rand_int_range (random, 0, (gint32) MIN (moves.length, n_choices))]);
      boards_rules_apply (rules, &position, &node->move);
    }

  record->result = g_rand_int_range (random, BOARDS_RESULT_NONE, BOARDS_RESULT_BOTH_LOSE + 1);
  return record;
}

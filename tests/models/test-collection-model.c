/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "boards-collection-model.h"
#include "boards-entry-text.h"
#include "boards-printable.h"
#include "model-fixture.h"

#define GAME(white, black, date, moves) \
  "[White \"" white "\"]\n[Black \"" black "\"]\n[Date \"" date "\"]\n" moves "\n\n"
#define ANA GAME ("Ana", "Ion", "2026.03.02", "1. 21-17 12-15 2. 23-19 1-0")
#define ELODIE GAME ("Élodie", "Ana", "2026.03.01", "1. 22-18 (1. 23-19 9-13 (1... 12-16)) 1/2-1/2")
#define FAULTY GAME ("Luca", "Ion", "2026.03.04", "1. 22-18 10-19 {as typed} *")
#define BEA GAME ("Bea", "Luca", "2026.03.03", "1. 24-20 0-1")
#define ZOE GAME ("Zoe", "Ana", "2026.03.05", "1. 23-20 *")
#define CLUB ANA ELODIE FAULTY BEA
#define AFTER_22_18 "B:W18,21,23-32:B1-12"

static gpointer
open_club (Fixture *self)
{
  g_autoptr (GFile) file = make_file ("club.pdn", CLUB);

  open_route (self, (BoardsRoute){ BOARDS_ROUTE_FILE, .file = file });
  WAIT_UNTIL (BOARDS_IS_COLLECTION_MODEL (get_page (self)));
  return get_page (self);
}

static BoardsCollection *
get_collection (gpointer page)
{
  return BOARDS_PAGE_MODEL_GET_CLASS (page)->get_collection (page);
}

static char *
read_text (GFile *file)
{
  char *text = NULL;

  g_assert_true (g_file_load_contents (file, NULL, &text, NULL, NULL, NULL));
  return text;
}

static void
assert_file (gpointer page, const char *expected)
{
  g_autofree char *text = read_text (boards_collection_get_file (get_collection (page)));
  g_autofree char *wanted = g_strdup (expected);

  g_assert_cmpstr (g_strstrip (text), ==, g_strstrip (wanted));
}

/* Each row is its White, with ">" before it at the cursor and "*" after it if it is selected. */
static void
assert_rows (gpointer page, const char *expected)
{
  BoardsFoundGames *found = boards_collection_model_get_found (page);
  g_autoptr (GString) rows = g_string_new (NULL);
  BoardsFileEntry *entry;

  wait_for_rows (page);
  for (guint i = 0; (entry = boards_found_games_get (found, i)) != NULL; i++)
    g_string_append_printf (rows, "%s%s%s ", i == boards_page_model_get_cursor (page) ? ">" : "",
                            boards_file_entry_get_field (entry, BOARDS_FIELD_WHITE),
                            boards_found_games_is_selected (found, i) ? "*" : "");
  g_assert_cmpstr (g_strchomp (rows->str), ==, expected);
}

static gboolean
is_marked (guint position, gboolean is_selected, gpointer marks)
{
  return ((const char *) marks)[position] == '*';
}

static void
select_rows (gpointer page, const char *marks)
{
  boards_found_games_select (boards_collection_model_get_found (page), is_marked, (gpointer) marks);
}

static void
answer (Fixture *self, BoardsAnswer choice)
{
  WAIT_UNTIL (self->is_asking);
  self->is_asking = FALSE;
  boards_navigator_answer (self->navigator, choice);
}

static void
test_columns (Fixture *self, gconstpointer data)
{
  BoardsFoundGames *found = boards_collection_model_get_found (open_club (self));
  const char *cells[] = { "2", "Élodie", "Ana", "½–½", "2026.03.01", NULL, NULL, "1" };
  g_auto (BoardsSummary) sound = boards_entry_text_summarize (boards_found_games_get (found, 0));
  g_auto (BoardsSummary) drawn = boards_entry_text_summarize (boards_found_games_get (found, 1));
  g_auto (BoardsSummary) faulty = boards_entry_text_summarize (boards_found_games_get (found, 2));

  for (BoardsColumn column = 0; column < BOARDS_N_COLUMNS; column++)
    {
      g_autofree char *cell = boards_column_format (column, boards_found_games_get (found, 1));

      g_assert_cmpstr (cell, ==, cells[column]);
    }
  g_assert_cmpstr (sound.title, ==, "1. Ana – Ion");
  g_assert_cmpstr (sound.result, ==, "White wins · Opening 28 · 2 moves");
  g_assert_cmpstr (sound.art, ==, "italian/white-man");
  g_assert_cmpstr (drawn.art, ==, "faces/two-people");
  g_assert_null (faulty.art);
  assert_contains (faulty.result, "1 move. Line 14, column 10: ");
}

static void
test_search (Fixture *self, gconstpointer data)
{
  gpointer page = g_object_ref (open_club (self));
  BoardsFilterModel *filter = boards_collection_model_get_filter (page);

  assert_text (page, "subtitle", "4 games");
  g_object_set (filter, "words", "nobody", NULL);
  g_object_set (filter, "words", "ana ELO", NULL);
  assert_rows (page, ">Élodie");
  assert_text (page, "subtitle", "1 game found");
  g_assert_true (is_logged (self, "speak: 1 game found\n"));
  g_assert_false (is_logged (self, "0 games"));
  assert_showing_changes_nothing (self);

  boards_collection_model_open (page);
  assert_text (get_page (self), "title", "Élodie – Ana");
  g_assert_true (go_back (self) == page);

  g_object_set (filter, "words", "black wins", NULL);
  assert_rows (page, ">Bea");
  g_object_set (filter, "words", "½–½", NULL);
  assert_rows (page, ">Élodie");

  /* A search that is under way does not keep the page. */
  g_object_set (filter, "words", "ana", NULL);
  go_back (self);
  g_assert_finalize_object (page);
}

static void
test_filters (Fixture *self, gconstpointer data)
{
  gpointer page = open_club (self);
  BoardsFilterModel *filter = boards_collection_model_get_filter (page);

  g_object_set (filter, "player", " ana ", NULL);
  assert_rows (page, ">Ana Élodie");
  g_object_set (filter, "side", BOARDS_QUERY_AS_BLACK, NULL);
  assert_rows (page, ">Élodie");
  g_object_set (filter, "result", 1, "opening", "28", NULL);
  assert_rows (page, "");
  assert_text (filter, "summary", "ana (Black) · White wins · Opening 28");
  g_object_set (filter, "side", BOARDS_QUERY_EITHER_SIDE, NULL);
  assert_rows (page, ">Ana");

  boards_filter_model_clear (filter);
  g_object_set (filter, "opening", "175", NULL);
  assert_rows (page, ">Ana Élodie Luca Bea");
  assert_text (filter, "summary", NULL);
  assert_text (filter, "problem", "An opening is a number from 1 to 174.");
  g_assert_true (is_logged (self, "speak: An opening is"));

  g_object_set (filter, "opening", "", "position", "W:W21,99:B1", NULL);
  assert_rows (page, ">Ana Élodie Luca Bea");
  g_assert_true (is_logged (self, "99"));
  boards_collection_model_paste (page, " " AFTER_22_18 "\n");
  assert_rows (page, ">Élodie Luca");
  assert_text (filter, "problem", NULL);
  assert_notified (self);
}

static void
test_route_with_position (Fixture *self, gconstpointer data)
{
  gpointer first = open_club (self);
  BoardsRules *rules = boards_page_model_get_rules (first);
  BoardsPosition position;
  gpointer page;

  g_assert_true (boards_rules_parse_position (rules, AFTER_22_18, &position, NULL));
  page = open_route (self,
                     (BoardsRoute){ BOARDS_ROUTE_COLLECTION, .rules = rules,
                                    .collection = get_collection (first), .position = &position });
  assert_rows (page, ">Élodie Luca");
  g_assert_true (is_logged (self, "speak: 2 games found\n"));
  boards_filter_model_clear (boards_collection_model_get_filter (page));
  assert_rows (page, ">Ana Élodie Luca Bea");
  g_assert_true (go_back (self) == first);
}

static void
test_sort (Fixture *self, gconstpointer data)
{
  gpointer page = open_club (self);
  BoardsFilterModel *filter = boards_collection_model_get_filter (page);

  select_rows (page, "*..*");
  boards_filter_model_sort_by (filter, BOARDS_COLUMN_DATE);
  assert_rows (page, ">Élodie Ana* Bea* Luca");
  boards_filter_model_sort_by (filter, BOARDS_COLUMN_DATE);
  assert_rows (page, ">Luca Bea* Ana* Élodie");
  g_assert_true (is_logged (self, "speak: Date. Descending Order.\n"));
  boards_filter_model_sort_by (filter, BOARDS_COLUMN_WHITE);
  assert_rows (page, ">Ana* Bea* Élodie Luca");

  /* A game that cannot be seen is never deleted with the others. */
  g_object_set (filter, "player", "Ana", NULL);
  assert_rows (page, ">Ana* Élodie");
  assert_text (page, "selection", "1 game selected");
}

static void
test_delete_and_restore (Fixture *self, gconstpointer data)
{
  gpointer page = open_club (self);

  select_rows (page, "*.*.");
  boards_page_model_set_cursor (page, 2);
  boards_collection_model_delete (page);
  assert_rows (page, "Élodie >Bea");
  assert_file (page, ELODIE BEA);
  assert_text (page, "selection", "No game is selected.");
  g_assert_true (is_logged (self, "2 games were deleted."));

  /* The second request comes before the rows have changed. */
  boards_collection_model_delete (page);
  boards_collection_model_delete (page);
  assert_rows (page, ">Élodie");
  boards_collection_model_delete (page);
  assert_rows (page, "");
  boards_collection_model_delete (page);
  boards_collection_model_open (page);

  for (guint i = 0; i < 3; i++)
    {
      boards_collection_model_restore (page);
      wait_for_rows (page);
    }
  assert_file (page, CLUB);
  assert_text (page, "subtitle", "4 games");
  g_assert_false (get_boolean (page, "can-restore"));
  assert_notified (self);
}

static void
test_changed_file (Fixture *self, gconstpointer data)
{
  gpointer page = open_club (self);

  g_object_unref (make_file ("club.pdn", CLUB ZOE));
  boards_collection_model_delete (page);
  answer (self, BOARDS_ANSWER_DECLINE);
  assert_rows (page, ">Ana Élodie Luca Bea");
  assert_file (page, CLUB ZOE);

  boards_collection_model_delete (page);
  answer (self, BOARDS_ANSWER_ACCEPT);
  assert_rows (page, ">Élodie Luca Bea Zoe");
  assert_file (page, ELODIE FAULTY BEA ZOE);
}

static void
test_paste (Fixture *self, gconstpointer data)
{
  gpointer page = open_club (self);

  boards_collection_model_paste (page, "Dear Ana");
  WAIT_UNTIL (is_logged (self, "no PDN or PGN game"));
  boards_collection_model_paste (page, ZOE);
  answer (self, BOARDS_ANSWER_DECLINE);
  assert_rows (page, ">Ana Élodie Luca Bea");

  boards_collection_model_paste (page, ZOE FAULTY);
  answer (self, BOARDS_ANSWER_ACCEPT);
  assert_rows (page, "Ana Élodie Luca Bea >Zoe Luca");
  assert_file (page, CLUB ZOE FAULTY);
  g_assert_true (is_logged (self, "2 games were added."));
}

static char *
export_rows (Fixture *self, void (*start) (BoardsCollectionModel *page))
{
  g_autoptr (GFile) file = make_file ("chosen.pdn", "");

  g_string_truncate (self->log, 0);
  start (get_page (self));
  WAIT_UNTIL (is_logged (self, "choose-file: Games.pdn"));
  boards_navigator_give_file (self->navigator, file);
  WAIT_UNTIL (is_logged (self, "Saved as “chosen.pdn”."));
  return read_text (file);
}

static void
test_export_and_print (Fixture *self, gconstpointer data)
{
  gpointer page = open_club (self);
  g_autoptr (BoardsPrintSource) source = NULL;
  g_autofree char *text = NULL;
  g_autofree char *flat = NULL;

  select_rows (page, "**..");
  boards_filter_model_sort_by (boards_collection_model_get_filter (page), BOARDS_COLUMN_DATE);
  wait_for_rows (page);
  text = export_rows (self, boards_collection_model_export);
  g_assert_true (g_str_has_prefix (ELODIE ANA, g_strstrip (text)));
  assert_contains (text, "23-19 1-0");

  flat = export_rows (self, boards_collection_model_export_flat);
  assert_contains (flat, "12-16");
  g_assert_false (g_regex_match_simple ("\\([^)]*\\(", flat, 0, 0));
  assert_file (page, CLUB);

  source = boards_page_dup_print_source (page);
  g_assert_cmpuint (source->games->len, ==, 2);
  g_assert_cmpstr (boards_record_get_tag (source->games->pdata[0], "White"), ==, "Élodie");
}

static void
test_follows_a_saved_game (Fixture *self, gconstpointer data)
{
  gpointer page = open_club (self);
  BoardsFileEntry *entry = boards_found_games_get (boards_collection_model_get_found (page), 0);
  g_autoptr (BoardsParsedGame) parsed = boards_file_entry_read (entry);

  select_rows (page, "*...");
  boards_filter_model_sort_by (boards_collection_model_get_filter (page), BOARDS_COLUMN_WHITE);
  wait_for_rows (page);
  boards_collection_model_open (page);

  boards_record_set_tag (parsed->record, "White", "Irene");
  boards_collection_replace_async (get_collection (page), entry, parsed->record,
                                   BOARDS_CONFLICT_FAIL, NULL, NULL);
  assert_rows (page, "Bea Élodie >Irene* Luca");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);

  add_test ("/collection-model/columns", test_columns);
  add_test ("/collection-model/search", test_search);
  add_test ("/collection-model/filters", test_filters);
  add_test ("/collection-model/route-with-position", test_route_with_position);
  add_test ("/collection-model/sort", test_sort);
  add_test ("/collection-model/delete-and-restore", test_delete_and_restore);
  add_test ("/collection-model/changed-file", test_changed_file);
  add_test ("/collection-model/paste", test_paste);
  add_test ("/collection-model/export-and-print", test_export_and_print);
  add_test ("/collection-model/follows-a-saved-game", test_follows_a_saved_game);

  return g_test_run ();
}

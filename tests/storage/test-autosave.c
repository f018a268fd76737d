/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "boards-autosave.h"
#include "boards-best-stars.h"
#include "storage-helpers.h"

#define ELSEWHERE "somewhere else"
#define QUEEN_WINS "1. Qd2 Nf7 2. Qd5 Nh8 3. Qf5 Ng6 4. Qxg6 1-0"

/* One running program. Those of a test share its home. */
typedef struct
{
  BoardsAutosave *autosave;
  GString *problems;
  guint n_changes;
} Instance;

static void
count_change (Instance *self)
{
  self->n_changes++;
}

static void
refresh (Instance *self)
{
  g_autoptr (GAsyncResult) result = NULL;

  boards_autosave_refresh_async (self->autosave, keep_result, &result);
  boards_autosave_refresh_finish (self->autosave, wait_for (&result));
}

static Instance *
start (void)
{
  Instance *self = g_new0 (Instance, 1);
  g_autoptr (BoardsStore) store = open_store ();

  self->autosave = boards_autosave_new (store);
  self->problems = g_string_new (NULL);
  g_signal_connect_swapped (self->autosave, "problem", G_CALLBACK (add_problem), self->problems);
  g_signal_connect_swapped (self->autosave, "changed", G_CALLBACK (count_change), self);
  refresh (self);

  return self;
}

static void
quit (Instance *self)
{
  BoardsStore *store = g_object_ref (boards_autosave_get_store (self->autosave));

  g_object_unref (self->autosave);
  close_store (store);
  g_string_free (self->problems, TRUE);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Instance, quit)

static GPtrArray *
make_rounds (const char *moves)
{
  g_autofree char *text = g_strconcat ("[BoardsId \"match\"] ", moves, NULL);
  GPtrArray *rounds = boards_record_array_new ();

  g_ptr_array_add (rounds, read_record (text));
  return rounds;
}

/* Saves the one match of these tests with other moves. It is finished unless they end with "*". */
static void
begin_save (Instance *self, const char *moves, GAsyncResult **result)
{
  g_autoptr (GPtrArray) rounds = make_rounds (moves);

  boards_match_storage_save_async (BOARDS_MATCH_STORAGE (self->autosave), rounds,
                                   !g_str_has_suffix (moves, "*"), NULL,
                                   result != NULL ? keep_result : NULL, result);
}

static void
save (Instance *self, const char *moves)
{
  g_autoptr (GAsyncResult) result = NULL;

  begin_save (self, moves, &result);
  g_assert_true (
      boards_match_storage_save_finish (BOARDS_MATCH_STORAGE (self->autosave), wait_for (&result)));
}

static void
begin (Instance *self)
{
  BoardsSetup setup;

  boards_setup_init (&setup, get_italian ());
  boards_match_data_free (boards_autosave_begin (self->autosave, &setup));
}

/* The main line and the result, without move numbers. */
static char *
describe (const BoardsRecord *record)
{
  static const char *const results[] = {
    [BOARDS_RESULT_NONE] = "*",
    [BOARDS_RESULT_WHITE_WINS] = "1-0",
    [BOARDS_RESULT_BLACK_WINS] = "0-1",
  };
  g_autoptr (GRegex) extras = g_regex_new ("[0-9]+\\. |\\*$", 0, 0, NULL);
  g_autofree char *text = write_moves (record);
  g_autofree char *moves = g_regex_replace_literal (extras, text, -1, 0, "", 0, NULL);

  return g_strconcat (moves, results[record->result], NULL);
}

/* `expected` is NULL for none. */
static void
assert_unfinished (Instance *self, const char *expected)
{
  g_autoptr (BoardsMatchData) match =
      boards_autosave_dup_unfinished (self->autosave, get_italian ());
  g_autofree char *moves =
      match != NULL ? describe (boards_game_get_record (boards_match_data_get_game (match))) : NULL;

  g_assert_cmpstr (moves, ==, expected);
}

static void
assert_on_disk (const char *expected)
{
  g_autoptr (Instance) other = start ();

  assert_unfinished (other, expected);
}

static int
compare_strings (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/* `expected` has the games in the order of their texts, with "|" between. */
static void
assert_history (Instance *self, const char *expected)
{
  g_autoptr (GListModel) history = list_history (boards_autosave_get_store (self->autosave), NULL);
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *all = NULL;

  for (guint i = 0; i < g_list_model_get_n_items (history); i++)
    {
      g_autoptr (BoardsHistoryEntry) entry = g_list_model_get_item (history, i);

      g_ptr_array_add (games, describe (boards_history_entry_get_rounds (entry)->pdata[0]));
    }

  g_ptr_array_sort (games, compare_strings);
  g_ptr_array_add (games, NULL);
  all = g_strjoinv ("|", (char **) games->pdata);
  g_assert_cmpstr (all, ==, expected);
}

/* `part` is NULL for no problem. */
static void
assert_one_problem (Instance *self, const char *part)
{
  if (part == NULL)
    {
      g_assert_cmpstr (self->problems->str, ==, "");
      return;
    }

  assert_contains (self->problems->str, part);
  g_assert_cmpstr (strchr (self->problems->str, '\n'), ==, "\n");
}

static void
test_memory (void)
{
  g_autoptr (Instance) self = start ();

  assert_unfinished (self, NULL);
  begin_save (self, "22-18 *", NULL);
  assert_unfinished (self, "22-18 *");
  refresh (self);
  g_assert_cmpuint (self->n_changes, ==, 1);
  assert_on_disk ("22-18 *");

  begin (self);
  assert_unfinished (self, NULL);
  g_assert_cmpuint (self->n_changes, ==, 2);
  assert_history (self, "22-18 *");
  assert_one_problem (self, NULL);
}

static void
test_finish_and_undo (void)
{
  g_autoptr (Instance) self = start ();

  save (self, "22-18 1-0");
  assert_unfinished (self, NULL);
  assert_history (self, "22-18 1-0");

  refresh (self);
  save (self, "22-18 *");
  assert_unfinished (self, "22-18 *");
  refresh (self);
  save (self, "22-18 10-14 0-1");
  assert_history (self, "22-18 10-14 0-1");
  assert_one_problem (self, NULL);
}

static void
test_refresh_follows_the_disk (void)
{
  g_autoptr (Instance) self = start ();
  g_autoptr (Instance) other = start ();

  save (other, "22-18 *");
  refresh (self);
  assert_unfinished (self, "22-18 *");

  save (other, "22-18 1-0");
  refresh (self);
  assert_unfinished (self, NULL);
  g_assert_cmpuint (self->n_changes, ==, 2);
}

static void
test_memory_wins_over_a_refresh (void)
{
  g_autoptr (Instance) self = start ();
  g_autoptr (GAsyncResult) first = NULL;
  g_autoptr (GAsyncResult) second = NULL;
  g_autoptr (GAsyncResult) third = NULL;

  save (self, "22-18 *");
  boards_autosave_refresh_async (self->autosave, keep_result, &first);
  boards_autosave_refresh_async (self->autosave, keep_result, &second);
  begin_save (self, "22-18 10-14 *", NULL);
  wait_for (&second);
  g_assert_nonnull (first);
  assert_unfinished (self, "22-18 10-14 *");

  boards_autosave_refresh_async (self->autosave, keep_result, &third);
  begin (self);
  wait_for (&third);
  assert_unfinished (self, NULL);
}

static void
test_damaged (void)
{
  g_autoptr (Instance) self = NULL;

  put_file ("italian.pdn", "1. 22-18 10-");
  self = start ();
  refresh (self);
  assert_unfinished (self, NULL);
  assert_one_problem (self, "damaged");
}

static void
test_finished_save (void)
{
  const BoardsLevel *level =
      boards_game_info_find_level (boards_rules_get_info (get_queen_knight ()), "perfect");
  g_autoptr (Instance) self = NULL;
  g_autofree char *history = NULL;

  put_file ("queen-knight.pgn",
            "[BoardsRobot \"perfect\"] [BoardsRobotSide \"Black\"] " QUEEN_WINS "\n\n"
            "[BoardsRobot \"perfect\"] [BoardsRobotSide \"White\"] " QUEEN_WINS);
  self = start ();

  g_assert_null (boards_autosave_dup_unfinished (self->autosave, get_queen_knight ()));
  g_assert_cmpuint (boards_best_stars_get (get_queen_knight (), level), ==, 6);
  history = read_folder ("history");
  assert_contains (history, QUEEN_WINS);
}

/* The disk holds one move, and has no room for `moves`. */
static Instance *
fail_to_save (const char *moves)
{
  Instance *self = start ();

  save (self, "22-18 *");
  limit_file_size (10);
  save (self, moves);
  refresh (self);
  limit_file_size (0);

  assert_one_problem (self, "You can go on playing.");
  assert_on_disk ("22-18 *");
  return self;
}

static void
test_full_disk_then_refresh (void)
{
  g_autoptr (Instance) self = fail_to_save ("22-18 10-14 *");

  assert_unfinished (self, "22-18 10-14 *");
  refresh (self);
  assert_on_disk ("22-18 10-14 *");
  assert_history (self, "");
}

static void
test_full_disk_then_exit (void)
{
  g_autoptr (Instance) self = fail_to_save ("22-18 10-14 *");

  boards_autosave_flush (self->autosave);
  assert_on_disk ("22-18 10-14 *");
}

static void
test_full_disk_at_the_end (void)
{
  g_autoptr (Instance) self = fail_to_save ("22-18 10-14 1-0");

  assert_unfinished (self, NULL);
  refresh (self);
  assert_on_disk (NULL);
  assert_history (self, "22-18 10-14 1-0");
}

static void
test_full_disk_then_new_match (void)
{
  g_autoptr (Instance) self = fail_to_save ("22-18 10-14 *");

  begin (self);
  refresh (self);
  assert_unfinished (self, NULL);
  assert_history (self, "22-18 10-14 *");
}

/* The old match can neither be saved nor make way, so the disk keeps an earlier version of it. */
static void
test_blocked_history_then_new_match (void)
{
  g_autoptr (Instance) self = fail_to_save ("22-18 10-14 *");

  put_file ("history", "a file in the way");
  begin (self);
  refresh (self);
  remove_file ("history");

  refresh (self);
  assert_on_disk (NULL);
  assert_history (self, "22-18 10-14 *");
}

static void
test_full_disk_online (void)
{
  g_autoptr (Instance) self = start ();
  g_autoptr (GPtrArray) rounds = make_rounds ("22-18 1-0");
  g_autoptr (BoardsMatchData) match = boards_match_data_read (rounds, NULL);

  limit_file_size (10);
  boards_autosave_record (self->autosave, match);
  refresh (self);
  limit_file_size (0);
  assert_history (self, "");

  boards_autosave_flush (self->autosave);
  assert_history (self, "22-18 1-0");
}

/* Two instances that have resumed one match */
typedef struct
{
  Instance *a;
  Instance *b;
} Pair;

static void
set_up_pair (Pair *pair, gconstpointer data)
{
  put_file ("italian.pdn", "[BoardsId \"match\"] 22-18 *");
  pair->a = start ();
  pair->b = start ();
}

static void
tear_down_pair (Pair *pair, gconstpointer data)
{
  quit (pair->a);
  quit (pair->b);
}

static void
test_other_moves_are_kept (Pair *pair, gconstpointer data)
{
  save (pair->b, "22-18 10-14 21-17 *");
  save (pair->a, "22-18 11-15 *");
  assert_on_disk ("22-18 11-15 *");
  assert_history (pair->a, "22-18 10-14 21-17 *");

  save (pair->a, "22-18 11-15 1-0");
  assert_history (pair->a, "22-18 10-14 21-17 *|22-18 11-15 1-0");
  assert_one_problem (pair->a, ELSEWHERE);
  assert_one_problem (pair->b, NULL);
}

static void
test_both_play_on (Pair *pair, gconstpointer data)
{
  save (pair->b, "22-18 10-14 *");
  save (pair->a, "22-18 11-15 *");
  save (pair->b, "22-18 10-14 21-17 *");
  save (pair->a, "22-18 11-15 21-17 *");

  assert_history (pair->a, "22-18 10-14 *|22-18 10-14 21-17 *|22-18 11-15 *");
  assert_one_problem (pair->a, ELSEWHERE);
  assert_one_problem (pair->b, ELSEWHERE);
}

static void
test_both_save_at_once (Pair *pair, gconstpointer data)
{
  g_autofree char *saves = NULL;
  g_autofree char *history = NULL;
  g_autofree char *all = NULL;

  begin_save (pair->a, "22-18 11-15 *", NULL);
  begin_save (pair->b, "22-18 10-14 *", NULL);
  boards_store_flush (boards_autosave_get_store (pair->a->autosave));
  boards_store_flush (boards_autosave_get_store (pair->b->autosave));

  saves = read_folder (".");
  history = read_folder ("history");
  all = g_strconcat (saves, history, NULL);
  assert_contains (all, "11-15");
  assert_contains (all, "10-14");
}

static void
test_identical_saves (Pair *pair, gconstpointer data)
{
  save (pair->b, "22-18 10-14 *");
  save (pair->a, "22-18 10-14 *");
  save (pair->b, "22-18 10-14 1-0");
  save (pair->a, "22-18 10-14 1-0");

  assert_history (pair->a, "22-18 10-14 1-0");
  assert_one_problem (pair->a, NULL);
  assert_one_problem (pair->b, NULL);
}

static void
test_both_finish (Pair *pair, gconstpointer data)
{
  save (pair->b, "22-18 10-14 1-0");
  save (pair->a, "22-18 11-15 0-1");
  assert_history (pair->a, "22-18 10-14 1-0|22-18 11-15 0-1");

  /* An undo replaces only the instance's own entry. */
  save (pair->a, "22-18 *");
  save (pair->a, "22-18 12-16 0-1");
  assert_history (pair->a, "22-18 10-14 1-0|22-18 12-16 0-1");
}

static void
test_one_archives (Pair *pair, gconstpointer data)
{
  save (pair->b, "22-18 10-14 *");
  begin (pair->b);
  refresh (pair->b);
  save (pair->a, "22-18 11-15 *");
  begin (pair->a);

  assert_history (pair->a, "22-18 10-14 *|22-18 11-15 *");
}

static void
test_open_match_after_a_refresh (Pair *pair, gconstpointer data)
{
  save (pair->b, "22-18 10-14 21-17 *");
  refresh (pair->a);
  save (pair->a, "22-18 11-15 *");

  assert_history (pair->a, "22-18 10-14 21-17 *");
  assert_one_problem (pair->a, ELSEWHERE);
}

static void
test_taking_over (Pair *pair, gconstpointer data)
{
  save (pair->b, "22-18 10-14 *");
  refresh (pair->a);
  assert_unfinished (pair->a, "22-18 10-14 *");
  save (pair->a, "22-18 10-14 21-17 *");

  assert_history (pair->a, "");
  assert_one_problem (pair->a, NULL);
}

static void
test_taking_over_after_finishing (Pair *pair, gconstpointer data)
{
  save (pair->a, "22-18 11-15 0-1");
  save (pair->b, "22-18 10-14 *");
  refresh (pair->a);
  save (pair->a, "22-18 10-14 21-17 1-0");

  assert_history (pair->a, "22-18 10-14 21-17 1-0|22-18 11-15 0-1");
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    void (*run) (Pair *pair, gconstpointer data);
  } pair_tests[] = {
    { "/autosave/two-instances/other-moves-are-kept", test_other_moves_are_kept },
    { "/autosave/two-instances/both-play-on", test_both_play_on },
    { "/autosave/two-instances/both-save-at-once", test_both_save_at_once },
    { "/autosave/two-instances/identical-saves", test_identical_saves },
    { "/autosave/two-instances/both-finish", test_both_finish },
    { "/autosave/two-instances/one-archives", test_one_archives },
    { "/autosave/two-instances/open-match-after-a-refresh", test_open_match_after_a_refresh },
    { "/autosave/two-instances/taking-over", test_taking_over },
    { "/autosave/two-instances/taking-over-after-finishing", test_taking_over_after_finishing },
  };

  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/autosave/memory", test_memory);
  g_test_add_func ("/autosave/finish-and-undo", test_finish_and_undo);
  g_test_add_func ("/autosave/refresh-follows-the-disk", test_refresh_follows_the_disk);
  g_test_add_func ("/autosave/memory-wins-over-a-refresh", test_memory_wins_over_a_refresh);
  g_test_add_func ("/autosave/damaged", test_damaged);
  g_test_add_func ("/autosave/finished-save", test_finished_save);
  g_test_add_func ("/autosave/full-disk/then-refresh", test_full_disk_then_refresh);
  g_test_add_func ("/autosave/full-disk/then-exit", test_full_disk_then_exit);
  g_test_add_func ("/autosave/full-disk/at-the-end", test_full_disk_at_the_end);
  g_test_add_func ("/autosave/full-disk/then-new-match", test_full_disk_then_new_match);
  g_test_add_func ("/autosave/full-disk/blocked-history", test_blocked_history_then_new_match);
  g_test_add_func ("/autosave/full-disk/online", test_full_disk_online);
  for (guint i = 0; i < G_N_ELEMENTS (pair_tests); i++)
    g_test_add (pair_tests[i].path, Pair, NULL, set_up_pair, pair_tests[i].run, tear_down_pair);

  return g_test_run ();
}

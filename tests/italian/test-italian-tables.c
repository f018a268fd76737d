/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>

#include "boards-italian-retrograde.h"
#include "boards-italian-tables-private.h"
#include "boards-paths.h"
#include "italian-fixtures.h"
#include "table-check.h"

typedef struct
{
  guint by_verdict[BOARDS_VERDICT_LOSS + 1];
  guint longest_win;
} Totals;

static ItalianTables *tables;

static char *
dup_installed_path (void)
{
  return g_build_filename (boards_get_data_dir (), ITALIAN_INSTALLED_TABLES, NULL);
}

/* Places the pieces that `left` still counts, kind by kind and each kind in rising order. */
static void
count_placements (Totals *totals, ItalianBoard board, guint *left, guint kind, ItalianSet above)
{
  static const ItalianSet barred[] = { ITALIAN_TOP_ROW, 0, ITALIAN_BOTTOM_ROW, 0 };

  for (; kind < 4 && left[kind] == 0; kind++)
    above = ITALIAN_ALL_SQUARES;

  if (kind == 4)
    {
      BoardsSolution solution = italian_tables_solve (tables, &board);

      totals->by_verdict[solution.verdict]++;
      if (solution.verdict == BOARDS_VERDICT_WIN)
        totals->longest_win = MAX (totals->longest_win, solution.distance);
      return;
    }

  left[kind]--;
  for (ItalianSet rest = italian_board_empty (&board) & above & ~barred[kind]; rest != 0;
       rest &= rest - 1)
    {
      ItalianBoard next = board;

      *(kind < 2 ? &next.own : &next.other) |= rest & -rest;
      next.kings |= kind % 2 == 1 ? rest & -rest : 0;
      count_placements (totals, next, left, kind, rest);
    }
  left[kind]++;
}

/* From an exhaustive solution that was made apart from this code. White is to move. */
static void
test_totals (void)
{
  static const struct
  {
    guint pieces[4]; /* White's men and kings, then Black's */
    guint wins, draws, losses;
  } cases[] = {
    { { 0, 1, 0, 1 }, 230, 654, 108 },         { { 0, 1, 0, 2 }, 412, 1450, 13018 },
    { { 0, 1, 0, 3 }, 606, 2326, 140908 },     { { 0, 1, 1, 0 }, 525, 343, 0 },
    { { 0, 1, 1, 1 }, 1422, 4142, 20476 },     { { 0, 1, 1, 2 }, 2780, 8361, 366439 },
    { { 0, 1, 2, 0 }, 1011, 4956, 5373 },      { { 0, 1, 2, 1 }, 3747, 13833, 311280 },
    { { 0, 1, 3, 0 }, 1576, 8151, 85277 },     { { 0, 2, 0, 1 }, 14846, 34, 0 },
    { { 0, 2, 0, 2 }, 58361, 153456, 3943 },   { { 0, 2, 1, 0 }, 13020, 0, 0 },
    { { 0, 2, 1, 1 }, 188494, 188255, 831 },   { { 0, 2, 2, 0 }, 133464, 30966, 0 },
    { { 0, 3, 0, 1 }, 143840, 0, 0 },          { { 0, 3, 1, 0 }, 125860, 0, 0 },
    { { 1, 0, 0, 1 }, 9, 479, 380 },           { { 1, 0, 0, 2 }, 0, 0, 13020 },
    { { 1, 0, 0, 3 }, 0, 0, 125860 },          { { 1, 0, 1, 0 }, 102, 611, 47 },
    { { 1, 0, 1, 1 }, 9, 695, 22096 },         { { 1, 0, 1, 2 }, 0, 0, 330600 },
    { { 1, 0, 2, 0 }, 96, 1136, 8704 },        { { 1, 0, 2, 1 }, 15, 818, 287311 },
    { { 1, 0, 3, 0 }, 84, 1272, 81948 },       { { 1, 1, 0, 1 }, 24857, 1170, 13 },
    { { 1, 1, 0, 2 }, 43983, 265938, 67659 },  { { 1, 1, 1, 0 }, 22798, 1, 1 },
    { { 1, 1, 1, 1 }, 152712, 486590, 21898 }, { { 1, 1, 2, 0 }, 185814, 102080, 250 },
    { { 1, 2, 0, 1 }, 377575, 2, 3 },          { { 1, 2, 1, 0 }, 330600, 0, 0 },
    { { 2, 0, 0, 1 }, 7870, 3459, 11 },        { { 2, 0, 0, 2 }, 137, 59015, 105278 },
    { { 2, 0, 1, 0 }, 9775, 161, 0 },          { { 2, 0, 1, 1 }, 15768, 165144, 107232 },
    { { 2, 0, 2, 0 }, 28604, 93412, 3648 },    { { 2, 1, 0, 1 }, 328806, 50, 4 },
    { { 2, 1, 1, 0 }, 288141, 1, 2 },          { { 3, 0, 0, 1 }, 94699, 305, 0 },
    { { 3, 0, 1, 0 }, 83302, 2, 0 },
  };
  g_autoptr (GArray) materials = italian_tables_list_materials (NULL);
  guint longest_win = 0;

  g_assert_cmpuint (materials->len, ==, G_N_ELEMENTS (cases));
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      Totals totals = { { 0 }, longest_win };
      guint left[4];

      memcpy (left, cases[i].pieces, sizeof left);
      count_placements (&totals, (ItalianBoard){ 0 }, left, 0, ITALIAN_ALL_SQUARES);

      g_assert_cmpuint (totals.by_verdict[BOARDS_VERDICT_WIN], ==, cases[i].wins);
      g_assert_cmpuint (totals.by_verdict[BOARDS_VERDICT_DRAW], ==, cases[i].draws);
      g_assert_cmpuint (totals.by_verdict[BOARDS_VERDICT_LOSS], ==, cases[i].losses);
      longest_win = totals.longest_win;
    }

  g_assert_cmpuint (longest_win, ==, 43);
}

static int
rate (BoardsSolution solution)
{
  int win = 1000 - (int) solution.distance;

  return solution.verdict == BOARDS_VERDICT_WIN    ? win
         : solution.verdict == BOARDS_VERDICT_LOSS ? -win
                                                   : 0;
}

/* Each value has to be that of the best move, distance and all. */
static void
assert_consistent (const ItalianTables *checked)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  guint max_pieces = italian_tables_get_max_pieces (checked);

  for (guint i = 0; i < 200000; i++)
    {
      BoardsPosition position = make_random_position (rand, max_pieces - 1, 0.6);
      int best = rate ((BoardsSolution){ BOARDS_VERDICT_LOSS, 0 });
      ItalianMoves list;
      ItalianGame game;

      italian_game_init_from_history (&game, &position, 1);
      if (italian_board_count (&game.board) > max_pieces)
        continue;

      italian_board_list_moves (&game.board, &list);
      for (guint j = 0; j < list.length; j++)
        best = MAX (best, rate (italian_tables_solve_move (checked, &game, list.moves[j])));

      g_assert_cmpint (rate (italian_tables_solve (checked, &game.board)), ==, best);
    }
}

static void
test_distances (void)
{
  assert_consistent (tables);
}

static void
test_check_finds_a_wrong_value (void)
{
  g_autoptr (ItalianTables) blank = italian_tables_new_blank (NULL);
  BoardsPosition position = read_position ("W:W30:B27");
  ItalianBoard board = italian_board_from_position (&position);

  g_assert_false (follows_from_successors (blank, &position));
  *italian_tables_locate (blank, &board) = ITALIAN_VALUE_WIN (3);
  g_assert_false (follows_from_successors (blank, &position));
  *italian_tables_locate (blank, &board) = ITALIAN_VALUE_WIN (1);
  g_assert_true (follows_from_successors (blank, &position));
}

static void
test_move_limit (void)
{
  ItalianBoard board = read_board ("W:WK1,K2:BK32");
  guint last_chance = ITALIAN_DRAW_PLIES - italian_tables_solve (tables, &board).distance;

  g_assert_cmpint (italian_tables_solve_at (tables, &board, last_chance).verdict, ==,
                   BOARDS_VERDICT_WIN);
  g_assert_cmpint (italian_tables_solve_at (tables, &board, last_chance + 1).verdict, ==,
                   BOARDS_VERDICT_DRAW);
}

static char *
dup_scratch_path (void)
{
  return g_build_filename (g_get_user_data_dir (), "scratch.tables", NULL);
}

static void
assert_refused (const char *contents, gsize size)
{
  g_autofree char *path = dup_scratch_path ();
  g_autoptr (GError) error = NULL;

  g_assert_true (
      g_file_set_contents_full (path, contents, size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  g_assert_null (italian_tables_open (NULL, path, NULL, &error));
  g_assert_error (error, BOARDS_ERROR, BOARDS_ERROR_BAD_FILE);
  g_assert_no_errno (g_unlink (path));
}

static void
test_damage (void)
{
  g_autofree char *path = dup_installed_path ();
  g_autofree char *contents = NULL;
  gsize size;

  g_assert_true (g_file_get_contents (path, &contents, &size, NULL));
  g_assert_cmpuint (size, <=, 10000000);

  assert_refused (contents, 0);
  assert_refused (contents, size - 1);
  assert_refused (contents, size + 1);

  for (guint i = 0; i < 5; i++)
    {
      gsize place = (const gsize[]){ 0, 20, 24, size / 2, size - 1 }[i];

      contents[place] ^= 1;
      assert_refused (contents, size);
      contents[place] ^= 1;
    }
}

static void
record_progress (double fraction, gpointer user_data)
{
  double *last = user_data;

  g_assert_cmpfloat (fraction, >=, *last);
  *last = fraction;
}

/* Run with “-m slow”. */
static void
test_five_pieces (void)
{
  g_autofree char *path = dup_scratch_path ();
  g_autoptr (ItalianTables) extra = NULL;
  double done = 0;

  if (!g_test_slow ())
    {
      g_test_skip ("Making the five-piece tables takes a minute or more");
      return;
    }

  g_assert_true (italian_make_tables (tables, path, record_progress, &done, NULL, NULL));
  g_assert_cmpfloat (done, ==, 1);

  extra = italian_tables_open (tables, path, NULL, NULL);
  g_assert_cmpuint (italian_tables_get_max_pieces (extra), ==, 5);
  assert_consistent (extra);
  g_assert_no_errno (g_unlink (path));
}

int
main (int argc, char **argv)
{
  g_autofree char *path = dup_installed_path ();
  g_autoptr (GError) error = NULL;
  g_autoptr (ItalianTables) installed = italian_tables_open (NULL, path, NULL, &error);

  g_test_init (&argc, &argv, NULL);
  g_assert_no_error (error);
  tables = installed;

  g_test_add_func ("/italian/tables/totals", test_totals);
  g_test_add_func ("/italian/tables/distances", test_distances);
  g_test_add_func ("/italian/tables/check-finds-a-wrong-value", test_check_finds_a_wrong_value);
  g_test_add_func ("/italian/tables/move-limit", test_move_limit);
  g_test_add_func ("/italian/tables/damage", test_damage);
  g_test_add_func ("/italian/tables/five-pieces", test_five_pieces);

  return run_tests_with_empty_user_dir ();
}

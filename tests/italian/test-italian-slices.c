/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "boards-italian-slice-builder.h"
#include "boards-paths.h"
#include "italian-fixtures.h"
#include "table-check.h"

/* The slices here have three or four pieces, so that the installed tables know the answers. */

#define TWO_KINGS_AGAINST_ONE "W:WK1,K2:BK32"

static const ItalianRoom plenty = { G_MAXUINT64, G_MAXUINT64 };
static ItalianTables *installed;

typedef struct
{
  char *folder;
  ItalianSliceSet *slices;
  ItalianTables *tables;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer n_pieces)
{
  fixture->folder = g_build_filename (g_get_user_data_dir (), "slices", NULL);
  fixture->slices = italian_slice_set_new (fixture->folder, GPOINTER_TO_UINT (n_pieces));
  fixture->tables = italian_tables_new_with_slices (installed, fixture->slices);
}

static guint
count_layouts (const Fixture *fixture)
{
  return italian_slice_set_get_layouts (fixture->slices)->len;
}

static const ItalianLayout *
get_layout (const Fixture *fixture, guint index)
{
  return &g_array_index (italian_slice_set_get_layouts (fixture->slices), ItalianLayout, index);
}

/* Fails if the folder holds anything but slices. */
static void
tear_down (Fixture *fixture, gconstpointer n_pieces)
{
  for (guint i = 0; i < count_layouts (fixture); i++)
    {
      g_autofree char *path = italian_slice_dup_path (fixture->folder, get_layout (fixture, i));

      g_unlink (path);
    }

  g_assert_no_errno (g_rmdir (fixture->folder));
  italian_tables_free (fixture->tables);
  italian_slice_set_free (fixture->slices);
  g_free (fixture->folder);
}

static void
record_progress (double fraction, gpointer user_data)
{
  double *last = user_data;

  g_assert_cmpfloat (fraction, >=, *last);
  *last = fraction;
}

static void
make (Fixture *fixture)
{
  g_autoptr (GError) error = NULL;
  double done = 0;

  italian_make_slices (installed, fixture->slices, plenty, record_progress, &done, NULL, &error);
  g_assert_no_error (error);
  g_assert_cmpfloat (done, ==, 1);
  g_assert_true (italian_slice_set_is_complete (fixture->slices));
}

static void
assert_as_installed (const Fixture *fixture, const BoardsPosition *position)
{
  BoardsSolution found = look_up (fixture->tables, position);
  BoardsSolution expected = look_up (installed, position);

  g_assert_cmpint (found.verdict, ==, expected.verdict);
  g_assert_cmpuint (found.distance, ==, expected.distance);
}

static void
assert_sound (const Fixture *fixture, guint n_samples)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);

  for (guint i = 0; i < n_samples * count_layouts (fixture); i++)
    {
      BoardsPosition position = make_position_of (rand, get_layout (fixture, i / n_samples));

      if (look_up (installed, &position).verdict != BOARDS_VERDICT_UNKNOWN)
        assert_as_installed (fixture, &position);
      if (i % 8 == 0)
        g_assert_true (follows_from_successors (fixture->tables, &position));
    }
}

/* Three kings against two are beyond the installed tables, as four against three are for six. */
static void
test_values_and_play (Fixture *fixture, gconstpointer n_pieces)
{
  BoardsPosition long_win = read_position ("W:WK22,K23,K27:BK1,K5");
  ItalianBoard board = italian_board_from_position (&long_win);
  guint last_chance;

  make (fixture);
  assert_sound (fixture, 4000);

  last_chance = ITALIAN_DRAW_PLIES - look_up (fixture->tables, &long_win).distance;
  g_assert_cmpint (italian_tables_probe (fixture->tables, &board, last_chance).verdict, ==,
                   BOARDS_VERDICT_WIN);
  g_assert_cmpint (italian_tables_probe (fixture->tables, &board, last_chance + 1).verdict, ==,
                   BOARDS_VERDICT_DRAW);

  long_win.quiet_plies = last_chance;
  g_assert_true (robot_wins (fixture->tables, &long_win));
}

static int
think (const Fixture *fixture, const char *fen)
{
  g_autoptr (ItalianHash) hash = italian_hash_new (1 << 16);
  ItalianSearchConfig config = { .weights = italian_get_weights (),
                                 .tables = fixture->tables,
                                 .hash = hash };
  ItalianBoard board = read_board (fen);
  ItalianSearchResult result;
  ItalianGame game;

  italian_game_init (&game, &board);
  italian_think (&config, &game, &(ItalianSearchRequest){ .depth = 2 }, &result);

  return result.lines[0].score;
}

/* White has to capture, which leaves two kings against one. */
static void
test_search (Fixture *fixture, gconstpointer n_pieces)
{
  const char *fen = "W:WK1,K22:B19,K32";
  ItalianBoard board = read_board (fen);

  g_assert_false (italian_score_is_proven (think (fixture, fen)));

  make (fixture);
  g_assert_false (italian_tables_has (fixture->tables, &board));
  g_assert_cmpint (italian_tables_solve (fixture->tables, &board).verdict, ==,
                   BOARDS_VERDICT_UNKNOWN);
  g_assert_cmpint (think (fixture, fen), >, BOARDS_SCORE_WIN);
}

static char *
dup_path_of (const Fixture *fixture, guint men, guint kings, guint other_men, guint other_kings)
{
  ItalianLayout layout = italian_layout_new (men, kings, other_men, other_kings);

  return italian_slice_dup_path (fixture->folder, &layout);
}

static void
write_file (const char *path, const char *contents, gsize size)
{
  g_assert_true (g_file_set_contents_full (path, contents, (gssize) size,
                                           G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
}

static void
cancel (double fraction, gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
}

static void
test_cancel_and_go_on (Fixture *fixture, gconstpointer n_pieces)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *kept = dup_path_of (fixture, 0, 2, 0, 1);
  g_autofree char *last = dup_path_of (fixture, 2, 0, 1, 0);
  g_autofree char *partial = g_strconcat (last, ".part", NULL);
  GStatBuf before, after;

  italian_make_slices (installed, fixture->slices, plenty, cancel, cancellable, cancellable,
                       &error);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_false (italian_slice_set_is_complete (fixture->slices));

  /* As after a kill while the last slice was being saved */
  make (fixture);
  g_assert_no_errno (g_rename (last, partial));
  g_assert_no_errno (g_stat (kept, &before));

  make (fixture);
  g_assert_no_errno (g_stat (kept, &after));
  g_assert_cmpuint (after.st_ino, ==, before.st_ino);
  assert_sound (fixture, 200);
}

static void
assert_refused (Fixture *fixture, ItalianRoom room, GQuark domain, int code)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (italian_make_slices (installed, fixture->slices, room, NULL, NULL, NULL, &error));
  g_assert_error (error, domain, code);
  g_assert_cmpuint (italian_slice_set_refresh (fixture->slices), ==, 0);
}

static void
test_room (Fixture *fixture, gconstpointer n_pieces)
{
  ItalianRoom needed = italian_slices_get_needed_room (fixture->slices);

  assert_refused (fixture, (ItalianRoom){ needed.disk - 1, needed.memory }, G_IO_ERROR,
                  G_IO_ERROR_NO_SPACE);
  assert_refused (fixture, (ItalianRoom){ needed.disk, needed.memory - 1 }, BOARDS_ERROR,
                  BOARDS_ERROR_TOO_LARGE);

  g_assert_true (italian_make_slices (installed, fixture->slices, needed, NULL, NULL, NULL, NULL));
  g_assert_true (italian_slice_set_is_complete (fixture->slices));
  g_assert_cmpuint (italian_slices_get_needed_room (fixture->slices).disk, ==, 0);
}

static void
test_one_maker_at_a_time (Fixture *fixture, gconstpointer n_pieces)
{
  int fd;

  g_assert_no_errno (g_mkdir (fixture->folder, 0700));
  fd = g_open (fixture->folder, O_RDONLY, 0);
  g_assert_no_errno (flock (fd, LOCK_EX));
  assert_refused (fixture, plenty, G_IO_ERROR, G_IO_ERROR_BUSY);
  close (fd);
}

static void
assert_damage_is_found (Fixture *fixture, const char *path, const char *contents, gsize size)
{
  BoardsPosition position = read_position (TWO_KINGS_AGAINST_ONE);

  write_file (path, contents, size);
  g_test_expect_message (G_LOG_DOMAIN, G_LOG_LEVEL_MESSAGE, "*0m2k-0m1k.slice*damaged*");
  italian_slice_set_refresh (fixture->slices);

  g_assert_false (italian_score_is_proven (think (fixture, TWO_KINGS_AGAINST_ONE)));
  g_assert_cmpint (look_up (fixture->tables, &position).verdict, ==, BOARDS_VERDICT_UNKNOWN);
  g_test_assert_expected_messages ();
  g_assert_false (italian_slice_set_is_complete (fixture->slices));
  italian_slice_set_refresh (fixture->slices);
}

static void
test_damage (Fixture *fixture, gconstpointer n_pieces)
{
  g_autofree char *path = dup_path_of (fixture, 0, 2, 0, 1);
  g_autofree char *other_path = dup_path_of (fixture, 1, 1, 0, 1);
  g_autofree char *contents = NULL, *other = NULL;
  gsize size, other_size;

  make (fixture);
  g_assert_true (g_file_get_contents (path, &contents, &size, NULL));
  g_assert_true (g_file_get_contents (other_path, &other, &other_size, NULL));

  assert_damage_is_found (fixture, path, contents, 0);
  assert_damage_is_found (fixture, path, contents, size - 1);
  assert_damage_is_found (fixture, path, contents, size + 1);
  assert_damage_is_found (fixture, path, other, other_size);

  for (guint i = 0; i < 4; i++)
    {
      gsize place = (const gsize[]){ 0, 20, 24, 4000 }[i];

      contents[place] ^= 1;
      assert_damage_is_found (fixture, path, contents, size);
      contents[place] ^= 1;
    }

  /* Making them again also finds damage that no probe has met. */
  contents[size - 1] ^= 1;
  write_file (path, contents, size);
  italian_slice_set_refresh (fixture->slices);
  g_test_expect_message (G_LOG_DOMAIN, G_LOG_LEVEL_MESSAGE, "*damaged*");
  make (fixture);
  g_test_assert_expected_messages ();
  assert_sound (fixture, 200);
}

static void
test_six_pieces_fit (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "none", NULL);
  g_autoptr (ItalianSliceSet) slices = italian_slice_set_new (folder, ITALIAN_SLICE_PIECES);
  const GArray *layouts = italian_slice_set_get_layouts (slices);
  ItalianRoom needed = italian_slices_get_needed_room (slices);

  g_assert_cmpuint (layouts->len, ==, 38);
  g_assert_cmpuint (needed.disk, >, 226000000);
  g_assert_cmpuint (needed.disk, <, 300000000);
  g_assert_cmpuint (needed.memory, <, 1400000000);

  for (guint i = 0; i < layouts->len; i++)
    for (guint later = i + 1; later < layouts->len; later++)
      g_assert_false (italian_layout_leads_to (&g_array_index (layouts, ItalianLayout, i),
                                               &g_array_index (layouts, ItalianLayout, later)));
}

static void
add_test (const char *path, guint n_pieces, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, GUINT_TO_POINTER (n_pieces), set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_autofree char *path = g_build_filename (boards_get_data_dir (), ITALIAN_INSTALLED_TABLES, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (ItalianTables) tables = italian_tables_open (NULL, path, NULL, &error);

  g_test_init (&argc, &argv, NULL);
  g_assert_no_error (error);
  installed = tables;

  add_test ("/italian/slices/values-and-play", 4, test_values_and_play);
  add_test ("/italian/slices/search", 3, test_search);
  add_test ("/italian/slices/cancel-and-go-on", 3, test_cancel_and_go_on);
  add_test ("/italian/slices/room", 3, test_room);
  add_test ("/italian/slices/one-maker-at-a-time", 3, test_one_maker_at_a_time);
  add_test ("/italian/slices/damage", 3, test_damage);
  g_test_add_func ("/italian/slices/six-pieces-fit", test_six_pieces_fit);

  return run_tests_with_empty_user_dir ();
}

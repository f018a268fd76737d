/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fuzz-targets.h"

#define SEED 20260314
#define RUNS_PER_FILE 1500
#define MAX_CHANGES 6
#define MAX_STRETCH 24

typedef struct
{
  const char *folder;
  void (*run) (const char *bytes, gsize length);
} Target;

static void
change (GString *text, GRand *random)
{
  static const char *const pieces[] = {
    "(", ")", "{", "}", "[", "]", "\"", "\\", "\n", "\r", " ",   "*",    "-",    "x",    "!", "$1",
    ";", "%", ".", ",", ":", "/", "K",  "1",  "9",  "–",  "1-0", "&#9;", "\x1b", "\xe8", "“",
  };
  gint32 at = g_rand_int_range (random, 0, (gint32) text->len + 1);
  gint32 from = g_rand_int_range (random, 0, (gint32) text->len + 1);
  gsize stretch = g_rand_int_range (random, 1, MAX_STRETCH);
  g_autofree char *copied = g_strndup (text->str + from, stretch);

  switch (g_rand_int_range (random, 0, 4))
    {
    case 0:
      g_string_erase (text, at, (gssize) MIN (stretch, text->len - at));
      break;
    case 1:
      g_string_insert (text, at, copied);
      break;
    case 2:
      g_string_insert_c (text, at, (char) g_rand_int_range (random, 0, 256));
      break;
    default:
      g_string_insert (text, at, pieces[g_rand_int_range (random, 0, G_N_ELEMENTS (pieces))]);
    }
}

static void
test_target (gconstpointer data)
{
  const Target *target = data;
  g_autofree char *folder = g_test_build_filename (G_TEST_DIST, "formats", target->folder, NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  guint n_files = 0;

  for (const char *name; (name = g_dir_read_name (dir)) != NULL; n_files++)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
      g_autofree char *seed = NULL;
      gsize length;

      g_assert_true (g_file_get_contents (path, &seed, &length, NULL));
      for (guint run = 0; run < RUNS_PER_FILE; run++)
        {
          g_autoptr (GString) text = g_string_new_len (seed, (gssize) length);

          for (guint i = 0; i < MIN (run, 1 + run % MAX_CHANGES); i++)
            change (text, random);
          target->run (text->str, text->len);
        }
    }

  g_assert_cmpuint (n_files, >, 0);
}

int
main (int argc, char **argv)
{
  static const Target pdn = { "seeds/pdn", fuzz_pdn };
  static const Target pgn = { "seeds/pgn", fuzz_pgn };
  static const Target fen = { "seeds/fen", fuzz_fen };

  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/fuzz/pdn", &pdn, test_target);
  g_test_add_data_func ("/fuzz/pgn", &pgn, test_target);
  g_test_add_data_func ("/fuzz/fen", &fen, test_target);

  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "seeded-fuzz.h"

#define SEED 20260314
#define RUNS_PER_FILE 1500
#define MAX_CHANGES 6
#define MAX_STRETCH 24

static void
change (GString *text, const char *const *pieces, GRand *random)
{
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
      g_string_insert (
          text, at, pieces[g_rand_int_range (random, 0, (gint32) g_strv_length ((GStrv) pieces))]);
    }
}

void
seeded_fuzz (gconstpointer data)
{
  const FuzzTarget *target = data;
  g_autofree char *folder = g_test_build_filename (G_TEST_DIST, target->folder, NULL);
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
            change (text, target->pieces, random);
          target->run (text->str, text->len);
        }
    }

  g_assert_cmpuint (n_files, >, 0);
}

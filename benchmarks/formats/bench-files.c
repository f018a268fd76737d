/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Times "boards-cli check" and the window's work with a collection on files of made-up draughts
 * games, and measures their peak memory. Usage: bench-files BOARDS-CLI GAMES... */

#include <glib/gstdio.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "boards-registry.h"
#include "boards-writer.h"
#include "session.h"

#define SEED 2005
#define N_RUNS 3
#define SESSION_OPTION "--session"

/* Tournament games average a little under 60 plies. */
#define FEWEST_PLIES 30
#define MOST_PLIES 100

/* Returns the number of plies. */
static guint
write_game (GString *out, GRand *random)
{
  static const char *const tags[] = { "Event", "Site", "Date", "Round", "White", "Black" };
  BoardsRules *rules = boards_registry_get_default ();
  g_autoptr (BoardsRecord) record = boards_record_new (rules, NULL);
  BoardsPosition position = record->start;
  BoardsNode *node = record->root;
  BoardsMoveList moves;

  for (guint i = 0; i < G_N_ELEMENTS (tags); i++)
    {
      g_autofree char *value = g_strdup_printf ("%s n° %u", tags[i], g_rand_int (random));

      boards_record_set_tag (record, tags[i], value);
    }

  for (gint32 left = g_rand_int_range (random, FEWEST_PLIES, MOST_PLIES); left > 0; left--)
    {
      boards_rules_list_moves (rules, &position, &moves);
      if (moves.length == 0)
        break;

      node = boards_node_add (node, &moves.moves[g_rand_int_range (random, 0, moves.length)]);
      boards_rules_apply (rules, &position, &node->move);
    }

  node->comment = g_strdup ("Drawn by agreement");
  boards_write_record (out, record);
  g_string_append_c (out, '\n');

  return boards_node_get_depth (node);
}

static void
write_file (const char *path, guint n_games)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  g_autoptr (GString) text = g_string_new (NULL);
  FILE *file = g_fopen (path, "w");
  guint64 n_plies = 0;

  for (guint i = 0; i < n_games; i++)
    {
      n_plies += write_game (g_string_truncate (text, 0), random);
      /* As from Windows. A collection then holds both the bytes and the text. */
      g_string_replace (text, "\n", "\r\n", 0);
      fputs (text->str, file);
    }

  g_print ("%u games, %" G_GUINT64_FORMAT " plies, %.1f MB\n", n_games, n_plies,
           (double) ftell (file) / (1024 * 1024));
  if (fclose (file) != 0)
    g_error ("%s could not be written", path);
}

/* Each run is a process of its own, so that its peak memory is its own. Returns that, in MB. */
static double
run (const char *program, const char *command, const char *path, GSpawnFlags flags)
{
  const char *argv[] = { program, command, path, NULL };
  struct rusage usage;
  int status;
  GPid pid;

  if (!g_spawn_async (NULL, (char **) argv, NULL, G_SPAWN_DO_NOT_REAP_CHILD | flags, NULL, NULL,
                      &pid, NULL) ||
      wait4 (pid, &status, 0, &usage) != pid || status != 0)
    g_error ("%s %s failed", program, command);

  return (double) usage.ru_maxrss / 1024;
}

static void
measure_check (const char *cli, const char *path)
{
  gint64 fastest = G_MAXINT64;
  double peak = 0;

  for (guint i = 0; i < N_RUNS; i++)
    {
      gint64 start = g_get_monotonic_time ();
      gint64 time;

      peak = run (cli, "check", path, G_SPAWN_STDOUT_TO_DEV_NULL);
      time = g_get_monotonic_time () - start;
      fastest = MIN (fastest, time);
    }

  g_print ("  %-22s %8.1f ms, %.1f MB at peak\n", "boards-cli check", (double) fastest / 1000,
           peak);
}

static void
measure_session (const char *program, const char *path)
{
  double peak = run (program, SESSION_OPTION, path, G_SPAWN_DEFAULT);

  g_print ("  %-22s %8.1f MB\n", "peak memory", peak);
}

int
main (int argc, char **argv)
{
  g_autofree char *path = NULL;

  if (argc < 3)
    {
      g_printerr ("Usage: bench-files BOARDS-CLI GAMES...\n");
      return 2;
    }

  if (g_str_equal (argv[1], SESSION_OPTION))
    return run_session (argv[2]);

  g_close (g_file_open_tmp ("boards-XXXXXX.pdn", &path, NULL), NULL);
  for (int i = 2; i < argc; i++)
    {
      write_file (path, g_ascii_strtoull (argv[i], NULL, 10));
      measure_check (argv[1], path);
      measure_session (argv[0], path);
    }

  return g_unlink (path);
}

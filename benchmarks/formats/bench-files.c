/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Times "boards-cli check" and the window's loader on files of made-up draughts games, and measures
 * their peak memory. Usage: bench-files BOARDS-CLI GAMES... */

#include <glib/gstdio.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "boards-loader.h"
#include "boards-registry.h"
#include "boards-writer.h"

#define SEED 2005
#define N_RUNS 3
#define LOAD_OPTION "--load"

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
      fputs (text->str, file);
    }

  g_print ("%u games, %" G_GUINT64_FORMAT " plies, %.1f MB\n", n_games, n_plies,
           (double) ftell (file) / (1024 * 1024));
  if (fclose (file) != 0)
    g_error ("%s could not be written", path);
}

/* Each run is a process of its own, so that its peak memory is its own. */
static void
measure (const char *name, const char *program, const char *command, const char *path)
{
  const char *argv[] = { program, command, path, NULL };
  gint64 fastest = G_MAXINT64;
  struct rusage usage;

  for (guint run = 0; run < N_RUNS; run++)
    {
      gint64 start = g_get_monotonic_time ();
      int status;
      GPid pid;

      if (!g_spawn_async (NULL, (char **) argv, NULL,
                          G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, &pid,
                          NULL) ||
          wait4 (pid, &status, 0, &usage) != pid || status != 0)
        g_error ("%s failed", name);

      fastest = MIN (fastest, g_get_monotonic_time () - start);
    }

  g_print ("  %-6s %6.2f s  %6.1f MB at peak\n", name, (double) fastest / G_USEC_PER_SEC,
           (double) usage.ru_maxrss / 1024);
}

static void
on_loaded (GObject *loader, GAsyncResult *result, gpointer entries)
{
  g_autoptr (GError) error = NULL;

  *(GListModel **) entries = G_LIST_MODEL (boards_loader_load_finish (BOARDS_LOADER (loader), result, &error));
  if (error != NULL)
    g_error ("%s", error->message);
}

static int
load (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (BoardsLoader) loader = boards_loader_new_for_file (file, NULL);
  g_autoptr (GListModel) entries = NULL;

  boards_loader_load_async (loader, NULL, on_loaded, &entries);
  while (entries == NULL)
    g_main_context_iteration (NULL, TRUE);

  return 0;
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

  if (g_str_equal (argv[1], LOAD_OPTION))
    return load (argv[2]);

  g_close (g_file_open_tmp ("boards-XXXXXX.pdn", &path, NULL), NULL);
  for (int i = 2; i < argc; i++)
    {
      write_file (path, g_ascii_strtoull (argv[i], NULL, 10));
      measure ("check", argv[1], "check", path);
      measure ("loader", argv[0], LOAD_OPTION, path);
    }

  return g_unlink (path);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Measures boards-server under the load of many games. See docs/reference/benchmarks.md. */

#include <stdio.h>
#include <sys/resource.h>

#include "load.h"
#include "server-process.h"
#include "temp-dir.h"

#define MOST_PLAYERS 100000

typedef struct
{
  const char *server;
  char *folder;
  int n_players;
  int n_idle;
  int seconds;
  int spread;
} Options;

/* What is read before and after the timed part. */
typedef struct
{
  gint64 time;
  GTimeSpan cpu_time;
  guint64 playing_bytes;
  guint64 idle_bytes;
} Reading;

static gboolean
take_reading (Reading *reading, ServerProcess *server, Load *load, GError **error)
{
  reading->time = g_get_monotonic_time ();
  reading->playing_bytes = load_count_bytes (load, FALSE);
  reading->idle_bytes = load_count_bytes (load, TRUE);

  return server_process_read_cpu_time (server, &reading->cpu_time, error);
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  GTimeSpan first = *(const GTimeSpan *) a;
  GTimeSpan second = *(const GTimeSpan *) b;

  return (first > second) - (first < second);
}

static void
print_figure (const char *name, double value, int n_decimals, const char *unit)
{
  g_print ("  %-32s %9.*f%s\n", name, n_decimals, value, unit);
}

/* By the nearest rank. */
static void
print_percentile (const char *name, GArray *times, guint percent)
{
  gsize rank = ((gsize) times->len * percent + 99) / 100;

  g_array_sort (times, compare_times);
  print_figure (name, g_array_index (times, GTimeSpan, rank - 1) / 1000.0, 2, " ms");
}

static void
print_costs (const Options *options, const Reading *before, const Reading *after)
{
  double seconds = (double) (after->time - before->time) / G_TIME_SPAN_SECOND;
  double cpu_seconds = (double) (after->cpu_time - before->cpu_time) / G_TIME_SPAN_SECOND;

  print_figure ("Server's share of one core", 100 * cpu_seconds / seconds, 1, " %");
  print_figure ("Received by each player",
                (after->playing_bytes - before->playing_bytes) / seconds / options->n_players, 0,
                " bytes/s");
  if (options->n_idle > 0)
    print_figure ("Received by each idle player",
                  (after->idle_bytes - before->idle_bytes) / seconds / options->n_idle, 0,
                  " bytes/s");
}

static gboolean
measure (const Options *options, ServerProcess *server, GError **error)
{
  g_autoptr (Load) load =
      load_new (server_process_get_port (server), options->n_players, options->n_idle);
  g_autoptr (GArray) delays = NULL;
  Reading before, after;
  guint64 peak;

  if (!load_connect (load, error) || !load_advance_games (load, options->spread, error) ||
      !take_reading (&before, server, load, error))
    return FALSE;

  delays = load_play (load, options->seconds * G_TIME_SPAN_SECOND, error);
  if (delays == NULL || !take_reading (&after, server, load, error) ||
      !server_process_read_peak_memory (server, &peak, error) ||
      !server_process_stop (server, error))
    return FALSE;

  print_figure ("Moves relayed", delays->len, 0, "");
  print_percentile ("Relay, median", delays, 50);
  print_percentile ("Relay, 99th percentile", delays, 99);
  print_percentile ("Relay, slowest", delays, 100);
  print_figure ("Server's peak memory", peak / 1e6, 1, " MB");
  print_costs (options, &before, &after);
  g_print ("  No error and no lost connection\n");

  return TRUE;
}

static gboolean
run (const Options *options, GError **error)
{
  g_autoptr (TempDir) temp_dir =
      temp_dir_new (options->folder != NULL ? options->folder : ".", error);
  g_autoptr (GArray) syncs = temp_dir != NULL ? temp_dir_time_syncs (temp_dir, error) : NULL;
  g_autoptr (ServerProcess) server = NULL;

  if (syncs == NULL)
    return FALSE;

  g_print ("%d players in %d games, and %d idle, for %d s\n", options->n_players,
           options->n_players / 2, options->n_idle, options->seconds);
  print_percentile ("Disk's fsync, median", syncs, 50);
  fflush (stdout);

  server = server_process_start (options->server, temp_dir_get_path (temp_dir),
                                 options->n_players + options->n_idle, error);
  return server != NULL && measure (options, server, error);
}

static gboolean
parse_options (Options *options, int argc, char **argv, GError **error)
{
  const GOptionEntry entries[] = {
    { "players", 0, 0, G_OPTION_ARG_INT, &options->n_players,
      "How many play, in place of a run with 1000 and one with 10000", "N" },
    { "idle", 0, 0, G_OPTION_ARG_INT, &options->n_idle, "How many more sit in the lobby (0)", "N" },
    { "seconds", 0, 0, G_OPTION_ARG_INT, &options->seconds, "How long to measure (60)", "N" },
    { "spread", 0, 0, G_OPTION_ARG_INT, &options->spread,
      "The most plies that a room plays before that (60)", "N" },
    { "folder", 0, 0, G_OPTION_ARG_FILENAME, &options->folder,
      "Where to make the server's data folder (here)", "DIR" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("BOARDS-SERVER");

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, error))
    return FALSE;

  options->server = argv[1];
  if (argc == 2 && options->n_players >= 0 && options->n_players <= MOST_PLAYERS &&
      options->n_players % 2 == 0 && options->n_idle >= 0 && options->n_idle <= MOST_PLAYERS &&
      options->seconds > 0 && options->spread >= 0)
    return TRUE;

  g_set_error_literal (
      error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
      "Give the path of boards-server, and an even number of players. See --help.");
  return FALSE;
}

static void
allow_all_files (void)
{
  struct rlimit limit;

  if (getrlimit (RLIMIT_NOFILE, &limit) == 0)
    setrlimit (RLIMIT_NOFILE, &(struct rlimit){ limit.rlim_max, limit.rlim_max });
}

static gboolean
run_usual_sizes (Options *options, GError **error)
{
  options->n_players = 1000;
  if (!run (options, error))
    return FALSE;

  options->n_players = 10000;
  return run (options, error);
}

int
main (int argc, char **argv)
{
  Options options = { .seconds = 60, .spread = 60 };
  g_autoptr (GError) error = NULL;
  gboolean is_done;

  allow_all_files ();
  is_done = parse_options (&options, argc, argv, &error) &&
            (options.n_players > 0 ? run (&options, &error) : run_usual_sizes (&options, &error));
  g_free (options.folder);

  if (!is_done)
    g_printerr ("bench-server: %s\n", error->message);

  return is_done ? 0 : 1;
}

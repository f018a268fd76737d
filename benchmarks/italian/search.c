/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <stdlib.h>

#include "boards-italian-rules.h"

/* Measures the top level on one thread and on two: its nodes a second, its time to a fixed depth,
 * and how long it goes on after it is told to stop. */

#define DEFAULT_DEPTH 20
#define THINK_BEFORE_STOP (G_USEC_PER_SEC / 10)
#define TARGET_STOP_MS 50

static const char *const positions[] = {
  "start",
  "W:W18,20,21,23,24,25,27,28,29,30,32:B1,3,4,5,6,8,10,11,12,13,15",
  "W:W17,18,20,22,23,24,26,27,30:B1,3,5,6,9,11,14,15,16",
  "B:W19,21,22,24,27,28,29,30:B2,3,5,7,9,10,12,15",
  "W:WK7,21,23,24,30,32:B1,3,9,10,16,K25",
};

typedef struct
{
  GCancellable *cancellable;
  gint64 time;
} Stop;

static gpointer
stop_soon (gpointer data)
{
  Stop *stop = data;

  g_usleep (THINK_BEFORE_STOP);
  stop->time = g_get_monotonic_time ();
  g_cancellable_cancel (stop->cancellable);

  return NULL;
}

static double
measure_stop (BoardsEngine *engine, const BoardsPosition *position, guint threads)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Stop stop = { cancellable, 0 };
  GThread *thread = g_thread_new ("stop", stop_soon, &stop);
  BoardsAnalysis analysis;
  gint64 end;

  boards_engine_think (engine, position, 1, &(BoardsLimits){ .infinite = TRUE, .threads = threads },
                       NULL, NULL, cancellable, &analysis);
  end = g_get_monotonic_time ();
  g_thread_join (thread);

  return (double) (end - stop.time) / 1000;
}

static gboolean
measure (BoardsRules *rules, guint threads, guint depth)
{
  double seconds = 0, nodes = 0, slowest_stop = 0;

  for (guint i = 0; i < G_N_ELEMENTS (positions); i++)
    {
      g_autoptr (BoardsEngine) engine = boards_rules_create_engine (rules);
      BoardsAnalysis analysis;
      BoardsPosition position;
      double stop;

      boards_rules_parse_position (rules, positions[i], &position, NULL);
      boards_engine_think (engine, &position, 1,
                           &(BoardsLimits){ .depth = depth, .threads = threads }, NULL, NULL, NULL,
                           &analysis);
      seconds += analysis.seconds;
      nodes += (double) analysis.nodes;

      stop = measure_stop (engine, &position, threads);
      slowest_stop = MAX (slowest_stop, stop);
    }

  g_print ("threads %u: %.1f million nodes a second, %.2f s to depth %u, stops within %.1f ms\n",
           threads, nodes / seconds / 1e6, seconds, depth, slowest_stop);
  return slowest_stop <= TARGET_STOP_MS;
}

int
main (int argc, char **argv)
{
  g_autoptr (BoardsRules) rules = boards_italian_rules_new ();
  guint64 depth = DEFAULT_DEPTH;
  gboolean met = TRUE;

  if (argc > 1 && !g_ascii_string_to_unsigned (argv[1], 10, 1, 64, &depth, NULL))
    {
      g_printerr ("Usage: search [DEPTH]\n");
      return EXIT_FAILURE;
    }

  for (guint threads = 1; threads <= 2; threads++)
    met &= measure (rules, threads, depth);

  return met ? EXIT_SUCCESS : EXIT_FAILURE;
}

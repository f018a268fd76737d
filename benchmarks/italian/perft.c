/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <stdlib.h>
#include <string.h>

#include <gio/gio.h>

/* Times the command that it is given, with a depth added to it. If $BOARDS_PERFT_PEER is a command
 * that prints the same count for that depth, it is timed too, in turns, and the two are compared.
 */

#define DEPTH "11"
#define LEAVES "81647058"
#define N_RUNS 7
#define TARGET_RATIO 1.5

/* Lowers `best` to the time of this run, if it is quicker. */
static gboolean
time_command (const char *command, double *best)
{
  g_autofree char *line = g_strjoin (" ", command, DEPTH, NULL);
  g_autofree char *output = NULL;
  g_autoptr (GError) error = NULL;
  gint64 start = g_get_monotonic_time ();

  if (!g_spawn_command_line_sync (line, &output, NULL, NULL, &error) || !strstr (output, LEAVES))
    {
      g_printerr ("%s: %s\n", line, error != NULL ? error->message : "the count is wrong");
      return FALSE;
    }

  *best = MIN (*best, (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC);
  return TRUE;
}

int
main (int argc, char **argv)
{
  const char *peer = g_getenv ("BOARDS_PERFT_PEER");
  double own_seconds = G_MAXDOUBLE, peer_seconds = G_MAXDOUBLE;

  if (argc != 2)
    {
      g_printerr ("Usage: perft 'boards-cli perft'\n");
      return EXIT_FAILURE;
    }

  for (guint run = 0; run < N_RUNS; run++)
    if (!time_command (argv[1], &own_seconds) ||
        (peer != NULL && !time_command (peer, &peer_seconds)))
      return EXIT_FAILURE;

  g_print ("perft %s: %.3f s, the best of %d runs\n", DEPTH, own_seconds, N_RUNS);
  if (peer == NULL)
    return EXIT_SUCCESS;

  g_print ("peer: %.3f s, %.2f times as long\n", peer_seconds, peer_seconds / own_seconds);
  return peer_seconds / own_seconds >= TARGET_RATIO ? EXIT_SUCCESS : EXIT_FAILURE;
}

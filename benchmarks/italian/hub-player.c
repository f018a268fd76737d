/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "hub-player.h"

#include <signal.h>
#include <string.h>

#include "boards-italian-hub.h"

struct _HubPlayer
{
  const HubPlayerSpec *spec;
  GSubprocess *process; /* NULL for the random player */
  GDataInputStream *answers;
  GRand *rand;
  double time_left;
};

/* Sends `request`, and returns what follows `awaited` on the first line that begins with it. */
static char *
send_request (HubPlayer *self, const char *request, const char *awaited, GError **error)
{
  if (!g_output_stream_write_all (g_subprocess_get_stdin_pipe (self->process), request,
                                  strlen (request), NULL, NULL, error))
    return NULL;

  while (TRUE)
    {
      g_autofree char *line = g_data_input_stream_read_line (self->answers, NULL, NULL, NULL);

      if (line == NULL || g_str_has_prefix (line, "error"))
        {
          g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "%s: %s", self->spec->command,
                       line != NULL ? line : "the engine has stopped");
          return NULL;
        }

      if (g_str_has_prefix (line, awaited))
        return g_strdup (line + strlen (awaited));
    }
}

static gboolean
send_and_wait (HubPlayer *self, const char *request, const char *awaited, GError **error)
{
  g_autofree char *answer = send_request (self, request, awaited, error);

  return answer != NULL;
}

static gboolean
start_engine (HubPlayer *self, GError **error)
{
  g_autofree char *all_params = g_strconcat ("threads=1 book=false ", self->spec->params, NULL);
  g_auto (GStrv) params = g_strsplit_set (g_strstrip (all_params), " =", -1);
  g_autoptr (GString) request = g_string_new (NULL);
  g_auto (GStrv) argv = NULL;

  if (!g_shell_parse_argv (self->spec->command, NULL, &argv, error))
    return FALSE;

  self->process =
      g_subprocess_newv ((const char *const *) argv,
                         G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, error);
  if (self->process == NULL)
    return FALSE;

  self->answers = g_data_input_stream_new (g_subprocess_get_stdout_pipe (self->process));
  for (guint i = 0; params[i] != NULL && params[i + 1] != NULL; i += 2)
    g_string_append_printf (request, "set-param name=%s value=%s\n", params[i], params[i + 1]);
  g_string_append (request, "init\n");

  return send_and_wait (self, "hub\n", "wait", error) &&
         send_and_wait (self, request->str, "ready", error);
}

HubPlayer *
hub_player_new (const HubPlayerSpec *spec, GError **error)
{
  HubPlayer *self = g_new0 (HubPlayer, 1);

  /* An engine that dies should be an error with its name in it. */
  signal (SIGPIPE, SIG_IGN);

  self->spec = spec;
  self->rand = g_rand_new ();
  if (!g_str_equal (spec->command, "random") && !start_engine (self, error))
    g_clear_pointer (&self, hub_player_free);

  return self;
}

void
hub_player_free (HubPlayer *self)
{
  if (self->process != NULL)
    g_subprocess_communicate_utf8 (self->process, "quit\n", NULL, NULL, NULL, NULL);

  g_clear_object (&self->answers);
  g_clear_object (&self->process);
  g_rand_free (self->rand);
  g_free (self);
}

gboolean
hub_player_start_game (HubPlayer *self, guint32 seed, GError **error)
{
  g_rand_set_seed (self->rand, seed);
  self->time_left = self->spec->clock;

  return self->process == NULL || send_and_wait (self, "new-game\nping\n", "pong", error);
}

double
hub_player_get_time_left (HubPlayer *self)
{
  return self->time_left;
}

static char *
format_limit (HubPlayer *self)
{
  if (self->spec->clock > 0)
    return g_strdup_printf ("time=%.3f", MAX (self->time_left, 0));

  return g_strdup (self->spec->limit);
}

gboolean
hub_player_choose (HubPlayer *self,
                   const char *moves,
                   const ItalianBoard *board,
                   ItalianMove *move,
                   GError **error)
{
  ItalianBoard start = italian_board_start ();
  g_autofree char *squares = italian_hub_format_board (&start);
  g_autofree char *limit = format_limit (self);
  g_autofree char *request =
      g_strdup_printf ("pos pos=%s moves=\"%s\"\nlevel %s\ngo think\n", squares, moves, limit);
  g_autofree char *answer = NULL;
  gint64 asked = g_get_monotonic_time ();

  if (self->process == NULL)
    {
      ItalianMoves legal;

      italian_board_list_moves (board, &legal);
      *move = legal.moves[g_rand_int_range (self->rand, 0, (gint32) legal.length)];
      return TRUE;
    }

  answer = send_request (self, request, "done move=", error);
  if (answer == NULL)
    return FALSE;

  self->time_left -= (double) (g_get_monotonic_time () - asked) / G_USEC_PER_SEC;
  answer[strcspn (answer, " \r")] = '\0';
  if (italian_hub_parse_move (board, answer, move))
    return TRUE;

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "%s: %s is not legal after %s",
               self->spec->command, answer, moves);
  return FALSE;
}

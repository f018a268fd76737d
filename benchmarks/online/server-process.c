/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "server-process.h"

#include <sys/prctl.h>
#include <time.h>

#define READY "listening on ws://127.0.0.1:"
#define PEAK_FIELD "VmHWM:"

struct _ServerProcess
{
  GSubprocess *process;
  pid_t pid;
  guint16 port;
};

static gboolean
fail (GError **error, const char *reason)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, reason);
  return FALSE;
}

static void
die_with_parent (gpointer data)
{
  prctl (PR_SET_PDEATHSIG, SIGKILL);
}

static gboolean
wait_until_ready (ServerProcess *self, GError **error)
{
  g_autoptr (GDataInputStream) output =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (self->process));
  g_autofree char *line = g_data_input_stream_read_line (output, NULL, NULL, NULL);
  const char *pid = g_subprocess_get_identifier (self->process);

  if (line == NULL || pid == NULL || !g_str_has_prefix (line, READY))
    return fail (error, "The server did not start.");

  self->pid = g_ascii_strtoll (pid, NULL, 10);
  self->port = g_ascii_strtoull (line + strlen (READY), NULL, 10);
  return TRUE;
}

ServerProcess *
server_process_start (const char *program, const char *folder, guint n_players, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  g_autofree char *limit = g_strdup_printf ("--max-connections=%u", n_players);
  ServerProcess *self = g_new0 (ServerProcess, 1);

  g_subprocess_launcher_set_child_setup (launcher, die_with_parent, NULL, NULL);
  self->process = g_subprocess_launcher_spawn (launcher, error, program, "--listen=127.0.0.1",
                                               "--port=0", "--data", folder, limit, NULL);

  if (self->process == NULL || !wait_until_ready (self, error))
    g_clear_pointer (&self, server_process_free);

  return self;
}

gboolean
server_process_stop (ServerProcess *self, GError **error)
{
  g_subprocess_send_signal (self->process, SIGTERM);
  return g_subprocess_wait_check (self->process, NULL, error);
}

void
server_process_free (ServerProcess *self)
{
  if (self->process != NULL)
    {
      g_subprocess_force_exit (self->process);
      g_subprocess_wait (self->process, NULL, NULL);
      g_object_unref (self->process);
    }

  g_free (self);
}

guint16
server_process_get_port (ServerProcess *self)
{
  return self->port;
}

gboolean
server_process_read_cpu_time (ServerProcess *self, GTimeSpan *time, GError **error)
{
  struct timespec used;
  clockid_t clock;

  if (clock_getcpuclockid (self->pid, &clock) != 0 || clock_gettime (clock, &used) != 0)
    return fail (error, "The server's processor time cannot be read.");

  *time = used.tv_sec * G_TIME_SPAN_SECOND + used.tv_nsec / 1000;
  return TRUE;
}

gboolean
server_process_read_peak_memory (ServerProcess *self, guint64 *size, GError **error)
{
  g_autofree char *path = g_strdup_printf ("/proc/%d/status", self->pid);
  g_autofree char *status = NULL;
  const char *field;

  if (!g_file_get_contents (path, &status, NULL, error))
    return FALSE;

  field = strstr (status, PEAK_FIELD);
  if (field == NULL)
    return fail (error, "The server's peak memory cannot be read.");

  *size = g_ascii_strtoull (field + strlen (PEAK_FIELD), NULL, 10) * 1024;
  return TRUE;
}

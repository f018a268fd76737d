/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-host.h"

#include <glib/gi18n-lib.h>

#include "boards-announcer.h"
#include "boards-disk.h"
#include "boards-paths.h"
#include "boards-protocol.h"
#include "boards-secret.h"
#include "boards-settings.h"

#define FOLDER_NAME "host"

/* Enough for a school. For more there is boards-server. */
#define MAX_PLAYERS 500

struct _BoardsHost
{
  GObject parent_instance;

  char *user_dir;
  GInetAddress *address;
  guint16 port;
  char secret[BOARDS_TOKEN_LENGTH + 1];
  BoardsAnnouncer *announcer;

  /* Only the worker changes these, once the start is queued. */
  GTask *start_task;
  BoardsServerThread *server;
  char *problem;
};

static GThreadPool *worker;

G_DEFINE_FINAL_TYPE (BoardsHost, boards_host, G_TYPE_OBJECT)

/* The whole folder, so that the database and its log stay together. */
static gboolean
set_aside (BoardsHost *self, const char *folder, GError **error)
{
  g_autofree char *path = boards_disk_find_free_path (self->user_dir, FOLDER_NAME, "damaged");
  g_autofree char *name = g_filename_display_name (path);

  if (!boards_disk_move (folder, path, error))
    return FALSE;

  self->problem = g_strdup_printf (
      /* Translators: %s is the path of a folder. */
      _ ("The games that this computer hosted before are damaged. They were moved to “%s”."), name);
  return TRUE;
}

static gboolean
start (BoardsHost *self, GError **error)
{
  g_autofree char *folder = g_build_filename (self->user_dir, FOLDER_NAME, NULL);
  BoardsServerOptions options = BOARDS_SERVER_OPTIONS_INIT;

  options.address = self->address;
  options.port = self->port;
  options.directory = folder;
  options.secret = self->secret;
  options.is_secret_private = TRUE;
  options.max_connections = boards_server_reserve_files (MAX_PLAYERS);

  self->server = boards_server_thread_new (&options, error);
  if (!g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA))
    return self->server != NULL;

  g_clear_error (error);
  if (!set_aside (self, folder, error))
    return FALSE;

  self->server = boards_server_thread_new (&options, error);
  g_prefix_error (error, "%s ", self->problem);
  return self->server != NULL;
}

/* Starts the host the first time that it is queued, and stops it after that. */
static void
run_in_worker (gpointer host, gpointer data)
{
  g_autoptr (BoardsHost) self = host;
  g_autoptr (GTask) task = g_steal_pointer (&self->start_task);
  GError *error = NULL;

  if (task == NULL)
    g_clear_pointer (&self->server, boards_server_thread_free);
  else if (start (self, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
queue_for_worker (BoardsHost *self)
{
  if (worker == NULL)
    worker = g_thread_pool_new (run_in_worker, NULL, 1, FALSE, NULL);

  g_thread_pool_push (worker, g_object_ref (self), NULL);
}

static void
boards_host_finalize (GObject *object)
{
  BoardsHost *self = BOARDS_HOST (object);

  g_warn_if_fail (self->server == NULL);
  g_clear_object (&self->address);
  g_free (self->user_dir);
  g_free (self->problem);

  G_OBJECT_CLASS (boards_host_parent_class)->finalize (object);
}

static void
boards_host_class_init (BoardsHostClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_host_finalize;
}

static void
boards_host_init (BoardsHost *self)
{
  self->user_dir = boards_dup_user_dir ();
  boards_secret_make_hex (self->secret, BOARDS_TOKEN_LENGTH);
}

BoardsHost *
boards_host_new (void)
{
  return g_object_new (BOARDS_TYPE_HOST, NULL);
}

void
boards_host_start_async (BoardsHost *self,
                         guint16 port,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_autofree char *address = g_settings_get_string (boards_settings_get (), "host-address");

  g_return_if_fail (BOARDS_IS_HOST (self) && self->address == NULL);

  self->address = g_inet_address_new_from_string (address);
  if (self->address == NULL)
    {
      g_task_report_new_error (
          self, callback, user_data, boards_host_start_async, G_IO_ERROR,
          G_IO_ERROR_INVALID_ARGUMENT,
          _ ("“%s” is not an IP address. To listen on every network, give 0.0.0.0."), address);
      return;
    }

  self->port = port;
  if (port == 0)
    g_settings_get (boards_settings_get (), "host-port", "q", &self->port);

  self->start_task = g_task_new (self, NULL, callback, user_data);
  g_task_set_source_tag (self->start_task, boards_host_start_async);
  queue_for_worker (self);
}

gboolean
boards_host_start_finish (BoardsHost *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

void
boards_host_stop (BoardsHost *self)
{
  g_return_if_fail (BOARDS_IS_HOST (self));

  g_clear_object (&self->announcer);
  queue_for_worker (self);
}

BoardsServerThread *
boards_host_get_server (BoardsHost *self)
{
  g_return_val_if_fail (BOARDS_IS_HOST (self), NULL);

  return self->server;
}

void
boards_host_announce (BoardsHost *self, const char *name)
{
  g_return_if_fail (BOARDS_IS_HOST (self) && self->announcer == NULL);

  self->announcer =
      boards_announcer_new (name, self->address, boards_server_thread_get_port (self->server));
}

const char *
boards_host_get_secret (BoardsHost *self)
{
  g_return_val_if_fail (BOARDS_IS_HOST (self), NULL);

  return self->secret;
}

const char *
boards_host_get_problem (BoardsHost *self)
{
  g_return_val_if_fail (BOARDS_IS_HOST (self), NULL);

  return self->problem;
}

void
boards_host_flush (void)
{
  if (worker != NULL)
    g_thread_pool_free (g_steal_pointer (&worker), FALSE, TRUE);
}

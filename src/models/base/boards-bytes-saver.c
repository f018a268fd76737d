/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-bytes-saver.h"

#include <glib/gi18n.h>

#include "boards-disk.h"
#include "boards-wording.h"

static void
write_in_thread (GTask *task, gpointer file, gpointer bytes, GCancellable *cancellable)
{
  GError *error = NULL;

  if (boards_disk_save_file (file, bytes, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (BoardsNavigator) navigator = data;
  g_autofree char *name = boards_name_file (G_FILE (file));
  /* Translators: %s is the name of a file. */
  g_autofree char *saved = g_strdup_printf (_ ("Saved as “%s”."), name);
  g_autoptr (GError) error = NULL;

  if (g_application_get_default () != NULL)
    g_application_release (g_application_get_default ());
  if (g_task_propagate_boolean (G_TASK (result), &error))
    boards_navigator_show_message (navigator, saved);
  else
    boards_navigator_show_save_error (navigator, name, error->message);
}

void
boards_write_bytes (BoardsNavigator *navigator, GBytes *bytes, GFile *file)
{
  g_autoptr (GTask) task = g_task_new (file, NULL, on_written, g_object_ref (navigator));

  /* Closing the window must not cut the write short. */
  if (g_application_get_default () != NULL)
    g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, g_bytes_ref (bytes), (GDestroyNotify) g_bytes_unref);
  g_task_run_in_thread (task, write_in_thread);
}

static void
on_file_chosen (gpointer request, GFile *file)
{
  if (file != NULL)
    boards_write_bytes (g_task_get_source_object (request), g_task_get_task_data (request), file);
  g_task_return_boolean (request, file != NULL);
}

void
boards_save_bytes (BoardsNavigator *navigator, GBytes *bytes, const char *name)
{
  g_autoptr (GTask) request = g_task_new (navigator, NULL, NULL, NULL);

  g_task_set_task_data (request, g_bytes_ref (bytes), (GDestroyNotify) g_bytes_unref);
  boards_navigator_choose_file (navigator, request, name, on_file_chosen);
}

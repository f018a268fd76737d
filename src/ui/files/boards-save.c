/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-save.h"

#include <glib/gi18n.h>
#include <string.h>

#include "boards-disk.h"
#include "boards-file-dialogs.h"
#include "boards-writer.h"

static void
write_whole (GTask *task, gpointer file, gpointer bytes, GCancellable *cancellable)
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
  g_autoptr (BoardsWindow) window = data;
  g_autofree char *name = boards_name_file (G_FILE (file));
  /* Translators: %s is the name of a file. */
  g_autofree char *saved = g_strdup_printf (_ ("Saved as “%s”."), name);
  g_autoptr (GError) error = NULL;

  g_application_release (g_application_get_default ());
  if (!gtk_widget_get_realized (GTK_WIDGET (window)))
    return;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    boards_window_notify (window, saved);
  else
    boards_tell_cannot_save (window, name, error->message);
}

static void
on_file_chosen (GtkWindow *window, GFile *file, gpointer data)
{
  g_autoptr (GBytes) bytes = data;
  g_autoptr (GTask) task = NULL;

  if (file == NULL)
    return;

  /* Closing the window must not cut the write short. */
  g_application_hold (g_application_get_default ());

  task = g_task_new (file, NULL, on_written, g_object_ref (window));
  g_task_set_task_data (task, g_steal_pointer (&bytes), (GDestroyNotify) g_bytes_unref);
  g_task_run_in_thread (task, write_whole);
}

void
boards_save_bytes (BoardsWindow *window, GBytes *bytes, const char *name)
{
  g_autoptr (GListModel) filters = boards_filter_extension (strrchr (name, '.') + 1);

  boards_choose_file (GTK_WINDOW (window), _ ("Save As"), name, filters, on_file_chosen,
                      g_bytes_ref (bytes));
}

void
boards_save_records (BoardsWindow *window, const GPtrArray *records)
{
  g_autofree char *name = boards_suggest_file_name (records->pdata[0]);
  char *text = boards_write_records (records);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  boards_save_bytes (window, bytes, name);
}

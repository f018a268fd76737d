/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-save.h"

#include <glib/gi18n.h>
#include <string.h>

#include "boards-file-dialogs.h"
#include "boards-writer.h"

/* g_file_replace_contents() closes its stream even after a failed write, which puts the part that
 * was written in place of the old file. Closing while cancelled keeps the old one. */
static void
write_whole (GTask *task, gpointer file, gpointer bytes, GCancellable *cancellable)
{
  gboolean existed = g_file_query_exists (file, NULL);
  g_autoptr (GCancellable) abandon = g_cancellable_new ();
  GError *error = NULL;
  g_autoptr (GOutputStream) stream =
      G_OUTPUT_STREAM (g_file_replace (file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, &error));

  if (stream != NULL &&
      g_output_stream_write_all (stream, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                                 NULL, NULL, &error) &&
      g_output_stream_close (stream, NULL, &error))
    {
      g_task_return_boolean (task, TRUE);
      return;
    }

  if (stream != NULL)
    {
      g_cancellable_cancel (abandon);
      g_output_stream_close (stream, abandon, NULL);
      if (!existed)
        g_file_delete (file, NULL, NULL);
    }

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

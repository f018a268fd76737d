/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-save.h"

#include <glib/gi18n.h>
#include <string.h>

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
  g_autoptr (BoardsWindow) window = data;
  g_autofree char *name = boards_name_file (G_FILE (file));
  /* Translators: %s is the name of a file. */
  g_autofree char *saved = g_strdup_printf (_ ("Saved as “%s”."), name);
  g_autoptr (GError) error = NULL;

  g_application_release (g_application_get_default ());
  if (g_task_propagate_boolean (G_TASK (result), &error))
    boards_navigator_show_message (boards_window_get_navigator (window), saved);
  else
    boards_navigator_show_save_error (boards_window_get_navigator (window), name, error->message);
}

static void
on_file_chosen (GtkWindow *window, GFile *file, const GError *error, gpointer data)
{
  g_autoptr (GBytes) bytes = data;
  g_autoptr (GTask) task = NULL;

  if (error != NULL)
    boards_window_show_error (BOARDS_WINDOW (window), _ ("Cannot Choose a File"), error->message);
  if (file == NULL)
    return;

  /* Closing the window must not cut the write short. */
  g_application_hold (g_application_get_default ());
  task = g_task_new (file, NULL, on_written, g_object_ref (window));
  g_task_set_task_data (task, g_steal_pointer (&bytes), (GDestroyNotify) g_bytes_unref);
  g_task_run_in_thread (task, write_in_thread);
}

void
boards_choose_file_to_save (BoardsWindow *window,
                            const char *name,
                            BoardsFileFunc chosen,
                            gpointer user_data)
{
  const char *extension = strrchr (name, '.') + 1;
  g_autofree char *filter_name = g_ascii_strup (extension, -1);
  g_autoptr (GtkFileFilter) filter = g_object_new (GTK_TYPE_FILE_FILTER, "name", filter_name, NULL);
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);

  gtk_file_filter_add_suffix (filter, extension);
  g_list_store_append (filters, filter);
  boards_choose_file (GTK_WINDOW (window), _ ("Save As"), name, G_LIST_MODEL (filters), chosen,
                      user_data);
}

void
boards_save_bytes (BoardsWindow *window, GBytes *bytes, const char *name)
{
  boards_choose_file_to_save (window, name, on_file_chosen, g_bytes_ref (bytes));
}

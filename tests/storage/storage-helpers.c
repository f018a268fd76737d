/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "storage-helpers.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

char *
build_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "boards", name, NULL);
}

void
put_file (const char *name, const char *text)
{
  g_autofree char *path = build_path (name);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

void
remove_file (const char *name)
{
  g_autofree char *path = build_path (name);

  g_assert_no_errno (g_unlink (path));
}

char *
read_folder (const char *name)
{
  g_autofree char *folder = build_path (name);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GString *all = g_string_new (NULL);

  for (const char *file; (file = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, file, NULL);
      g_autofree char *text = NULL;

      if (g_file_get_contents (path, &text, NULL, NULL))
        g_string_append (all, text);
    }

  return g_string_free (all, FALSE);
}

void
limit_file_size (gsize size)
{
  struct rlimit limit;

  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  limit.rlim_cur = size > 0 ? size : limit.rlim_max;
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

BoardsStore *
open_store (void)
{
  g_autofree char *directory = build_path (NULL);

  return boards_store_new (directory);
}

void
close_store (BoardsStore *store)
{
  g_object_add_weak_pointer (G_OBJECT (store), (gpointer *) &store);
  g_object_unref (store);

  while (g_atomic_pointer_get (&store) != NULL)
    g_main_context_iteration (NULL, FALSE);
}

GListModel *
list_history (BoardsStore *store, guint *n_deleted)
{
  g_autoptr (GAsyncResult) result = NULL;

  boards_store_list_history_async (store, NULL, keep_result, &result);
  return boards_store_list_history_finish (store, wait_for (&result), n_deleted, NULL);
}

void
add_problem (GString *problems, const char *message)
{
  g_string_append_printf (problems, "%s\n", message);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-unsaved-folder.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "boards-disk.h"

struct _BoardsUnsavedFolder
{
  char *path;
  GHashTable *locks; /* From the name of a game to the descriptor of its lock file */
};

static void
close_lock (gpointer descriptor)
{
  close (GPOINTER_TO_INT (descriptor));
}

/* The game's own file is replaced by each write, and a lock would go with it. */
static char *
build_lock_path (BoardsUnsavedFolder *self, const char *name)
{
  return g_strdup_printf ("%s/.%s.lock", self->path, name);
}

/* Returns FALSE if an instance has the lock. Where there are no locks, nobody has. */
static gboolean
take_lock (BoardsUnsavedFolder *self, const char *name)
{
  g_autofree char *path = build_lock_path (self, name);
  int descriptor;

  if (g_hash_table_contains (self->locks, name))
    return FALSE;

  g_mkdir_with_parents (self->path, 0700);
  descriptor = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (descriptor >= 0 && flock (descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    {
      close (descriptor);
      return FALSE;
    }

  g_hash_table_insert (self->locks, g_strdup (name), GINT_TO_POINTER (descriptor));
  return TRUE;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(BoardsUnsavedGame *const *) a)->name, (*(BoardsUnsavedGame *const *) b)->name);
}

BoardsUnsavedFolder *
boards_unsaved_folder_new (const char *directory)
{
  BoardsUnsavedFolder *self = g_new (BoardsUnsavedFolder, 1);

  self->path = g_build_filename (directory, "unsaved", NULL);
  self->locks = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, close_lock);
  return self;
}

void
boards_unsaved_folder_free (BoardsUnsavedFolder *self)
{
  g_hash_table_unref (self->locks);
  g_free (self->path);
  g_free (self);
}

gboolean
boards_unsaved_folder_write (BoardsUnsavedFolder *self,
                             const char *name,
                             const char *text,
                             GError **error)
{
  g_autofree char *path = g_build_filename (self->path, name, NULL);
  g_autofree char *lock_path = build_lock_path (self, name);

  if (text != NULL)
    {
      take_lock (self, name);
      return boards_disk_write (path, text, error);
    }

  if (!boards_disk_delete (path, error))
    return FALSE;

  g_unlink (lock_path);
  g_hash_table_remove (self->locks, name);
  return TRUE;
}

GPtrArray *
boards_unsaved_folder_claim (BoardsUnsavedFolder *self)
{
  GPtrArray *games = g_ptr_array_new_with_free_func ((GDestroyNotify) boards_unsaved_game_free);
  g_autoptr (GDir) folder = g_dir_open (self->path, 0, NULL);

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *path = g_build_filename (self->path, name, NULL);
      gboolean is_game = g_str_has_suffix (name, ".pdn") || g_str_has_suffix (name, ".pgn");
      BoardsUnsavedGame *game =
          is_game && take_lock (self, name) ? boards_unsaved_game_read (path) : NULL;

      if (game != NULL)
        g_ptr_array_add (games, game);
    }

  g_ptr_array_sort (games, compare_names);
  return games;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-italian-tablebase-loader.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "boards-error.h"
#include "boards-italian-retrograde.h"
#include "boards-paths.h"

struct _ItalianTablebaseLoader
{
  GMutex lock;
  ItalianTables *installed;
  ItalianTables *extra;
  gboolean installed_damaged;
  gboolean extra_damaged;
};

ItalianTablebaseLoader *
italian_tablebase_loader_new (void)
{
  ItalianTablebaseLoader *self = g_new0 (ItalianTablebaseLoader, 1);

  g_mutex_init (&self->lock);
  return self;
}

void
italian_tablebase_loader_free (ItalianTablebaseLoader *self)
{
  g_clear_pointer (&self->extra, italian_tables_free);
  g_clear_pointer (&self->installed, italian_tables_free);
  g_mutex_clear (&self->lock);
  g_free (self);
}

static char *
dup_extra_path (void)
{
  g_autofree char *folder = boards_dup_user_dir ();

  return g_build_filename (folder, ITALIAN_EXTRA_TABLES, NULL);
}

static ItalianTables *
try_open (const ItalianTables *smaller,
          const char *path,
          GCancellable *cancellable,
          gboolean *damaged)
{
  g_autoptr (GError) error = NULL;
  ItalianTables *tables = italian_tables_open (smaller, path, cancellable, &error);

  *damaged = g_error_matches (error, BOARDS_ERROR, BOARDS_ERROR_BAD_FILE);
  if (*damaged)
    g_message ("%s", error->message);

  return tables;
}

const ItalianTables *
italian_tablebase_loader_get_tables (ItalianTablebaseLoader *self,
                                     gboolean with_extra,
                                     GCancellable *cancellable)
{
  const ItalianTables *tables;

  g_mutex_lock (&self->lock);

  if (self->installed == NULL && !self->installed_damaged)
    {
      g_autofree char *path =
          g_build_filename (boards_get_data_dir (), ITALIAN_INSTALLED_TABLES, NULL);

      self->installed = try_open (NULL, path, cancellable, &self->installed_damaged);
    }

  if (with_extra && self->installed != NULL && self->extra == NULL && !self->extra_damaged)
    {
      g_autofree char *path = dup_extra_path ();

      self->extra = try_open (self->installed, path, cancellable, &self->extra_damaged);

      /* Without the file, the player is offered to make it again. */
      if (self->extra_damaged && g_unlink (path) == 0)
        self->extra_damaged = FALSE;
    }

  tables = with_extra && self->extra != NULL ? self->extra : self->installed;
  g_mutex_unlock (&self->lock);

  return tables;
}

gboolean
italian_tablebase_loader_has_extra (void)
{
  g_autofree char *path = dup_extra_path ();

  return g_file_test (path, G_FILE_TEST_IS_REGULAR);
}

gboolean
italian_tablebase_loader_build_extra (ItalianTablebaseLoader *self,
                                      BoardsProgressFunc progress,
                                      gpointer progress_data,
                                      GCancellable *cancellable,
                                      GError **error)
{
  const ItalianTables *tables = italian_tablebase_loader_get_tables (self, TRUE, cancellable);
  g_autofree char *folder = boards_dup_user_dir ();
  g_autofree char *path = dup_extra_path ();

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  if (italian_tables_get_max_pieces (tables) == ITALIAN_EXTRA_PIECES)
    return TRUE;

  if (tables == NULL)
    {
      g_set_error_literal (error, BOARDS_ERROR, BOARDS_ERROR_BAD_FILE,
                           _ ("The endgame tables that come with Boards are missing or damaged. "
                              "Install Boards again."));
      return FALSE;
    }

  /* Checked first, since making the tables takes a minute or more. */
  if (g_mkdir_with_parents (folder, 0700) != 0 || g_access (folder, W_OK) != 0)
    {
      int code = errno;
      g_autofree char *name = g_filename_display_name (folder);

      g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code),
                   /* Translators: the first %s is a folder, and the second the system's reason. */
                   _ ("Nothing can be saved in “%s”: %s"), name, g_strerror (code));
      return FALSE;
    }

  return italian_make_tables (tables, path, progress, progress_data, cancellable, error);
}

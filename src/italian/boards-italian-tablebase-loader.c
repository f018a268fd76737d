/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-italian-tablebase-loader.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "boards-error.h"
#include "boards-italian-retrograde.h"
#include "boards-italian-slice-builder.h"
#include "boards-italian-tables-private.h"
#include "boards-paths.h"

/* The five-piece file's part of the time, when the slices are made after it. */
#define FIVE_PIECE_SHARE 0.1

struct _ItalianTablebaseLoader
{
  GMutex lock;
  ItalianTables *installed;
  ItalianTables *extra;
  ItalianSliceSet *slices;
  ItalianTables *with_slices;
  gboolean installed_damaged;
  gboolean extra_damaged;
};

/* Reports one step of a job as a part of the whole. */
typedef struct
{
  BoardsProgressFunc func;
  gpointer data;
  double start, end;
} StepProgress;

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
  g_clear_pointer (&self->with_slices, italian_tables_free);
  g_clear_pointer (&self->slices, italian_slice_set_free);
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

static ItalianSliceSet *
create_slice_set (void)
{
  g_autofree char *folder = boards_dup_user_dir ();
  g_autofree char *path = g_build_filename (folder, ITALIAN_SLICE_FOLDER, NULL);

  return italian_slice_set_new (path, ITALIAN_SLICE_PIECES);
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

/* The five-piece tables, which are open, with whatever slices there are by now. */
static const ItalianTables *
add_slices (ItalianTablebaseLoader *self)
{
  if (self->slices == NULL)
    {
      self->slices = create_slice_set ();
      self->with_slices = italian_tables_new_with_slices (self->extra, self->slices);
    }

  return italian_slice_set_refresh (self->slices) > 0 ? self->with_slices : self->extra;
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

  tables = with_extra && self->extra != NULL ? add_slices (self) : self->installed;
  g_mutex_unlock (&self->lock);

  return tables;
}

gboolean
italian_tablebase_loader_has_extra (guint pieces)
{
  g_autofree char *path = dup_extra_path ();
  g_autoptr (ItalianSliceSet) slices = create_slice_set ();

  return g_file_test (path, G_FILE_TEST_IS_REGULAR) &&
         (pieces < ITALIAN_SLICE_PIECES || italian_slice_set_is_complete (slices));
}

static void
report_step (double fraction, gpointer user_data)
{
  const StepProgress *step = user_data;

  if (step->func != NULL)
    step->func (step->start + fraction * (step->end - step->start), step->data);
}

/* Checks the room for the whole job first, since this step alone takes a while. `slices` are those
 * that will follow, or NULL. */
static gboolean
make_five_pieces (const ItalianTables *installed,
                  const ItalianSliceSet *slices,
                  StepProgress *step,
                  GCancellable *cancellable,
                  GError **error)
{
  g_autofree char *folder = boards_dup_user_dir ();
  g_autofree char *path = dup_extra_path ();
  ItalianRoom needed =
      slices != NULL ? italian_slices_get_needed_room (slices) : (ItalianRoom){ 0 };
  gsize size = italian_tables_get_file_size (installed);

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    {
      italian_set_folder_error (error, path, EISDIR);
      return FALSE;
    }

  needed.disk += size;
  needed.memory = MAX (needed.memory, size);

  return italian_prepare_folder (folder, error) &&
         italian_room_check (italian_room_measure (folder), needed, folder, error) &&
         italian_make_tables (installed, path, report_step, step, cancellable, error);
}

/* Returns NULL with `error` set, or tables of at least the installed size. */
static const ItalianTables *
require_tables (ItalianTablebaseLoader *self, GCancellable *cancellable, GError **error)
{
  const ItalianTables *tables = italian_tablebase_loader_get_tables (self, TRUE, cancellable);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  if (tables == NULL)
    g_set_error_literal (error, BOARDS_ERROR, BOARDS_ERROR_BAD_FILE,
                         _ ("The endgame tables that come with Boards are missing or damaged. "
                            "Install Boards again."));

  return tables;
}

gboolean
italian_tablebase_loader_build_extra (ItalianTablebaseLoader *self,
                                      guint pieces,
                                      BoardsProgressFunc progress,
                                      gpointer progress_data,
                                      GCancellable *cancellable,
                                      GError **error)
{
  const ItalianTables *tables = require_tables (self, cancellable, error);
  g_autoptr (ItalianSliceSet) slices = pieces >= ITALIAN_SLICE_PIECES ? create_slice_set () : NULL;
  g_autofree char *folder = boards_dup_user_dir ();
  g_autofree char *path = dup_extra_path ();
  g_autoptr (ItalianTables) made = NULL;
  StepProgress step = { progress, progress_data, 0, 0 };

  if (tables == NULL)
    return FALSE;

  if (italian_tables_get_max_pieces (tables) < ITALIAN_EXTRA_PIECES ||
      !italian_tablebase_loader_has_extra (ITALIAN_EXTRA_PIECES))
    {
      const ItalianTables *installed = italian_tablebase_loader_get_tables (self, FALSE, NULL);

      step.end = slices != NULL ? FIVE_PIECE_SHARE : 1;
      if (!make_five_pieces (installed, slices, &step, cancellable, error))
        return FALSE;
      if (slices == NULL)
        return TRUE;

      made = italian_tables_open (installed, path, cancellable, error);
      if (made == NULL)
        return FALSE;
      tables = made;
    }

  step = (StepProgress){ progress, progress_data, step.end, 1 };
  return slices == NULL || italian_make_slices (tables, slices, italian_room_measure (folder),
                                                report_step, &step, cancellable, error);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-italian-slice-builder.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <stdatomic.h>
#include <sys/file.h>
#include <unistd.h>

#include "boards-italian-solver.h"

/* Slices are solved side by side only while they fit into this together. */
#define MAX_MEMORY ((guint64) 1400 * 1000 * 1000)
#define MAX_THREADS 8

#define POLL_INTERVAL (10 * G_TIME_SPAN_MILLISECOND)
#define PROGRESS_STEP 0.001

typedef struct _Builder Builder;

/* The making of one slice. */
typedef struct
{
  Builder *builder;
  const ItalianLayout *layout;
  GThread *thread; /* While it runs */
  atomic_bool ended;
  gboolean done;
  _Atomic double fraction;
  GError *error;
} Job;

struct _Builder
{
  ItalianSliceSet *slices;
  const ItalianTables *tables;
  Job *jobs;
  guint n_jobs;

  guint free_threads;
  guint n_running;
  guint64 free_memory;
  GCancellable *stop;
  GError *error; /* The first one */
};

static guint64
count_positions (const ItalianLayout *layout)
{
  return (guint64) italian_layout_get_size (layout) *
         (italian_layout_is_symmetric (layout) ? 1 : 2);
}

/* Together these come to more than the true size. Close endings compress worst, and so do those
 * in which the stronger side has no men, as each of its wins needs a distance. */
static guint64
estimate_file_size (const ItalianLayout *layout)
{
  gboolean even = layout->men[BOARDS_WHITE] + layout->kings[BOARDS_WHITE] ==
                  layout->men[BOARDS_BLACK] + layout->kings[BOARDS_BLACK];

  return count_positions (layout) / (even || layout->men[BOARDS_WHITE] == 0 ? 7 : 40);
}

ItalianRoom
italian_slices_get_needed_room (const ItalianSliceSet *slices)
{
  const GArray *layouts = italian_slice_set_get_layouts (slices);
  ItalianRoom needed = { 0 };

  for (guint i = 0; i < layouts->len; i++)
    {
      const ItalianLayout *layout = &g_array_index (layouts, ItalianLayout, i);
      g_autofree char *path =
          italian_slice_dup_path (italian_slice_set_get_folder (slices), layout);

      if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
        {
          needed.disk += estimate_file_size (layout);
          needed.memory = MAX (needed.memory, italian_solver_get_memory (layout));
        }
    }

  return needed;
}

static gpointer
run_job (gpointer data)
{
  Job *job = data;
  Builder *builder = job->builder;
  g_auto (ItalianSliceWriter) writer = { 0 };

  italian_slice_writer_init (&writer);
  if (italian_solve_slice (builder->tables, job->layout, &writer, &job->fraction, builder->stop,
                           &job->error))
    italian_slice_writer_save (&writer, italian_slice_set_get_folder (builder->slices), job->layout,
                               &job->error);

  atomic_store (&job->ended, TRUE);
  return NULL;
}

static gboolean
can_start (const Builder *self, const Job *job)
{
  if (job->done || job->thread != NULL || self->free_threads == 0 ||
      italian_solver_get_memory (job->layout) > self->free_memory)
    return FALSE;

  for (const Job *earlier = self->jobs; earlier < job; earlier++)
    if (!earlier->done && italian_layout_leads_to (job->layout, earlier->layout))
      return FALSE;

  return TRUE;
}

static void
start_jobs (Builder *self)
{
  for (Job *job = self->jobs; job < self->jobs + self->n_jobs && self->error == NULL; job++)
    if (can_start (self, job))
      {
        job->thread = g_thread_try_new ("tables", run_job, job, NULL);
        if (job->thread == NULL)
          {
            italian_set_memory_error (&self->error);
            return;
          }

        self->n_running++;
        self->free_threads--;
        self->free_memory -= italian_solver_get_memory (job->layout);
      }
}

static void
end_job (Builder *self, Job *job)
{
  g_thread_join (g_steal_pointer (&job->thread));
  self->n_running--;
  self->free_threads++;
  self->free_memory += italian_solver_get_memory (job->layout);

  job->done = job->error == NULL;
  if (self->error == NULL)
    self->error = g_steal_pointer (&job->error);
  g_clear_error (&job->error);

  italian_slice_set_refresh (self->slices);
}

static double
get_fraction (const Builder *self)
{
  double done = 0, total = 0;

  for (Job *job = self->jobs; job < self->jobs + self->n_jobs; job++)
    {
      double size = (double) italian_layout_get_size (job->layout);

      done += size * (job->done ? 1 : atomic_load (&job->fraction));
      total += size;
    }

  return done / total;
}

static void
run_jobs (Builder *self,
          BoardsProgressFunc progress,
          gpointer progress_data,
          GCancellable *cancellable)
{
  double reported = 0;

  for (start_jobs (self); self->n_running > 0; start_jobs (self))
    {
      double fraction;

      g_usleep (POLL_INTERVAL);
      for (Job *job = self->jobs; job < self->jobs + self->n_jobs; job++)
        if (job->thread != NULL && atomic_load (&job->ended))
          end_job (self, job);

      fraction = get_fraction (self);
      if (progress != NULL && fraction >= reported + PROGRESS_STEP)
        {
          reported = fraction;
          progress (fraction, progress_data);
        }

      if (self->error != NULL || g_cancellable_set_error_if_cancelled (cancellable, &self->error))
        g_cancellable_cancel (self->stop);
    }

  if (self->error == NULL && progress != NULL)
    progress (1, progress_data);
}

/* Returns a job for each slice. Those whose files are sound are done. */
static Job *
list_jobs (Builder *self, GCancellable *cancellable)
{
  const GArray *layouts = italian_slice_set_get_layouts (self->slices);
  Job *jobs = g_new0 (Job, layouts->len);

  self->n_jobs = layouts->len;
  for (guint i = 0; i < layouts->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const ItalianLayout *layout = &g_array_index (layouts, ItalianLayout, i);
      g_autoptr (ItalianSlice) slice =
          italian_slice_open (italian_slice_set_get_folder (self->slices), layout);

      jobs[i].builder = self;
      jobs[i].layout = layout;
      jobs[i].done = slice != NULL && italian_slice_verify (slice);
    }

  return jobs;
}

/* Returns a descriptor to close, or -1. The system lifts the lock of a program that is killed. */
static int
lock_folder (const char *folder, GError **error)
{
  int fd = g_open (folder, O_RDONLY | O_CLOEXEC, 0);

  if (fd < 0)
    italian_set_folder_error (error, folder, errno);
  else if (flock (fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    {
      g_set_error_literal (
          error, G_IO_ERROR, G_IO_ERROR_BUSY,
          _ ("Another program is making these tables. Wait until it has finished."));
      close (fd);
      return -1;
    }

  return fd;
}

gboolean
italian_make_slices (const ItalianTables *smaller,
                     ItalianSliceSet *slices,
                     ItalianRoom available,
                     BoardsProgressFunc progress,
                     gpointer progress_data,
                     GCancellable *cancellable,
                     GError **error)
{
  const char *folder = italian_slice_set_get_folder (slices);
  g_autoptr (ItalianTables) tables = italian_tables_new_with_slices (smaller, slices);
  g_autoptr (GCancellable) stop = g_cancellable_new ();
  Builder self = {
    .slices = slices,
    .tables = tables,
    .free_threads = MIN (g_get_num_processors (), MAX_THREADS),
    .free_memory = MIN (available.memory, MAX_MEMORY),
    .stop = stop,
  };
  int lock = italian_prepare_folder (folder, error) ? lock_folder (folder, error) : -1;

  if (lock < 0)
    return FALSE;

  self.jobs = list_jobs (&self, cancellable);
  if (!g_cancellable_set_error_if_cancelled (cancellable, &self.error) &&
      italian_room_check ((ItalianRoom){ available.disk, self.free_memory },
                          italian_slices_get_needed_room (slices), folder, &self.error))
    {
      italian_slice_set_refresh (slices);
      run_jobs (&self, progress, progress_data, cancellable);
    }

  g_free (self.jobs);
  close (lock);

  if (self.error == NULL)
    return TRUE;

  g_propagate_error (error, self.error);
  return FALSE;
}

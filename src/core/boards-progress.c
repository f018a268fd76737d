/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-progress.h"

#define PROGRESS_KEY "boards-progress"

typedef struct
{
  BoardsProgressFunc func;
  gpointer user_data;
  _Atomic double fraction;
} Progress;

void
boards_progress_connect (GTask *task, BoardsProgressFunc func, gpointer user_data)
{
  Progress progress = { func, user_data };

  g_object_set_data_full (G_OBJECT (task), PROGRESS_KEY, g_memdup2 (&progress, sizeof progress),
                          g_free);
}

static gboolean
on_idle (gpointer task)
{
  const Progress *progress = g_object_get_data (task, PROGRESS_KEY);

  if (progress->func != NULL && !g_task_get_completed (task) &&
      !g_cancellable_is_cancelled (g_task_get_cancellable (task)))
    progress->func (progress->fraction, progress->user_data);

  return G_SOURCE_REMOVE;
}

void
boards_progress_report (double fraction, gpointer task)
{
  Progress *progress = g_object_get_data (task, PROGRESS_KEY);
  g_autoptr (GSource) source = g_idle_source_new ();

  progress->fraction = fraction;
  g_task_attach_source (task, source, on_idle);
}

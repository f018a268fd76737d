/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-pending-task.h"

static void cancel_pending (GTask **pending);

/* The task, for the caller to complete and unref, or NULL. */
static GTask *
steal_pending (GTask **pending)
{
  if (*pending != NULL && g_task_get_cancellable (*pending) != NULL)
    g_signal_handlers_disconnect_by_func (g_task_get_cancellable (*pending), cancel_pending,
                                          pending);

  return g_steal_pointer (pending);
}

/* Ends the task, if there is one, as cancelled. */
static void
cancel_pending (GTask **pending)
{
  g_autoptr (GTask) task = steal_pending (pending);

  if (task != NULL)
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_CANCELLED, "Operation was cancelled");
}

void
boards_pending_task_set (GTask **pending, GTask *task)
{
  cancel_pending (pending);

  if (g_task_return_error_if_cancelled (task))
    return;

  *pending = g_object_ref (task);
  if (g_task_get_cancellable (task) != NULL)
    g_signal_connect_swapped (g_task_get_cancellable (task), "cancelled",
                              G_CALLBACK (cancel_pending), pending);
}

gboolean
boards_pending_task_return_move (GTask **pending, const BoardsMove *move)
{
  g_autoptr (GTask) task = steal_pending (pending);

  if (task != NULL)
    g_task_return_pointer (task, g_memdup2 (move, sizeof *move), g_free);

  return task != NULL;
}

void
boards_pending_task_return_boolean (GTask **pending, gboolean answer)
{
  g_autoptr (GTask) task = steal_pending (pending);

  if (task != NULL)
    g_task_return_boolean (task, answer);
}

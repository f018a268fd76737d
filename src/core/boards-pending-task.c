/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-pending-task.h"

static void withdraw (GTask **question);

/* The task, for the caller to answer and unref, or NULL. */
static GTask *
take (GTask **question)
{
  if (*question != NULL && g_task_get_cancellable (*question) != NULL)
    g_signal_handlers_disconnect_by_func (g_task_get_cancellable (*question), withdraw, question);

  return g_steal_pointer (question);
}

/* Ends the task, if there is one, as cancelled. */
static void
withdraw (GTask **question)
{
  g_autoptr (GTask) task = take (question);

  if (task != NULL)
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_CANCELLED, "The question was withdrawn");
}

void
boards_pending_task_hold (GTask **question, GTask *task)
{
  withdraw (question);

  if (g_task_return_error_if_cancelled (task))
    return;

  *question = g_object_ref (task);
  if (g_task_get_cancellable (task) != NULL)
    g_signal_connect_swapped (g_task_get_cancellable (task), "cancelled", G_CALLBACK (withdraw),
                              question);
}

gboolean
boards_pending_task_answer_move (GTask **question, const BoardsMove *move)
{
  g_autoptr (GTask) task = take (question);

  if (task != NULL)
    g_task_return_pointer (task, g_memdup2 (move, sizeof *move), g_free);

  return task != NULL;
}

void
boards_pending_task_answer_boolean (GTask **question, gboolean answer)
{
  g_autoptr (GTask) task = take (question);

  if (task != NULL)
    g_task_return_boolean (task, answer);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-keeper.h"

G_DEFINE_INTERFACE (BoardsKeeper, boards_keeper, G_TYPE_OBJECT)

static void
boards_keeper_default_init (BoardsKeeperInterface *iface)
{
}

void
boards_keeper_keep_async (BoardsKeeper *self,
                          GPtrArray *rounds,
                          gboolean finished,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);

  g_task_set_source_tag (task, boards_keeper_keep_async);
  BOARDS_KEEPER_GET_IFACE (self)->keep (self, rounds, finished, task);
}

gboolean
boards_keeper_keep_finish (BoardsKeeper *self, GAsyncResult *result)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), NULL);
}

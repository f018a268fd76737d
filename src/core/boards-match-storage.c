/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-match-storage.h"

G_DEFINE_INTERFACE (BoardsMatchStorage, boards_match_storage, G_TYPE_OBJECT)

static void
boards_match_storage_default_init (BoardsMatchStorageInterface *iface)
{
}

void
boards_match_storage_save_async (BoardsMatchStorage *self,
                                 GPtrArray *rounds,
                                 gboolean finished,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);

  g_task_set_source_tag (task, boards_match_storage_save_async);
  BOARDS_MATCH_STORAGE_GET_IFACE (self)->save (self, rounds, finished, task);
}

gboolean
boards_match_storage_save_finish (BoardsMatchStorage *self, GAsyncResult *result)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), NULL);
}

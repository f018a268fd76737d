/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-remote-storage.h"

#include "boards-pending-task.h"

struct _BoardsRemoteStorage
{
  GObject parent_instance;

  GTask *pending_task; /* Its data is the round. */
};

static guint pending_signal;

static void storage_init (BoardsMatchStorageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (BoardsRemoteStorage,
                               boards_remote_storage,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (BOARDS_TYPE_MATCH_STORAGE, storage_init))

static void
boards_remote_storage_save (BoardsMatchStorage *storage,
                            GPtrArray *rounds,
                            gboolean finished,
                            GTask *task)
{
  g_task_set_task_data (task, boards_record_copy (rounds->pdata[rounds->len - 1]),
                        (GDestroyNotify) boards_record_free);
  boards_pending_task_set (&BOARDS_REMOTE_STORAGE (storage)->pending_task, task);
  g_signal_emit (storage, pending_signal, 0);
}

static void
storage_init (BoardsMatchStorageInterface *iface)
{
  iface->save = boards_remote_storage_save;
}

static void
boards_remote_storage_class_init (BoardsRemoteStorageClass *klass)
{
  pending_signal = g_signal_new ("pending", BOARDS_TYPE_REMOTE_STORAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
boards_remote_storage_init (BoardsRemoteStorage *self)
{
}

BoardsRemoteStorage *
boards_remote_storage_new (void)
{
  return g_object_new (BOARDS_TYPE_REMOTE_STORAGE, NULL);
}

const BoardsRecord *
boards_remote_storage_get_pending (BoardsRemoteStorage *self)
{
  return self->pending_task != NULL ? g_task_get_task_data (self->pending_task) : NULL;
}

void
boards_remote_storage_confirm (BoardsRemoteStorage *self)
{
  boards_pending_task_return_boolean (&self->pending_task, TRUE);
}

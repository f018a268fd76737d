/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-remote-storage.h"

#include "boards-pending-task.h"

struct _BoardsRemoteStorage
{
  GObject parent_instance;

  GTask *pending_task; /* Its data is the round. */
};

static guint held_signal;

static void storage_init (BoardsMatchStorageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (BoardsRemoteStorage,
                               boards_remote_storage,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (BOARDS_TYPE_MATCH_STORAGE, storage_init))

static void
keep (BoardsMatchStorage *storage, GPtrArray *rounds, gboolean finished, GTask *task)
{
  g_task_set_task_data (task, boards_record_copy (rounds->pdata[rounds->len - 1]),
                        (GDestroyNotify) boards_record_free);
  boards_pending_task_hold (&BOARDS_REMOTE_STORAGE (storage)->pending_task, task);
  g_signal_emit (storage, held_signal, 0);
}

static void
storage_init (BoardsMatchStorageInterface *iface)
{
  iface->save = keep;
}

static void
boards_remote_storage_class_init (BoardsRemoteStorageClass *klass)
{
  held_signal = g_signal_new ("held", BOARDS_TYPE_REMOTE_STORAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 0);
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
boards_remote_storage_get_held (BoardsRemoteStorage *self)
{
  return self->pending_task != NULL ? g_task_get_task_data (self->pending_task) : NULL;
}

void
boards_remote_storage_release (BoardsRemoteStorage *self)
{
  boards_pending_task_answer_boolean (&self->pending_task, TRUE);
}

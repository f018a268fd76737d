/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "slow-storage.h"

#include "fixtures.h"

static void
save (BoardsMatchStorage *storage, GPtrArray *rounds, gboolean finished, GTask *task)
{
  SlowStorage *self = SLOW_STORAGE (storage);

  g_clear_pointer (&self->rounds, g_ptr_array_unref);
  self->rounds = g_ptr_array_ref (rounds);
  self->finished = finished;
  g_queue_push_tail (&self->writes, g_object_ref (task));
}

static void
match_storage_init (BoardsMatchStorageInterface *iface)
{
  iface->save = save;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (SlowStorage,
                               slow_storage,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (BOARDS_TYPE_MATCH_STORAGE,
                                                      match_storage_init))

static void
slow_storage_finalize (GObject *object)
{
  g_clear_pointer (&SLOW_STORAGE (object)->rounds, g_ptr_array_unref);

  G_OBJECT_CLASS (slow_storage_parent_class)->finalize (object);
}

static void
slow_storage_class_init (SlowStorageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = slow_storage_finalize;
}

static void
slow_storage_init (SlowStorage *self)
{
}

void
slow_storage_end_writes (SlowStorage *self)
{
  settle ();

  while (!g_queue_is_empty (&self->writes))
    {
      g_autoptr (GTask) task = g_queue_pop_head (&self->writes);

      g_task_return_boolean (task, TRUE);
    }

  settle ();
}

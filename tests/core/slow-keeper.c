/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "slow-keeper.h"

#include "fixtures.h"

static void
keep (BoardsKeeper *keeper, GPtrArray *rounds, gboolean finished, GTask *task)
{
  SlowKeeper *self = SLOW_KEEPER (keeper);

  g_clear_pointer (&self->rounds, g_ptr_array_unref);
  self->rounds = g_ptr_array_ref (rounds);
  self->finished = finished;
  g_queue_push_tail (&self->writes, g_object_ref (task));
}

static void
keeper_init (BoardsKeeperInterface *iface)
{
  iface->keep = keep;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (SlowKeeper,
                               slow_keeper,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (BOARDS_TYPE_KEEPER, keeper_init))

static void
slow_keeper_finalize (GObject *object)
{
  g_clear_pointer (&SLOW_KEEPER (object)->rounds, g_ptr_array_unref);

  G_OBJECT_CLASS (slow_keeper_parent_class)->finalize (object);
}

static void
slow_keeper_class_init (SlowKeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = slow_keeper_finalize;
}

static void
slow_keeper_init (SlowKeeper *self)
{
}

void
slow_keeper_end_writes (SlowKeeper *self)
{
  settle ();

  while (!g_queue_is_empty (&self->writes))
    {
      g_autoptr (GTask) task = g_queue_pop_head (&self->writes);

      g_task_return_boolean (task, TRUE);
    }

  settle ();
}

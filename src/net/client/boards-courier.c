/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-courier.h"

#include "boards-question.h"

struct _BoardsCourier
{
  GObject parent_instance;

  GTask *question; /* Its data is the round. */
};

static guint held_signal;

static void keeper_init (BoardsKeeperInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (BoardsCourier,
                               boards_courier,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (BOARDS_TYPE_KEEPER, keeper_init))

static void
keep (BoardsKeeper *keeper, GPtrArray *rounds, gboolean finished, GTask *task)
{
  g_task_set_task_data (task, boards_record_copy (rounds->pdata[rounds->len - 1]),
                        (GDestroyNotify) boards_record_free);
  boards_question_hold (&BOARDS_COURIER (keeper)->question, task);
  g_signal_emit (keeper, held_signal, 0);
}

static void
keeper_init (BoardsKeeperInterface *iface)
{
  iface->keep = keep;
}

static void
boards_courier_class_init (BoardsCourierClass *klass)
{
  held_signal = g_signal_new ("held", BOARDS_TYPE_COURIER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
}

static void
boards_courier_init (BoardsCourier *self)
{
}

BoardsCourier *
boards_courier_new (void)
{
  return g_object_new (BOARDS_TYPE_COURIER, NULL);
}

const BoardsRecord *
boards_courier_get_held (BoardsCourier *self)
{
  return self->question != NULL ? g_task_get_task_data (self->question) : NULL;
}

void
boards_courier_release (BoardsCourier *self)
{
  boards_question_answer_boolean (&self->question, TRUE);
}

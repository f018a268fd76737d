/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-person.h"

#include "boards-pending-task.h"

struct _BoardsPerson
{
  GObject parent_instance;

  /* NULL unless pending */
  GTask *move_task;
  GTask *draw_task;
};

static guint draw_offered_signal;

static void player_init (BoardsPlayerInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (BoardsPerson,
                               boards_person,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (BOARDS_TYPE_PLAYER, player_init))

static void
choose_move (BoardsPlayer *player, BoardsGame *game, double seconds, GTask *task)
{
  boards_pending_task_set (&BOARDS_PERSON (player)->move_task, task);
}

static void
consider_draw (BoardsPlayer *player, BoardsGame *game, BoardsSide side, GTask *task)
{
  boards_pending_task_set (&BOARDS_PERSON (player)->draw_task, task);
  g_signal_emit (player, draw_offered_signal, 0);
}

static void
player_init (BoardsPlayerInterface *iface)
{
  iface->choose_move = choose_move;
  iface->consider_draw = consider_draw;
}

static void
boards_person_class_init (BoardsPersonClass *klass)
{
  draw_offered_signal = g_signal_new ("draw-offered", BOARDS_TYPE_PERSON, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
boards_person_init (BoardsPerson *self)
{
}

BoardsPerson *
boards_person_new (void)
{
  return g_object_new (BOARDS_TYPE_PERSON, NULL);
}

gboolean
boards_person_give_move (BoardsPerson *self, const BoardsMove *move)
{
  return boards_pending_task_return_move (&self->move_task, move);
}

void
boards_person_answer_draw (BoardsPerson *self, gboolean accept)
{
  boards_pending_task_return_boolean (&self->draw_task, accept);
}

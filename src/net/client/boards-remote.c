/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-remote.h"

#include "boards-pending-task.h"

struct _BoardsRemote
{
  GObject parent_instance;

  GTask *pending_task;
};

static void player_init (BoardsPlayerInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (BoardsRemote,
                               boards_remote,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (BOARDS_TYPE_PLAYER, player_init))

static void
choose_move (BoardsPlayer *player, BoardsGame *game, double seconds, GTask *task)
{
  boards_pending_task_set (&BOARDS_REMOTE (player)->pending_task, task);
}

static void
player_init (BoardsPlayerInterface *iface)
{
  iface->choose_move = choose_move;
}

static void
boards_remote_class_init (BoardsRemoteClass *klass)
{
}

static void
boards_remote_init (BoardsRemote *self)
{
}

BoardsRemote *
boards_remote_new (void)
{
  return g_object_new (BOARDS_TYPE_REMOTE, NULL);
}

void
boards_remote_give_move (BoardsRemote *self, const BoardsMove *move)
{
  boards_pending_task_return_move (&self->pending_task, move);
}

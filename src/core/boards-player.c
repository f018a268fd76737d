/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-player.h"

G_DEFINE_INTERFACE (BoardsPlayer, boards_player, G_TYPE_OBJECT)

static void
boards_player_default_init (BoardsPlayerInterface *iface)
{
}

void
boards_player_choose_move_async (BoardsPlayer *self,
                                 BoardsGame *game,
                                 double seconds,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);

  g_task_set_source_tag (task, boards_player_choose_move_async);
  BOARDS_PLAYER_GET_IFACE (self)->choose_move (self, game, seconds, task);
}

gboolean
boards_player_choose_move_finish (BoardsPlayer *self,
                                  GAsyncResult *result,
                                  BoardsMove *move,
                                  GError **error)
{
  g_autofree BoardsMove *chosen = NULL;

  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  chosen = g_task_propagate_pointer (G_TASK (result), error);
  if (chosen != NULL)
    *move = *chosen;

  return chosen != NULL;
}

void
boards_player_consider_draw_async (BoardsPlayer *self,
                                   BoardsGame *game,
                                   BoardsSide side,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data)
{
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (BOARDS_PLAYER_GET_IFACE (self)->consider_draw != NULL);

  task = g_task_new (self, cancellable, callback, user_data);
  g_task_set_source_tag (task, boards_player_consider_draw_async);
  BOARDS_PLAYER_GET_IFACE (self)->consider_draw (self, game, side, task);
}

gboolean
boards_player_consider_draw_finish (BoardsPlayer *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

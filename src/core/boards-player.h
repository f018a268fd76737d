/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-game.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_PLAYER (boards_player_get_type ())
G_DECLARE_INTERFACE (BoardsPlayer, boards_player, BOARDS, PLAYER, GObject)

/* A source of moves: a person, the Robot or an opponent online. A match treats all
 * kinds alike.
 *
 * Each method returns its result on the task, and reads the game only before it returns. The
 * request is always about the end of the game's line. */
struct _BoardsPlayerInterface
{
  GTypeInterface parent_iface;

  /* Returns a pointer to a BoardsMove, made with g_memdup2(). */
  void (*choose_move) (BoardsPlayer *self, BoardsGame *game, double seconds, GTask *task);

  /* Returns a boolean. A player who is offered draws by a server has none. */
  void (*consider_draw) (BoardsPlayer *self, BoardsGame *game, BoardsSide side, GTask *task);
};

/* `seconds` is the time budget for this move, or 0 if there is no clock. A cancelled request never
 * returns a move. */
void boards_player_choose_move_async (BoardsPlayer *self,
                                      BoardsGame *game,
                                      double seconds,
                                      GCancellable *cancellable,
                                      GAsyncReadyCallback callback,
                                      gpointer user_data);

gboolean boards_player_choose_move_finish (BoardsPlayer *self,
                                           GAsyncResult *result,
                                           BoardsMove *move,
                                           GError **error);

/* Offers a draw to the player, who has `side`. */
void boards_player_consider_draw_async (BoardsPlayer *self,
                                        BoardsGame *game,
                                        BoardsSide side,
                                        GCancellable *cancellable,
                                        GAsyncReadyCallback callback,
                                        gpointer user_data);

/* Returns FALSE with no error if the offer is declined. */
gboolean
boards_player_consider_draw_finish (BoardsPlayer *self, GAsyncResult *result, GError **error);

G_END_DECLS

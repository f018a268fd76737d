/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-player.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_ROBOT (boards_robot_get_type ())
G_DECLARE_FINAL_TYPE (BoardsRobot, boards_robot, BOARDS, ROBOT, GObject)

/* A player whose moves come from an engine, in a worker thread. A NULL `level` is the best one. */
BoardsRobot *boards_robot_new (BoardsEngine *engine, const BoardsLevel *level);

/* How long it thinks about a move if the clock allows, in place of what its level takes. With
 * 0 the level decides. */
void boards_robot_set_seconds (BoardsRobot *self, double seconds);

/* If it is thinking about a move, it gives the best that it has found so far. */
void boards_robot_move_now (BoardsRobot *self);

G_END_DECLS

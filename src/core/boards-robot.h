/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-player.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_ROBOT (boards_robot_get_type ())
G_DECLARE_FINAL_TYPE (BoardsRobot, boards_robot, BOARDS, ROBOT, GObject)

/* A player whose answers come from an engine, in a worker thread. */
BoardsRobot *boards_robot_new (BoardsEngine *engine, const BoardsLevel *level);

G_END_DECLS

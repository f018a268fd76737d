/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-online-match.h"

G_BEGIN_DECLS

/* What both players are told while one keeps the other waiting. The time shows once a third of it
 * has gone. `age` is the seconds since the server last sent the room. Each needs a match. */

typedef enum
{
  BOARDS_IDLE_NONE,
  BOARDS_IDLE_OWN_TIME_RUNS,
  BOARDS_IDLE_OWN_TIME_IS_UP,
  BOARDS_IDLE_OPPONENTS_TIME_RUNS,
  BOARDS_IDLE_OPPONENTS_TIME_IS_UP, /* The user may end the game. */
  BOARDS_N_IDLE_STAGES
} BoardsIdleStage;

BoardsIdleStage boards_idle_notice_get_stage (BoardsOnlineMatch *online_match, guint age);

/* NULL for BOARDS_IDLE_NONE. The caller frees it. */
char *boards_idle_notice_describe (BoardsOnlineMatch *online_match, guint age);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-position.h"

G_BEGIN_DECLS

typedef enum
{
  BOARDS_RESULT_NONE,
  BOARDS_RESULT_WHITE_WINS,
  BOARDS_RESULT_BLACK_WINS,
  BOARDS_RESULT_DRAW,
  BOARDS_RESULT_BOTH_LOSE, /* A double forfeit, found only in files */
} BoardsResult;

typedef enum
{
  BOARDS_ENDING_NONE, /* Not over, or a file gave the result and no reason */

  /* Decided by the rules, from the moves */
  BOARDS_ENDING_NO_PIECES,
  BOARDS_ENDING_BLOCKED,
  BOARDS_ENDING_MOVE_LIMIT,
  BOARDS_ENDING_REPETITION,

  /* Declared by the players or the clock */
  BOARDS_ENDING_RESIGNATION,
  BOARDS_ENDING_AGREEMENT,
  BOARDS_ENDING_TIME,
} BoardsEnding;

typedef struct
{
  BoardsResult result;
  BoardsEnding ending;
} BoardsOutcome;

static inline BoardsResult
boards_result_win_for (BoardsSide side)
{
  return side == BOARDS_WHITE ? BOARDS_RESULT_WHITE_WINS : BOARDS_RESULT_BLACK_WINS;
}

/* As PDN and PGN write it: "*", "1-0", "0-1", "1/2-1/2" or "0-0". */
const char *boards_result_to_string (BoardsResult result);

G_END_DECLS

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
  BOARDS_RESULT_BOTH_LOSE, /* A double forfeit */
} BoardsResult;

typedef enum
{
  BOARDS_ENDING_NONE, /* Not over, or a file gave the result and no reason */

  /* Decided by the rules, from the moves */
  BOARDS_ENDING_NO_PIECES,
  BOARDS_ENDING_BLOCKED,
  BOARDS_ENDING_MOVE_LIMIT,
  BOARDS_ENDING_REPETITION,

  /* Declared by the players, the clock or a server */
  BOARDS_ENDING_RESIGNATION,
  BOARDS_ENDING_AGREEMENT,
  BOARDS_ENDING_TIME,
  BOARDS_ENDING_ABSENCE, /* Online, a player stayed away or did not move */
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

/* Whether a player resigned or was absent, which ends the match whatever rounds are left. */
static inline gboolean
boards_ending_is_forfeit (BoardsEnding ending)
{
  return ending == BOARDS_ENDING_RESIGNATION || ending == BOARDS_ENDING_ABSENCE;
}

/* As PDN and PGN write it: "*", "1-0", "0-1", "1/2-1/2" or "0-0". */
const char *boards_result_to_string (BoardsResult result);

/* Returns FALSE for any other text. */
gboolean boards_result_parse (const char *text, BoardsResult *result);

/* As files and servers name it: "resignation", "move-limit". NULL for BOARDS_ENDING_NONE. */
const char *boards_ending_to_string (BoardsEnding ending);

/* An unknown name, or NULL, is BOARDS_ENDING_NONE. */
BoardsEnding boards_ending_parse (const char *text);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-outcome.h"

static const char *const results[] = {
  [BOARDS_RESULT_NONE] = "*",         [BOARDS_RESULT_WHITE_WINS] = "1-0",
  [BOARDS_RESULT_BLACK_WINS] = "0-1", [BOARDS_RESULT_DRAW] = "1/2-1/2",
  [BOARDS_RESULT_BOTH_LOSE] = "0-0",
};

static const char *const endings[] = {
  [BOARDS_ENDING_NO_PIECES] = "no-pieces",
  [BOARDS_ENDING_BLOCKED] = "blocked",
  [BOARDS_ENDING_MOVE_LIMIT] = "move-limit",
  [BOARDS_ENDING_REPETITION] = "repetition",
  [BOARDS_ENDING_RESIGNATION] = "resignation",
  [BOARDS_ENDING_AGREEMENT] = "agreement",
  [BOARDS_ENDING_TIME] = "time",
  [BOARDS_ENDING_ABSENCE] = "absence",
};

const char *
boards_result_to_string (BoardsResult result)
{
  g_return_val_if_fail (result < G_N_ELEMENTS (results), "*");

  return results[result];
}

gboolean
boards_result_parse (const char *text, BoardsResult *result)
{
  for (guint i = 0; i < G_N_ELEMENTS (results); i++)
    if (g_strcmp0 (results[i], text) == 0)
      {
        *result = i;
        return TRUE;
      }

  return FALSE;
}

const char *
boards_ending_to_string (BoardsEnding ending)
{
  g_return_val_if_fail (ending < G_N_ELEMENTS (endings), NULL);

  return endings[ending];
}

BoardsEnding
boards_ending_parse (const char *text)
{
  for (guint i = 0; i < G_N_ELEMENTS (endings); i++)
    if (g_strcmp0 (endings[i], text) == 0)
      return i;

  return BOARDS_ENDING_NONE;
}

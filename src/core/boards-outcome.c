/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-outcome.h"

const char *
boards_result_to_string (BoardsResult result)
{
  static const char *const texts[] = {
    [BOARDS_RESULT_NONE] = "*",         [BOARDS_RESULT_WHITE_WINS] = "1-0",
    [BOARDS_RESULT_BLACK_WINS] = "0-1", [BOARDS_RESULT_DRAW] = "1/2-1/2",
    [BOARDS_RESULT_BOTH_LOSE] = "0-0",
  };

  g_return_val_if_fail (result < G_N_ELEMENTS (texts), "*");

  return texts[result];
}

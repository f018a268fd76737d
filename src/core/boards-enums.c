/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-enums.h"

#include "boards-match-data.h"

G_DEFINE_ENUM_TYPE (BoardsSide,
                    boards_side,
                    G_DEFINE_ENUM_VALUE (BOARDS_WHITE, "white"),
                    G_DEFINE_ENUM_VALUE (BOARDS_BLACK, "black"))

G_DEFINE_ENUM_TYPE (BoardsResult,
                    boards_result,
                    G_DEFINE_ENUM_VALUE (BOARDS_RESULT_NONE, "none"),
                    G_DEFINE_ENUM_VALUE (BOARDS_RESULT_WHITE_WINS, "white-wins"),
                    G_DEFINE_ENUM_VALUE (BOARDS_RESULT_BLACK_WINS, "black-wins"),
                    G_DEFINE_ENUM_VALUE (BOARDS_RESULT_DRAW, "draw"),
                    G_DEFINE_ENUM_VALUE (BOARDS_RESULT_BOTH_LOSE, "both-lose"))

G_DEFINE_ENUM_TYPE (BoardsMatchState,
                    boards_match_state,
                    G_DEFINE_ENUM_VALUE (BOARDS_MATCH_PLAYING, "playing"),
                    G_DEFINE_ENUM_VALUE (BOARDS_MATCH_BETWEEN_ROUNDS, "between-rounds"),
                    G_DEFINE_ENUM_VALUE (BOARDS_MATCH_OVER, "over"))

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-rules.h"

G_BEGIN_DECLS

/* Queen vs Knight: White's queen has 15 moves to catch Black's knight. */
#define BOARDS_TYPE_QUEEN_KNIGHT_RULES (boards_queen_knight_rules_get_type ())
G_DECLARE_FINAL_TYPE (BoardsQueenKnightRules,
                      boards_queen_knight_rules,
                      BOARDS,
                      QUEEN_KNIGHT_RULES,
                      GObject)

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-italian-board.h"
#include "boards-rules.h"

G_BEGIN_DECLS

/* The notation of PDN. These are the methods of BoardsRules with the same names. */

const char *italian_get_square_name (BoardsRules *rules, BoardsSquare square);

gboolean italian_parse_position (BoardsRules *rules,
                                 const char *text,
                                 BoardsPosition *position,
                                 GError **error);

char *italian_format_position (BoardsRules *rules, const BoardsPosition *position);

gboolean italian_parse_path (BoardsRules *rules,
                             const BoardsPosition *position,
                             const char *text,
                             BoardsPath *path,
                             GError **error);

char *italian_format_move (BoardsRules *rules,
                           const BoardsPosition *position,
                           const BoardsMove *move,
                           BoardsNotation notation);

G_END_DECLS

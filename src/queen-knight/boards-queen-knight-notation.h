/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-rules.h"

G_BEGIN_DECLS

/* The methods of BoardsRules that read and write chess notation. */

const char *boards_queen_knight_get_square_name (BoardsRules *rules, BoardsSquare square);

gboolean boards_queen_knight_parse_position (BoardsRules *rules,
                                             const char *text,
                                             BoardsPosition *position,
                                             GError **error);

char *boards_queen_knight_format_position (BoardsRules *rules, const BoardsPosition *position);

gboolean boards_queen_knight_parse_path (BoardsRules *rules,
                                         const BoardsPosition *position,
                                         const char *text,
                                         BoardsPath *path,
                                         GError **error);

char *boards_queen_knight_format_move (BoardsRules *rules,
                                       const BoardsPosition *position,
                                       const BoardsMove *move,
                                       BoardsNotation notation);

G_END_DECLS

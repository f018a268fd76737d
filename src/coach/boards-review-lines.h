/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-rules.h"

G_BEGIN_DECLS

/* What a review does with the engine's lines from `position`. */

/* Whether two lines come to the same position, as with the same moves in another order. Their
 * scores then differ by how far each search has looked, and not by the first move. */
gboolean boards_lines_meet (BoardsRules *rules,
                            const BoardsPosition *position,
                            const BoardsLine *a,
                            const BoardsLine *b);

/* Cuts a line as early as it can, outside an exchange, and still show where it leads. One that
 * stops before forced captures gets those. */
void boards_line_shorten (BoardsLine *line, BoardsRules *rules, const BoardsPosition *position);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-parsed-puzzle.h"

G_BEGIN_DECLS

/* Judges a move exactly, by trying all that can follow it under the rules. It is for the goals from
 * BOARDS_GOAL_COLLECT on, in positions with few pieces, and belongs in a worker thread.
 *
 * `stars` are those still to be collected, and `moves_left` counts this move too. If the goal can
 * still be reached, it returns TRUE, and `line` is the move with the quickest way from there
 * against the best defence. If not, `line` is the move with the replies that show why. Once
 * cancelled, its answer means nothing. */
gboolean boards_goal_search (const BoardsParsedPuzzle *puzzle,
                             const BoardsPosition *position,
                             BoardsSquareSet stars,
                             guint moves_left,
                             const BoardsMove *move,
                             GCancellable *cancellable,
                             BoardsLine *line);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-parsed-puzzle.h"

G_BEGIN_DECLS

/* A second opinion on the goals of puzzles. It shares no code with the coach's search: it answers
 * only yes or no, and for a given number of moves. */
typedef struct _Oracle Oracle;

Oracle *oracle_new (const BoardsParsedPuzzle *puzzle);
void oracle_free (Oracle *self);

/* Whether `move` reaches the goal within `n_moves`, itself included, whatever the replies are. */
gboolean oracle_allows (Oracle *self,
                        const BoardsPosition *position,
                        BoardsSquareSet stars,
                        const BoardsMove *move,
                        guint n_moves);

/* Whether any move does. */
gboolean oracle_can_reach (Oracle *self,
                           const BoardsPosition *position,
                           BoardsSquareSet stars,
                           guint n_moves);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Oracle, oracle_free)

G_END_DECLS

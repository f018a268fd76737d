/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-appraisal.h"
#include "boards-record.h"

G_BEGIN_DECLS

/* Makes the puzzle of a game as people write one: a record without tags that begins where the
 * solver does, and has the tree that boards_attempt_set_solutions() asks for.
 *
 * The appraiser's engine finds a solution that is missing, and decides about a variation that has
 * no mark, so that belongs in a worker thread. With a NULL appraiser, the first is an error and the
 * second is left out. The error is a sentence on why the game is no puzzle. */
BoardsRecord *boards_extract_solutions (const BoardsRecord *game,
                                        const BoardsAppraiser *appraiser,
                                        GError **error);

/* The most replies that such a record has to one of the solver's right moves, or 1. */
guint boards_count_defences (const BoardsNode *root);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-edit.h"
#include "boards-review.h"

G_BEGIN_DECLS

/* Writes a review into the reviewed record, which is that of `edit`. Each mistake gets a mark and a
 * comment, unless it has its own, and two variations that end with their scores: the better line,
 * and the mistake with its punishment. boards_review_new_stored() reads it back.
 *
 * The notes of an earlier review are removed first, but none that somebody has changed since. If
 * the cursor was among them, the edit leaves it where they began. */
void boards_review_write_notes (const BoardsReview *self, BoardsEdit *edit);

/* Whether the comment of a move on the main line is a review's. */
gboolean boards_node_has_review_comment (const BoardsNode *node);

G_END_DECLS

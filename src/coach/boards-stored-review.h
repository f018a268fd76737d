/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-edit.h"
#include "boards-review.h"

G_BEGIN_DECLS

/* The figures of a review, as commands in the comments of its game. */

/* Replaces those in the record of `edit`. The lines of the mistakes are not among them: they are
 * read from the variations that boards_review_write_notes() adds. */
void boards_review_store (const BoardsReview *self, BoardsEdit *edit);

/* Returns NULL if the record has no review, or one that is damaged or is of other moves or another
 * result. Moves may have been added at the end. */
BoardsReview *boards_review_new_stored (const BoardsRecord *record);

/* The variation of a mistake's node that begins with `move`, or NULL. Of several it is the last,
 * since a review adds its own after the others. */
BoardsNode *boards_node_find_review_line (const BoardsNode *node, const BoardsMove *move);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-review.h"

G_BEGIN_DECLS

/* A review in words. Every text is translated, and the caller frees it. */

/* "3 mistakes" */
char *boards_review_summarize (const BoardsReview *self);

/* Where the game was lost, or NULL if there is nothing to say. */
char *boards_review_describe_loss (const BoardsReview *self);

/* Both of those. */
char *boards_review_describe_verdict (const BoardsReview *self);

/* Who stood better from which move on. */
char *boards_review_describe_course (const BoardsReview *self);

/* "22-18 was a big mistake" */
char *boards_review_name_mistake (const BoardsReview *self, const BoardsMistake *mistake);

/* What the mistake costs, and which move is better. */
char *boards_review_explain_mistake (const BoardsReview *self, const BoardsMistake *mistake);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-comment.h"
#include "boards-glyphs.h"
#include "boards-record.h"

G_BEGIN_DECLS

/* What a record says of a move besides the move itself. Every text is translated. */

/* "Green arrow from 22 to 18." The caller frees it. */
char *boards_describe_shape (BoardsRules *rules, const BoardsShape *shape);

/* A node's glyphs, comments and shapes in sentences, or NULL if it has none. The caller frees it.
 */
char *boards_describe_notes (BoardsRules *rules, const BoardsNode *node);

G_END_DECLS

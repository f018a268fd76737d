/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-comment.h"
#include "boards-record.h"

G_BEGIN_DECLS

/* What a record says of a move besides the move itself. Every text is translated. */

/* A move has at most one glyph of each kind. Files may hold others too, which are left alone. */
typedef enum
{
  BOARDS_GLYPH_MARK,       /* Of the move: "!", "?", "!!", "??", "!?" or "?!" */
  BOARDS_GLYPH_EVALUATION, /* Of the position: "$10", or "$13" to "$19" */
} BoardsGlyphKind;

typedef struct
{
  BoardsGlyphKind kind;
  const char *text;    /* As it is written */
  const char *synonym; /* As it may also be read, or NULL */
  const char *name;    /* Not yet translated */
} BoardsGlyph;

/* Ends with one that has no text. */
extern const BoardsGlyph boards_glyphs[];

/* The glyph of that kind among a node's marks, or NULL. */
const BoardsGlyph *boards_glyph_find (const char *marks, BoardsGlyphKind kind);

/* New marks, with `text` in place of the glyph of that kind. "" is none, and no marks are NULL. */
char *boards_glyph_replace (const char *marks, BoardsGlyphKind kind, const char *text);

/* "Green arrow from 22 to 18." The caller frees it. */
char *boards_describe_shape (BoardsRules *rules, const BoardsShape *shape);

/* A node's glyphs, comments and shapes in sentences, or NULL if it has none. The caller frees it.
 */
char *boards_describe_notes (BoardsRules *rules, const BoardsNode *node);

G_END_DECLS

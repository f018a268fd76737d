/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-rules.h"

G_BEGIN_DECLS

/* A move has at most one glyph of each kind. Files may hold others too, which are left alone. */
typedef enum
{
  BOARDS_GLYPH_MARK,       /* Of the move: "!", "?", "!!", "??", "!?" or "?!" */
  BOARDS_GLYPH_EVALUATION, /* Of the position: "$10", or "$13" to "$19" */
  BOARDS_GLYPH_FORCED,     /* "$7" */
} BoardsGlyphKind;

typedef struct
{
  BoardsGlyphKind kind;
  const char *text;        /* As it is written */
  const char *synonyms[2]; /* As it may also be read */
  const char *sign;        /* As it is shown */
  const char *name;        /* If it is the same in every game */
  BoardsSide leader;
  guint lead; /* From 1 to BOARDS_N_LEADS if it says that `leader` is ahead */
} BoardsGlyph;

/* The marks, then the evaluations, then the rest. It ends with one that has no text. */
extern const BoardsGlyph boards_glyphs[];

/* The name of a mark or an evaluation, not yet translated. */
const char *boards_glyph_get_name (const BoardsGlyph *self, BoardsRules *rules);

/* The glyph of that kind among a node's marks, or NULL. */
const BoardsGlyph *boards_glyph_find (const char *marks, BoardsGlyphKind kind);

/* New marks, with `text` in place of the glyph of that kind. "" is none, and no marks are NULL. */
char *boards_glyph_replace (const char *marks, BoardsGlyphKind kind, const char *text);

/* The marks of a BoardsNode as they are printed straight after its move: "$5 $16" gives "!? ±". A
 * glyph that has no sign is left out. `marks` may be NULL. The caller frees the text. */
char *boards_glyphs_format (const char *marks);

G_END_DECLS

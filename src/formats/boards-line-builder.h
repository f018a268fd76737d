/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-record.h"
#include "boards-token.h"

G_BEGIN_DECLS

/* The main line or a variation, as it is read. Its texts are NULL while they are empty, and go to
 * the tree only when they are complete, so that a long run of them takes linear time. */
typedef struct
{
  BoardsNode *node;    /* The last move, or the one before the line */
  BoardsNode *sibling; /* A move that the next variation is an alternative to, or NULL */
  guint n_plies;
  BoardsPosition before; /* The last move */
  BoardsPosition position;

  gboolean wants_comment; /* Whether a comment now is about the last move, not the next */
  GString *comment;
  GString *preface;
  GString *strength; /* "!?" */
  GString *glyphs;   /* "$14 $40" */
} BoardsLineBuilder;

void
boards_line_builder_add_move (BoardsLineBuilder *self, BoardsRules *rules, const BoardsMove *move);

/* The first comment after a move is about that move. Any more lead into the next. */
void boards_line_builder_add_comment (BoardsLineBuilder *self, const BoardsToken *token);

void boards_line_builder_add_mark (BoardsLineBuilder *self, BoardsSpan mark);

/* Gives the texts that remain to the last move. */
void boards_line_builder_finish (BoardsLineBuilder *self);

void boards_line_builder_clear (BoardsLineBuilder *self);

/* Returns `*text`, made if it is NULL, and with a space at its end if it is not empty. */
GString *boards_line_builder_begin_addition (GString **text);

/* Adds the text of a comment token to a comment, which may be NULL. */
void boards_line_builder_append_comment (GString **comment, const BoardsToken *token);

/* Frees `addition`, which may be NULL, after adding it to the end of `text`. */
void boards_line_builder_join (char **text, GString *addition);

G_END_DECLS

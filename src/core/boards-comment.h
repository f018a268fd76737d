/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-rules.h"

G_BEGIN_DECLS

/* The comment or preface of a BoardsNode holds text for people, and commands for programs such as
 * "[%clk 0:09:58]". Only its text is ever shown or spoken. A NULL comment is an empty one. */

typedef enum
{
  BOARDS_SHAPE_GREEN,
  BOARDS_SHAPE_RED,
  BOARDS_SHAPE_YELLOW,
  BOARDS_SHAPE_BLUE,
} BoardsShapeColor;

/* An arrow of "[%cal]", or a marked square of "[%csl]" if `from` and `to` are the same. */
typedef struct
{
  BoardsSquare from;
  BoardsSquare to;
  BoardsShapeColor color;
} BoardsShape;

/* The text without the commands, for the caller to free. NULL if it is empty or blank. */
char *boards_comment_dup_text (const char *comment);

/* Replaces `*comment` with one that has the same commands and this text, which may be NULL. What
 * looks like a command in `text` stays text. A comment that is left empty becomes NULL. */
void boards_comment_set_text (char **comment, const char *text);

/* What follows the name in the first command of that name, for the caller to free, or NULL. */
char *boards_comment_dup_command (const char *comment, const char *name);

/* Replaces the commands of that name in `*comment` with "[%NAME OPERANDS]", or with none if
 * `operands` is NULL. A comment that is left empty becomes NULL. */
void boards_comment_set_command (char **comment, const char *name, const char *operands);

/* An array of BoardsShape, possibly empty, for the caller to unref. */
GArray *boards_comment_dup_shapes (const char *comment, BoardsRules *rules);

/* Replaces `*comment` with one that has these shapes, and the same text and other commands. They
 * are read back with the marked squares first. A comment that is left empty becomes NULL. */
void boards_comment_set_shapes (char **comment,
                                BoardsRules *rules,
                                const BoardsShape *shapes,
                                guint n_shapes);

G_END_DECLS

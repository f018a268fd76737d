/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-comment.h"

G_BEGIN_DECLS

/* Each kind of mark has its own shape, so that none depends on colour. */
typedef enum
{
  BOARDS_MARK_LAST_MOVE,    /* A tint with folded corners */
  BOARDS_MARK_DANGER,       /* Stripes */
  BOARDS_MARK_SELECTED,     /* A tint with a border */
  BOARDS_MARK_MUST_CAPTURE, /* A dashed ring round the piece */
  BOARDS_MARK_POINTED,      /* A diamond behind the piece: a hint, or what a diagram speaks of */
  BOARDS_MARK_TARGET,       /* A dot */
  BOARDS_MARK_CAPTURE,      /* A ring */
  BOARDS_MARK_JUMPED,       /* A cross on a faded piece */
  BOARDS_MARK_DONE,         /* A tick */

  /* The goal of a lesson's step */
  BOARDS_MARK_STAR,    /* A star to collect */
  BOARDS_MARK_CROWN,   /* A crown, where a piece is promoted */
  BOARDS_MARK_QUARRY,  /* A bullseye beside a piece to catch */
  BOARDS_MARK_PROTECT, /* A shield beside a piece to keep safe */
  BOARDS_MARK_EXIT,    /* A horseshoe, where the piece to catch can go */
  BOARDS_N_MARKS
} BoardsMark;

typedef enum
{
  BOARDS_ARROW_MOVE,
  BOARDS_ARROW_ALTERNATIVE, /* Thinner, and another colour */
  BOARDS_ARROW_REFUSED,     /* Dashed and crossed out */

  /* What the user draws, in the order of BoardsShapeColor. A path of one square is a ring. */
  BOARDS_ARROW_GREEN,  /* Solid */
  BOARDS_ARROW_RED,    /* Dashed */
  BOARDS_ARROW_YELLOW, /* Dotted */
  BOARDS_ARROW_BLUE,   /* Hollow */
} BoardsArrowKind;

typedef struct
{
  BoardsPath path;
  BoardsArrowKind kind;
} BoardsArrow;

#define BOARDS_MAX_ARROWS 64

/* How many of them a comment may take, which leaves room for those of the coach */
#define BOARDS_MAX_SHAPES 48U

/* All that is drawn on a board besides its pieces. A plain value, empty when zeroed. */
typedef struct
{
  BoardsSquareSet squares[BOARDS_N_MARKS];
  BoardsArrow arrows[BOARDS_MAX_ARROWS];
  guint n_arrows;
} BoardsMarks;

/* Arrows past BOARDS_MAX_ARROWS are left out. */
void boards_marks_add_arrow (BoardsMarks *self, const BoardsPath *path, BoardsArrowKind kind);

void boards_marks_add_shape (BoardsMarks *self, const BoardsShape *shape);

/* Adds the shapes of a node's comment, which may be NULL. */
void boards_marks_add_comment (BoardsMarks *self, BoardsRules *rules, const char *comment);

/* Puts a mark on every square of a path. */
void boards_marks_add_path (BoardsMarks *self, const BoardsPath *path, BoardsMark mark);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-position.h"

G_BEGIN_DECLS

/* A piece that jumps two squares at a time can pass over only nine squares of the board. */
#define BOARDS_MAX_CAPTURES 9
#define BOARDS_MAX_PATH (BOARDS_MAX_CAPTURES + 1)
#define BOARDS_MAX_MOVES 128

/* Where a piece starts, then each square that it lands on. */
typedef struct
{
  guint8 length;
  BoardsSquare squares[BOARDS_MAX_PATH];
} BoardsPath;

/* A plain value. The step that ends on path.squares[i + 1] captures the piece on captured[i]. */
typedef struct
{
  BoardsPath path;
  guint8 n_captured;
  BoardsSquare captured[BOARDS_MAX_CAPTURES];
} BoardsMove;

typedef struct
{
  guint length;
  BoardsMove moves[BOARDS_MAX_MOVES];
} BoardsMoveList;

static inline BoardsSquare
boards_path_first (const BoardsPath *path)
{
  return path->squares[0];
}

static inline BoardsSquare
boards_path_last (const BoardsPath *path)
{
  return path->squares[path->length - 1];
}

/* Returns FALSE, and changes nothing, if the path is full. */
gboolean boards_path_append (BoardsPath *path, BoardsSquare square);

/* Whether `path` begins with every square of `prefix`. */
gboolean boards_path_has_prefix (const BoardsPath *path, const BoardsPath *prefix);

/* Whether `outline` is `path` with none, some or all of its middle squares left out. */
gboolean boards_path_fits (const BoardsPath *path, const BoardsPath *outline);

gboolean boards_move_equal (const BoardsMove *a, const BoardsMove *b);

void boards_move_list_append (BoardsMoveList *list, const BoardsMove *move);

gboolean boards_move_list_contains (const BoardsMoveList *list, const BoardsMove *move);

/* The squares that the listed moves start from. */
BoardsSquareSet boards_move_list_get_origins (const BoardsMoveList *list);

G_END_DECLS

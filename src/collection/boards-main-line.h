/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-record.h"

G_BEGIN_DECLS

/* The position index of one game: a hash of each position on its main line, with a hash of the
 * move that was played there. It takes 8 bytes a ply, and is freed with g_free(). */
typedef struct _BoardsMainLine BoardsMainLine;

/* Stands for the pieces and the side to move. */
typedef guint64 BoardsPositionKey;

BoardsPositionKey boards_position_key (const BoardsPosition *position);

/* A NULL `record` gives a line without any position. */
BoardsMainLine *boards_main_line_new (const BoardsRecord *record);

guint boards_main_line_get_n_plies (const BoardsMainLine *self);

/* Moves `ply` on to the first position at or after it that has this key. Returns FALSE if there is
 * none. */
gboolean boards_main_line_find (const BoardsMainLine *self, BoardsPositionKey key, guint *ply);

/* Whether the game went on from `ply` with this move, which leads to `after`. */
gboolean boards_main_line_has_move (const BoardsMainLine *self,
                                    guint ply,
                                    const BoardsMove *move,
                                    BoardsPositionKey after);

guint boards_main_line_hash (const BoardsMainLine *self);
gboolean boards_main_line_equal (const BoardsMainLine *a, const BoardsMainLine *b);

G_END_DECLS

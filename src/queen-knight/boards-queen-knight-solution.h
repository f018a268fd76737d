/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-engine.h"

G_BEGIN_DECLS

/* The full solution. It is worked out when it is first asked for, from any thread. */

/* The distance of a position in which the queen is captured. It is more than any other. */
#define BOARDS_QUEEN_KNIGHT_NEVER G_MAXUINT8

/* How many more moves the queen would need with best play, if she had no limit. She plays best by
 * making it small and the knight by making it large, however near the limit is. */
guint boards_queen_knight_get_distance (const BoardsPosition *position);

/* The verdict under the limit. Its distance is the queen's moves still to be made. */
BoardsSolution boards_queen_knight_solve (const BoardsPosition *position);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-record.h"

G_BEGIN_DECLS

/* Copies the notes of `source` to `target`, and the moves after it for as long as they are legal.
 * Both are moves from the position `before`. A move is kept if it has the same squares, or else the
 * same text in a file: "Qd5" stands wherever the queen comes from. Moves that `target` has already
 * stay first, and are not doubled.
 *
 * Returns how many moves of the line that continues `source` were kept. */
guint boards_node_graft (BoardsNode *target,
                         const BoardsNode *source,
                         BoardsRules *rules,
                         const BoardsPosition *before);

G_END_DECLS

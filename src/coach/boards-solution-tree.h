/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-parsed-puzzle.h"
#include "boards-record.h"

G_BEGIN_DECLS

/* The line of a tree of solutions that begins with `node`, which is a move of the solver's. Where
 * there are several replies, `defence` counts round them. */
BoardsLine boards_solution_tree_follow (const BoardsNode *node, guint defence);

G_END_DECLS

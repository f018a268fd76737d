/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-rules.h"

G_BEGIN_DECLS

/* The `explain` method of BoardsRules. Its causes are wrong-way, blocked, backwards,
 * man-against-king, must-capture, must-continue, and for the four priorities most-pieces,
 * with-king, most-kings and king-first. */
void italian_explain (BoardsRules *rules,
                      const BoardsPosition *position,
                      const BoardsPath *attempt,
                      BoardsRefusal *refusal);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-match-data.h"

G_BEGIN_DECLS

/* The best total against each Robot, in this setting. */
#define BOARDS_BEST_STARS_KEY "best-stars"

/* What the settings call a Robot, such as "queen-knight-perfect", for the caller to free. */
char *boards_best_stars_name_robot (BoardsRules *rules, const BoardsLevel *level);

guint boards_best_stars_get (BoardsRules *rules, const BoardsLevel *level);

/* Stores a match's total if it counts and is the best so far. Returns whether it beat the old one.
 */
gboolean boards_best_stars_submit (const BoardsMatchData *match);

G_END_DECLS

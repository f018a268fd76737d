/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-match-data.h"

G_BEGIN_DECLS

/* How often each Robot has been beaten without help, in this setting. */
#define BOARDS_WINS_KEY "wins"

guint boards_wins_get (BoardsRules *rules, const BoardsLevel *level);

/* Counts a match that has just ended, if it is such a win. Returns whether it is. */
gboolean boards_wins_add (const BoardsMatchData *match);

/* For a match that may have been counted already: only a first win against its Robot is stored. */
void boards_wins_recover (const BoardsMatchData *match);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-board-model.h"
#include "boards-match-data.h"

G_BEGIN_DECLS

/* How the players of a match are shown. The caller frees what these return. */

/* The Robot's face in its present mood, or a person's picture. */
char *
boards_match_dup_art (const BoardsMatchData *match, BoardsProfiles *profiles, BoardsSeat seat);

/* That picture, with a name as its heading. */
BoardsStatus
boards_match_dup_player (const BoardsMatchData *match, BoardsProfiles *profiles, BoardsSide side);

/* Whether the last round is over and went well for the person who plays the Robot. */
gboolean boards_match_went_well (const BoardsMatchData *match);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-match.h"
#include "boards-status-card.h"

G_BEGIN_DECLS

/* Whose turn it is in a match, in words. The caller frees each text. */

void boards_turn_show (BoardsMatch *match, BoardsStatusCard *status);

/* For a person who tries to move when it is not their turn. Not to be freed. */
const char *boards_turn_ask_to_wait (const BoardsMatchData *card);

/* "Round 1 of 2 · Perfect Robot" */
char *boards_turn_name_round (const BoardsMatchData *card);

/* What a player who cannot see needs on sitting down: the round, their side and who is to move. */
char *boards_turn_introduce (const BoardsMatchData *card);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-board-model.h"
#include "boards-match-data.h"

G_BEGIN_DECLS

/* Whose turn it is in a match, in words. The caller frees each text that is not const. */

BoardsStatus boards_turn_dup_status (const BoardsMatchData *match);

/* For a person who tries to move when it is not their turn. */
const char *boards_turn_ask_to_wait (const BoardsMatchData *match);

/* "Round 1 of 2 · Perfect Robot" */
char *boards_turn_name_round (const BoardsMatchData *match);

/* "Opponent: Perfect Robot." */
char *boards_turn_name_players (const BoardsMatchData *match);

/* What is spoken when a round begins: the round, the user's side and who is to move. */
char *boards_turn_introduce (const BoardsMatchData *match);

G_END_DECLS

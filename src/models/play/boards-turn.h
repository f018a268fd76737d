/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-board-model.h"
#include "boards-match-data.h"

G_BEGIN_DECLS

/* Whose turn it is in a match, in words. The caller frees each text that is not const. */

BoardsStatus boards_turn_dup_status (const BoardsMatchData *match);

/* For a person who tries to move when it is not their turn. */
const char *boards_turn_ask_to_wait (const BoardsMatchData *match);

/* "Round 1 of 2 · Perfect Robot" or "Clever Robot · Opening 28" */
char *boards_turn_name_round (const BoardsMatchData *match);

/* "Opening 28". NULL if the game has no number, or if boards_turn_introduce() tells it. */
char *boards_turn_recall_opening (const BoardsMatchData *match);

/* "Opponent: Perfect Robot." */
char *boards_turn_name_players (const BoardsMatchData *match);

/* What is spoken when a round begins: the round, a given opening, the user's side and who is to
 * move. */
char *boards_turn_introduce (const BoardsMatchData *match);

G_END_DECLS

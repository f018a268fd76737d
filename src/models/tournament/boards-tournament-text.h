/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-standings.h"
#include "boards-tournament-state.h"

G_BEGIN_DECLS

/* A tournament in words. Every text is translated, and the caller frees those that are not const.
 */

const char *boards_tournament_text_name_system (BoardsSystem system);

/* "Not started yet", "Round 2 of 5" or "Finished" */
char *boards_tournament_text_name_stage (const BoardsTournament *tournament);

/* "Swiss System · Italian Draughts · 5 min + 3 s" */
char *boards_tournament_text_describe_settings (const BoardsTournamentSettings *settings);

const char *boards_tournament_text_name_player (const BoardsTournament *tournament,
                                                const BoardsPairing *pairing,
                                                BoardsSide side);

/* "Ana wins", "Draw" or "No result" */
char *boards_tournament_text_name_result (const BoardsTournament *tournament,
                                          const BoardsPairing *pairing);

/* "Board 3: Ana against Ion. Ana wins." */
char *
boards_tournament_text_describe_game (const BoardsTournament *tournament, guint round, guint board);

/* "Place 1: Ana, 9 points." */
char *boards_tournament_text_describe_standing (const BoardsTournament *tournament,
                                                const BoardsStanding *standing);

/* The first three places, or NULL before the finish. */
char *boards_tournament_text_describe_winners (const BoardsTournament *tournament);

/* An entrant's game, bye or final place, addressed to them. NULL for BOARDS_NO_ENTRANT. */
char *boards_tournament_text_describe_own_part (const BoardsTournament *tournament, guint entrant);

/* What the next round is waiting for, or who has won. */
char *boards_tournament_text_describe_progress (const BoardsTournamentState *state,
                                                gboolean for_organizer);

G_END_DECLS

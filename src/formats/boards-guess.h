/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-diagnostic.h"
#include "boards-rules.h"

G_BEGIN_DECLS

/* What the first moves tell of a game, where its tags say nothing. */

/* Whether a legal move fits a move token. If `move` is not NULL, it receives the first. */
gboolean boards_guess_move (BoardsRules *rules,
                            const BoardsPosition *position,
                            const BoardsToken *token,
                            BoardsMove *move);

/* The game that can begin with this move token, or NULL. */
BoardsRules *boards_guess_by_first_move (const BoardsToken *token);

/* Whether a move token among words is the first move of a game, and not a date or a score. */
gboolean boards_guess_opens_game (const BoardsToken *token);

/* The game of the moves from `token` on, or else the default. Returns NULL, and adds a fault, if
 * they are of a game that Boards does not have. */
BoardsRules *boards_guess_game (const BoardsToken *token, BoardsDiagnostics *diagnostics);

/* Gives the turn to the side that can make the first move from `token` on. Returns FALSE if neither
 * can. */
gboolean boards_guess_turn (BoardsRules *rules, const BoardsToken *token, BoardsPosition *position);

/* Adds the fault for a game that Boards does not have. */
void boards_guess_refuse (BoardsDiagnostics *diagnostics, const char *at, const char *name);

G_END_DECLS

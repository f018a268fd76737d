/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-board-model.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_SETUP_MODEL (boards_setup_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsSetupModel, boards_setup_model, BOARDS, SETUP_MODEL, GObject)

/* The choices before a match: on the home page, in the lobby, or for Play From Here.
 *
 * The indexes "game", "opponent", "side", "clock" and "opening" point into the lists below. The
 * last clock is set by "minutes" and "increment", and the last opening by "number".
 *
 * Which choices apply: "asks-game", "asks-opponent", "asks-side", "asks-clock", "asks-minutes",
 * "asks-opening", "asks-number" and "against-robot". "about-opening" has the moves of a chosen
 * opening or the size of a table, and "last-number" the highest number. */

/* These two keep each change in the settings at once. */
BoardsSetupModel *boards_setup_model_new_for_home (BoardsRules *rules);
BoardsSetupModel *boards_setup_model_new_for_lobby (void);

/* Against the Robot from the position that `page` shows. Only the clock is remembered. Returns
 * NULL, and has the page say why, if no game can begin there. */
BoardsSetupModel *boards_setup_model_new_from_here (BoardsBoardModel *page);

const BoardsSetup *boards_setup_model_get_setup (BoardsSetupModel *self);

/* Whether the game has any choice to offer. */
gboolean boards_setup_model_has_choices (BoardsSetupModel *self);

/* The names of the values of an index, for the caller to free. "opponent" has one more value than
 * names, which stands for two people. */
GStrv boards_setup_model_list_games (BoardsSetupModel *self);
GStrv boards_setup_model_list_opponents (BoardsSetupModel *self);
GStrv boards_setup_model_list_sides (BoardsSetupModel *self);
GStrv boards_setup_model_list_clocks (BoardsSetupModel *self);
GStrv boards_setup_model_list_openings (BoardsSetupModel *self);

/* Begins the match at this computer. */
void boards_setup_model_play (BoardsSetupModel *self, BoardsNavigator *navigator);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-navigator.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_PLAYERS_MODEL (boards_players_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsPlayersModel,
                      boards_players_model,
                      BOARDS,
                      PLAYERS_MODEL,
                      BoardsPageModel)

/* The page that asks who is playing. Its cursor is an index into the players.
 *
 * Properties: "players" (a GArray of BoardsProfile), "can-restore", and "editing", with which
 * choosing a player opens their name and picture. */

/* Shows the page, or goes back to it. `profile` is the player to point at, and may be NULL. */
void boards_players_model_open (BoardsNavigator *navigator, const BoardsProfile *profile);

void boards_players_model_choose (BoardsPlayersModel *self, guint index);
void boards_players_model_add (BoardsPlayersModel *self);

/* Brings back the player who was removed last. */
void boards_players_model_restore (BoardsPlayersModel *self);

G_END_DECLS

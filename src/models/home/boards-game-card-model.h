/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-navigator.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_GAME_CARD_MODEL (boards_game_card_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsGameCardModel, boards_game_card_model, BOARDS, GAME_CARD_MODEL, GObject)

/* One game on the home page: its unfinished match, its stars, and the choices for a new match.
 *
 * Properties: "title", "summary", "unfinished", "preview" (the position of that match or else the
 * game's own picture, as text), "description" (the name with the best stars), "puzzle-stars" (NULL
 * for none), "puzzle-description", "about-opponent" and "against-robot". The choices are indexes,
 * which go to the settings at once: "opponent", "side", "clock" and "opening".
 */

BoardsGameCardModel *boards_game_card_model_new (BoardsNavigator *navigator, BoardsRules *rules);

BoardsRules *boards_game_card_model_get_rules (BoardsGameCardModel *self);

/* The names of the values of "opponent", for the caller to free. */
GStrv boards_game_card_model_list_opponents (BoardsGameCardModel *self);

void boards_game_card_model_play (BoardsGameCardModel *self);
void boards_game_card_model_continue (BoardsGameCardModel *self);
void boards_game_card_model_open_puzzles (BoardsGameCardModel *self);

G_END_DECLS

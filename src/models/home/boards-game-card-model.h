/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-setup-model.h"
#include "boards-summary.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_GAME_CARD_MODEL (boards_game_card_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsGameCardModel, boards_game_card_model, BOARDS, GAME_CARD_MODEL, GObject)

/* One game on the home page: its unfinished match, its stars, and the choices for a new match.
 *
 * Properties:
 *   "title", "summary"
 *   "unfinished", "unfinished-art" (the face of its opponent)
 *   "preview" (the position of that match or else the game's own picture, as text)
 *   "description" (the name with what has been won against each Robot)
 *   "lesson-stars", "lesson-description", "puzzle-stars", "puzzle-description"
 *   "opponent-art", "opponent-name", "about-opponent", "asks-partner"
 *
 * The choices are indexes, which go to the settings at once: "opponent" and "partner". */

BoardsGameCardModel *boards_game_card_model_new (BoardsNavigator *navigator, BoardsRules *rules);

BoardsRules *boards_game_card_model_get_rules (BoardsGameCardModel *self);

/* The side, clock and opening. */
BoardsSetupModel *boards_game_card_model_get_choices (BoardsGameCardModel *self);

/* A value of "opponent": each Robot, and then two people. Its `stars` are the best total or else
 * the medals, and its `result` says that in words. */
BoardsSummary boards_game_card_model_summarize_opponent (BoardsGameCardModel *self, guint index);

/* The names of the values of "partner", for the caller to free: a guest, then the other players. */
GStrv boards_game_card_model_list_partners (BoardsGameCardModel *self);

void boards_game_card_model_play (BoardsGameCardModel *self);
void boards_game_card_model_continue (BoardsGameCardModel *self);
void boards_game_card_model_open_course (BoardsGameCardModel *self);
void boards_game_card_model_open_puzzles (BoardsGameCardModel *self);
void boards_game_card_model_open_endgames (BoardsGameCardModel *self);
void boards_game_card_model_enter_game (BoardsGameCardModel *self);

G_END_DECLS

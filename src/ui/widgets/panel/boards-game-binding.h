/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "boards-adaptive-layout.h"
#include "boards-game-model.h"
#include "boards-move-input.h"
#include "boards-status-card.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_GAME_BINDING (boards_game_binding_get_type ())
G_DECLARE_FINAL_TYPE (BoardsGameBinding, boards_game_binding, BOARDS, GAME_BINDING, GObject)

/* Ties a BoardsGameModel to the widgets that every game has. They show its position, marks, status
 * and result, and it gets the moves that are made on the board or typed. Within `owner`, the slash
 * key shows the entry and goes there, and Escape returns to the board.
 *
 *   void "game-changed" (BoardsGame *game)  The board shows another game, or its first. */

/* They are all inside `owner`, which has to drop the binding before it drops them. */
typedef struct
{
  GtkWidget *owner;
  BoardsAdaptiveLayout *layout;
  BoardsPlayableBoard *board;
  BoardsStatusCard *status;
  AdwBin *result;
  GtkEntry *entry;
} BoardsGameWidgets;

BoardsGameBinding *boards_game_binding_new (const BoardsGameWidgets *widgets);

/* Call it once. */
void boards_game_binding_set_model (BoardsGameBinding *self, BoardsGameModel *model);

BoardsMoveInput *boards_game_binding_get_input (BoardsGameBinding *self);

/* A text that ends the description of a result, or NULL. It is spoken if a result is shown. */
void boards_game_binding_set_result_note (BoardsGameBinding *self, const char *note);

/* For the grab_focus of `owner`: gives it to the result if there is one, or else to the board. */
gboolean boards_game_binding_grab_focus (BoardsGameBinding *self);

G_END_DECLS

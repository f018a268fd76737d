/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-counter.h"
#include "boards-game.h"
#include "boards-move-input.h"
#include "boards-move-list-view.h"
#include "boards-status-card.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_GAME_PANEL (boards_game_panel_get_type ())
G_DECLARE_FINAL_TYPE (BoardsGamePanel, boards_game_panel, BOARDS, GAME_PANEL, GtkWidget)

/* What every view of a game has: the board and its counter, a status, a row of buttons, the move
 * list and the entry for typed moves. It follows a BoardsGame, and shows and speaks each move. Its
 * owner sets the status, and answers the "move" signal of its input.
 *
 * Actions: table.flip, .first, .previous, .next, .last, .next-variation, .leave-variation, .type,
 * .repeat and .read-counter.
 *
 *   void "changed" ()  The board shows another position, or the outcome has changed. */

GtkWidget *boards_game_panel_new (void);

void boards_game_panel_set_game (BoardsGamePanel *self, BoardsGame *game);
BoardsGame *boards_game_panel_get_game (BoardsGamePanel *self);

BoardsPlayableBoard *boards_game_panel_get_grid (BoardsGamePanel *self);
BoardsBoard *boards_game_panel_get_board (BoardsGamePanel *self);
BoardsMoveInput *boards_game_panel_get_input (BoardsGamePanel *self);
BoardsCounter *boards_game_panel_get_counter (BoardsGamePanel *self);
BoardsStatusCard *boards_game_panel_get_status (BoardsGamePanel *self);
BoardsMoveListView *boards_game_panel_get_sheet (BoardsGamePanel *self);

/* Adds an icon button to the row under the status, before the one that flips the board. */
GtkWidget *boards_game_panel_add_button (BoardsGamePanel *self,
                                         GType type,
                                         const char *icon,
                                         const char *name,
                                         const char *action);

/* Adds a widget between the buttons and the move list. */
void boards_game_panel_add_card (BoardsGamePanel *self, GtkWidget *card);

/* Adds a widget above all else in the panel, which scrolls to it whenever it is shown. */
void boards_game_panel_add_notice (BoardsGamePanel *self, GtkWidget *notice);

/* Shows a large card in place of the status, or the status again for NULL. */
void boards_game_panel_set_headline (BoardsGamePanel *self, GtkWidget *card);

/* Shows and speaks a message, until the position changes or the player acts. */
void boards_game_panel_say (BoardsGamePanel *self, const char *message);

/* Marks that last until the position changes. NULL clears them. */
void boards_game_panel_set_marks (BoardsGamePanel *self, const BoardsMarks *marks);

/* Shades the squares on which the side to move could be captured. */
void boards_game_panel_show_danger (BoardsGamePanel *self, gboolean show);

G_END_DECLS

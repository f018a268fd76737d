/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-counter.h"
#include "boards-game.h"
#include "boards-move-input.h"
#include "boards-sheet.h"
#include "boards-status.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_TABLE (boards_table_get_type ())
G_DECLARE_FINAL_TYPE (BoardsTable, boards_table, BOARDS, TABLE, GtkWidget)

/* What every view of a game has: the board and its counter, a status, a row of buttons, the move
 * list and the entry for typed moves. It follows a BoardsGame, and shows and speaks each move. Its
 * owner sets the status, and answers the "move" signal of its input.
 *
 * Actions: table.flip, .first, .previous, .next, .last, .next-variation, .leave-variation, .type,
 * .repeat and .read-counter.
 *
 *   void "changed" ()  The board shows another position, or the outcome has changed. */

GtkWidget *boards_table_new (void);

void boards_table_set_game (BoardsTable *self, BoardsGame *game);
BoardsGame *boards_table_get_game (BoardsTable *self);

BoardsGrid *boards_table_get_grid (BoardsTable *self);
BoardsBoard *boards_table_get_board (BoardsTable *self);
BoardsMoveInput *boards_table_get_input (BoardsTable *self);
BoardsCounter *boards_table_get_counter (BoardsTable *self);
BoardsStatus *boards_table_get_status (BoardsTable *self);
BoardsSheet *boards_table_get_sheet (BoardsTable *self);

/* Adds an icon button to the row under the status, before the one that flips the board. */
GtkWidget *boards_table_add_button (BoardsTable *self,
                                    GType type,
                                    const char *icon,
                                    const char *name,
                                    const char *action);

/* Adds a widget between the buttons and the move list. */
void boards_table_add_card (BoardsTable *self, GtkWidget *card);

/* Adds a widget above all else in the panel, which scrolls to it whenever it is shown. */
void boards_table_add_notice (BoardsTable *self, GtkWidget *notice);

/* Shows a large card in place of the status, or the status again for NULL. */
void boards_table_set_headline (BoardsTable *self, GtkWidget *card);

/* Shows and speaks a message, until the position changes or the player acts. */
void boards_table_say (BoardsTable *self, const char *message);

/* Marks that last until the position changes. NULL clears them. */
void boards_table_set_marks (BoardsTable *self, const BoardsMarks *marks);

/* Shades the squares on which the side to move could be captured. */
void boards_table_show_danger (BoardsTable *self, gboolean show);

G_END_DECLS

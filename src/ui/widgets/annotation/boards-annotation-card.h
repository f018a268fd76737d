/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-annotation-model.h"
#include "boards-playable-board.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_ANNOTATION_CARD (boards_annotation_card_get_type ())
G_DECLARE_FINAL_TYPE (BoardsAnnotationCard,
                      boards_annotation_card,
                      BOARDS,
                      ANNOTATION_CARD,
                      GtkWidget)

/* The controls of a BoardsAnnotationModel: the comment of the move in view, and a row of buttons.
 */

/* Call it once. It lets the user draw on `board`, and gives `page` the keys for editing and the
 * action details.edit. */
void boards_annotation_card_follow (BoardsAnnotationCard *self,
                                    BoardsAnnotationModel *model,
                                    BoardsPlayableBoard *board,
                                    GtkWidget *page);

/* Opens a menu of the commands and marks for the move in view, at a point of `source`, which has
 * the focus afterwards. */
void boards_annotation_card_show_menu (BoardsAnnotationCard *self,
                                       double x,
                                       double y,
                                       GtkWidget *source);

G_END_DECLS

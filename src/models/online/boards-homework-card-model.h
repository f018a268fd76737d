/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-lobby-part.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_HOMEWORK_CARD_MODEL (boards_homework_card_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsHomeworkCardModel,
                      boards_homework_card_model,
                      BOARDS,
                      HOMEWORK_CARD_MODEL,
                      BoardsLobbyPart)

/* The lobby's way into homework. It ties the session to the BoardsClassroom that those pages use.
 *
 * Properties: "shown", "summary", "can-open", "can-hand-out" and "has-results". */

BoardsHomeworkCardModel *boards_homework_card_model_new (BoardsNavigator *navigator,
                                                         BoardsOnlineSession *session);

void boards_homework_card_model_open (BoardsHomeworkCardModel *self);
void boards_homework_card_model_hand_out (BoardsHomeworkCardModel *self);
void boards_homework_card_model_show_results (BoardsHomeworkCardModel *self);

G_END_DECLS

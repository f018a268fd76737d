/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-lobby-part-view.h"

G_BEGIN_DECLS

/* The lobby's way into homework. */
#define BOARDS_TYPE_HOMEWORK_CARD (boards_homework_card_get_type ())
G_DECLARE_FINAL_TYPE (BoardsHomeworkCard,
                      boards_homework_card,
                      BOARDS,
                      HOMEWORK_CARD,
                      BoardsLobbyPartView)

G_END_DECLS

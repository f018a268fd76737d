/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-game-panel.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_ANALYSIS_CARD (boards_analysis_card_get_type ())
G_DECLARE_FINAL_TYPE (BoardsAnalysisCard, boards_analysis_card, BOARDS, ANALYSIS_CARD, GtkWidget)

/* The best lines for the position on a table, with arrows on its board. The engine thinks only
 * while the card is mapped, so hiding it or leaving its page stops that. It starts hidden. */

GtkWidget *boards_analysis_card_new (BoardsGamePanel *table);

/* Speaks the lines as they are now, or as soon as there are any. Nothing else is ever spoken. */
void boards_analysis_card_speak (BoardsAnalysisCard *self);

G_END_DECLS

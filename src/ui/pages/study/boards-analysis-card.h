/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-study-model.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_ANALYSIS_CARD (boards_analysis_card_get_type ())
G_DECLARE_FINAL_TYPE (BoardsAnalysisCard, boards_analysis_card, BOARDS, ANALYSIS_CARD, GtkBox)

/* Shows the best lines of a model's analysis from now on. The model has to outlive the card. */
void boards_analysis_card_follow (BoardsAnalysisCard *self, BoardsStudyModel *model);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-analyst.h"
#include "boards-annotation-model.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_ANALYSIS_MODEL (boards_analysis_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsAnalysisModel, boards_analysis_model, BOARDS, ANALYSIS_MODEL, GObject)

/* The best lines for the position on a page. The page is updated whenever they change. */

/* `annotation` tries the lines. It and its page have to outlive the model. */
BoardsAnalysisModel *boards_analysis_model_new (BoardsAnnotationModel *annotation);

gboolean boards_analysis_model_get_active (BoardsAnalysisModel *self);
void boards_analysis_model_set_active (BoardsAnalysisModel *self, gboolean active);

/* The first is for when the page is shown or its position changes, the second for when it hides. */
void boards_analysis_model_restart (BoardsAnalysisModel *self);
void boards_analysis_model_stop (BoardsAnalysisModel *self);

/* NULL unless it is active and the page is in view. */
BoardsAnalyst *boards_analysis_model_get_analyst (BoardsAnalysisModel *self);

/* The best line is at index 0. Returns NULL if there are not that many. */
const BoardsLine *boards_analysis_model_get_line (BoardsAnalysisModel *self, guint index);

/* "Thinking… Depth 12" or "Best Lines", for the caller to free. NULL while it has no analyst. */
char *boards_analysis_model_describe_state (BoardsAnalysisModel *self);

/* Makes it active, and speaks the best lines as soon as there are any. */
void boards_analysis_model_speak_lines (BoardsAnalysisModel *self);

/* Tries one of the lines on the board. */
void boards_analysis_model_try_line (BoardsAnalysisModel *self, guint index);

G_END_DECLS

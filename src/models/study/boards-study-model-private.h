/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-document-model.h"
#include "boards-study-model.h"

G_BEGIN_DECLS

struct _BoardsStudyModel
{
  BoardsGameModel parent_instance;

  BoardsStudyKind kind;
  GPtrArray *games; /* Of BoardsGame, one for each round */
  guint round;
  BoardsReviewModel *review;
  BoardsAnnotationModel *annotation;
  BoardsDocumentModel *document;
  BoardsExplorerModel *explorer;
  BoardsAnalysisModel *analysis;

  char *first_diagnostic; /* Until it has been shown */
};

void boards_study_model_set_round (BoardsStudyModel *self, guint round);

G_END_DECLS

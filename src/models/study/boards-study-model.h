/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-analysis-model.h"
#include "boards-annotation-model.h"
#include "boards-explorer-model.h"
#include "boards-review-model.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_STUDY_MODEL (boards_study_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsStudyModel, boards_study_model, BOARDS, STUDY_MODEL, BoardsGameModel)

/* A recorded game or a position, to step through. Either side can be moved, which adds a variation.
 *
 * Properties: "review", "annotation" and "explorer" (its sub-models), "analysis" and "exploring"
 * (whether those are on), "trying" (a line of analysis), "round", "has-previous-round" and
 * "has-next-round" (both for a replay only), "has-moves", "can-retry", "has-details",
 * "has-variations" (at the move in view), "players", "occasion", "tags", "diagnostics" (the faults
 * of its text), "has-games" (its file has others), "has-previous-game" and "has-next-game". */

typedef enum
{
  BOARDS_STUDY_PLAIN,
  BOARDS_STUDY_REPLAY, /* A match from the history, from its first round */
  BOARDS_STUDY_REVIEW, /* A match from its last round. Each round is reviewed when it is shown. */
} BoardsStudyKind;

/* Copies the BoardsRecord of each round. */
BoardsStudyModel *
boards_study_model_new (BoardsNavigator *navigator, GPtrArray *rounds, BoardsStudyKind kind);

/* For a BOARDS_ROUTE_FILE_ENTRY. Returns NULL, and tells the user why, if the reader refused the
 * game. */
BoardsStudyModel *boards_study_model_new_for_entry (BoardsNavigator *navigator,
                                                    const BoardsRoute *route);

/* A game with no moves, dated today. `collection` is where it is to be saved, or NULL. */
BoardsStudyModel *boards_study_model_new_empty (BoardsNavigator *navigator,
                                                BoardsRules *rules,
                                                BoardsCollection *collection);

BoardsStudyModel *boards_study_model_new_recovered (BoardsNavigator *navigator,
                                                    const BoardsUnsavedGame *game);

BoardsReviewModel *boards_study_model_get_review (BoardsStudyModel *self);
BoardsAnnotationModel *boards_study_model_get_annotation (BoardsStudyModel *self);
BoardsExplorerModel *boards_study_model_get_explorer (BoardsStudyModel *self);
BoardsAnalysisModel *boards_study_model_get_analysis (BoardsStudyModel *self);

/* How many rounds there are to choose a review of. */
guint boards_study_model_get_n_reviews (BoardsStudyModel *self);

void boards_study_model_previous_round (BoardsStudyModel *self);
void boards_study_model_next_round (BoardsStudyModel *self);

/* Each puts another page in the place of this one, after asking about unsaved work. */
void boards_study_model_previous_game (BoardsStudyModel *self);
void boards_study_model_next_game (BoardsStudyModel *self);

/* Starts a match against the Robot from the position in view. */
void boards_study_model_play_on (BoardsStudyModel *self);

/* The same, from just before the mistake in view. */
void boards_study_model_retry (BoardsStudyModel *self);

G_END_DECLS

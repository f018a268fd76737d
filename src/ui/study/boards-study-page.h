/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-page.h"
#include "boards-record.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_STUDY_PAGE (boards_study_page_get_type ())
G_DECLARE_FINAL_TYPE (BoardsStudyPage, boards_study_page, BOARDS, STUDY_PAGE, BoardsPage)

/* A recorded game or a position, to step through. Either side can be moved, which adds a variation,
 * and study.play-on starts a match against the Robot from the position in view.
 *
 * Other actions: study.review, which also cancels one under way, .analysis, .read-lines and
 * .round. */

/* Takes the record, and shows its start. */
BoardsPage *boards_study_page_new (BoardsRecord *record);

/* Copies the BoardsRecord of each round, and reviews the last round, or whichever is chosen. */
BoardsPage *boards_study_page_new_for_review (GPtrArray *rounds);

G_END_DECLS

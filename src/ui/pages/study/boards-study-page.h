/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-page.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_STUDY_PAGE (boards_study_page_get_type ())
G_DECLARE_FINAL_TYPE (BoardsStudyPage, boards_study_page, BOARDS, STUDY_PAGE, BoardsPage)

/* Shows a BoardsStudyModel. */

G_END_DECLS

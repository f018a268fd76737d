/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-page.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_COURSE_PAGE (boards_course_page_get_type ())
G_DECLARE_FINAL_TYPE (BoardsCoursePage, boards_course_page, BOARDS, COURSE_PAGE, BoardsPage)

/* Shows a BoardsCourseModel. Actions: course.open, with the index of a lesson. */

G_END_DECLS

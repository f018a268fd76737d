/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-page.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_HOMEWORK_PAGE (boards_homework_page_get_type ())
G_DECLARE_FINAL_TYPE (BoardsHomeworkPage, boards_homework_page, BOARDS, HOMEWORK_PAGE, BoardsPage)

/* Shows a BoardsHomeworkModel. */

G_END_DECLS

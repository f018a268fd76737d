/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-page.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_HOMEWORK_LIST_PAGE (boards_homework_list_page_get_type ())
G_DECLARE_FINAL_TYPE (BoardsHomeworkListPage,
                      boards_homework_list_page,
                      BOARDS,
                      HOMEWORK_LIST_PAGE,
                      BoardsPage)

/* Shows a BoardsHomeworkListModel. */

G_END_DECLS

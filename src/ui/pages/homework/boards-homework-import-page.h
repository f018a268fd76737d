/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-page.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_HOMEWORK_IMPORT_PAGE (boards_homework_import_page_get_type ())
G_DECLARE_FINAL_TYPE (BoardsHomeworkImportPage,
                      boards_homework_import_page,
                      BOARDS,
                      HOMEWORK_IMPORT_PAGE,
                      BoardsPage)

/* Shows a BoardsHomeworkImportModel. */

G_END_DECLS

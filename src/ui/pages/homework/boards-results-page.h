/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-page.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_RESULTS_PAGE (boards_results_page_get_type ())
G_DECLARE_FINAL_TYPE (BoardsResultsPage, boards_results_page, BOARDS, RESULTS_PAGE, BoardsPage)

/* Shows a BoardsResultsModel. */

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-page.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_SOLUTION_PAGE (boards_solution_page_get_type ())
G_DECLARE_FINAL_TYPE (BoardsSolutionPage, boards_solution_page, BOARDS, SOLUTION_PAGE, BoardsPage)

/* Shows a BoardsSolutionModel. */

G_END_DECLS

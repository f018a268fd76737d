/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-page.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_LOADING_PAGE (boards_loading_page_get_type ())
G_DECLARE_FINAL_TYPE (BoardsLoadingPage, boards_loading_page, BOARDS, LOADING_PAGE, BoardsPage)

/* Shows a BoardsLoadingModel. Its Cancel button, and Escape, go back. */

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-loader.h"
#include "boards-page.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_LOADING_PAGE (boards_loading_page_get_type ())
G_DECLARE_FINAL_TYPE (BoardsLoadingPage, boards_loading_page, BOARDS, LOADING_PAGE, BoardsPage)

/* The progress of a long load. Its Cancel button, and Escape, go back. */
BoardsPage *boards_loading_page_new (BoardsLoader *loader, const char *name);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-autosave.h"
#include "boards-page.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_HOME_PAGE (boards_home_page_get_type ())
G_DECLARE_FINAL_TYPE (BoardsHomePage, boards_home_page, BOARDS, HOME_PAGE, BoardsPage)

/* A card for each game in the registry. The card of `latest`, which may be NULL, gets the focus. */
BoardsPage *boards_home_page_new (BoardsAutosave *autosave, BoardsRules *latest);

G_END_DECLS

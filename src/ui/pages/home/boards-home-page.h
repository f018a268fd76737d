/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-page.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_HOME_PAGE (boards_home_page_get_type ())
G_DECLARE_FINAL_TYPE (BoardsHomePage, boards_home_page, BOARDS, HOME_PAGE, BoardsPage)

/* Shows a BoardsHomeModel: a card for each game in the registry. */

G_END_DECLS

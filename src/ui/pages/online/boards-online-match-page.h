/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-page.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_ONLINE_MATCH_PAGE (boards_online_match_page_get_type ())
G_DECLARE_FINAL_TYPE (BoardsOnlineMatchPage,
                      boards_online_match_page,
                      BOARDS,
                      ONLINE_MATCH_PAGE,
                      BoardsPage)

/* Shows a BoardsOnlineMatchModel. */

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-page.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_LOCAL_MATCH_PAGE (boards_local_match_page_get_type ())
G_DECLARE_FINAL_TYPE (BoardsLocalMatchPage,
                      boards_local_match_page,
                      BOARDS,
                      LOCAL_MATCH_PAGE,
                      BoardsPage)

/* Shows a BoardsLocalMatchModel. */

G_END_DECLS

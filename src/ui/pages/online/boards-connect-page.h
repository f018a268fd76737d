/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-page.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_CONNECT_PAGE (boards_connect_page_get_type ())
G_DECLARE_FINAL_TYPE (BoardsConnectPage, boards_connect_page, BOARDS, CONNECT_PAGE, BoardsPage)

/* Shows a BoardsConnectModel. */

G_END_DECLS

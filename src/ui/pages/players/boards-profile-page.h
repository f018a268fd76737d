/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-page.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_PROFILE_PAGE (boards_profile_page_get_type ())
G_DECLARE_FINAL_TYPE (BoardsProfilePage, boards_profile_page, BOARDS, PROFILE_PAGE, BoardsPage)

/* Shows a BoardsProfileModel. */

G_END_DECLS

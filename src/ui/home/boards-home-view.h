/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-autosave.h"
#include "boards-page.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_HOME_VIEW (boards_home_view_get_type ())
G_DECLARE_FINAL_TYPE (BoardsHomeView, boards_home_view, BOARDS, HOME_VIEW, BoardsPage)

/* A card for each game in the registry. The card of `latest`, which may be NULL, gets the focus. */
BoardsPage *boards_home_view_new (BoardsAutosave *autosave, BoardsRules *latest);

G_END_DECLS

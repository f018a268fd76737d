/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-navigator.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_HOME_MODEL (boards_home_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsHomeModel, boards_home_model, BOARDS, HOME_MODEL, BoardsPageModel)

/* The first page. Its cursor is a place in the registry, and that game is the page's own: the one
 * whose card has the focus, or else the one that was last in view. */

BoardsHomeModel *boards_home_model_new (BoardsNavigator *navigator);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-loader.h"
#include "boards-navigator.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_LOADING_MODEL (boards_loading_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsLoadingModel,
                      boards_loading_model,
                      BOARDS,
                      LOADING_MODEL,
                      BoardsPageModel)

/* The loading of a file or a text. If that takes long it has a page, with the property "progress".
 * The result takes that page's place, even under other pages, and Back from it cancels the load.
 * Of two loads, the one that began later ends up on top. */

/* `name` is the title of the pages, or NULL for pasted text. */
void
boards_loading_model_start (BoardsNavigator *navigator, BoardsLoader *loader, const char *name);

G_END_DECLS

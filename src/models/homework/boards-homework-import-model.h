/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-navigator.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_HOMEWORK_IMPORT_MODEL (boards_homework_import_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsHomeworkImportModel,
                      boards_homework_import_model,
                      BOARDS,
                      HOMEWORK_IMPORT_MODEL,
                      BoardsPageModel)

/* Makes homework of a collection's games, keeps it, and gives its place to that homework's page.
 * Back cancels it. The property "progress" goes from 0 to 1. */

/* Later games are not read. */
#define BOARDS_MAX_IMPORTED_GAMES 2000

/* `name` is that of the file, or NULL. `replaced` may be NULL too. */
void boards_homework_import_model_start (BoardsNavigator *navigator,
                                         BoardsCollection *collection,
                                         const char *name,
                                         gpointer replaced);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-navigator.h"

G_BEGIN_DECLS

/* The questions that keep a save from destroying other games. */

/* Asks for a file to write, and suggests `name`. If the file holds games, it then says how many
 * would be dropped and, if `can_add`, offers to add to them instead. It asks nothing more about
 * `own`, which may be NULL. */
void boards_choose_target_async (BoardsNavigator *navigator,
                                 const char *name,
                                 GFile *own,
                                 gboolean can_add,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);

/* The caller owns the file, which is NULL if the user has cancelled. `add` may be NULL. */
GFile *boards_choose_target_finish (GAsyncResult *result, gboolean *add);

/* Asks what to do after BOARDS_COLLECTION_ERROR_CHANGED, as boards_navigator_ask_for() does. */
void boards_ask_about_conflict (BoardsNavigator *navigator,
                                gpointer owner,
                                BoardsCollection *collection,
                                BoardsAlertFunc answer);

/* BOARDS_CONFLICT_FAIL if the user has cancelled. */
BoardsConflict boards_conflict_from_answer (BoardsAnswer answer);

G_END_DECLS

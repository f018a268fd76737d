/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-homework.h"
#include "boards-navigator.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_HOMEWORK_LIST_MODEL (boards_homework_list_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsHomeworkListModel,
                      boards_homework_list_model,
                      BOARDS,
                      HOMEWORK_LIST_MODEL,
                      BoardsPageModel)

/* The homework of this computer, the newest first. Its cursor is a set. The property "revision"
 * changes with them, and "advice" is a text for when there is none, or else NULL.
 *
 * While "adding" is set, it lists only the player's own, to choose where new puzzles go. */

/* One that lies below other pages is dropped. */
void boards_homework_list_model_open (BoardsNavigator *navigator);

/* Asks where an array of BoardsHomeworkItem goes. Once that is chosen, the page that is now in view
 * is removed. */
void boards_homework_list_model_open_to_add (BoardsNavigator *navigator, GPtrArray *items);

/* Of BoardsHomework, for the caller to unref. */
GPtrArray *boards_homework_list_model_list (BoardsHomeworkListModel *self);

/* Does nothing if there is no such set. */
void boards_homework_list_model_choose (BoardsHomeworkListModel *self, guint index);

void boards_homework_list_model_make (BoardsHomeworkListModel *self);
void boards_homework_list_model_show_results (BoardsHomeworkListModel *self);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-navigator.h"
#include "boards-results.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_HOMEWORK_MODEL (boards_homework_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsHomeworkModel,
                      boards_homework_model,
                      BOARDS,
                      HOMEWORK_MODEL,
                      BoardsPageModel)

/* One set of homework, to solve, and for its author to change. Its cursor is an item.
 *
 * Properties: "name" (as it is typed), "own", "has-items", "left-out" (the games of its file that
 * are no puzzles, or NULL), "notice" (what the room gets, or NULL), "withheld", "sending",
 * "can-give", "can-take-back", "can-restore", "can-delete", and "revision", which changes with the
 * items in view. A long set has pages, and "range" then says which is in view. */

#define BOARDS_HOMEWORK_ITEMS_PER_PAGE 50

/* Shows its page, in the place of `replaced` if that is not NULL. `left_out` may be NULL. */
void boards_homework_model_open (BoardsNavigator *navigator,
                                 BoardsHomework *homework,
                                 const char *const *left_out,
                                 gpointer replaced);

BoardsHomework *boards_homework_model_get_homework (BoardsHomeworkModel *self);

/* The first item of the page in view, which is the cursor's. */
guint boards_homework_model_get_first (BoardsHomeworkModel *self);
void boards_homework_model_next_page (BoardsHomeworkModel *self);
void boards_homework_model_previous_page (BoardsHomeworkModel *self);

/* Each does nothing if there is no such item. */
void boards_homework_model_solve (BoardsHomeworkModel *self, guint index);
void boards_homework_model_remove (BoardsHomeworkModel *self, guint index);

/* Brings back the item that was removed last. */
void boards_homework_model_restore (BoardsHomeworkModel *self);

/* Says how many puzzles have just been added, and goes to the last. */
void boards_homework_model_show_added (BoardsHomeworkModel *self, guint count);

/* Asks first. */
void boards_homework_model_delete (BoardsHomeworkModel *self);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-navigator.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_ENDGAME_LIST_MODEL (boards_endgame_list_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsEndgameListModel,
                      boards_endgame_list_model,
                      BOARDS,
                      ENDGAME_LIST_MODEL,
                      BoardsPageModel)

/* The endings that a game offers for practice. "updated" follows any change to their tables.
 *
 * A choice is twice the index of an ending, plus one to hold the draw. The cursor is a choice. */

BoardsEndgameListModel *boards_endgame_list_model_new (BoardsNavigator *navigator,
                                                       BoardsRules *rules);

/* How to get the tables that an ending lacks, for the caller to free. NULL if they are there. */
char *boards_endgame_list_model_describe_lack (BoardsEndgameListModel *self, guint index);

/* Finds a position, and then opens it. It passes over a choice that is not offered. */
void boards_endgame_list_model_open (BoardsEndgameListModel *self, guint choice);

G_END_DECLS

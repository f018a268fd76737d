/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-exploration.h"
#include "boards-game-model.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_EXPLORER_MODEL (boards_explorer_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsExplorerModel, boards_explorer_model, BOARDS, EXPLORER_MODEL, GObject)

/* The moves that were played from the position on a page, in its file or in the player's history.
 * While it is active it follows that position, and speaks what it finds.
 *
 * Properties: "active" and "source" (both writable), "has-file", "summary" and "moves" (an array of
 * BoardsPlayedMove, or NULL before the first search has ended). */

/* Until the user chooses, it is the file if that has other games. */
typedef enum
{
  BOARDS_EXPLORER_FILE,
  BOARDS_EXPLORER_HISTORY,
} BoardsExplorerSource;

/* `page` has to outlive its use. */
BoardsExplorerModel *boards_explorer_model_new (BoardsGameModel *page);

gboolean boards_explorer_model_get_active (BoardsExplorerModel *self);
void boards_explorer_model_set_active (BoardsExplorerModel *self, gboolean active);

/* Whether the moves are not yet those of the position in view. */
gboolean boards_explorer_model_is_working (BoardsExplorerModel *self);

guint boards_explorer_model_get_n_moves (BoardsExplorerModel *self);
const BoardsScore *boards_explorer_model_get_score (BoardsExplorerModel *self, guint index);

/* A move as the move list shows it, and the same with its score, in sentences. The caller frees
 * each. */
char *boards_explorer_model_name_move (BoardsExplorerModel *self, guint index);
char *boards_explorer_model_describe_move (BoardsExplorerModel *self, guint index);

/* Plays one of the moves on the page. It does nothing if the position has changed since. */
void boards_explorer_model_play (BoardsExplorerModel *self, guint index);

/* Opens the list of the file's games that have the position in view, or says that there is no
 * file. It need not be active. */
void boards_explorer_model_list_games (BoardsExplorerModel *self);

/* For when the control that has the focus is about to go. */
void boards_explorer_model_focus_board (BoardsExplorerModel *self);

G_END_DECLS

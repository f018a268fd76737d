/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-found-games.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_GAME_SELECTION (boards_game_selection_get_type ())
G_DECLARE_FINAL_TYPE (BoardsGameSelection, boards_game_selection, BOARDS, GAME_SELECTION, GObject)

/* A BoardsFoundGames as a GtkSelectionModel. Unlike in a GtkMultiSelection, a plain click or an
 * arrow key leaves the selection as it is, so that one can look at games while choosing some. */

BoardsGameSelection *boards_game_selection_new (BoardsFoundGames *games);

G_END_DECLS

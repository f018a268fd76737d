/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-collection.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_FOUND_GAMES (boards_found_games_get_type ())
G_DECLARE_FINAL_TYPE (BoardsFoundGames, boards_found_games, BOARDS, FOUND_GAMES, GObject)

/* The games that are in view, in their order: a GListModel of BoardsFileEntry. Some may be
 * selected.
 *
 *   void "selection-changed" ()  Also after a selected game has left the list. */

/* It starts with all the games of `collection`, and changes only when they are replaced. */
BoardsFoundGames *boards_found_games_new (BoardsCollection *collection);

/* Copies a list of entries. The games that are in both lists stay selected. */
void boards_found_games_replace (BoardsFoundGames *self, GListModel *entries);

/* The place in `entries` of the game that is at `position` here, or else of the nearest one that is
 * in both lists, or else 0. */
guint boards_found_games_follow (BoardsFoundGames *self, guint position, GListModel *entries);

/* The list owns the entry. NULL past the end. */
BoardsFileEntry *boards_found_games_get (BoardsFoundGames *self, guint position);

gboolean boards_found_games_is_selected (BoardsFoundGames *self, guint position);
guint boards_found_games_count_selected (BoardsFoundGames *self);

/* An array of the selected entries, in the list's order. The caller frees it. */
GPtrArray *boards_found_games_dup_selected (BoardsFoundGames *self);

/* Asks `func` whether each game is to be selected from now on. */
typedef gboolean (*BoardsSelectFunc) (guint position, gboolean is_selected, gpointer data);
void boards_found_games_select (BoardsFoundGames *self, BoardsSelectFunc func, gpointer data);

void boards_found_games_select_all (BoardsFoundGames *self, gboolean selected);

/* The items of any list of entries as an array, which the caller frees. */
GPtrArray *boards_list_entries (GListModel *list);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-navigator.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_BACKUP (boards_backup_get_type ())
G_DECLARE_FINAL_TYPE (BoardsBackup, boards_backup, BOARDS, BACKUP, GObject)

/* Keeps one page's unsaved game in the player's store, from which it is recovered after a crash. It
 * tells the user once if it cannot. */

BoardsBackup *boards_backup_new (BoardsNavigator *navigator, BoardsRules *rules);

/* Goes on with the file of a game that was recovered. */
BoardsBackup *boards_backup_new_for_name (BoardsNavigator *navigator, const char *name);

/* Takes the text of boards_unsaved_game_write(), or NULL when nothing is unsaved. While a write is
 * under way, only the latest text waits for its turn. */
void boards_backup_set_text (BoardsBackup *self, char *text);

/* Hands a text that waits to the store, which writes it even if the program then exits. */
void boards_backup_flush (BoardsBackup *self);

G_END_DECLS

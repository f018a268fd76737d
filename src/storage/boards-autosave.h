/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-match-data.h"
#include "boards-match-storage.h"
#include "boards-store.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_AUTOSAVE (boards_autosave_get_type ())
G_DECLARE_FINAL_TYPE (BoardsAutosave, boards_autosave, BOARDS, AUTOSAVE, GObject)

/* The BoardsMatchStorage of the application: matches go to the store, and to its history when they
 * end.
 *
 *   void "problem" (const char *message)  Something to tell the player. A failure to save is told
 *                                         once, and again only after a save has worked. */

BoardsAutosave *boards_autosave_new (BoardsStore *store);

BoardsStore *boards_autosave_get_store (BoardsAutosave *self);

/* The unfinished match of a game, for the caller to free, or NULL. */
BoardsMatchData *boards_autosave_load (BoardsAutosave *self, BoardsRules *rules);

/* Moves the unfinished match to the history, and returns a new one for the caller to free. */
BoardsMatchData *boards_autosave_begin (BoardsAutosave *self, const BoardsSetup *setup);

/* Writes a match straight to the history, as one that is played online is after each move. */
void boards_autosave_record (BoardsAutosave *self, const BoardsMatchData *card);

G_END_DECLS

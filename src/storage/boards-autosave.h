/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-match-data.h"
#include "boards-match-storage.h"
#include "boards-store.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_AUTOSAVE (boards_autosave_get_type ())
G_DECLARE_FINAL_TYPE (BoardsAutosave, boards_autosave, BOARDS, AUTOSAVE, GObject)

/* The BoardsMatchStorage of the application. It keeps each game's unfinished match in memory and
 * writes it to the store. A match that cannot be written stays in memory, and is written again at
 * the next refresh and at exit. Only boards_autosave_flush() blocks.
 *
 *   void "changed" ()                     The unfinished match of a game has changed.
 *   void "problem" (const char *message)  Something to tell the player. A failure to save is told
 *                                         once, and again only after a save has worked. */

/* It knows no match until the first refresh. */
BoardsAutosave *boards_autosave_new (BoardsStore *store);

BoardsStore *boards_autosave_get_store (BoardsAutosave *self);

/* Reads every game's save again, after the writes so far. What is saved or begun in the meantime
 * wins over what it reads. Refreshes complete in order. `callback` may be NULL. */
void boards_autosave_refresh_async (BoardsAutosave *self,
                                    GAsyncReadyCallback callback,
                                    gpointer user_data);
void boards_autosave_refresh_finish (BoardsAutosave *self, GAsyncResult *result);

/* The unfinished match of a game, for the caller to free. NULL if there is none, or it is blank. */
BoardsMatchData *boards_autosave_dup_unfinished (BoardsAutosave *self, BoardsRules *rules);

/* Moves the unfinished match to the history, saves a new one in its place, and returns that for
 * the caller to free. */
BoardsMatchData *boards_autosave_begin (BoardsAutosave *self, const BoardsSetup *setup);

/* Writes a match straight to the history, as one that is played online is after each move. */
void boards_autosave_record (BoardsAutosave *self, const BoardsMatchData *match);

/* Blocks until everything is written, for a program that is about to exit. */
void boards_autosave_flush (BoardsAutosave *self);

G_END_DECLS

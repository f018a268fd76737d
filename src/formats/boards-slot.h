/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-record.h"

G_BEGIN_DECLS

/* The part of the store that keeps one game's match in progress. Its functions block, and only one
 * thread at a time may call them. */
typedef struct _BoardsSlot BoardsSlot;

#define BOARDS_HISTORY_FOLDER "history"

BoardsSlot *boards_slot_new (const char *directory, BoardsRules *rules);
void boards_slot_free (BoardsSlot *self);

/* These do what the store's functions of the same names promise. */
GPtrArray *boards_slot_load (BoardsSlot *self, GError **error);
gboolean boards_slot_save (BoardsSlot *self, const char *text, const char *id, GError **error);
gboolean boards_slot_archive (BoardsSlot *self, GError **error);
gboolean boards_slot_record (BoardsSlot *self, const char *text, const char *id, GError **error);

/* Returns where the file went, or NULL with no error if there is none. */
char *boards_slot_set_aside (BoardsSlot *self, GError **error);

/* Whether a match went to the history since this was last asked. */
gboolean boards_slot_take_archived (BoardsSlot *self);

G_END_DECLS

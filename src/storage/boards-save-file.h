/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-record.h"

G_BEGIN_DECLS

/* The part of the store that keeps one game's match in progress. Its functions block, and only one
 * thread at a time may call them. */
typedef struct _BoardsSaveFile BoardsSaveFile;

#define BOARDS_HISTORY_FOLDER "history"

BoardsSaveFile *boards_save_file_new (const char *directory, BoardsRules *rules);
void boards_save_file_free (BoardsSaveFile *self);

/* These do what the store's functions of the same names promise. */
GPtrArray *boards_save_file_load (BoardsSaveFile *self, GError **error);
gboolean
boards_save_file_save (BoardsSaveFile *self, const char *text, const char *id, GError **error);
gboolean boards_save_file_archive (BoardsSaveFile *self, GError **error);
gboolean
boards_save_file_record (BoardsSaveFile *self, const char *text, const char *id, GError **error);

/* Returns where the file went, or NULL with no error if there is none. */
char *boards_save_file_set_aside (BoardsSaveFile *self, GError **error);

/* Whether a match went to the history since this was last asked. */
gboolean boards_save_file_take_archived (BoardsSaveFile *self);

G_END_DECLS

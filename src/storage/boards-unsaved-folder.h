/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-unsaved-game.h"

G_BEGIN_DECLS

/* The unsaved games of a BoardsStore, for its worker thread. An instance locks those that it has
 * open, and the system drops its locks when it ends in any way. */
typedef struct _BoardsUnsavedFolder BoardsUnsavedFolder;

BoardsUnsavedFolder *boards_unsaved_folder_new (const char *directory);
void boards_unsaved_folder_free (BoardsUnsavedFolder *self);

/* A NULL `text` deletes the game. */
gboolean boards_unsaved_folder_write (BoardsUnsavedFolder *self,
                                      const char *name,
                                      const char *text,
                                      GError **error);

/* Locks and reads the games that no instance has open. Returns an array of BoardsUnsavedGame in the
 * order of their names. One that cannot be read is left as it is. */
GPtrArray *boards_unsaved_folder_claim (BoardsUnsavedFolder *self);

G_END_DECLS

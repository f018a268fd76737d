/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-file-link.h"
#include "boards-navigator.h"

G_BEGIN_DECLS

typedef enum
{
  BOARDS_SAVE_BACK, /* Into the linked file. Without one, it is like BOARDS_SAVE_AS. */
  BOARDS_SAVE_AS,
  BOARDS_SAVE_ADD,  /* At the end of a file that exists */
  BOARDS_SAVE_FLAT, /* As a file without nested variations */
} BoardsSaveKind;

/* Saves an array of one or more BoardsRecord, which must not change afterwards. It asks for a file
 * if it needs one, asks before anything else is lost, and tells the user how it went. `link` and
 * `callback` may be NULL. */
void boards_save_async (BoardsNavigator *navigator,
                        BoardsSaveKind kind,
                        GPtrArray *records,
                        const BoardsFileLink *link,
                        GAsyncReadyCallback callback,
                        gpointer user_data);

/* Where the records are now, for the caller to free. NULL if they were not saved, or only flat. */
BoardsFileLink *boards_save_finish (GAsyncResult *result);

G_END_DECLS

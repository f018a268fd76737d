/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-match-storage.h"
#include "boards-move.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_REMOTE_STORAGE (boards_remote_storage_get_type ())
G_DECLARE_FINAL_TYPE (BoardsRemoteStorage, boards_remote_storage, BOARDS, REMOTE_STORAGE, GObject)

/* The storage of a match that is played on a server. A match shows a move only once it is stored,
 * and this finishes storing when the server has the move, so none is ever shown and then lost.
 *
 *   void "pending" ()  The match waits for boards_remote_storage_confirm(). */

BoardsRemoteStorage *boards_remote_storage_new (void);

/* The last round that the waiting match is saving, or NULL. */
const BoardsRecord *boards_remote_storage_get_pending (BoardsRemoteStorage *self);

void boards_remote_storage_confirm (BoardsRemoteStorage *self);

G_END_DECLS

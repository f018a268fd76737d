/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-protocol.h"
#include "boards-store.h"

G_BEGIN_DECLS

/* What a session starts from. Saved in online.ini, it lets a new run go back to the same seat. */
typedef struct
{
  GUri *address; /* NULL for a host that has not started yet */
  gboolean is_host;
  char name[BOARDS_NAME_SIZE];
  char secret[BOARDS_MAX_SECRET_SIZE + 1]; /* To join as the organizer. It is never saved. */

  char token[BOARDS_TOKEN_LENGTH + 1]; /* Empty without a seat */
  BoardsRules *rules;                  /* The seat's game, or NULL */
} BoardsSavedSession;

void boards_saved_session_free (BoardsSavedSession *self);

/* Reads it after the store's writes so far. Gives NULL if none is saved or it cannot be read. */
void boards_saved_session_load_async (BoardsStore *store,
                                      GAsyncReadyCallback callback,
                                      gpointer user_data);
BoardsSavedSession *boards_saved_session_load_finish (GAsyncResult *result);

/* Only the user may read the file. Finish with boards_store_write_finish(). */
void boards_saved_session_save_async (const BoardsSavedSession *self,
                                      BoardsStore *store,
                                      GAsyncReadyCallback callback,
                                      gpointer user_data);

/* Does not wait. */
void boards_saved_session_delete (BoardsStore *store);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardsSavedSession, boards_saved_session_free)

G_END_DECLS

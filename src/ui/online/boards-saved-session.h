/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-protocol.h"

G_BEGIN_DECLS

/* What it takes to be on a server: kept in a file, it lets a new run go back to the same seat. */
typedef struct
{
  GUri *address; /* NULL for a host that has not started yet */
  gboolean is_host;
  char name[BOARDS_NAME_SIZE];

  char token[BOARDS_TOKEN_LENGTH + 1]; /* Empty without a seat */
  BoardsRules *rules;                  /* The seat's game, or NULL */
} BoardsSavedSession;

/* Returns NULL if none is kept, or it cannot be read. */
BoardsSavedSession *boards_saved_session_load (void);
void boards_saved_session_free (BoardsSavedSession *self);

/* Only the user may read the file. */
gboolean boards_saved_session_save (const BoardsSavedSession *self, GError **error);

void boards_saved_session_delete (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardsSavedSession, boards_saved_session_free)

G_END_DECLS

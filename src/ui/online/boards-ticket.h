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
} BoardsTicket;

/* Returns NULL if none is kept, or it cannot be read. */
BoardsTicket *boards_ticket_load (void);
void boards_ticket_free (BoardsTicket *self);

/* Only the user may read the file. */
gboolean boards_ticket_save (const BoardsTicket *self, GError **error);

void boards_ticket_delete (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardsTicket, boards_ticket_free)

G_END_DECLS

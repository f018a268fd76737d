/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-setup.h"

G_BEGIN_DECLS

/* The server's database. Changes gather in one transaction until they are committed. */
typedef struct _BoardsVault BoardsVault;

typedef struct
{
  const char *id;
  const char *hashes[BOARDS_N_SEATS]; /* Of the seats' tokens, or NULL */
  gint64 changed;                     /* In seconds since 1970 */
  const char *state;                  /* A "room" message */
} BoardsStoredRoom;

typedef void (*BoardsVaultFunc) (const BoardsStoredRoom *room, gpointer data);

/* Makes the folder and the database as needed. Fails with G_IO_ERROR_BUSY if another server has
 * them, and leaves a database of a later version as it is. */
BoardsVault *boards_vault_open (const char *directory, GError **error);
void boards_vault_free (BoardsVault *self);

/* Calls `func` for each room, the one that changed longest ago first. */
gboolean boards_vault_load (BoardsVault *self, BoardsVaultFunc func, gpointer data, GError **error);

void boards_vault_put (BoardsVault *self, const BoardsStoredRoom *room);
void boards_vault_remove (BoardsVault *self, const char *id);

gboolean boards_vault_has_changes (BoardsVault *self);

/* When it returns, either all the changes are on the disk or none is. */
gboolean boards_vault_commit (BoardsVault *self, GError **error);

G_END_DECLS

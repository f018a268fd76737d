/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-database.h"
#include "boards-directory.h"

G_BEGIN_DECLS

/* Who may come in: the organizer can close a server to newcomers, and keep out those removed. Both
 * last through a restart. */
typedef struct _BoardsDoor BoardsDoor;

BoardsDoor *boards_door_load (BoardsDatabase *database, GError **error);
void boards_door_free (BoardsDoor *self);

/* For a peer that has its `person` and `pass`. `has_match` is whether its token is that of a match
 * in progress. */
gboolean
boards_door_check (BoardsDoor *self, const BoardsPeer *peer, gboolean has_match, GError **error);

/* All whom the directory knows now can still come in. */
void boards_door_close (BoardsDoor *self, BoardsDirectory *directory);
void boards_door_open (BoardsDoor *self);
gboolean boards_door_is_closed (BoardsDoor *self);

/* For an hour, and after that for as long as it is closed. */
void boards_door_keep_out (BoardsDoor *self, const BoardsPeer *peer);
void boards_door_readmit (BoardsDoor *self);
guint boards_door_count_kept_out (BoardsDoor *self);

/* Forgets those whose time is up. */
void boards_door_sweep (BoardsDoor *self);

G_END_DECLS

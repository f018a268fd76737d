/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-listing.h"
#include "boards-peer.h"

G_BEGIN_DECLS

/* Sends the listing to the guests who asked for it. It is written once for all, and only so many
 * get it in one sweep. Those at a game get none. */
typedef struct _BoardsLobby BoardsLobby;

typedef void (*BoardsListingFunc) (BoardsListing *listing, gpointer data);

BoardsLobby *boards_lobby_new (BoardsListingFunc list, gpointer data);
void boards_lobby_free (BoardsLobby *self);

/* Sends it the listing at once. */
void boards_lobby_add (BoardsLobby *self, BoardsPeer *guest);

/* Takes any guest. */
void boards_lobby_remove (BoardsLobby *self, BoardsPeer *guest);

void boards_lobby_sweep (BoardsLobby *self);

G_END_DECLS

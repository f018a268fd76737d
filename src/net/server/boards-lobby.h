/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-listing.h"
#include "boards-peer.h"

G_BEGIN_DECLS

/* Sends the listing to the peers who asked for it. It is written once for all, and a limited number
 * get it in one sweep. Those in a match get none. */
typedef struct _BoardsLobby BoardsLobby;

typedef void (*BoardsListingFunc) (BoardsListing *listing, gpointer data);

BoardsLobby *boards_lobby_new (BoardsListingFunc list, gpointer data);
void boards_lobby_free (BoardsLobby *self);

/* Sends it the listing at once. */
void boards_lobby_add (BoardsLobby *self, BoardsPeer *peer);

/* Does nothing for a peer that was not added. */
void boards_lobby_remove (BoardsLobby *self, BoardsPeer *peer);

void boards_lobby_sweep (BoardsLobby *self);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-peer.h"

G_BEGIN_DECLS

/* The people whom a server knows, each under a name that no other has. A person is known while they
 * are connected, or while a seat, the tournament or the homework holds them. */
typedef struct _BoardsDirectory BoardsDirectory;

BoardsDirectory *boards_directory_new (void);
void boards_directory_free (BoardsDirectory *self);

/* Returns the person's name. One who was not known gets `name`, with a number if it is taken. */
const char *boards_directory_hold (BoardsDirectory *self, const char *person, const char *name);
void boards_directory_release (BoardsDirectory *self, const char *person);

/* The ids of all who are known. The caller frees only the list. */
GList *boards_directory_list_known (BoardsDirectory *self);

/* Sets the peer's name. Another connection of the same person is closed. */
void boards_directory_add_peer (BoardsDirectory *self, BoardsPeer *peer, const char *name);

/* Does nothing for a peer that is not its person's connection. */
void boards_directory_remove_peer (BoardsDirectory *self, BoardsPeer *peer);

/* NULL unless the person is connected. */
BoardsPeer *boards_directory_find_peer (BoardsDirectory *self, const char *person);

/* Of BoardsPeer, in the order in which they came. */
const GQueue *boards_directory_get_peers (BoardsDirectory *self);

/* Sets the member "people" to the first `max` whose name contains `text`, whatever the case. */
void
boards_directory_write (BoardsDirectory *self, const char *text, guint max, JsonObject *message);

G_END_DECLS

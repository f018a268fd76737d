/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-server.h"

G_BEGIN_DECLS

/* A server in a thread of its own, so that no game waits for a window, nor a window for a disk. */
typedef struct _BoardsServerThread BoardsServerThread;

/* Both block. If the port is taken, it tries the next few. */
BoardsServerThread *boards_server_thread_new (const BoardsServerOptions *options, GError **error);
void boards_server_thread_free (BoardsServerThread *self);

guint16 boards_server_thread_get_port (BoardsServerThread *self);
guint boards_server_thread_get_n_players (BoardsServerThread *self);

/* What a program on this computer joins, as "ADDRESS:PORT". */
char *boards_server_thread_dup_own_address (BoardsServerThread *self);

/* What others may join, the likeliest first. It is empty if this computer is on no network. */
GStrv boards_server_thread_list_addresses (BoardsServerThread *self);

G_END_DECLS

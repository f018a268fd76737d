/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-server.h"

G_BEGIN_DECLS

/* A server in a thread of its own, so that no game waits for a window, nor a window for a disk. */
typedef struct _BoardsHost BoardsHost;

/* If the port is taken, it tries the next few. */
BoardsHost *boards_host_new (const BoardsServerOptions *options, GError **error);
void boards_host_free (BoardsHost *self);

guint boards_host_get_n_players (BoardsHost *self);

/* What a program on this computer joins, as "ADDRESS:PORT". */
char *boards_host_dup_own_address (BoardsHost *self);

/* What others may join, the likeliest first. It is empty if this computer is on no network. */
GStrv boards_host_list_addresses (BoardsHost *self);

G_END_DECLS

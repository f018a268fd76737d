/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-server-thread.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_HOST (boards_host_get_type ())
G_DECLARE_FINAL_TYPE (BoardsHost, boards_host, BOARDS, HOST, GObject)

/* The server that the application hosts, in the user's folder and at the address that the settings
 * give. One worker thread starts and stops all hosts in the order in which they were asked to, so
 * one may be started as soon as another has been told to stop. */

BoardsHost *boards_host_new (void);

/* Call it once, and boards_host_stop() whatever its result. A `port` of 0 is that of the settings.
 * A damaged database is set aside and replaced. */
void boards_host_start_async (BoardsHost *self,
                              guint16 port,
                              GAsyncReadyCallback callback,
                              gpointer user_data);
gboolean boards_host_start_finish (BoardsHost *self, GAsyncResult *result, GError **error);

/* Does not wait. It may be called again, and before the start has finished. */
void boards_host_stop (BoardsHost *self);

/* Valid from a successful start until boards_host_stop(). */
BoardsServerThread *boards_host_get_server (BoardsHost *self);

/* Announces it on the local network until boards_host_stop(). Call it once, after the start. */
void boards_host_announce (BoardsHost *self, const char *name);

/* What makes a client the organizer. Each host has a new one. */
const char *boards_host_get_secret (BoardsHost *self);

/* After the start: tells the player where a damaged database went. NULL if there was none. */
const char *boards_host_get_problem (BoardsHost *self);

/* Blocks until every start and stop has been done. */
void boards_host_flush (void);

G_END_DECLS

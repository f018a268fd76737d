/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The boards-server that is measured, as a child process on loopback. */
typedef struct _ServerProcess ServerProcess;

/* It is listening when this returns. */
ServerProcess *
server_process_start (const char *program, const char *folder, guint n_players, GError **error);

/* Fails unless it then exits with status 0. */
gboolean server_process_stop (ServerProcess *self, GError **error);

/* Kills it if it has not been stopped. */
void server_process_free (ServerProcess *self);

guint16 server_process_get_port (ServerProcess *self);

/* The processor time that it has used. */
gboolean server_process_read_cpu_time (ServerProcess *self, GTimeSpan *time, GError **error);

/* The most that has been resident, in bytes. */
gboolean server_process_read_peak_memory (ServerProcess *self, guint64 *size, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ServerProcess, server_process_free)

G_END_DECLS

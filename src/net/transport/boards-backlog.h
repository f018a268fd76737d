/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define BOARDS_TYPE_BACKLOG (boards_backlog_get_type ())
G_DECLARE_FINAL_TYPE (BoardsBacklog, boards_backlog, BOARDS, BACKLOG, GOutputStream)

/* A pollable stream that takes every write at once, and holds the bytes until they are released.
 *
 *   void "written" ()  There are new bytes to release. */

BoardsBacklog *boards_backlog_new (void);

/* The bytes that are not sent yet, released or not. */
gsize boards_backlog_get_length (BoardsBacklog *self);

void boards_backlog_release (BoardsBacklog *self);

/* Forgets what was written since the last release. */
void boards_backlog_retract (BoardsBacklog *self);

/* Sends the released bytes. Fails with G_IO_ERROR_WOULD_BLOCK if some have to wait. */
gboolean boards_backlog_send (BoardsBacklog *self, GPollableOutputStream *output, GError **error);

G_END_DECLS

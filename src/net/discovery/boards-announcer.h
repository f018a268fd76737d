/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define BOARDS_TYPE_ANNOUNCER (boards_announcer_get_type ())
G_DECLARE_FINAL_TYPE (BoardsAnnouncer, boards_announcer, BOARDS, ANNOUNCER, GObject)

/* Announces a server on the local network for as long as it lives, whenever Avahi runs. A name that
 * is taken gets a number, as in "Ana (2)", and a long one is cut. The read-only property "name" is
 * the one that others see, or NULL while there is none. */

/* `address` is the one that the server listens on. For loopback it does nothing at all. */
BoardsAnnouncer *boards_announcer_new (const char *name, GInetAddress *address, guint16 port);

const char *boards_announcer_get_name (BoardsAnnouncer *self);

G_END_DECLS

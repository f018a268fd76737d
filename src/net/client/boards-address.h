/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Reads what a player types for a server: "HOST", "HOST:PORT", or a ws:// or wss:// URL. The result
 * always has a port, which for a bare host is the one that Boards listens on. */
GUri *boards_address_parse (const char *text, GError **error);

/* The shortest text that reads back as the same server, with its port. */
char *boards_address_format (GUri *address);

/* The key that a player shows to this server, from a secret of their own. Servers on the internet
 * cannot match their keys. All local ones get the same, since a host's address changes from day to
 * day. */
char *boards_address_derive_key (GUri *address, const char *seed);

G_END_DECLS

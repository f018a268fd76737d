/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

#define BOARDS_TYPE_HOST_BROWSER (boards_host_browser_get_type ())
G_DECLARE_FINAL_TYPE (BoardsHostBrowser, boards_host_browser, BOARDS, HOST_BROWSER, GObject)

/* Looks for the servers that are announced on the local network, for as long as it lives and
 * whenever Avahi runs.
 *
 *   void "changed" () */

BoardsHostBrowser *boards_host_browser_new (void);

/* Whether Avahi is there to ask. */
gboolean boards_host_browser_is_searching (BoardsHostBrowser *self);

/* The names of the hosts that have an address, each once, in the order of their arrival. Anybody on
 * the network may have chosen them: they are printable, and nothing more. The caller frees it. */
GStrv boards_host_browser_list_names (BoardsHostBrowser *self);

/* A host's addresses with their port, the likeliest to work first. The caller frees it. */
GStrv boards_host_browser_list_addresses (BoardsHostBrowser *self, const char *name);

G_END_DECLS

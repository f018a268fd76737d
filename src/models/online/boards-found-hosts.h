/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "boards-online-row.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_FOUND_HOSTS (boards_found_hosts_get_type ())
G_DECLARE_FINAL_TYPE (BoardsFoundHosts, boards_found_hosts, BOARDS, FOUND_HOSTS, GObject)

/* The hosts that Play Online offers. It does nothing until it is started.
 *
 *   void "changed" ()
 *   void "arrived" (const char *sentence)  Follows "changed" if there is a new host to speak of. */

BoardsFoundHosts *boards_found_hosts_new (void);

/* Each may be called again. */
void boards_found_hosts_start (BoardsFoundHosts *self);
void boards_found_hosts_stop (BoardsFoundHosts *self);

gboolean boards_found_hosts_is_searching (BoardsFoundHosts *self);
guint boards_found_hosts_count (BoardsFoundHosts *self);

/* Of BoardsOnlineRow, for the caller to unref. The id of each is its name. */
GArray *boards_found_hosts_list_rows (BoardsFoundHosts *self);

/* At least one, for the caller to free, or NULL if the host has gone. */
GStrv boards_found_hosts_list_addresses (BoardsFoundHosts *self, const char *name);

G_END_DECLS

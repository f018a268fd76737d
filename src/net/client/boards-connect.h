/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <libsoup/soup.h>

G_BEGIN_DECLS

/* Opens a WebSocket to a server. Any error but cancellation tells the player what to do about it.
 *
 * The certificate of a wss:// server has to be for its name, and signed by an authority of the
 * system's or by one in trusted.pem in the user's folder. */
void boards_connect_async (GUri *address,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data);
SoupWebsocketConnection *boards_connect_finish (GAsyncResult *result, GError **error);

/* The error for a server that does not answer in time. */
GError *boards_connect_new_timeout_error (GUri *address);

G_END_DECLS

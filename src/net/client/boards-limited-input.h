/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <libsoup/soup.h>

G_BEGIN_DECLS

#define BOARDS_TYPE_LIMITED_INPUT (boards_limited_input_get_type ())
G_DECLARE_FINAL_TYPE (BoardsLimitedInput,
                      boards_limited_input,
                      BOARDS,
                      LIMITED_INPUT,
                      GFilterInputStream)

/* Limits what a client's WebSocket buffers. libsoup 3.2 and 3.6 limit a frame but not a message,
 * and read for as long as the server sends. BoardsLimitedStream does this for accepted sockets. */

/* For a socket from soup_session_websocket_connect_async(). It then emits "error" with
 * G_IO_ERROR_MESSAGE_TOO_LARGE and closes, once clearly more than `max_size` bytes have come in
 * without completing a message. A message that is only slightly larger is still delivered. */
void boards_limited_input_install (SoupWebsocketConnection *socket, gsize max_size);

G_END_DECLS

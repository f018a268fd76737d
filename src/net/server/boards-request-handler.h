/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-room-manager.h"

G_BEGIN_DECLS

/* Takes guests into rooms and out of them, and brings their requests to the referee. */

/* For BOARDS_REQUEST_LEAVE and the kinds after it. */
gboolean boards_request_handler_serve (BoardsRoomManager *hall,
                                       BoardsPeer *guest,
                                       const BoardsRequest *request,
                                       GError **error);

/* Returns a guest to the seat that the token holds. */
gboolean boards_request_handler_resume (BoardsRoomManager *hall,
                                        BoardsPeer *guest,
                                        const char *token,
                                        GError **error);

/* Takes a guest out of any room. `presence` is what becomes of its seat. */
void boards_request_handler_show_out (BoardsRoomManager *hall,
                                      BoardsPeer *guest,
                                      BoardsPresence presence);

G_END_DECLS

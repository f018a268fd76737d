/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-room-manager.h"

G_BEGIN_DECLS

/* Adds peers to rooms and removes them, and passes their requests to the referee. */

/* For BOARDS_REQUEST_LEAVE and the kinds after it. */
gboolean boards_request_handler_serve (BoardsRoomManager *rooms,
                                       BoardsPeer *peer,
                                       const BoardsRequest *request,
                                       GError **error);

/* Returns a peer to the seat that the token holds. */
gboolean boards_request_handler_resume (BoardsRoomManager *rooms,
                                        BoardsPeer *peer,
                                        const char *token,
                                        GError **error);

/* Takes a peer out of any room. `presence` is what becomes of its seat. */
void boards_request_handler_leave_room (BoardsRoomManager *rooms,
                                        BoardsPeer *peer,
                                        BoardsPresence presence);

/* Moves a peer, unasked, to a seat that is its own. A match that it plays is called off. */
void boards_request_handler_summon (BoardsRoomManager *rooms,
                                    BoardsPeer *peer,
                                    BoardsRoom *room,
                                    BoardsSeat seat);

/* Calls off all the challenges to a peer. */
void boards_request_handler_drop_challenges (BoardsRoomManager *rooms, BoardsPeer *peer);

G_END_DECLS

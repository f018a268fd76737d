/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-database.h"
#include "boards-directory.h"
#include "boards-listing.h"
#include "boards-room.h"

G_BEGIN_DECLS

/* All the rooms of a server. It finds them, and writes their changes to the database. */
typedef struct _BoardsRoomManager BoardsRoomManager;

typedef struct
{
  GTimeSpan away_time;
  GTimeSpan idle_time;
  guint max_rooms;
} BoardsRoomLimits;

/* It must not delete or publish a room. */
typedef void (*BoardsRoomFunc) (BoardsRoom *room, gpointer data);

/* Loads the database's rooms. One that cannot be read is reported and left there. */
BoardsRoomManager *boards_room_manager_load (BoardsDatabase *database,
                                             BoardsDirectory *directory,
                                             BoardsRoomLimits limits,
                                             GError **error);
void boards_room_manager_free (BoardsRoomManager *self);

BoardsDirectory *boards_room_manager_get_directory (BoardsRoomManager *self);

/* Calls `func` now for each tournament's game in progress, and then whenever one is published. */
void boards_room_manager_observe (BoardsRoomManager *self, BoardsRoomFunc func, gpointer data);

/* Takes a new state, and gives it an id. The caller has to seat and publish the room. */
BoardsRoom *boards_room_manager_add_room (BoardsRoomManager *self, BoardsRoomState *state);

/* Deletes a room with no result, and tells all who are in it why. */
void boards_room_manager_call_off (BoardsRoomManager *self, BoardsRoom *room, BoardsNetError cause);

/* An empty room for a "quick", an "invite" or a "challenge" to `invitee`, which the caller has to
 * seat and publish. `quota` counts it until its first match is over. */
BoardsRoom *boards_room_manager_open_room (BoardsRoomManager *self,
                                           const BoardsRequest *request,
                                           const BoardsPeer *invitee,
                                           BoardsQuota *quota,
                                           GError **error);

/* Gives a seat to the peer, under a new token. One that is not empty keeps its name. */
void boards_room_manager_seat (BoardsRoomManager *self,
                               BoardsRoom *room,
                               BoardsPeer *peer,
                               BoardsSeat seat);

/* Call it after every change: stores the room and sends it to its peers. Frees an abandoned one. */
void boards_room_manager_publish (BoardsRoomManager *self, BoardsRoom *room);

/* Each returns NULL if there is none. A private room is not found by its id. */
BoardsRoom *boards_room_manager_find_by_id (BoardsRoomManager *self, const char *id);
BoardsRoom *boards_room_manager_find_by_code (BoardsRoomManager *self, const char *code);
BoardsRoom *
boards_room_manager_find_by_token (BoardsRoomManager *self, const char *token, BoardsSeat *seat);

/* The oldest open invitation that suits. */
BoardsRoom *boards_room_manager_find_invitation (BoardsRoomManager *self,
                                                 const BoardsRequest *quick);

/* The matches in progress. */
guint boards_room_manager_count_games (BoardsRoomManager *self);

/* Fills in all but the number of players. */
void boards_room_manager_list (BoardsRoomManager *self, BoardsListing *listing);

/* Updates the clocks and deadlines of every room, and deletes those that have expired. */
void boards_room_manager_sweep (BoardsRoomManager *self, gint64 now);

G_END_DECLS

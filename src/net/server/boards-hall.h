/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-listing.h"
#include "boards-room.h"
#include "boards-vault.h"

G_BEGIN_DECLS

/* All the rooms of a server. It finds them, and keeps the vault in step with them. */
typedef struct _BoardsHall BoardsHall;

/* With the rooms that the vault has. One that cannot be read is reported and left in the vault. */
BoardsHall *
boards_hall_load (BoardsVault *vault, GTimeSpan away_time, guint max_rooms, GError **error);
void boards_hall_free (BoardsHall *self);

/* An empty room for a "quick" or an "invite", which the caller has to seat and publish. `quota`
 * counts it until its first match is over. */
BoardsRoom *boards_hall_open_room (BoardsHall *self,
                                   const BoardsRequest *request,
                                   BoardsQuota *quota,
                                   GError **error);

/* Gives an empty seat to the guest, under a new token. */
void boards_hall_seat (BoardsHall *self, BoardsRoom *room, BoardsGuest *guest, BoardsSeat seat);

/* Follows every change to a room: stores it and tells its guests. Frees it if it is abandoned. */
void boards_hall_publish (BoardsHall *self, BoardsRoom *room);

/* Each returns NULL if there is none. A private room is not found by its id. */
BoardsRoom *boards_hall_find_by_id (BoardsHall *self, const char *id);
BoardsRoom *boards_hall_find_by_code (BoardsHall *self, const char *code);
BoardsRoom *boards_hall_find_by_token (BoardsHall *self, const char *token, BoardsSeat *seat);

/* The oldest open invitation that suits. A NULL `control` is any clock. */
BoardsRoom *boards_hall_find_invitation (BoardsHall *self,
                                         BoardsRules *rules,
                                         const BoardsTimeControl *control);

/* The matches in progress. */
guint boards_hall_count_games (BoardsHall *self);

/* Fills in all but the number of players. */
void boards_hall_list (BoardsHall *self, BoardsListing *listing);

/* Lets time pass in every room. */
void boards_hall_sweep (BoardsHall *self, gint64 now);

G_END_DECLS

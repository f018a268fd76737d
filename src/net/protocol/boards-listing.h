/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

#include "boards-room-state.h"

G_BEGIN_DECLS

#define BOARDS_MAX_LISTED 20

typedef struct
{
  char id[BOARDS_ROOM_ID_LENGTH + 1];
  BoardsRules *rules;
  BoardsTimeControl control;
  BoardsOpeningChoice opening;                  /* Once it has been drawn, by its number */
  char names[BOARDS_N_SEATS][BOARDS_NAME_SIZE]; /* In an invitation, the second is empty. */
} BoardsListedRoom;

typedef struct
{
  guint length;
  BoardsListedRoom rooms[BOARDS_MAX_LISTED];
} BoardsRoomList;

/* What the lobby shows, which is no larger on a busy server than on a quiet one. A plain value. */
typedef struct
{
  guint n_players;
  guint n_games;
  BoardsRoomList invitations;
  BoardsRoomList games;
} BoardsListing;

/* Returns FALSE, and adds nothing, if the list is full. */
gboolean boards_room_list_add (BoardsRoomList *self, const BoardsRoomState *room);

/* The member `name`, whose rooms have `n_seats` taken. */
void
boards_room_list_read (BoardsRoomList *self, JsonObject *message, const char *name, guint n_seats);
void boards_room_list_write (const BoardsRoomList *self, JsonObject *message, const char *name);

/* Leaves out the rooms that it cannot read, such as those of a game that only the server has. */
gboolean boards_listing_read (BoardsListing *self, JsonObject *message, GError **error);

char *boards_listing_write (const BoardsListing *self);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-client.h"

G_BEGIN_DECLS

/* The lobby in words. The caller frees each text that is not const. */

char *boards_lobby_text_count_players (const BoardsListing *listing);

/* "Italian Draughts · 5 min + 3 s · Table A" */
char *boards_lobby_text_describe_terms (const BoardsListedRoom *room);

/* A new invitation, or else the count if it has grown. NULL if neither, or on a crowded server. */
char *boards_lobby_text_describe_arrivals (const BoardsListing *before, const BoardsListing *now);

/* NULL until the server has said how long a player may be away, or idle. */
char *boards_lobby_text_describe_away_rule (BoardsClient *client);

/* What a host should know besides the first of its addresses, or NULL. `addresses` may be NULL. */
char *boards_lobby_text_advise_host (GStrv addresses);

/* NULL unless the server has given the user another name than their nickname. */
char *boards_lobby_text_describe_new_name (BoardsClient *client);

/* `room` is the one that the user waits in, or NULL. Its code is empty unless it is a private game,
 * and the description spells that for a screen reader. */
const char *boards_lobby_text_get_code (const BoardsRoomState *room);
char *boards_lobby_text_name_waiting (const BoardsRoomState *room);
char *boards_lobby_text_describe_waiting (const BoardsRoomState *room);

G_END_DECLS

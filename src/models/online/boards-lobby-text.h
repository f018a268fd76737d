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

/* NULL until the server has said how long a player may be away. */
char *boards_lobby_text_describe_away_rule (BoardsClient *client);

/* What a host should know besides the first of its addresses, or NULL. `addresses` may be NULL. */
char *boards_lobby_text_advise_host (GStrv addresses);

/* `code` is that of a private game, or empty. The description spells it for a screen reader. */
const char *boards_lobby_text_name_waiting (const char *code);
char *boards_lobby_text_describe_waiting (const char *code);

G_END_DECLS

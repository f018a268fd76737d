/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-online-match.h"

G_BEGIN_DECLS

/* What a player at an online match has to know besides the moves. Every text is translated, and the
 * caller frees it. */

/* Why a client has no connection and what it does about that, or NULL if it has one. */
char *boards_online_status_of_connection (BoardsClient *client);

/* The most important status, or NULL. `age` is the seconds since the server last sent the room.
 * `topic` is set to a number that stays the same while only the time left changes. */
char *boards_online_status_of_match (BoardsOnlineMatch *online_match, guint age, guint *topic);

G_END_DECLS

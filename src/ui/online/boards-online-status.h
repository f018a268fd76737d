/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-online-match.h"

G_BEGIN_DECLS

/* What a player at an online match has to know besides the moves. Every text is translated, and the
 * caller frees it. */

/* Why a client has no connection and what it does about that, or NULL if it has one. */
char *boards_online_status_of_connection (BoardsClient *client);

/* The one thing that matters most, or NULL. `age` is how many seconds old the server's last word
 * is. `topic` is set to a number that is the same for the same news, whatever time is left. */
char *boards_online_status_of_match (BoardsOnlineMatch *relay, guint age, guint *topic);

G_END_DECLS

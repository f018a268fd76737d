/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-navigator.h"
#include "boards-online-session.h"

G_BEGIN_DECLS

/* The user's next step in a session's tournament. An organizer starts a round, finishes, or sets up
 * another tournament, but first goes back to a game of their own. Anybody else enters or withdraws.
 */

/* The label of its button, for the caller to free, or NULL if there is none. */
char *boards_tournament_step_dup_name (BoardsOnlineSession *session);

/* Whether it can be taken now, and brings the tournament on. */
gboolean boards_tournament_step_is_due (BoardsOnlineSession *session);

/* What it waits for, and the same after the user's own part. The caller frees both. */
char *boards_tournament_step_describe_progress (BoardsOnlineSession *session);
char *boards_tournament_step_describe_status (BoardsOnlineSession *session);

void boards_tournament_step_take (BoardsNavigator *navigator, BoardsOnlineSession *session);

G_END_DECLS

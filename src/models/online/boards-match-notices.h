/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-match-model.h"
#include "boards-online-session.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_MATCH_NOTICES (boards_match_notices_get_type ())
G_DECLARE_FINAL_TYPE (BoardsMatchNotices, boards_match_notices, BOARDS, MATCH_NOTICES, GObject)

/* What the page of an online match shows and speaks about the connection and the other player. It
 * runs their countdowns, and updates the page. */

/* For the room that the session is in. It references neither argument. */
BoardsMatchNotices *boards_match_notices_new (BoardsMatchModel *page, BoardsOnlineSession *session);

/* Follows the server from now on. The page has its match. */
void boards_match_notices_start (BoardsMatchNotices *self);

/* For a new match, so that nothing is said about what ended with the last. */
void boards_match_notices_remember_seats (BoardsMatchNotices *self);

/* Whether the session still has a match in that room. */
gboolean boards_match_notices_is_current (BoardsMatchNotices *self);

gboolean boards_match_notices_is_round_on_at_server (BoardsMatchNotices *self);
gboolean boards_match_notices_is_draw_offered (BoardsMatchNotices *self);
gboolean boards_match_notices_can_claim (BoardsMatchNotices *self);

/* Either may be NULL. The second does not follow a countdown. */
char *boards_match_notices_dup_status (BoardsMatchNotices *self);
const char *boards_match_notices_get_spoken_status (BoardsMatchNotices *self);

/* Speaks the status again. */
void boards_match_notices_repeat (BoardsMatchNotices *self);

void boards_match_notices_change_language (BoardsMatchNotices *self);

G_END_DECLS

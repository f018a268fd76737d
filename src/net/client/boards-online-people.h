/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-client.h"
#include "boards-people.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_ONLINE_PEOPLE (boards_online_people_get_type ())
G_DECLARE_FINAL_TYPE (BoardsOnlinePeople, boards_online_people, BOARDS, ONLINE_PEOPLE, GObject)

/* Who is on a client's server, who challenges its player, and what the organizer does about them.
 * A request that fails is told by the client's "refused".
 *
 *   void "changed" ()  Anything that the getters give has changed. */

BoardsOnlinePeople *boards_online_people_new (BoardsClient *client);

/* Of BoardsListedPerson: the first BOARDS_MAX_PEOPLE to have come, with the player. While the
 * player is at a match that is not over, it is kept up to date only for an organizer. */
const GArray *boards_online_people_get_all (BoardsOnlinePeople *self);

/* Whether more are connected than are listed. */
gboolean boards_online_people_has_more (BoardsOnlinePeople *self);

/* Asks for those whose name contains the text, whatever the case. The answer, of at most
 * BOARDS_MAX_FOUND BoardsListedPerson, is not kept up to date. An empty text clears it. It may be
 * called for each key that is typed. */
void boards_online_people_find (BoardsOnlinePeople *self, const char *text);
const GArray *boards_online_people_get_found (BoardsOnlinePeople *self);

/* The challenges to the player, oldest first. To make one, enter a room with
 * BOARDS_REQUEST_CHALLENGE, and leave that to cancel it. To accept one, leave any room and join the
 * one that is listed. A challenger is "refused" with DECLINED or UNAVAILABLE if it ends. */
const BoardsRoomList *boards_online_people_get_challenges (BoardsOnlinePeople *self);
void boards_online_people_decline (BoardsOnlinePeople *self, const char *room);

/* Whether newcomers are kept out. */
gboolean boards_online_people_is_closed (BoardsOnlinePeople *self);

/* How many have been removed, and are kept out. */
guint boards_online_people_count_removed (BoardsOnlinePeople *self);

/* The rest are for an organizer. */

void boards_online_people_set_closed (BoardsOnlinePeople *self, gboolean closed);

/* The person resigns any match, withdraws from the tournament, and is kept out for an hour. */
void boards_online_people_remove (BoardsOnlinePeople *self, const char *person);

/* Lets all who were removed come back. */
void boards_online_people_readmit (BoardsOnlinePeople *self);

void boards_online_people_remove_invitation (BoardsOnlinePeople *self, const char *room);

G_END_DECLS

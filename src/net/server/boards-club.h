/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-director.h"
#include "boards-door.h"
#include "boards-homework-book.h"

G_BEGIN_DECLS

typedef enum
{
  BOARDS_TOPIC_LOBBY,
  BOARDS_TOPIC_PEOPLE,
  BOARDS_TOPIC_TOURNAMENT,
  BOARDS_TOPIC_BOARDS,
  BOARDS_TOPIC_HOMEWORK,
  BOARDS_TOPIC_RESULTS,
  BOARDS_N_TOPICS
} BoardsTopic;

/* All that a server has loaded from its database, and the peers that take part in it. After a
 * failure to store, the whole of it is freed and loaded again. */
typedef struct
{
  BoardsDirectory *directory;
  BoardsRoomManager *rooms;
  BoardsDoor *door;
  BoardsDirector *director;
  BoardsHomeworkBook *homework;
  BoardsFeed *feeds[BOARDS_N_TOPICS];
  const char *secret; /* The organizer's, or NULL */
} BoardsClub;

/* `secret` has to last as long as the club. */
BoardsClub *boards_club_load (BoardsDatabase *database,
                              BoardsRoomLimits limits,
                              const char *secret,
                              GError **error);
void boards_club_free (BoardsClub *self);

/* Makes the peer an organizer if the secret is right. A wrong one counts against `quota`. */
gboolean boards_club_check_secret (BoardsClub *self,
                                   BoardsPeer *peer,
                                   BoardsQuota *quota,
                                   const char *secret,
                                   GError **error);

/* Works out who a peer is, and adds it to the directory unless the door keeps it out. `replaced` is
 * set to that person's earlier connection, which is now closing, or to NULL. */
gboolean boards_club_admit (BoardsClub *self,
                            BoardsPeer *peer,
                            const BoardsRequest *hello,
                            BoardsPeer **replaced,
                            GError **error);

/* After the welcome: gives the peer the seat of its token, which may be empty, the match of the
 * peer that it `replaced`, or its game in the tournament. */
gboolean boards_club_seat (BoardsClub *self,
                           BoardsPeer *peer,
                           const char *token,
                           BoardsPeer *replaced,
                           GError **error);

/* `presence` is what becomes of its seat. It may be called again, and for any peer. */
void boards_club_remove_peer (BoardsClub *self, BoardsPeer *peer, BoardsPresence presence);

void boards_club_follow (BoardsClub *self, BoardsPeer *peer, BoardsTopic topic);

/* An organizer acts on what the topics say, and so does not take turns with the other followers. */
void boards_club_update_organizer (BoardsClub *self, BoardsPeer *peer);

void boards_club_sweep (BoardsClub *self, gint64 now);

G_END_DECLS

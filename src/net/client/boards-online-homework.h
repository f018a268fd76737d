/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-client.h"
#include "boards-handout.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_ONLINE_HOMEWORK (boards_online_homework_get_type ())
G_DECLARE_FINAL_TYPE (BoardsOnlineHomework,
                      boards_online_homework,
                      BOARDS,
                      ONLINE_HOMEWORK,
                      GObject)

/* The homework of a client's server, which has one at a time. A request that fails is told by the
 * client's "refused".
 *
 *   void "changed"         ()  There is other homework, or none.
 *   void "results-changed" () */

BoardsOnlineHomework *boards_online_homework_new (BoardsClient *client);

/* NULL if there is none. It is valid until the next "changed". */
const BoardsHandout *boards_online_homework_get_handout (BoardsOnlineHomework *self);

/* Sends the player's stars for an item, now or once there is a connection. It does nothing for an
 * item that was not handed out, or for an organizer. The server keeps the best. */
void boards_online_homework_report (BoardsOnlineHomework *self, const char *item, guint stars);

/* The rest are for an organizer. */

/* Replaces any other homework. The stars of the items that both have are kept. */
void boards_online_homework_hand_out (BoardsOnlineHomework *self,
                                      const char *title,
                                      const char *text,
                                      const char *const *items);

/* Deletes its results too. */
void boards_online_homework_take_back (BoardsOnlineHomework *self);

/* Of BoardsHandoutResult: every pupil who has received the homework, in that order. */
const GArray *boards_online_homework_get_results (BoardsOnlineHomework *self);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-lobby-part.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_ORGANIZER_MODEL (boards_organizer_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsOrganizerModel,
                      boards_organizer_model,
                      BOARDS,
                      ORGANIZER_MODEL,
                      BoardsLobbyPart)

/* Becoming the organizer, and who is let into the room.
 *
 * Properties: "shown", "active" (the user is the organizer), "possible" (a secret would make them
 * that), "asking" (for the secret), "secret", "closed" (to newcomers) and "has-removed". */

BoardsOrganizerModel *boards_organizer_model_new (BoardsNavigator *navigator,
                                                  BoardsOnlineSession *session);

/* Sends the typed secret, and empties it. */
void boards_organizer_model_send_secret (BoardsOrganizerModel *self);

/* Lets all who were removed come back. */
void boards_organizer_model_readmit (BoardsOrganizerModel *self);

G_END_DECLS

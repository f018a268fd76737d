/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-lobby-part.h"
#include "boards-online-row.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_PEOPLE_MODEL (boards_people_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsPeopleModel, boards_people_model, BOARDS, PEOPLE_MODEL, BoardsLobbyPart)

/* Who is in the room, and what they are doing.
 *
 * Properties: "shown" (the server tells), "searchable" (it lists only some), "search" and
 * "nobody-found". */

BoardsPeopleModel *boards_people_model_new (BoardsNavigator *navigator,
                                            BoardsOnlineSession *session);

/* Of BoardsOnlineRow, for the caller to unref. */
GArray *boards_people_model_list_rows (BoardsPeopleModel *self);

/* Challenges a person to a game of `setup`, watches their game, or says why it can do neither. */
void boards_people_model_choose (BoardsPeopleModel *self, const char *id, const BoardsSetup *setup);

/* For an organizer. It asks first. */
void boards_people_model_remove (BoardsPeopleModel *self, const char *id);

G_END_DECLS

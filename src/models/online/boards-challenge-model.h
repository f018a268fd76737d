/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-lobby-part.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_CHALLENGE_MODEL (boards_challenge_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsChallengeModel,
                      boards_challenge_model,
                      BOARDS,
                      CHALLENGE_MODEL,
                      BoardsLobbyPart)

/* The oldest challenge to the user. It tells them of each on whatever page they are, without taking
 * the focus.
 *
 * Properties: "shown" and "text". */

/* `lobby` is the page that shows it, and is not referenced. */
BoardsChallengeModel *boards_challenge_model_new (BoardsPageModel *lobby,
                                                  BoardsOnlineSession *session);

gboolean boards_challenge_model_is_open (BoardsChallengeModel *self);

/* Speaks any challenge, and how to answer it, if the lobby is in view. */
void boards_challenge_model_speak (BoardsChallengeModel *self);

void boards_challenge_model_accept (BoardsChallengeModel *self);
void boards_challenge_model_decline (BoardsChallengeModel *self);

G_END_DECLS

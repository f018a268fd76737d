/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-challenge-model.h"
#include "boards-homework-card-model.h"
#include "boards-online-match-model.h"
#include "boards-organizer-model.h"
#include "boards-people-model.h"
#include "boards-setup-model.h"
#include "boards-tournament-card-model.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_LOBBY_MODEL (boards_lobby_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsLobbyModel, boards_lobby_model, BOARDS, LOBBY_MODEL, BoardsPageModel)

/* Where a player finds a game on a server. The session lasts as long as this page, and while it has
 * a match a BoardsOnlineMatchModel is in the navigator too.
 *
 * Properties: "trouble" (with the connection), "away-rule", "hosting", "host-address",
 * "host-advice", "waiting", "waiting-heading", "waiting-description", "code" (of the user's private
 * game) and "typed-code". */

/* Its cursor */
typedef enum
{
  BOARDS_LOBBY_PLAY,
  BOARDS_LOBBY_CHALLENGE,
} BoardsLobbyField;

typedef struct
{
  BoardsSetupModel *choices; /* The game, clock and opening that the user offers */
  BoardsPeopleModel *people;
  BoardsChallengeModel *challenge;
  BoardsOrganizerModel *organizer;
  BoardsTournamentCardModel *tournament;
  BoardsHomeworkCardModel *homework;
} BoardsLobbyParts;

BoardsLobbyModel *boards_lobby_model_new (BoardsNavigator *navigator, BoardsOnlineSession *session);

/* Its client's listing changes before each "updated". */
BoardsOnlineSession *boards_lobby_model_get_session (BoardsLobbyModel *self);

const BoardsLobbyParts *boards_lobby_model_get_parts (BoardsLobbyModel *self);

/* Comes into view with the focus on a challenge to the user, or returns FALSE if there is none. */
gboolean boards_lobby_model_show_challenge (BoardsLobbyModel *self);

void boards_lobby_model_quick_match (BoardsLobbyModel *self);
void boards_lobby_model_invite (BoardsLobbyModel *self);

/* `kind` is BOARDS_REQUEST_JOIN or BOARDS_REQUEST_WATCH. A NULL `id` means the typed code, and
 * FALSE is returned if that is no code. */
gboolean
boards_lobby_model_enter_room (BoardsLobbyModel *self, BoardsRequestKind kind, const char *id);

void boards_lobby_model_choose_person (BoardsLobbyModel *self, const char *id);

/* Withdraws the user's invitation or challenge. */
void boards_lobby_model_cancel (BoardsLobbyModel *self);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-navigator.h"
#include "boards-text-table.h"
#include "boards-tournament-session.h"

G_BEGIN_DECLS

typedef enum
{
  BOARDS_TOURNAMENT_VIEW_PLAYERS,
  BOARDS_TOURNAMENT_VIEW_GAMES,
  BOARDS_TOURNAMENT_VIEW_STANDINGS,
} BoardsTournamentView;

#define BOARDS_TYPE_TOURNAMENT_MODEL (boards_tournament_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsTournamentModel,
                      boards_tournament_model,
                      BOARDS,
                      TOURNAMENT_MODEL,
                      BoardsPageModel)

/* The page of a session's tournament. It removes itself when that is deleted.
 *
 * Writable properties: "view" (a BoardsTournamentView) and "typed-name".
 * Texts: "stage", "status", "next-step" (the label of the main button, or NULL) and "round-title",
 * which is NULL unless a round's games are in view.
 * Flags: "is-organizer", "is-step-due", "can-add", "can-enter-results", "can-change-settings" and
 * "can-finish".
 *
 * What is done with its rows is in boards-tournament-players.h and boards-tournament-games.h. */

BoardsTournamentModel *boards_tournament_model_new (BoardsNavigator *navigator,
                                                    BoardsOnlineSession *session);

BoardsOnlineSession *boards_tournament_model_get_session (BoardsTournamentModel *self);

/* The table in view. It is valid until the next "updated". */
const BoardsTextTable *boards_tournament_model_get_table (BoardsTournamentModel *self);

/* See boards_tournament_step_take(). */
void boards_tournament_model_take_next_step (BoardsTournamentModel *self);

void boards_tournament_model_show_earlier_round (BoardsTournamentModel *self);
void boards_tournament_model_show_later_round (BoardsTournamentModel *self);

/* Returns whether a round's games are in view. */
gboolean boards_tournament_model_get_round (BoardsTournamentModel *self, guint *round);

void boards_tournament_model_export (BoardsTournamentModel *self);

/* The rest are for an organizer. */

void boards_tournament_model_set_up (BoardsTournamentModel *self);
void boards_tournament_model_finish (BoardsTournamentModel *self);
void boards_tournament_model_delete (BoardsTournamentModel *self);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-navigator.h"
#include "boards-online-session.h"
#include "boards-print-source.h"

G_BEGIN_DECLS

/* Fetches the finished games of a session's tournament, and has the user save them as one file.
 * Nothing is saved if `page` has left the view by then. */
void boards_tournament_export (BoardsPageModel *page,
                               BoardsOnlineSession *session,
                               GCancellable *cancellable);

/* The pairings of `round`, or the standings if that is NULL. */
BoardsPrintSource *boards_tournament_dup_print_source (const BoardsTournamentState *state,
                                                       const guint *round);

G_END_DECLS

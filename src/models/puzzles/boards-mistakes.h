/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-match.h"
#include "boards-review.h"

G_BEGIN_DECLS

/* The positions in which the player went wrong, kept in the player's settings until each is solved.
 * An entry is named "GAME POSITION", and holds the better move and the played one. */

#define BOARDS_MISTAKES_KEY "mistakes"

/* For each game. A new one pushes the oldest out. */
#define BOARDS_MAX_MISTAKES 20

/* Those of a game, the oldest first, each as a valid BoardsPuzzle that the array owns. */
GPtrArray *boards_mistakes_list (BoardsRules *rules);

/* `id` is that of a listed puzzle. */
void boards_mistakes_remove (const char *id);

/* Keeps the worst few of the user's own mistakes in a reviewed round. A round in which the user has
 * no seat, such as one of two people at one screen, adds none. */
void boards_mistakes_add (const BoardsReview *review, const BoardsRecord *round);

/* Reviews each round against the Robot when it ends, in a worker thread, and adds its mistakes. The
 * review goes on without the match, for as long as `owner` lives. */
void boards_mistakes_watch (BoardsMatch *match, GObject *owner);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-lobby-part-view.h"

G_BEGIN_DECLS

/* A challenge to the user, with its two answers. */
#define BOARDS_TYPE_CHALLENGE_BAR (boards_challenge_bar_get_type ())
G_DECLARE_FINAL_TYPE (BoardsChallengeBar,
                      boards_challenge_bar,
                      BOARDS,
                      CHALLENGE_BAR,
                      BoardsLobbyPartView)

gboolean boards_challenge_bar_focus (BoardsChallengeBar *self);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-player.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_REMOTE (boards_remote_get_type ())
G_DECLARE_FINAL_TYPE (BoardsRemote, boards_remote, BOARDS, REMOTE, GObject)

/* A player at another computer, whose moves come from a server. */

BoardsRemote *boards_remote_new (void);

/* Does nothing if nobody is waiting for a move. */
void boards_remote_give_move (BoardsRemote *self, const BoardsMove *move);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "config.h"

#include "boards-window.h"

G_BEGIN_DECLS

/* The ways into online play, and all that the rest of the window knows of it. */

#if HAVE_ONLINE

#include "boards-online-session.h"

/* Runs the main loop until the session has started. The window shows its problems. */
BoardsOnlineSession *
boards_online_start_session (BoardsWindow *window, const BoardsSavedSession *saved, GError **error);

/* Shows the lobby if the player has one, and otherwise the choice of Host and Join. */
void boards_online_open (BoardsWindow *window);

/* Goes back to what an earlier run was in the middle of: a seat at `rules`, or for NULL any seat or
 * hosting. Returns FALSE if there is no such thing. */
gboolean boards_online_resume (BoardsWindow *window, BoardsRules *rules);

#else

static inline void
boards_online_open (BoardsWindow *window)
{
}

static inline gboolean
boards_online_resume (BoardsWindow *window, BoardsRules *rules)
{
  return FALSE;
}

#endif

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-match.h"
#include "boards-navigator.h"

G_BEGIN_DECLS

/* The ways to show a local match. It is played on one page only, so any other local match goes. An
 * unfinished match of the same game moves to the history. Each returns the match, which its page
 * owns, or NULL if the page in view may not be left. */

/* Two people without names get those that are chosen. The page offers the replaced match back. */
BoardsMatch *boards_open_new_match (BoardsNavigator *navigator, const BoardsSetup *setup);

/* The game's unfinished match, or else a new one against the Robot. */
BoardsMatch *boards_open_unfinished_match (BoardsNavigator *navigator, BoardsRules *rules);

/* Makes an earlier match its game's unfinished one again. `rounds` are of BoardsRecord. */
BoardsMatch *boards_open_earlier_match (BoardsNavigator *navigator, GPtrArray *rounds);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-program.h"
#include "boards-rules.h"

G_BEGIN_DECLS

/* Each lets the Robot play on a server, prints the moves and results, and returns when it is done.
 * `seconds` is its time for a move, or 0. */

BoardsExitStatus boards_robot_client_play_match (GUri *address,
                                                 const char *name,
                                                 BoardsRules *rules,
                                                 double seconds);
BoardsExitStatus
boards_robot_client_play_tournament (GUri *address, const char *name, double seconds);

G_END_DECLS

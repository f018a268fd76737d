/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-game.h"

G_BEGIN_DECLS

#define WAIT_UNTIL(condition) \
  while (!(condition))        \
  g_main_context_iteration (NULL, TRUE)

BoardsRules *italian (void);
BoardsRules *queen_knight (void);

BoardsPosition position_of (BoardsRules *rules, const char *text);
BoardsMove move_of (BoardsRules *rules, const BoardsPosition *position, const char *text);
BoardsSquare square_of (BoardsRules *rules, const char *name);

/* Plays moves, with spaces between them, from the game's cursor. */
void play (BoardsGame *game, const char *moves);

/* The game's line in full notation, with spaces between the moves. */
void assert_line (BoardsGame *game, const char *expected);

/* Adds one to `counter` at each emission of a signal. */
void count_signal (gpointer object, const char *signal, guint *counter);

/* Runs whatever is ready in the main context. */
void settle (void);

G_END_DECLS

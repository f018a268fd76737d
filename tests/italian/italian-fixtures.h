/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-italian-game.h"
#include "boards-rules.h"

G_BEGIN_DECLS

/* What the tests of Italian draughts share. Each function fails the test on invalid text. */

BoardsRules *get_rules (void);

BoardsPosition read_position (const char *fen);
ItalianBoard read_board (const char *fen);

/* An array of BoardsPosition: `fen`, then the position after each of `moves`. */
GArray *history_new (const char *fen, const char *moves);
BoardsPosition *history_last (GArray *history);
void history_play (GArray *history, const BoardsMove *move);
BoardsOutcome history_get_outcome (GArray *history);

/* In full notation, with spaces between them. */
char *format_moves (const BoardsPosition *position, const BoardsMoveList *moves);

/* Has from 1 to `max_pieces` pieces a side, of which `king_share` are kings. */
BoardsPosition make_random_position (GRand *rand, guint max_pieces, double king_share);

/* Runs the tests with an empty folder for the user's data, which they have to leave empty. This
 * stands in for G_TEST_OPTION_ISOLATE_DIRS, which leaks in GLib 2.74. */
int run_tests_with_empty_user_dir (void);

G_END_DECLS

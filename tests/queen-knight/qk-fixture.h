/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-queen-knight-board.h"
#include "boards-queen-knight-rules.h"

G_BEGIN_DECLS

/* The rules, for the life of the test program. */
BoardsRules *qk_rules (void);

/* Each of these fails the test if its text cannot be read. */
BoardsPosition qk_position (const char *text);
BoardsMove qk_move (const BoardsPosition *position, const char *text);

/* The position after `moves`, which have spaces between them. */
BoardsPosition qk_play (const char *start, const char *moves);

/* The names of the squares in alphabetical order, with spaces between them. */
char *qk_name_squares (BoardsSquareSet squares);

/* Calls `func` for each of the 4,032 ways to place the two pieces. */
void qk_for_each_position (BoardsSide turn,
                           guint move_number,
                           void (*func) (const BoardsPosition *position, gpointer data),
                           gpointer data);

G_END_DECLS

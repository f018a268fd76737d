/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-homework-model.h"
#include "model-fixture.h"

#define DRAUGHTS(position, moves) "[GameType \"22\"]\n[FEN \"" position "\"]\n" moves "\n\n"
#define CHASE(position, moves) \
  "[Variant \"Queen vs Knight\"]\n[SetUp \"1\"]\n[FEN \"" position " - - 0 1\"]\n" moves "\n\n"

/* Each is won in the moves given, whatever the defence. */
#define BLOCK DRAUGHTS ("W:W15:B3", "1. 15-11 3-6 2. 11x2 {No man is left.} 1-0")
#define CATCH CHASE ("8/8/8/4Q3/8/4n3/8/8 w", "1. Qxe3 1-0")

/* Makes homework of a text. `left_out`, which may be NULL, receives a line for each reason. */
BoardsHomework *import_text (const char *text, char **left_out);

/* Each waits until the page is no longer that of the import, and returns the one in view. */
gpointer solve_text (Fixture *self, const char *text);
gpointer wait_for_import (Fixture *self);

/* Opens the list of homework, and waits until it has been read. */
gpointer open_list (Fixture *self);

/* Plays the solver's moves, and waits for each to be judged. Returns whether the last was right. */
gboolean try_moves (Fixture *self, const char *moves);

/* Adds that player if need be, and lets them play. */
void change_player (Fixture *self, const char *name);

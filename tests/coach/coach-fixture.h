/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-attempt.h"

G_BEGIN_DECLS

/* White wins two men for one with 22-18 13x22 27x11. */
#define COMBINATION "W:W21,22,27,31:B1,4,13,14"

/* 22-18 gives a man away. */
#define HANGING_MAN "W:W22,31,32:B1,2,13"

#define QUEEN_KNIGHT_START "8/8/8/4n3/8/8/8/3Q4 w - - 0 1"

typedef struct
{
  BoardsRules *rules;
  BoardsPosition position;
  BoardsLine line;
} Example;

/* A position of either game, and moves from it with spaces between. */
Example example_read (const char *position, const char *moves);

BoardsRecord *example_make_record (const Example *example);

/* Waits until a move has been judged, and returns whether it was good. */
gboolean attempt_try (BoardsAttempt *attempt, BoardsMove move);

/* A GAsyncReadyCallback whose data points to a GAsyncResult *, for wait_for_result(). */
void keep_result (GObject *source, GAsyncResult *result, gpointer data);

void wait_for_result (GAsyncResult *const *result);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-reader.h"
#include "boards-registry.h"
#include "boards-writer.h"

G_BEGIN_DECLS

BoardsRules *get_italian (void);
BoardsRules *get_queen_knight (void);

/* Every BoardsParsedGame of a text, which has to hold a game. `length` may be -1. */
GPtrArray *read_games (const char *bytes, gssize length);

/* The parsed game of a text that holds exactly one game. */
BoardsParsedGame *read_game (const char *text);

/* The record of a text that holds one game, and no fault or warning. */
BoardsRecord *read_record (const char *text);

/* The games of a text, read and written again. */
char *convert (const char *bytes, gssize length);

/* What the writer puts after a record's tags, without the last line end. */
char *write_moves (const BoardsRecord *record);

/* A line for each diagnostic: "fault 3:14 message". */
char *list_diagnostics (const BoardsParsedGame *game);

/* Compares everything that a record holds. */
void assert_same_record (const BoardsRecord *actual, const BoardsRecord *expected);

void assert_contains (const char *text, const char *part);

/* The bytes of a text in another encoding. */
GString *encode (const char *text, const char *encoding);

char *repeat (const char *text, guint times);

/* Pass keep_result() and the address of a NULL result to an asynchronous call, then wait for it. */
void keep_result (GObject *source, GAsyncResult *result, gpointer kept);
GAsyncResult *wait_for (GAsyncResult **kept);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-loader.h"
#include "storage-helpers.h"

G_BEGIN_DECLS

/* For tests with G_TEST_OPTION_ISOLATE_DIRS. Names are those of files in the data directory. */

GFile *get_file (const char *name);
char *read_file (const char *name);
void assert_file (const char *name, const char *expected);

/* A NULL `text` opens the file as it is. Otherwise it is written first. */
BoardsCollection *open_file (const char *name, const char *text);

/* Returns NULL, and skips the test, without the reference data. */
char *read_championship (void);

/* The list owns it. */
BoardsFileEntry *get_entry (gpointer list, guint number);

/* The entries with these numbers, which have spaces between them. */
GPtrArray *choose (BoardsCollection *collection, const char *numbers);

/* These wait for the request. `text` holds one game, and a NULL `entry` adds it. The collection
 * owns the new entry. */
BoardsFileEntry *put_game (BoardsCollection *collection,
                           BoardsFileEntry *entry,
                           const char *text,
                           BoardsConflict conflict,
                           GError **error);
void delete_games (BoardsCollection *collection, const char *numbers);
void restore_games (BoardsCollection *collection);

/* Waits for a request that was given keep_result(), which has to succeed, and clears `result`. */
void finish_request (BoardsCollection *collection, GAsyncResult **result);

/* Checks that each entry is as it would be if the file were opened again. */
void assert_as_reopened (BoardsCollection *collection);

/* Legal moves, each one of the first `n_choices`. */
BoardsRecord *
make_random_record (GRand *random, BoardsRules *rules, guint n_plies, guint n_choices);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-store.h"
#include "helpers.h"

G_BEGIN_DECLS

/* For tests with G_TEST_OPTION_ISOLATE_DIRS. Names are relative to the test's data directory. */

char *build_path (const char *name);
void put_file (const char *name, const char *text);
void remove_file (const char *name);

/* The texts of all files in a folder, one after another. */
char *read_folder (const char *name);

/* Makes writes past this size fail, as on a full disk. 0 lifts the limit. */
void limit_file_size (gsize size);

BoardsStore *open_store (void);

/* Waits for the store's threads to let go of it, and checks that nothing else holds it. */
void close_store (BoardsStore *store);

/* `n_deleted` may be NULL. */
GListModel *list_history (BoardsStore *store, guint *n_deleted);

/* A handler for "problem", connected swapped to a GString, which gets a line for each. */
void add_problem (GString *problems, const char *message);

G_END_DECLS

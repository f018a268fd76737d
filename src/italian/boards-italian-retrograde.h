/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-italian-tables.h"

G_BEGIN_DECLS

/* Solves the endings that come after `smaller`, as in italian_tables_open(), and writes them to
 * `path`. The file appears whole or not at all. `progress` may be NULL. */
gboolean italian_make_tables (const ItalianTables *smaller,
                              const char *path,
                              BoardsProgressFunc progress,
                              gpointer progress_data,
                              GCancellable *cancellable,
                              GError **error);

G_END_DECLS

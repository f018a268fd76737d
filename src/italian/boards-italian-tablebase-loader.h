/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-italian-tables.h"

G_BEGIN_DECLS

/* Finds the endgame tables on this computer, and opens each file when it is first wanted. Any
 * thread may call it. */
typedef struct _ItalianTablebaseLoader ItalianTablebaseLoader;

ItalianTablebaseLoader *italian_tablebase_loader_new (void);
void italian_tablebase_loader_free (ItalianTablebaseLoader *self);

/* The installed tables, with the extra ones if those are wanted and are there. They live as long as
 * the loader. Returns NULL if the installed ones are missing or damaged. */
const ItalianTables *italian_tablebase_loader_get_tables (ItalianTablebaseLoader *self,
                                                          gboolean with_extra,
                                                          GCancellable *cancellable);

/* Whether all the files for up to `pieces` are there. One that turns out to be damaged is removed.
 */
gboolean italian_tablebase_loader_has_extra (guint pieces);

/* As boards_engine_build_extra_tables_async(), but it blocks. */
gboolean italian_tablebase_loader_build_extra (ItalianTablebaseLoader *self,
                                               guint pieces,
                                               BoardsProgressFunc progress,
                                               gpointer progress_data,
                                               GCancellable *cancellable,
                                               GError **error);

G_END_DECLS

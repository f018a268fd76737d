/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-italian-slice.h"
#include "boards-italian-tables.h"

G_BEGIN_DECLS

/* About how many bytes italian_solve_slice() allocates. */
guint64 italian_solver_get_memory (const ItalianLayout *layout);

/* Solves every position of one material into `writer`. `tables` have to hold all that its captures
 * and crownings lead to. Any thread may read `fraction` meanwhile, which rises from 0 to 1. */
gboolean italian_solve_slice (const ItalianTables *tables,
                              const ItalianLayout *layout,
                              ItalianSliceWriter *writer,
                              _Atomic double *fraction,
                              GCancellable *cancellable,
                              GError **error);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-italian-room.h"
#include "boards-italian-slice-set.h"
#include "boards-italian-tables.h"

G_BEGIN_DECLS

/* What it takes to make the slices whose files are missing. */
ItalianRoom italian_slices_get_needed_room (const ItalianSliceSet *slices);

/* Makes the slices that are missing or damaged, on several threads, if they fit into `available`.
 * `smaller` has to hold all endings with fewer pieces. However it ends, the finished slices stay,
 * and the next call goes on from them. `progress` may be NULL, and is called in this thread. */
gboolean italian_make_slices (const ItalianTables *smaller,
                              ItalianSliceSet *slices,
                              ItalianRoom available,
                              BoardsProgressFunc progress,
                              gpointer progress_data,
                              GCancellable *cancellable,
                              GError **error);

G_END_DECLS

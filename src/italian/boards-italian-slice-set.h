/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-italian-slice.h"

G_BEGIN_DECLS

/* A folder of slices: one for every material of `n_pieces` pieces, and one for a piece more that
 * are all kings and are shared as evenly as can be. Any of them may be missing. Any thread may call
 * it, and a slice that it has returned lives as long as the set. */
typedef struct _ItalianSliceSet ItalianSliceSet;

/* `n_pieces` is from 3 to 6. No slice is open yet. */
ItalianSliceSet *italian_slice_set_new (const char *folder, guint n_pieces);
void italian_slice_set_free (ItalianSliceSet *self);

const char *italian_slice_set_get_folder (const ItalianSliceSet *self);
guint italian_slice_set_get_pieces (const ItalianSliceSet *self);

/* An array of ItalianLayout. Every capture, and every crowning, leads to an earlier one or to fewer
 * pieces than the set has. */
const GArray *italian_slice_set_get_layouts (const ItalianSliceSet *self);

/* Opens the files that are new, and drops those that are gone or damaged. Returns how many are
 * open. */
guint italian_slice_set_refresh (ItalianSliceSet *self);

/* Whether every file is there. It opens none. */
gboolean italian_slice_set_is_complete (const ItalianSliceSet *self);

/* Either side may come first. Returns NULL if there is no such slice, or it is not open. */
ItalianSlice *italian_slice_set_find (const ItalianSliceSet *self,
                                      guint men,
                                      guint kings,
                                      guint other_men,
                                      guint other_kings);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ItalianSliceSet, italian_slice_set_free)

G_END_DECLS

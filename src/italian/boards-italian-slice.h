/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "boards-italian-layout.h"
#include "boards-italian-runs.h"

G_BEGIN_DECLS

/* The compressed table of one material: a file that is mapped, and read only where it is probed.
 * Any thread may read it. For each side to move it has two rows, in the order of the layout:
 *
 * - the BoardsVerdict of each position without a capture;
 * - the distance of each of those that is won, unless a man's move wins it.
 *
 * The rest follows from the position's moves, and reads as an arbitrary value. */
typedef struct _ItalianSlice ItalianSlice;

typedef struct
{
  ItalianRunWriter *rows[BOARDS_N_SIDES][ITALIAN_N_RUN_KINDS];
} ItalianSliceWriter;

/* Such as "1m3k-2m0k.slice", for a man and three kings against two men. */
char *italian_slice_dup_path (const char *folder, const ItalianLayout *layout);

/* Checks only the header and the size. Returns NULL if the file cannot be read.
 *
 * Here and below, damage is logged once and the file is removed, so that it can be made again. */
ItalianSlice *italian_slice_open (const char *folder, const ItalianLayout *layout);
void italian_slice_free (ItalianSlice *self);

/* Reads the whole file, and returns whether it is sound. */
gboolean italian_slice_verify (ItalianSlice *self);

/* Whether its file has been neither removed nor replaced. */
gboolean italian_slice_is_current (const ItalianSlice *self);

/* Whether any damage has been found so far. */
gboolean italian_slice_is_damaged (ItalianSlice *self);

/* White has the stronger side's pieces, and is to move if neither is stronger. Returns
 * ITALIAN_ANY_VALUE if that part of the file is damaged. */
guint italian_slice_read (ItalianSlice *self, ItalianRunKind kind, const ItalianBoard *board);

void italian_slice_writer_init (ItalianSliceWriter *self);
void italian_slice_writer_clear (ItalianSliceWriter *self);

/* Black's rows have to be empty if the layout is symmetric. The file appears whole or not at all,
 * and what an interrupted call has left is overwritten. */
gboolean italian_slice_writer_save (ItalianSliceWriter *self,
                                    const char *folder,
                                    const ItalianLayout *layout,
                                    GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ItalianSlice, italian_slice_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ItalianSliceWriter, italian_slice_writer_clear)

G_END_DECLS

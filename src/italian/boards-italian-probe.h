/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-italian-slice-set.h"
#include "boards-italian-tables.h"

G_BEGIN_DECLS

/* Reads positions from compressed slices, and works out from their moves what those leave out.
 * `tables` answer for the positions after a move. Both sides have pieces. The verdict is unknown if
 * a slice that it depends on is missing or damaged. */

gboolean italian_probe_has (const ItalianSliceSet *slices, const ItalianBoard *board);

BoardsVerdict italian_probe_verdict (const ItalianTables *tables,
                                     const ItalianSliceSet *slices,
                                     const ItalianBoard *board);

BoardsSolution italian_probe_solution (const ItalianTables *tables,
                                       const ItalianSliceSet *slices,
                                       const ItalianBoard *board);

G_END_DECLS

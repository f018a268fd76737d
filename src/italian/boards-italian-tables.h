/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-engine.h"
#include "boards-italian-game.h"
#include "boards-italian-slice-set.h"

G_BEGIN_DECLS

/* Endgame tables: for every position with few pieces, who wins and how many plies remain up to and
 * including the next capture or man's move, or the end of the game. Wins that the 80-move rule
 * would cut short are draws. Any thread may read them. */
typedef struct _ItalianTables ItalianTables;

#define ITALIAN_INSTALLED_PIECES 4
#define ITALIAN_EXTRA_PIECES 5

/* The name of the file that completes the tables up to one of the two numbers above. */
#define ITALIAN_INSTALLED_TABLES "italian-4.tables"
#define ITALIAN_EXTRA_TABLES "italian-5.tables"

/* The folder of compressed slices for six pieces, and for four kings against three. */
#define ITALIAN_SLICE_PIECES 6
#define ITALIAN_SLICE_FOLDER "italian-6"

/* Reads the installed tables if `smaller` is NULL, or else the extra ones, which use `smaller` for
 * as long as they live. A file that is damaged in any way gives BOARDS_ERROR_BAD_FILE. */
ItalianTables *italian_tables_open (const ItalianTables *smaller,
                                    const char *path,
                                    GCancellable *cancellable,
                                    GError **error);

/* Takes from `smaller` just the endings with fewer pieces than `slices` have. It uses both for as
 * long as it lives. */
ItalianTables *italian_tables_new_with_slices (const ItalianTables *smaller,
                                               const ItalianSliceSet *slices);

void italian_tables_free (ItalianTables *self);

/* No position with more pieces is in the tables. `self` may be NULL, which has none. */
guint italian_tables_get_max_pieces (const ItalianTables *self);

/* Whether there is a table for the position's material. It reads no file. */
gboolean italian_tables_has (const ItalianTables *self, const ItalianBoard *board);

/* As italian_tables_solve(), but quicker. */
BoardsVerdict italian_tables_get_verdict (const ItalianTables *self, const ItalianBoard *board);

/* With a fresh 80-move count. Unknown if a table that it needs is missing or damaged. */
BoardsSolution italian_tables_solve (const ItalianTables *self, const ItalianBoard *board);

/* The same for a position that comes `quiet_plies` into the count. */
BoardsSolution
italian_tables_solve_at (const ItalianTables *self, const ItalianBoard *board, guint quiet_plies);

/* The same for a search: a distance that takes long to find and cannot change the verdict is 0. */
BoardsSolution
italian_tables_probe (const ItalianTables *self, const ItalianBoard *board, guint quiet_plies);

/* What the side to move gets by making `move`, with its distance counted from before the move. */
BoardsSolution
italian_tables_solve_move (const ItalianTables *self, const ItalianGame *game, ItalianMove move);

/* Whether that is known for every move. */
gboolean italian_tables_can_rank_moves (const ItalianTables *self, const ItalianGame *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ItalianTables, italian_tables_free)

G_END_DECLS

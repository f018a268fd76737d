/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-engine.h"
#include "boards-italian-game.h"

G_BEGIN_DECLS

/* Endgame tables: for every position with few pieces, who wins and how many plies remain up to and
 * including the next capture or man's move, or the end of the game. Wins that the 80-move rule
 * would cut short are draws. Once open they never change, so any thread may read them. */
typedef struct _ItalianTables ItalianTables;

#define ITALIAN_INSTALLED_PIECES 4
#define ITALIAN_EXTRA_PIECES 5

/* The name of the file that completes the tables up to one of the two numbers above. */
#define ITALIAN_INSTALLED_TABLES "italian-4.tables"
#define ITALIAN_EXTRA_TABLES "italian-5.tables"

/* Reads the installed tables if `smaller` is NULL, or else the extra ones, which use `smaller` for
 * as long as they live. A file that is damaged in any way gives BOARDS_ERROR_BAD_FILE. */
ItalianTables *italian_tables_open (const ItalianTables *smaller,
                                    const char *path,
                                    GCancellable *cancellable,
                                    GError **error);

void italian_tables_free (ItalianTables *self);

/* `self` may be NULL, which has none. */
guint italian_tables_get_max_pieces (const ItalianTables *self);

/* With a fresh 80-move count. Unknown if there are too many pieces. */
BoardsSolution italian_tables_solve (const ItalianTables *self, const ItalianBoard *board);

/* The same for a position that comes `quiet_plies` into the count. */
BoardsSolution
italian_tables_solve_at (const ItalianTables *self, const ItalianBoard *board, guint quiet_plies);

/* What the side to move gets by making `move`, with its distance counted from before the move. */
BoardsSolution
italian_tables_solve_move (const ItalianTables *self, const ItalianGame *game, ItalianMove move);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ItalianTables, italian_tables_free)

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-italian-think.h"
#include "boards-rules.h"

G_BEGIN_DECLS

/* What the tools that make the engine's data have in common. Each is run as
 *
 *   TOOL [--seed N] [OPTION...] TABLES OUTPUT
 *
 * and limits its searches by nodes, so that the same command always writes the same file. */
typedef struct
{
  ItalianMind mind;
  ItalianTables *tables;
  BoardsRules *rules;
  GRand *rand;
  char *output;
} Workshop;

/* Reads the command line and opens the tables. On failure it prints why and exits. */
Workshop *
workshop_new (char **argv, const char *summary, const GOptionEntry *options, gsize hash_size);

void workshop_free (Workshop *self);

void workshop_think (Workshop *self,
                     const ItalianGame *game,
                     guint64 nodes,
                     guint n_lines,
                     ItalianThought *thought);

/* Thinks about a position that has no past. */
void workshop_think_afresh (Workshop *self,
                            const ItalianBoard *board,
                            int nodes,
                            guint n_lines,
                            ItalianThought *thought);

/* `game` has to have a move. */
ItalianMove workshop_pick_any_move (Workshop *self, const ItalianGame *game);

/* Whether the game has ended, or the tables know how it will. */
gboolean workshop_is_decided (const Workshop *self, const ItalianGame *game);

/* Appends moves that are played in turn from `board`, with spaces between them. */
void workshop_append_moves (const Workshop *self,
                            GString *text,
                            ItalianBoard board,
                            const ItalianMove *moves,
                            guint n_moves);

/* Writes the output file, and returns the tool's exit status. */
int workshop_save (const Workshop *self, gconstpointer data, gsize size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Workshop, workshop_free)

G_END_DECLS

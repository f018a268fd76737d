/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-italian-think.h"
#include "boards-rules.h"

G_BEGIN_DECLS

/* What the tools that make the engine's data have in common. Each is run as
 *
 *   TOOL [--seed N] [--extra-tables FOLDER] [OPTION...] TABLES OUTPUT
 *
 * and limits its searches by nodes, so that the same command always writes the same file. */
typedef struct
{
  ItalianSearchConfig config;
  ItalianTables *tables; /* The installed ones */

  /* With --extra-tables, which makes the last of these the tables of `config` */
  ItalianTables *five_pieces;
  ItalianSliceSet *slices;
  ItalianTables *six_pieces;

  BoardsRules *rules;
  GRand *rand;
  char *output;
} Tool;

/* Reads the command line and opens the tables. On failure it prints why and exits. */
Tool *tool_new (char **argv, const char *summary, const GOptionEntry *options, gsize hash_size);

void tool_free (Tool *self);

void tool_think (Tool *self,
                 const ItalianGame *game,
                 guint64 nodes,
                 guint n_lines,
                 ItalianSearchResult *result);

/* Searches a position that has no history. */
void tool_think_from_board (Tool *self,
                            const ItalianBoard *board,
                            int nodes,
                            guint n_lines,
                            ItalianSearchResult *result);

/* `game` has to have a move. */
ItalianMove tool_pick_random_move (Tool *self, const ItalianGame *game);

/* Whether the game has ended, or the tables know how it will. */
gboolean tool_is_decided (const Tool *self, const ItalianGame *game);

/* Appends moves that are played in turn from `board`, with spaces between them. */
void tool_append_moves (const Tool *self,
                        GString *text,
                        ItalianBoard board,
                        const ItalianMove *moves,
                        guint n_moves);

/* Writes the output file, and returns the tool's exit status. */
int tool_save (const Tool *self, gconstpointer data, gsize size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Tool, tool_free)

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-file-entry.h"
#include "boards-program.h"

G_BEGIN_DECLS

/* Gives a command the games of its FILE, one at a time, and prints what is wrong with them. It
 * starts as all zeros. */
typedef struct
{
  BoardsParsedGame *game; /* The present one, which has a record */
  guint number;
  BoardsExitStatus status; /* What the file has earned so far */

  /* Private */
  char *encoding;
  char *name;
  BoardsDecodedText *input;
  BoardsReader reader;
  BoardsReader before;
} BoardsGameSource;

void boards_game_source_clear (BoardsGameSource *self);

/* --encoding */
GOptionEntry boards_game_source_get_option (BoardsGameSource *self);

/* "-" is standard input. Returns FALSE after a message. */
gboolean boards_game_source_open (BoardsGameSource *self, const char *path);

/* Those of the next game that has any, or else the default. */
BoardsRules *boards_game_source_guess_rules (const BoardsGameSource *self);

/* How many games are still to come, refused ones included. It reads them all. */
guint boards_game_source_count (const BoardsGameSource *self);

/* Returns FALSE after the last game, or when results can no longer be written. */
gboolean boards_game_source_next (BoardsGameSource *self);

/* An entry for the present game, for the caller to free. */
BoardsFileEntry *boards_game_source_make_entry (const BoardsGameSource *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BoardsGameSource, boards_game_source_clear)

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "boards-record.h"

G_BEGIN_DECLS

/* A game with unsaved changes, as it is kept in case of a crash. */
typedef struct
{
  char *name;         /* Of its own file among the unsaved games */
  GPtrArray *rounds;  /* Of BoardsRecord */
  GFile *file;        /* Where it is to be saved, or NULL */
  GPtrArray *digests; /* Texts that tell which game of that file each round replaces, if any */
} BoardsUnsavedGame;

/* PDN or PGN with the link in tags, for the caller to free. `file` and `digests` may be NULL. */
char *boards_unsaved_game_write (const GPtrArray *rounds, GFile *file, const GPtrArray *digests);

/* Blocks. Returns NULL if the file cannot be read without loss. */
BoardsUnsavedGame *boards_unsaved_game_read (const char *path);

void boards_unsaved_game_free (BoardsUnsavedGame *self);

G_END_DECLS

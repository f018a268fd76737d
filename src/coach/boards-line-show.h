/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-game.h"
#include "boards-parsed-puzzle.h"

G_BEGIN_DECLS

/* Plays a line in a game, move by move, slowly enough to follow. */
typedef struct _BoardsLineShow BoardsLineShow;

typedef enum
{
  BOARDS_PAUSE_NONE,
  BOARDS_PAUSE_BEFORE, /* Time to take in the position before the first move */
  BOARDS_PAUSE_AFTER,  /* The same after the last */
} BoardsPause;

/* `ended` is called after each line that is not stopped. */
BoardsLineShow *boards_line_show_new (BoardsGame *game, GSourceOnceFunc ended, gpointer data);
void boards_line_show_free (BoardsLineShow *self);

/* Shows up to `n_moves` of the line. Unless it pauses before, the first is played at once. */
void boards_line_show_start (BoardsLineShow *self,
                             const BoardsLine *line,
                             guint n_moves,
                             BoardsPause pause);
void boards_line_show_stop (BoardsLineShow *self);
gboolean boards_line_show_is_running (const BoardsLineShow *self);

G_END_DECLS

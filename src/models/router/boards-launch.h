/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-navigator.h"

G_BEGIN_DECLS

/* What one start of the program asks for. A later start hands its own to the first. */
typedef struct
{
  char player[BOARDS_NAME_SIZE]; /* Empty if it names none */
  gboolean knows_player;         /* Whether there is no need to ask who is playing */
  BoardsRules *rules;            /* NULL if it names no game */
  gboolean has_setup;            /* Whether it gives a position to play from */
  BoardsSetup setup;
  GPtrArray *files; /* Of GFile */
  char *encoding;   /* Of the files, or NULL */

  GPtrArray *unsaved; /* Of BoardsUnsavedGame, once they have been read */
} BoardsLaunch;

BoardsLaunch *boards_launch_new (void);

/* For a player who has just been chosen. */
BoardsLaunch *boards_launch_new_for_player (void);

void boards_launch_free (BoardsLaunch *self);

/* Reads --player, --game, --position and --encoding. */
gboolean boards_launch_read_options (BoardsLaunch *self, GVariantDict *options, GError **error);

/* Takes the launch. Reads what is saved, and then shows the page that is asked for: without one,
 * the question who is playing if there are several players, an online game that an earlier run was
 * in, or else the home page. The player's unsaved games open below what is asked for. The source of
 * the callback is the navigator, and there is nothing to finish. */
void boards_launch_run_async (BoardsLaunch *self,
                              BoardsNavigator *navigator,
                              GAsyncReadyCallback callback,
                              gpointer user_data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardsLaunch, boards_launch_free)

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-navigator.h"

G_BEGIN_DECLS

/* What one start of the program asks for. A later start hands its own to the first. */
typedef struct
{
  BoardsRules *rules; /* NULL if it names no game */
  gboolean has_setup; /* Whether it gives a position to play from */
  BoardsSetup setup;
  GPtrArray *files; /* Of GFile */
  char *encoding;   /* Of the files, or NULL */
} BoardsLaunch;

BoardsLaunch *boards_launch_new (void);
void boards_launch_free (BoardsLaunch *self);

/* Reads --game, --position and --encoding. */
gboolean boards_launch_read_options (BoardsLaunch *self, GVariantDict *options, GError **error);

/* Takes the launch. Reads what is saved, and then shows the page that is asked for: without one,
 * an online game that an earlier run was in, or else the home page. The source of the callback is
 * the navigator, and there is nothing to finish. */
void boards_launch_run_async (BoardsLaunch *self,
                              BoardsNavigator *navigator,
                              GAsyncReadyCallback callback,
                              gpointer user_data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardsLaunch, boards_launch_free)

G_END_DECLS

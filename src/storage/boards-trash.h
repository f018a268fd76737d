/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The games that were deleted from the history, in a folder of the store's `directory`. For the
 * store: these block. */

/* A file that has gone already is no error. */
gboolean boards_trash_add (const char *directory, const char *path, GError **error);

/* Moves the game that was deleted last, if there is one, back to the history. */
gboolean boards_trash_restore (const char *directory, GError **error);

/* Removes the games that were deleted more than 30 days ago, and returns how many are left. */
guint boards_trash_expire (const char *directory);

G_END_DECLS

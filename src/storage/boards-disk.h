/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Changes to files that are whole or not at all, and on the disk when they return. Folders are made
 * as needed. Errors are in G_FILE_ERROR, with a sentence for a player. */

gboolean boards_disk_write (const char *path, const char *bytes, gsize length, GError **error);

/* Replaces what is at `to`, which has to be on the same file system. */
gboolean boards_disk_move (const char *from, const char *to, GError **error);

gboolean boards_disk_delete (const char *path, GError **error);

/* Whether anything has this name, even a broken link. */
gboolean boards_disk_has (const char *path);

/* A path in `folder` that nothing has yet: STEM.EXTENSION, or else with a number after the stem. */
char *boards_disk_find_free_path (const char *folder, const char *stem, const char *extension);

/* Removes what writes in this folder left behind when the program was killed. */
void boards_disk_tidy (const char *folder);

G_END_DECLS

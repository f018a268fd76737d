/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Changes to files that are whole or not at all, and on the disk when they return. They block, so
 * the main thread does not call them. An error is a sentence for a player. */

/* Saves a file that the user chose. A symbolic link stays and its target is replaced; the other
 * names of a hard link keep the old contents. An existing file keeps its permissions. A file or a
 * folder that the user cannot write is refused. */
gboolean boards_disk_save_file (GFile *file, GBytes *bytes, GError **error);

/* Writes a file that only the user can read, and makes its folder if needed. */
gboolean boards_disk_write (const char *path, const char *text, GError **error);

/* Replaces what is at `to`, which has to be on the same file system. Makes its folder if needed. */
gboolean boards_disk_move (const char *from, const char *to, GError **error);

/* A missing file is no error. */
gboolean boards_disk_delete (const char *path, GError **error);

/* The text of a regular file, for the caller to free, or NULL if it cannot be read. */
char *boards_disk_read (const char *path);

/* Whether anything has this name, even a broken link. */
gboolean boards_disk_has (const char *path);

/* FOLDER/STEM.EXTENSION for the number 1, else FOLDER/STEM.NUMBER.EXTENSION. */
char *
boards_disk_build_path (const char *folder, const char *stem, guint number, const char *extension);

/* The first such path that nothing has yet. */
char *boards_disk_find_free_path (const char *folder, const char *stem, const char *extension);

G_END_DECLS

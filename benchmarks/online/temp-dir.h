/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* A folder for one run's database. */
typedef struct _TempDir TempDir;

/* Makes it within `parent`. Fails if that is in memory, where a commit would cost nothing. */
TempDir *temp_dir_new (const char *parent, GError **error);

/* Removes it with its files. */
void temp_dir_free (TempDir *self);

const char *temp_dir_get_path (TempDir *self);

/* An array of gint64: the microseconds that it took, each time, to append a page and sync it. */
GArray *temp_dir_time_syncs (TempDir *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TempDir, temp_dir_free)

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* A folder for one run's database. */
typedef struct _Scratch Scratch;

/* Makes it within `parent`. Fails if that is in memory, where a commit would cost nothing. */
Scratch *scratch_new (const char *parent, GError **error);

/* Removes it with its files. */
void scratch_free (Scratch *self);

const char *scratch_get_path (Scratch *self);

/* An array of gint64: the microseconds that it took, each time, to append a page and sync it. */
GArray *scratch_time_syncs (Scratch *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Scratch, scratch_free)

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define BOARDS_MAX_RECENT_FILES 8

/* The files that whoever is playing has opened or saved, in their setting "recent-files". */

/* A NULL `file` is passed over. */
void boards_recent_files_add (GFile *file);

/* An array of GFile, the latest first, for the caller to unref. They may have gone since. */
GPtrArray *boards_recent_files_list (void);

G_END_DECLS

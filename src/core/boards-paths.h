/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Where installed files are. The environment can point each at a build folder instead. */

/* Translations: $BOARDS_LOCALEDIR. */
const char *boards_get_locale_dir (void);

/* Read-only data, such as endgame tables: $BOARDS_PKGDATADIR. */
const char *boards_get_data_dir (void);

/* The folder for what the user stores, which may not exist yet. The caller frees it. */
char *boards_dup_user_dir (void);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Keeps a menu filled with the recent files of whoever is playing, for "file.open-recent". */
void boards_recent_menu_bind (GMenu *menu);

G_END_DECLS

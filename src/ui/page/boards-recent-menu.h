/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Adds a section with the recent files of whoever is playing, and keeps it up to date. */
void boards_recent_menu_add (GMenu *menu);

G_END_DECLS

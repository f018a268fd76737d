/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Adds the "app." actions, with their keys. */
void boards_app_actions_install (GtkApplication *application);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Opens the Preferences window, or raises it. Each row stores its setting at once. */
void boards_preferences_present (GtkWindow *parent);

G_END_DECLS

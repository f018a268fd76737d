/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Opens the Keyboard Shortcuts window, or raises it. */
void boards_shortcuts_present (GtkWindow *parent);

G_END_DECLS

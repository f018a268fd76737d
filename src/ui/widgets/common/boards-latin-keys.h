/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Makes every letter shortcut in a window go by the place of its key when the layout types another
 * alphabet. GTK does that only if the keyboard has a Latin layout as well. */
void boards_latin_keys_attach (GtkWindow *window);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* From now on, every widget gets a name fit for a screen reader when it is mapped, those inside GTK
 * and libadwaita too. A button without a label is named by its tooltip, and a click on it leaves
 * the focus where it is. No widget is named after its class. Call this once. */
void boards_names_install (void);

G_END_DECLS

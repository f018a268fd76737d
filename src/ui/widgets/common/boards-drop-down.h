/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Fills a drop-down, and binds its choice both ways to an index property of a model. A screen
 * reader calls it by its title and its choice. It must not be in a window yet. */
void boards_drop_down_bind (GtkDropDown *self,
                            const char *title,
                            const char *const *choices,
                            gpointer model,
                            const char *property);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Follows the "language" setting for as long as the application runs, and shows its windows in each
 * new language at once. */
void boards_language_watch (GtkApplication *application);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* An object that exists only on the accessibility bus, in no window. It is the source of the events
 * that GTK cannot send. Without that bus these do nothing. */

/* Does what gtk_accessible_announce() does since GTK 4.14. */
void boards_a11y_source_announce (const char *text);

/* Has Orca put `text` on the braille display, and say nothing. */
void boards_a11y_source_show_in_braille (const char *text);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* At the start GTK parses its own theme, which libadwaita then replaces before anything is drawn.
 * Between these two calls GTK finds that theme empty, unless GTK_THEME asks for it to be used. */
void boards_theme_skip_begin (void);
void boards_theme_skip_end (void);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Applies css/style.css, and the style sheets that it imports, to the default display. */
void boards_style_load (void);

G_END_DECLS

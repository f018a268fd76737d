/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Applies every style sheet among the resources to the default display. */
void boards_style_load (void);

G_END_DECLS

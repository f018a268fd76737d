/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The action Play From Here, for a page whose "model" is a BoardsBoardModel. It asks for the Robot,
 * the side and the clock, and then begins the match. The question goes away with the page. */
void boards_play_from_here_action (GtkWidget *page, const char *action, GVariant *parameter);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-window.h"

G_BEGIN_DECLS

/* Gives the window's class paper.print, .worksheet, .copy-game and .copy-diagram, and their keys.
 */
void boards_paper_actions_install (GtkWidgetClass *window_class);

/* Makes them follow the page of a window that has its navigator, and adds win.monochrome-diagrams.
 */
void boards_paper_actions_attach (BoardsWindow *window);

G_END_DECLS

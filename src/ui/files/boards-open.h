/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-window.h"

G_BEGIN_DECLS

/* Opening shows a new page over the present one, or says why it cannot. It never touches a match.
 */

void boards_open_file (BoardsWindow *window, GFile *file);

/* Takes a position, or one or more games. An editor in view gets the position. */
void boards_open_text (BoardsWindow *window, const char *text);

G_END_DECLS

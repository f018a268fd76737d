/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-rules.h"

G_BEGIN_DECLS

/* The editor's rows of buttons, in each of which one is down. Every button gives its number to
 * `action`, whose state is an unsigned integer. */

/* The game's pieces by their BoardsPiece, and then an eraser, which is BOARDS_NO_PIECE. */
GtkWidget *boards_palette_new_for_pieces (BoardsRules *rules, const char *action);

/* The side to move, by its BoardsSide. */
GtkWidget *boards_palette_new_for_turns (BoardsRules *rules, const char *action);

/* The games, by their places in the registry. */
GtkWidget *boards_palette_new_for_games (const char *action);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-tournament-model.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_PLAYER_POPOVER (boards_player_popover_get_type ())
G_DECLARE_FINAL_TYPE (BoardsPlayerPopover,
                      boards_player_popover,
                      BOARDS,
                      PLAYER_POPOVER,
                      GtkPopover)

/* Renames, withdraws or adds again the player on a wooden board in a row of the page. */
GtkWidget *boards_player_popover_new (BoardsTournamentModel *model, guint row);

G_END_DECLS

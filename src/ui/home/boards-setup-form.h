/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "boards-setup.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_SETUP_FORM (boards_setup_form_get_type ())
G_DECLARE_FINAL_TYPE (BoardsSetupForm, boards_setup_form, BOARDS, SETUP_FORM, GtkWidget)

/* The choices for a new match of one game: the opponent, and the side, clock and opening if the
 * game has them. Each choice goes to the settings at once; see boards-choices.h. */
GtkWidget *boards_setup_form_new (BoardsRules *rules);

G_END_DECLS

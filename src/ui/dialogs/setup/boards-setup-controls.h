/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-setup-model.h"

G_BEGIN_DECLS

/* A row for each choice that a BoardsSetupModel asks for. */
#define BOARDS_TYPE_SETUP_CONTROLS (boards_setup_controls_get_type ())
G_DECLARE_FINAL_TYPE (BoardsSetupControls, boards_setup_controls, BOARDS, SETUP_CONTROLS, GtkGrid)

GtkWidget *boards_setup_controls_new (BoardsSetupModel *model);

G_END_DECLS

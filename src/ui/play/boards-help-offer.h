/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-rules.h"

G_BEGIN_DECLS

/* A small card that offers the game's help, or NULL if it has been offered before. */
GtkWidget *boards_help_offer_new (BoardsRules *rules);

G_END_DECLS

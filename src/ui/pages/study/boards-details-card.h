/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define BOARDS_TYPE_DETAILS_CARD (boards_details_card_get_type ())
G_DECLARE_FINAL_TYPE (BoardsDetailsCard, boards_details_card, BOARDS, DETAILS_CARD, GtkWidget)

/* The players and the occasion of the BoardsStudyModel in its "model" property, which is set once.
 * It unfolds to show every tag. */

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define BOARDS_TYPE_EXPLORER_CARD (boards_explorer_card_get_type ())
G_DECLARE_FINAL_TYPE (BoardsExplorerCard, boards_explorer_card, BOARDS, EXPLORER_CARD, GtkWidget)

/* Shows the BoardsExplorerModel in its "model" property, which is set once, and is visible while
 * that is active. Its height does not depend on the number of moves. */

G_END_DECLS

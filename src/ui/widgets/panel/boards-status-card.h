/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define BOARDS_TYPE_STATUS_CARD (boards_status_card_get_type ())
G_DECLARE_FINAL_TYPE (BoardsStatusCard, boards_status_card, BOARDS, STATUS_CARD, GtkWidget)

/* A drawing beside a heading and a line of detail: whose turn it is, or who won. All plain text. */

/* `detail` may be NULL. */
void boards_status_card_set (BoardsStatusCard *self,
                             const char *art,
                             const char *heading,
                             const char *detail);

/* Makes it as low as its text allows. */
void boards_status_card_make_compact (BoardsStatusCard *self);

/* Shows the status of a BoardsBoardModel from now on. Its message stands in place of the detail. */
void boards_status_card_follow (BoardsStatusCard *self, gpointer model);

G_END_DECLS

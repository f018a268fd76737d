/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define BOARDS_TYPE_STATUS_CARD (boards_status_card_get_type ())
G_DECLARE_FINAL_TYPE (BoardsStatusCard, boards_status_card, BOARDS, STATUS_CARD, GtkWidget)

/* A drawing beside a heading and a line of detail: whose turn it is, or who won. All plain text. */

GtkWidget *boards_status_card_new (void);

/* `detail` may be NULL. */
void boards_status_card_set (BoardsStatusCard *self,
                             const char *art,
                             const char *heading,
                             const char *detail);

/* A refusal or a hint, which stands in place of the detail until it is set to NULL. */
void boards_status_card_set_message (BoardsStatusCard *self, const char *message);

G_END_DECLS

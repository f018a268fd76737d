/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define BOARDS_TYPE_STATUS (boards_status_get_type ())
G_DECLARE_FINAL_TYPE (BoardsStatus, boards_status, BOARDS, STATUS, GtkWidget)

/* A drawing beside a heading and a line of detail: whose turn it is, or who won. All plain text. */

GtkWidget *boards_status_new (void);

/* `detail` may be NULL. */
void
boards_status_set (BoardsStatus *self, const char *art, const char *heading, const char *detail);

/* A refusal or a hint, which stands in place of the detail until it is set to NULL. */
void boards_status_set_message (BoardsStatus *self, const char *message);

G_END_DECLS

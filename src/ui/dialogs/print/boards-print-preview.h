/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-print-model.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_PRINT_PREVIEW (boards_print_preview_get_type ())
G_DECLARE_FINAL_TYPE (BoardsPrintPreview,
                      boards_print_preview,
                      BOARDS,
                      PRINT_PREVIEW,
                      GtkDrawingArea)

/* A picture of the first page that the model would print. */
GtkWidget *boards_print_preview_new (BoardsPrintModel *model);

G_END_DECLS

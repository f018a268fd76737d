/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-print-model.h"

G_BEGIN_DECLS

/* Shows the model's options beside a preview. The dialog closes when the model emits "print",
 * "save-pdf" or "kept". The model has to last as long as `parent`. */
void boards_print_dialog_present (GtkWindow *parent, BoardsPrintModel *model);

G_END_DECLS

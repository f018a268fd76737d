/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-print-model.h"

G_BEGIN_DECLS

/* The size that the user's region has. */
BoardsPaperSize boards_paper_size_get_default (void);

/* The caller unrefs it. */
GtkPageSetup *boards_paper_size_create_setup (BoardsPaperSize size);

/* An operation that prints the paper on pages of `size`, or of the size that the user then chooses.
 * The caller runs it and unrefs it. */
GtkPrintOperation *boards_print_job_new (BoardsPaper *paper, BoardsPaperSize size);

/* Runs an operation for a PDF, while the main loop goes on. Returns NULL without an error if it was
 * cancelled. */
GBytes *boards_print_job_make_pdf (GtkPrintOperation *operation, GtkWindow *parent, GError **error);

G_END_DECLS

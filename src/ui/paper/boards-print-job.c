/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-print-job.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>
#include <string.h>

#include "boards-pagination.h"

#define PAGINATION_KEY "boards-pagination"

BoardsPaperSize
boards_paper_size_get_default (void)
{
  return g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER) ? BOARDS_PAPER_LETTER
                                                                            : BOARDS_PAPER_A4;
}

GtkPageSetup *
boards_paper_size_create_setup (BoardsPaperSize size)
{
  g_autoptr (GtkPaperSize) paper_size =
      gtk_paper_size_new (size == BOARDS_PAPER_LETTER ? GTK_PAPER_NAME_LETTER : GTK_PAPER_NAME_A4);
  GtkPageSetup *setup = gtk_page_setup_new ();

  gtk_page_setup_set_paper_size (setup, paper_size);
  return setup;
}

static void
on_begin_print (GtkPrintOperation *operation, GtkPrintContext *context, BoardsPaper *paper)
{
  g_object_set_data_full (G_OBJECT (operation), PAGINATION_KEY,
                          boards_pagination_new (paper, gtk_print_context_get_width (context),
                                                 gtk_print_context_get_height (context)),
                          (GDestroyNotify) boards_pagination_free);
}

/* GTK calls this when it is idle, until it returns TRUE. */
static gboolean
on_paginate (GtkPrintOperation *operation)
{
  BoardsPagination *pagination = g_object_get_data (G_OBJECT (operation), PAGINATION_KEY);

  if (boards_pagination_add_section (pagination))
    return FALSE;

  gtk_print_operation_set_n_pages (operation, (int) boards_pagination_get_n_pages (pagination));
  return TRUE;
}

static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, BoardsPaper *paper)
{
  cairo_t *cr = gtk_print_context_get_cairo_context (context);

  if (cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_PDF)
    cairo_pdf_surface_set_metadata (cairo_get_target (cr), CAIRO_PDF_METADATA_TITLE, paper->title);
  boards_pagination_draw (g_object_get_data (G_OBJECT (operation), PAGINATION_KEY), cr, page);
}

GtkPrintOperation *
boards_print_job_new (BoardsPaper *paper, BoardsPaperSize size)
{
  g_autoptr (GtkPageSetup) setup = boards_paper_size_create_setup (size);
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();
  g_autofree char *name = boards_paper_suggest_name (paper);
  GtkPrintOperation *operation;

  gtk_print_settings_set_paper_size (settings, gtk_page_setup_get_paper_size (setup));
  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, name);
  operation = g_object_new (GTK_TYPE_PRINT_OPERATION, "job-name", name, "default-page-setup", setup,
                            "print-settings", settings, "embed-page-setup", TRUE, "use-full-page",
                            TRUE, "unit", GTK_UNIT_POINTS, "show-progress", TRUE, NULL);

  g_object_set_data_full (G_OBJECT (operation), "boards-paper", boards_paper_ref (paper),
                          (GDestroyNotify) boards_paper_unref);
  g_signal_connect (operation, "begin-print", G_CALLBACK (on_begin_print), paper);
  g_signal_connect (operation, "paginate", G_CALLBACK (on_paginate), NULL);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), paper);
  return operation;
}

/* GTK does not report a failed write. */
static gboolean
is_complete (GBytes *pdf)
{
  static const char end[] = "%%EOF\n";
  gsize size;
  const char *data = g_bytes_get_data (pdf, &size);

  return size >= strlen (end) && memcmp (data + size - strlen (end), end, strlen (end)) == 0;
}

/* GTK exports only to a path, and writes there in place. A file that the user chose is to be
 * replaced whole or not at all, so the PDF goes by way of a temporary one. */
GBytes *
boards_print_job_make_pdf (GtkPrintOperation *operation, GtkWindow *parent, GError **error)
{
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp ("boards-XXXXXX.pdf", &stream, error);
  GBytes *bytes = NULL;

  if (file == NULL)
    return NULL;

  gtk_print_operation_set_export_filename (operation, g_file_peek_path (file));
  if (gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_EXPORT, parent, error) ==
      GTK_PRINT_OPERATION_RESULT_APPLY)
    bytes = g_file_load_bytes (file, NULL, NULL, error);

  g_file_delete (file, NULL, NULL);
  if (bytes != NULL && !is_complete (bytes))
    {
      g_clear_pointer (&bytes, g_bytes_unref);
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                   /* Translators: %s is a folder. */
                   _ ("The pages could not be written in “%s”. The disk may be full."),
                   g_get_tmp_dir ());
    }
  return bytes;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-print-preview.h"

#include <glib/gi18n.h>

#include "boards-pagination.h"
#include "boards-print-job.h"
#include "boards-speech.h"

#define HEIGHT 460

struct _BoardsPrintPreview
{
  GtkDrawingArea parent_instance;
};

G_DEFINE_FINAL_TYPE (BoardsPrintPreview, boards_print_preview, GTK_TYPE_DRAWING_AREA)

static void
draw_sheet (cairo_t *cr, double width, double height)
{
  cairo_rectangle (cr, 1, 1, width - 2, height - 2);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, 0.6, 0.6, 0.6);
  cairo_stroke (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer model)
{
  g_autoptr (GtkPageSetup) setup =
      boards_paper_size_create_setup (boards_print_model_get_paper_size (model));
  double page_width = gtk_page_setup_get_paper_width (setup, GTK_UNIT_POINTS);
  double page_height = gtk_page_setup_get_paper_height (setup, GTK_UNIT_POINTS);
  double scale = MIN (width / page_width, height / page_height);
  g_autoptr (BoardsPaper) paper = boards_print_model_make_paper (model);
  g_autoptr (BoardsPagination) pagination = boards_pagination_new (paper, page_width, page_height);

  while (boards_pagination_get_n_pages (pagination) == 1 &&
         boards_pagination_add_section (pagination))
    continue;

  cairo_translate (cr, (width - scale * page_width) / 2, 0);
  cairo_scale (cr, scale, scale);
  draw_sheet (cr, page_width, page_height);
  boards_pagination_draw (pagination, cr, 0);
}

static void
boards_print_preview_class_init (BoardsPrintPreviewClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
boards_print_preview_init (BoardsPrintPreview *self)
{
  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (self), HEIGHT);
  boards_set_accessible_name (GTK_WIDGET (self), _ ("The first page"));
}

GtkWidget *
boards_print_preview_new (BoardsPrintModel *model)
{
  GtkDrawingArea *self = g_object_new (BOARDS_TYPE_PRINT_PREVIEW, NULL);

  gtk_drawing_area_set_draw_func (self, draw, g_object_ref (model), g_object_unref);
  g_signal_connect_object (model, "changed", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

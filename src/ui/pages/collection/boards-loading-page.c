/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-loading-page.h"

#include <glib/gi18n.h>

#include "boards-speech.h"

struct _BoardsLoadingPage
{
  BoardsPage parent_instance;

  GtkWidget *cancel_button;
};

G_DEFINE_FINAL_TYPE (BoardsLoadingPage, boards_loading_page, BOARDS_TYPE_PAGE)

static gboolean
boards_loading_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (BOARDS_LOADING_PAGE (widget)->cancel_button);
}

static void
boards_loading_page_class_init (BoardsLoadingPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = boards_loading_page_grab_focus;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.back", NULL);
  boards_page_class_set_template (widget_class, "boards-loading-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsLoadingPage, cancel_button);
}

static void
boards_loading_page_init (BoardsLoadingPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  boards_set_accessible_description (self->cancel_button, _ ("Reading the Games…"));
}

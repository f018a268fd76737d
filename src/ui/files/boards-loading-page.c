/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-loading-page.h"

#include <glib/gi18n.h>

#include "boards-speech.h"
#include "boards-widgets.h"

#define BAR_WIDTH 260
#define SPACING 24

struct _BoardsLoadingPage
{
  BoardsPage parent_instance;

  GtkWidget *bar;
};

G_DEFINE_FINAL_TYPE (BoardsLoadingPage, boards_loading_page, BOARDS_TYPE_PAGE)

static void
boards_loading_page_class_init (BoardsLoadingPageClass *klass)
{
  gtk_widget_class_add_binding_action (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, "win.back",
                                       NULL);
}

static void
boards_loading_page_init (BoardsLoadingPage *self)
{
  const char *text = _ ("Reading the Games…");
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                              SPACING, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *cancel = boards_text_button_new (_ ("Cancel"), "win.back");

  self->bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "width-request", BAR_WIDTH, NULL);
  boards_set_accessible_name (self->bar, text);
  boards_set_accessible_description (cancel, text);
  gtk_widget_set_halign (cancel, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (cancel, "pill");

  gtk_box_append (box, self->bar);
  gtk_box_append (box, cancel);
  g_object_set (self, "content",
                g_object_new (ADW_TYPE_STATUS_PAGE, "title", text, "child", box, NULL), NULL);
}

BoardsPage *
boards_loading_page_new (BoardsLoader *loader, const char *name)
{
  BoardsLoadingPage *self = g_object_new (BOARDS_TYPE_LOADING_PAGE, "title", name, NULL);

  g_object_bind_property (loader, "progress", self->bar, "fraction", G_BINDING_SYNC_CREATE);
  return BOARDS_PAGE (self);
}

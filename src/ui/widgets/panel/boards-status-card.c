/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-status-card.h"

#include "boards-drawing.h"
#include "boards-widgets.h"

struct _BoardsStatusCard
{
  GtkWidget parent_instance;

  BoardsDrawing *drawing;
  GtkLabel *heading;
  GtkLabel *detail;
  GtkLabel *message;
};

G_DEFINE_FINAL_TYPE (BoardsStatusCard, boards_status_card, GTK_TYPE_WIDGET)

static void
show_detail_or_message (BoardsStatusCard *self)
{
  gboolean has_message = gtk_widget_get_visible (GTK_WIDGET (self->message));

  gtk_widget_set_visible (GTK_WIDGET (self->detail),
                          !has_message && *gtk_label_get_text (self->detail) != '\0');
  boards_widget_set_css_class (GTK_WIDGET (self), "with-message", has_message);
}

static void
boards_status_card_dispose (GObject *object)
{
  boards_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (boards_status_card_parent_class)->dispose (object);
}

static void
boards_status_card_class_init (BoardsStatusCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = boards_status_card_dispose;

  g_type_ensure (BOARDS_TYPE_DRAWING);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-status-card.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsStatusCard, drawing);
  gtk_widget_class_bind_template_child (widget_class, BoardsStatusCard, heading);
  gtk_widget_class_bind_template_child (widget_class, BoardsStatusCard, detail);
  gtk_widget_class_bind_template_child (widget_class, BoardsStatusCard, message);

  gtk_widget_class_set_css_name (widget_class, "status");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_status_card_init (BoardsStatusCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
boards_status_card_new (void)
{
  return g_object_new (BOARDS_TYPE_STATUS_CARD, NULL);
}

void
boards_status_card_set (BoardsStatusCard *self,
                        const char *art,
                        const char *heading,
                        const char *detail)
{
  boards_drawing_set_art (self->drawing, art);
  boards_label_show_text (self->heading, heading);
  boards_label_show_text (self->detail, detail);
  show_detail_or_message (self);
}

void
boards_status_card_set_message (BoardsStatusCard *self, const char *message)
{
  boards_label_show_text (self->message, message);
  show_detail_or_message (self);
}

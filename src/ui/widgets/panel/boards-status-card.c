/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-status-card.h"

#include "boards-bindings.h"
#include "boards-drawing.h"
#include "boards-widgets.h"

#define COMPACT_DRAWING_SIZE 32

struct _BoardsStatusCard
{
  GtkWidget parent_instance;

  BoardsDrawing *drawing;
  GtkLabel *heading;
  GtkLabel *detail;
};

G_DEFINE_FINAL_TYPE (BoardsStatusCard, boards_status_card, GTK_TYPE_WIDGET)

static void
on_model_updated (GObject *model, BoardsStatusCard *self)
{
  g_autofree char *art = NULL;
  g_autofree char *heading = NULL;
  g_autofree char *detail = NULL;
  g_autofree char *message = NULL;

  g_object_get (model, "status-art", &art, "status-heading", &heading, "status-detail", &detail,
                "message", &message, NULL);
  boards_status_card_set (self, art, heading, message != NULL ? message : detail);
  boards_widget_set_css_class (GTK_WIDGET (self), "with-message", message != NULL);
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
  gtk_widget_class_set_css_name (widget_class, "status");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_status_card_init (BoardsStatusCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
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
}

void
boards_status_card_make_compact (BoardsStatusCard *self)
{
  g_object_set (self->drawing, "size", COMPACT_DRAWING_SIZE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "compact");
}

void
boards_status_card_follow (BoardsStatusCard *self, gpointer model)
{
  g_signal_connect_object (model, "updated", G_CALLBACK (on_model_updated), self,
                           G_CONNECT_DEFAULT);
  on_model_updated (model, self);
}

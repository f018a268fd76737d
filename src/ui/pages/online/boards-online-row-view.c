/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-online-row-view.h"

#include "boards-drawing.h"
#include "boards-speech.h"
#include "boards-text.h"
#include "boards-widgets.h"

struct _BoardsOnlineRowView
{
  GtkBox parent_instance;

  GtkWidget *button;
  BoardsDrawing *drawing;
  GtkLabel *title;
  GtkLabel *detail;
  GtkLabel *verb;
  GtkWidget *remove_button;
};

G_DEFINE_FINAL_TYPE (BoardsOnlineRowView, boards_online_row_view, GTK_TYPE_BOX)

static void
boards_online_row_view_class_init (BoardsOnlineRowViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (BOARDS_TYPE_DRAWING);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-online-row-view.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsOnlineRowView, button);
  gtk_widget_class_bind_template_child (widget_class, BoardsOnlineRowView, drawing);
  gtk_widget_class_bind_template_child (widget_class, BoardsOnlineRowView, title);
  gtk_widget_class_bind_template_child (widget_class, BoardsOnlineRowView, detail);
  gtk_widget_class_bind_template_child (widget_class, BoardsOnlineRowView, verb);
  gtk_widget_class_bind_template_child (widget_class, BoardsOnlineRowView, remove_button);
}

static void
boards_online_row_view_init (BoardsOnlineRowView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
set_action (GtkWidget *button, const char *action, const char *id)
{
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
}

void
boards_online_row_view_show (BoardsOnlineRowView *self, const BoardsOnlineRow *row)
{
  g_autoptr (GString) name = g_string_new (row->verb);

  boards_drawing_set_art (self->drawing, row->art);
  gtk_label_set_text (self->title, row->title);
  boards_label_show_text (self->detail, row->detail);
  boards_label_show_text (self->verb, row->verb);

  boards_text_append_item (name, ": ", row->title);
  boards_text_append_item (name, ", ", row->detail);
  boards_set_accessible_name (self->button, name->str);
  set_action (self->button, row->action, row->id);

  if (row->remove_action != NULL)
    {
      gtk_widget_set_tooltip_text (self->remove_button, row->remove_label);
      set_action (self->remove_button, row->remove_action, row->id);
    }
  gtk_widget_set_visible (self->remove_button, row->remove_action != NULL);
}

gboolean
boards_online_row_view_focus (BoardsOnlineRowView *self)
{
  return gtk_widget_grab_focus (self->button);
}

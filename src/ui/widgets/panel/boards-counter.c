/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-counter.h"

#include "boards-widgets.h"

struct _BoardsCounter
{
  GtkWidget parent_instance;

  GtkLabel *label;
  GtkProgressBar *bar;
};

G_DEFINE_FINAL_TYPE (BoardsCounter, boards_counter, GTK_TYPE_WIDGET)

static void
boards_counter_dispose (GObject *object)
{
  boards_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (boards_counter_parent_class)->dispose (object);
}

static void
boards_counter_class_init (BoardsCounterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = boards_counter_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-counter.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsCounter, label);
  gtk_widget_class_bind_template_child (widget_class, BoardsCounter, bar);

  gtk_widget_class_set_css_name (widget_class, "counter");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_counter_init (BoardsCounter *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
boards_counter_set_count (BoardsCounter *self, const char *text, double fraction)
{
  g_return_if_fail (BOARDS_IS_COUNTER (self));

  boards_label_show_text (self->label, text);
  gtk_progress_bar_set_fraction (self->bar, fraction);
  gtk_widget_set_visible (GTK_WIDGET (self), text != NULL);
}

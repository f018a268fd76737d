/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-puzzle-pager.h"

#include "boards-focus.h"
#include "boards-puzzle-tiles.h"

struct _BoardsPuzzlePager
{
  GtkBox parent_instance;

  BoardsPuzzleListModel *model;
  guint grade;

  GtkWidget *tiles;
  GtkWidget *controls;
  GtkLabel *range;
};

G_DEFINE_FINAL_TYPE (BoardsPuzzlePager, boards_puzzle_pager, GTK_TYPE_BOX)

static void
show_page (BoardsPuzzlePager *self)
{
  g_autofree char *range = boards_puzzle_list_model_describe_page (self->model, self->grade);
  GtkWidget *old = self->tiles;

  gtk_label_set_text (self->range, range);
  self->tiles = boards_puzzle_tiles_new (self->model, self->grade);
  gtk_box_prepend (GTK_BOX (self), self->tiles);
  if (old == NULL)
    return;

  if (gtk_widget_get_focus_child (old) != NULL)
    gtk_widget_grab_focus (self->tiles);
  gtk_box_remove (GTK_BOX (self), old);
  if (gtk_widget_get_focus_child (self->tiles) != NULL)
    boards_focus_reveal_soon (gtk_widget_get_focus_child (self->tiles));
}

static void
turn_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BoardsPuzzlePager *self = BOARDS_PUZZLE_PAGER (widget);

  boards_puzzle_list_model_turn_page (self->model, self->grade, g_str_equal (action, "pager.next"));
  show_page (self);
}

static gboolean
boards_puzzle_pager_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (BOARDS_PUZZLE_PAGER (widget)->tiles);
}

static void
boards_puzzle_pager_finalize (GObject *object)
{
  g_clear_object (&BOARDS_PUZZLE_PAGER (object)->model);

  G_OBJECT_CLASS (boards_puzzle_pager_parent_class)->finalize (object);
}

static void
boards_puzzle_pager_class_init (BoardsPuzzlePagerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = boards_puzzle_pager_finalize;
  widget_class->grab_focus = boards_puzzle_pager_grab_focus;

  gtk_widget_class_install_action (widget_class, "pager.previous", NULL, turn_action);
  gtk_widget_class_install_action (widget_class, "pager.next", NULL, turn_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Page_Up, 0, "pager.previous", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Page_Down, 0, "pager.next", NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-puzzle-pager.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsPuzzlePager, controls);
  gtk_widget_class_bind_template_child (widget_class, BoardsPuzzlePager, range);
}

static void
boards_puzzle_pager_init (BoardsPuzzlePager *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
boards_puzzle_pager_new (BoardsPuzzleListModel *model, guint grade)
{
  BoardsPuzzlePager *self = g_object_new (BOARDS_TYPE_PUZZLE_PAGER, NULL);

  self->model = g_object_ref (model);
  self->grade = grade;
  show_page (self);

  if (boards_puzzle_list_model_get_page (model, grade).n_pages == 1)
    {
      gtk_box_remove (GTK_BOX (self), self->controls);
      gtk_widget_action_set_enabled (GTK_WIDGET (self), "pager.previous", FALSE);
      gtk_widget_action_set_enabled (GTK_WIDGET (self), "pager.next", FALSE);
    }

  return GTK_WIDGET (self);
}

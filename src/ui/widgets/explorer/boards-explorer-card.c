/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-explorer-card.h"

#include "boards-bindings.h"
#include "boards-explorer-row.h"
#include "boards-model-actions.h"
#include "boards-toggle.h"
#include "boards-widgets.h"

struct _BoardsExplorerCard
{
  GtkWidget parent_instance;

  BoardsExplorerModel *model;
  GtkBox *rows;
  GtkScrolledWindow *scroller;
  GtkSizeGroup *move_sizes;
  GtkSizeGroup *count_sizes;
};

enum
{
  PROP_MODEL = 1,
};

G_DEFINE_FINAL_TYPE (BoardsExplorerCard, boards_explorer_card, GTK_TYPE_WIDGET)

static const BoardsModelAction actions[] = {
  { "explorer.source", NULL, "source" },
  { "explorer.list-games", G_CALLBACK (boards_explorer_model_list_games) },
  { NULL },
};

static void
play (GtkWidget *widget, const char *name, GVariant *index)
{
  boards_explorer_model_play (BOARDS_EXPLORER_CARD (widget)->model, g_variant_get_uint32 (index));
}

static GtkWidget *
add_row (BoardsExplorerCard *self, guint index)
{
  GtkWidget *row = boards_explorer_row_new (self->move_sizes, self->count_sizes);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "explorer.play");
  gtk_box_append (self->rows, row);
  return row;
}

/* Rows are used again, so that the focus can stay among them from one position to the next. */
static void
show_moves (BoardsExplorerCard *self)
{
  guint n_moves = boards_explorer_model_get_n_moves (self->model);
  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->rows));
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->rows)) != NULL;

  if (had_focus && n_moves > 0)
    gtk_widget_grab_focus (row);
  else if (had_focus)
    boards_explorer_model_focus_board (self->model);

  for (guint i = 0; i < n_moves; i++, row = gtk_widget_get_next_sibling (row))
    {
      row = row != NULL ? row : add_row (self, i);
      boards_explorer_row_show_move (BOARDS_EXPLORER_ROW (row), self->model, i);
    }

  for (GtkWidget *next; row != NULL; row = next)
    {
      next = gtk_widget_get_next_sibling (row);
      gtk_box_remove (self->rows, row);
    }

  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
follow_active (BoardsExplorerCard *self)
{
  gboolean active = boards_explorer_model_get_active (self->model);

  if (!active && gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    boards_explorer_model_focus_board (self->model);
  gtk_widget_set_visible (GTK_WIDGET (self), active);
}

static void
boards_explorer_card_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_return_if_fail (id == PROP_MODEL);

  g_value_set_object (value, BOARDS_EXPLORER_CARD (object)->model);
}

static void
boards_explorer_card_set_property (GObject *object,
                                   guint id,
                                   const GValue *value,
                                   GParamSpec *pspec)
{
  BoardsExplorerCard *self = BOARDS_EXPLORER_CARD (object);

  g_return_if_fail (id == PROP_MODEL);

  if (self->model != NULL || !g_set_object (&self->model, g_value_get_object (value)))
    return;

  boards_connect_model_actions (GTK_WIDGET (self), self->model);
  boards_follow_signal (self->model, "notify::active", G_CALLBACK (follow_active), self);
  boards_follow_signal (self->model, "notify::moves", G_CALLBACK (show_moves), self);
}

static void
boards_explorer_card_dispose (GObject *object)
{
  BoardsExplorerCard *self = BOARDS_EXPLORER_CARD (object);

  if (self->model != NULL)
    g_signal_handlers_disconnect_by_data (self->model, self);
  boards_widget_remove_children (GTK_WIDGET (self));
  g_clear_object (&self->model);

  G_OBJECT_CLASS (boards_explorer_card_parent_class)->dispose (object);
}

static void
boards_explorer_card_class_init (BoardsExplorerCardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = boards_explorer_card_get_property;
  object_class->set_property = boards_explorer_card_set_property;
  object_class->dispose = boards_explorer_card_dispose;

  g_object_class_install_property (
      object_class, PROP_MODEL,
      g_param_spec_object ("model", NULL, NULL, BOARDS_TYPE_EXPLORER_MODEL,
                           G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (BOARDS_TYPE_TOGGLE);
  boards_install_model_actions (widget_class, actions);
  gtk_widget_class_install_action (widget_class, "explorer.play", "u", play);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-explorer-card.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsExplorerCard, rows);
  gtk_widget_class_bind_template_child (widget_class, BoardsExplorerCard, scroller);
  gtk_widget_class_bind_template_child (widget_class, BoardsExplorerCard, move_sizes);
  gtk_widget_class_bind_template_child (widget_class, BoardsExplorerCard, count_sizes);
  gtk_widget_class_set_css_name (widget_class, "explorer");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_explorer_card_init (BoardsExplorerCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

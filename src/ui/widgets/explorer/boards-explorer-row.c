/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-explorer-row.h"

#include "boards-score-bar.h"

struct _BoardsExplorerRow
{
  GtkButton parent_instance;

  GtkLabel *move;
  GtkLabel *count;
  BoardsScoreBar *bar;
};

G_DEFINE_FINAL_TYPE (BoardsExplorerRow, boards_explorer_row, GTK_TYPE_BUTTON)

static void
boards_explorer_row_class_init (BoardsExplorerRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (BOARDS_TYPE_SCORE_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-explorer-row.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsExplorerRow, move);
  gtk_widget_class_bind_template_child (widget_class, BoardsExplorerRow, count);
  gtk_widget_class_bind_template_child (widget_class, BoardsExplorerRow, bar);
}

static void
boards_explorer_row_init (BoardsExplorerRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
boards_explorer_row_new (GtkSizeGroup *moves, GtkSizeGroup *counts)
{
  BoardsExplorerRow *self = g_object_new (BOARDS_TYPE_EXPLORER_ROW, NULL);

  gtk_size_group_add_widget (moves, GTK_WIDGET (self->move));
  gtk_size_group_add_widget (counts, GTK_WIDGET (self->count));
  return GTK_WIDGET (self);
}

void
boards_explorer_row_show_move (BoardsExplorerRow *self, BoardsExplorerModel *model, guint index)
{
  const BoardsScore *score = boards_explorer_model_get_score (model, index);
  g_autofree char *move = boards_explorer_model_name_move (model, index);
  g_autofree char *count = g_strdup_printf ("%u", score->n_games);
  g_autofree char *description = boards_explorer_model_describe_move (model, index);

  gtk_label_set_text (self->move, move);
  gtk_label_set_text (self->count, count);
  boards_score_bar_set_score (self->bar, score);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), description);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, description,
                                  -1);
}

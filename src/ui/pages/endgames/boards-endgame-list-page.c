/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-endgame-list-page.h"

#include "boards-endgame-row.h"

struct _BoardsEndgameListPage
{
  BoardsPage parent_instance;

  GtkWidget *rows;
};

G_DEFINE_FINAL_TYPE (BoardsEndgameListPage, boards_endgame_list_page, BOARDS_TYPE_PAGE)

static void
open_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  boards_endgame_list_model_open (boards_page_get_model (widget), g_variant_get_uint32 (parameter));
}

static gboolean
boards_endgame_list_page_grab_focus (GtkWidget *widget)
{
  GtkWidget *row = gtk_widget_get_first_child (BOARDS_ENDGAME_LIST_PAGE (widget)->rows);

  for (guint i = 0; i < boards_page_model_get_cursor (boards_page_get_model (widget)) / 2; i++)
    row = gtk_widget_get_next_sibling (row);

  return row != NULL &&
         gtk_widget_grab_focus (boards_endgame_row_get_last_choice (BOARDS_ENDGAME_ROW (row)));
}

static void
boards_endgame_list_page_constructed (GObject *object)
{
  BoardsEndgameListModel *model;

  G_OBJECT_CLASS (boards_endgame_list_page_parent_class)->constructed (object);

  model = boards_page_get_model (object);
  for (guint i = 0; i < boards_rules_get_info (boards_page_model_get_rules (model))->n_endgames;
       i++)
    gtk_box_append (GTK_BOX (BOARDS_ENDGAME_LIST_PAGE (object)->rows),
                    boards_endgame_row_new (model, i));
}

static void
boards_endgame_list_page_class_init (BoardsEndgameListPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = boards_endgame_list_page_constructed;
  widget_class->grab_focus = boards_endgame_list_page_grab_focus;

  gtk_widget_class_install_action (widget_class, "endgames.open", "u", open_action);
  boards_page_class_set_template (widget_class, "boards-endgame-list-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsEndgameListPage, rows);
}

static void
boards_endgame_list_page_init (BoardsEndgameListPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

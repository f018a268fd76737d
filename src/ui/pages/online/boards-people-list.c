/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-people-list.h"

#include "boards-online-rows.h"
#include "boards-page.h"
#include "boards-people-model.h"

struct _BoardsPeopleList
{
  BoardsLobbyPartView parent_instance;

  GtkWidget *search_entry;
  BoardsOnlineRows *rows;
};

G_DEFINE_FINAL_TYPE (BoardsPeopleList, boards_people_list, BOARDS_TYPE_LOBBY_PART_VIEW)

static void
show_people (BoardsPeopleList *self)
{
  g_autoptr (GArray) rows = boards_people_model_list_rows (boards_lobby_part_view_get_model (self));

  boards_online_rows_show (self->rows, rows);
}

static void
boards_people_list_bind (BoardsLobbyPartView *view, gpointer model)
{
  BoardsPeopleList *self = BOARDS_PEOPLE_LIST (view);

  boards_bind_text (model, "search", self->search_entry);
  boards_follow_signal (model, "updated", G_CALLBACK (show_people), self);
}

static void
boards_people_list_class_init (BoardsPeopleListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BOARDS_LOBBY_PART_VIEW_CLASS (klass)->bind = boards_people_list_bind;

  boards_page_class_set_template (widget_class, "boards-people-list.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsPeopleList, search_entry);
  gtk_widget_class_bind_template_child (widget_class, BoardsPeopleList, rows);
}

static void
boards_people_list_init (BoardsPeopleList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

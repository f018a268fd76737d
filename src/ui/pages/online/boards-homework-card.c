/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-homework-card.h"

#include "boards-homework-card-model.h"
#include "boards-page.h"

struct _BoardsHomeworkCard
{
  BoardsLobbyPartView parent_instance;

  GtkWidget *open_button;
  GtkWidget *results_button;
};

G_DEFINE_FINAL_TYPE (BoardsHomeworkCard, boards_homework_card, BOARDS_TYPE_LOBBY_PART_VIEW)

static const BoardsModelAction actions[] = {
  { "homework.open", G_CALLBACK (boards_homework_card_model_open) },
  { "homework.hand-out", G_CALLBACK (boards_homework_card_model_hand_out) },
  { "homework.results", G_CALLBACK (boards_homework_card_model_show_results) },
  { NULL },
};

static void
boards_homework_card_bind (BoardsLobbyPartView *view, gpointer model)
{
  BoardsHomeworkCard *self = BOARDS_HOMEWORK_CARD (view);

  boards_bind_accessible_description (model, "summary", self->open_button);
  boards_bind_accessible_description (model, "summary", self->results_button);
}

static void
boards_homework_card_class_init (BoardsHomeworkCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BOARDS_LOBBY_PART_VIEW_CLASS (klass)->bind = boards_homework_card_bind;

  boards_install_model_actions (widget_class, actions);
  boards_page_class_set_template (widget_class, "boards-homework-card.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsHomeworkCard, open_button);
  gtk_widget_class_bind_template_child (widget_class, BoardsHomeworkCard, results_button);
}

static void
boards_homework_card_init (BoardsHomeworkCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

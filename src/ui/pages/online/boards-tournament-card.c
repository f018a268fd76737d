/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-tournament-card.h"

#include "boards-page.h"
#include "boards-tournament-card-model.h"

struct _BoardsTournamentCard
{
  BoardsLobbyPartView parent_instance;

  GtkWidget *entry_button;
  GtkWidget *open_button;
};

G_DEFINE_FINAL_TYPE (BoardsTournamentCard, boards_tournament_card, BOARDS_TYPE_LOBBY_PART_VIEW)

static const BoardsModelAction actions[] = {
  { "tournament.change-entry", G_CALLBACK (boards_tournament_card_model_change_entry) },
  { "tournament.open", G_CALLBACK (boards_tournament_card_model_open) },
  { NULL },
};

static void
boards_tournament_card_bind (BoardsLobbyPartView *view, gpointer model)
{
  BoardsTournamentCard *self = BOARDS_TOURNAMENT_CARD (view);

  boards_bind_accessible_description (model, "summary", self->entry_button);
  boards_bind_accessible_description (model, "summary", self->open_button);
}

static void
boards_tournament_card_class_init (BoardsTournamentCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BOARDS_LOBBY_PART_VIEW_CLASS (klass)->bind = boards_tournament_card_bind;

  boards_install_model_actions (widget_class, actions);
  boards_page_class_set_template (widget_class, "boards-tournament-card.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsTournamentCard, entry_button);
  gtk_widget_class_bind_template_child (widget_class, BoardsTournamentCard, open_button);
}

static void
boards_tournament_card_init (BoardsTournamentCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

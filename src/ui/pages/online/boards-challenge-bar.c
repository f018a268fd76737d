/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-challenge-bar.h"

#include "boards-challenge-model.h"
#include "boards-page.h"

struct _BoardsChallengeBar
{
  BoardsLobbyPartView parent_instance;

  GtkWidget *decline_button;
  GtkWidget *accept_button;
};

G_DEFINE_FINAL_TYPE (BoardsChallengeBar, boards_challenge_bar, BOARDS_TYPE_LOBBY_PART_VIEW)

static const BoardsModelAction actions[] = {
  { "challenge.accept", G_CALLBACK (boards_challenge_model_accept) },
  { "challenge.decline", G_CALLBACK (boards_challenge_model_decline) },
  { NULL },
};

static void
boards_challenge_bar_bind (BoardsLobbyPartView *view, gpointer model)
{
  BoardsChallengeBar *self = BOARDS_CHALLENGE_BAR (view);

  boards_bind_accessible_description (model, "text", self->decline_button);
  boards_bind_accessible_description (model, "text", self->accept_button);
}

static void
boards_challenge_bar_class_init (BoardsChallengeBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BOARDS_LOBBY_PART_VIEW_CLASS (klass)->bind = boards_challenge_bar_bind;

  boards_install_model_actions (widget_class, actions);
  boards_page_class_set_template (widget_class, "boards-challenge-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsChallengeBar, decline_button);
  gtk_widget_class_bind_template_child (widget_class, BoardsChallengeBar, accept_button);
}

static void
boards_challenge_bar_init (BoardsChallengeBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

gboolean
boards_challenge_bar_focus (BoardsChallengeBar *self)
{
  return gtk_widget_grab_focus (self->accept_button);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-online-match-page.h"

#include <glib/gi18n.h>

#include "boards-game-panel.h"
#include "boards-online-match-model.h"
#include "boards-widgets.h"

struct _BoardsOnlineMatchPage
{
  BoardsPage parent_instance;

  GtkWidget *answers;
  GtkWidget *claim_button;
};

G_DEFINE_FINAL_TYPE (BoardsOnlineMatchPage, boards_online_match_page, BOARDS_TYPE_PAGE)

static const BoardsModelAction actions[] = {
  { "game.offer-draw", G_CALLBACK (boards_online_match_model_offer_draw), "can-offer-draw" },
  { "game.accept-draw", G_CALLBACK (boards_online_match_model_accept_draw), "draw-offered",
    GDK_KEY_y, 0, N_ ("Your opponent has not offered a draw.") },
  { "game.decline-draw", G_CALLBACK (boards_online_match_model_decline_draw) },
  { "game.claim", G_CALLBACK (boards_online_match_model_claim), "can-claim", GDK_KEY_e, 0,
    N_ ("You can end the game only if your opponent does not play for a long time.") },
  { "game.resign", G_CALLBACK (boards_match_model_ask_to_resign), "playing" },
  { "game.go-on", G_CALLBACK (boards_online_match_model_go_on) },
  { "game.review", G_CALLBACK (boards_match_model_review), "can-review" },
  { "game.hint", G_CALLBACK (boards_online_match_model_refuse_help), NULL, GDK_KEY_h },
  { "game.danger", G_CALLBACK (boards_online_match_model_refuse_help), NULL, GDK_KEY_d },
  { "game.undo", G_CALLBACK (boards_online_match_model_refuse_help), NULL, GDK_KEY_z,
    GDK_CONTROL_MASK },
  { NULL },
};

static void
boards_online_match_page_class_init (BoardsOnlineMatchPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (BOARDS_TYPE_GAME_PANEL);
  boards_install_model_actions (widget_class, actions);
  boards_page_class_set_template (widget_class, "boards-online-match-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsOnlineMatchPage, answers);
  gtk_widget_class_bind_template_child (widget_class, BoardsOnlineMatchPage, claim_button);
}

static void
boards_online_match_page_init (BoardsOnlineMatchPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  boards_wrap_button_labels (self->answers);
  boards_wrap_button_labels (self->claim_button);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-local-match-page.h"

#include <glib/gi18n.h>

#include "boards-game-panel.h"
#include "boards-local-match-model.h"
#include "boards-toggle.h"

struct _BoardsLocalMatchPage
{
  BoardsPage parent_instance;
};

G_DEFINE_FINAL_TYPE (BoardsLocalMatchPage, boards_local_match_page, BOARDS_TYPE_PAGE)

static const BoardsModelAction actions[] = {
  { "game.undo", G_CALLBACK (boards_local_match_model_undo), "can-undo", GDK_KEY_z,
    GDK_CONTROL_MASK, N_ ("There is no move to undo.") },
  { "game.redo", G_CALLBACK (boards_local_match_model_redo), "can-redo", GDK_KEY_z,
    GDK_CONTROL_MASK | GDK_SHIFT_MASK, N_ ("There is no move to redo.") },
  { "game.hint", G_CALLBACK (boards_local_match_model_hint), "playing", GDK_KEY_h, 0,
    N_ ("There is no move to make now.") },
  { "game.move-now", G_CALLBACK (boards_local_match_model_move_now), "can-hurry", GDK_KEY_g, 0,
    N_ ("No Robot is thinking now.") },
  { "game.danger", NULL, "danger", GDK_KEY_d },
  { "game.offer-draw", G_CALLBACK (boards_local_match_model_offer_draw), "can-concede" },
  { "game.resign", G_CALLBACK (boards_match_model_ask_to_resign), "can-concede" },
  { "game.next-round", G_CALLBACK (boards_local_match_model_go_on), "between-rounds" },
  { "game.go-on", G_CALLBACK (boards_local_match_model_go_on), "can-review" },
  { "game.next-robot", G_CALLBACK (boards_local_match_model_play_next_robot), "has-next-robot" },
  { "game.restore", G_CALLBACK (boards_local_match_model_restore), "can-restore" },
  { "game.review", G_CALLBACK (boards_match_model_review), "can-review" },
  { NULL },
};

static void
boards_local_match_page_class_init (BoardsLocalMatchPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (BOARDS_TYPE_GAME_PANEL);
  g_type_ensure (BOARDS_TYPE_TOGGLE);
  boards_install_model_actions (widget_class, actions);
  boards_page_class_set_template (widget_class, "boards-local-match-page.ui");
}

static void
boards_local_match_page_init (BoardsLocalMatchPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-home-page.h"

#include <glib/gi18n.h>

#include "boards-columns-layout.h"
#include "boards-game-card.h"
#include "boards-registry.h"
#include "boards-widgets.h"

struct _BoardsHomePage
{
  BoardsPage parent_instance;

  GtkBox *cards;
  GtkWidget *first_card;
};

G_DEFINE_FINAL_TYPE (BoardsHomePage, boards_home_page, BOARDS_TYPE_PAGE)

static gboolean
boards_home_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (BOARDS_HOME_PAGE (widget)->first_card);
}

static void
boards_home_page_class_init (BoardsHomePageClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = boards_home_page_grab_focus;
}

static GtkWidget *
make_online_button (void)
{
  GtkWidget *button = boards_text_button_new (_ ("Play Online"), "win.online");

  gtk_widget_set_halign (button, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (button, "pill");
  gtk_widget_add_css_class (button, "play-online");

  return button;
}

static void
boards_home_page_init (BoardsHomePage *self)
{
  AdwHeaderBar *header_bar = boards_page_get_header_bar (BOARDS_PAGE (self));
  GtkBox *content = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                  GTK_ALIGN_CENTER, NULL);
  GtkWidget *viewport;

  self->cards = g_object_new (GTK_TYPE_BOX, NULL);
  gtk_widget_set_layout_manager (GTK_WIDGET (self->cards), boards_columns_layout_new ());
  gtk_widget_add_css_class (GTK_WIDGET (self->cards), "game-cards");
  gtk_box_append (content, GTK_WIDGET (self->cards));
  if (HAVE_ONLINE)
    gtk_box_append (content, make_online_button ());
  viewport = g_object_new (GTK_TYPE_VIEWPORT, "child", content, "scroll-to-focus", TRUE, NULL);

  g_object_set (self, "title", _ ("Boards"), "content",
                g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                              GTK_POLICY_NEVER, "focusable", FALSE, NULL),
                NULL);
  adw_header_bar_pack_start (header_bar,
                             boards_icon_button_new (GTK_TYPE_BUTTON, "boards-history-symbolic",
                                                     _ ("History"), "win.history"));
}

BoardsPage *
boards_home_page_new (BoardsAutosave *autosave, BoardsRules *latest)
{
  BoardsHomePage *self = g_object_new (BOARDS_TYPE_HOME_PAGE, NULL);

  for (guint i = 0; i < boards_registry_get_n_games (); i++)
    {
      BoardsRules *rules = boards_registry_get_game (i);
      g_autoptr (BoardsMatchData) unfinished = boards_autosave_dup_unfinished (autosave, rules);
      GtkWidget *card = boards_game_card_new (rules, unfinished);

      gtk_box_append (self->cards, card);
      if (i == 0 || rules == latest)
        self->first_card = card;
    }

  return BOARDS_PAGE (self);
}

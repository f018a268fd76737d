/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-home-page.h"

#include "boards-columns-layout.h"
#include "boards-drawing.h"
#include "boards-game-card.h"
#include "boards-registry.h"
#include "boards-settings.h"
#include "boards-widgets.h"
#include "boards-width-bin.h"

#define MIN_CARD_WIDTH 340
#define MAX_CARD_WIDTH 600
#define CARD_GAP 12

struct _BoardsHomePage
{
  BoardsPage parent_instance;

  BoardsWidthBin *bin;
  GtkWidget *cards;
  GtkWidget *homework_button;
  GtkWidget *online_button;
};

G_DEFINE_FINAL_TYPE (BoardsHomePage, boards_home_page, BOARDS_TYPE_PAGE)

static void
on_card_entered (BoardsHomePage *self, GtkEventController *focus)
{
  BoardsGameCard *card = BOARDS_GAME_CARD (gtk_event_controller_get_widget (focus));

  boards_page_model_set_cursor (boards_page_get_model (self),
                                boards_registry_get_index (boards_game_card_get_rules (card)));
}

static gboolean
boards_home_page_grab_focus (GtkWidget *widget)
{
  GtkWidget *card = gtk_widget_get_first_child (BOARDS_HOME_PAGE (widget)->cards);

  for (guint i = boards_page_model_get_cursor (boards_page_get_model (widget)); i > 0; i--)
    card = gtk_widget_get_next_sibling (card);
  return gtk_widget_grab_focus (card);
}

static void
boards_home_page_constructed (GObject *object)
{
  BoardsHomePage *self = BOARDS_HOME_PAGE (object);
  BoardsNavigator *navigator = boards_page_model_get_navigator (boards_page_get_model (self));

  G_OBJECT_CLASS (boards_home_page_parent_class)->constructed (object);

  for (guint i = 0; i < boards_registry_get_n_games (); i++)
    {
      g_autoptr (BoardsGameCardModel) model =
          boards_game_card_model_new (navigator, boards_registry_get_game (i));
      GtkWidget *card = boards_game_card_new (model);
      GtkEventController *focus = gtk_event_controller_focus_new ();

      g_signal_connect_swapped (focus, "enter", G_CALLBACK (on_card_entered), self);
      gtk_widget_add_controller (card, focus);
      g_object_bind_property (self->bin, "narrow", card, "narrow", G_BINDING_DEFAULT);
      gtk_box_append (GTK_BOX (self->cards), card);
    }
}

static void
boards_home_page_class_init (BoardsHomePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = boards_home_page_constructed;
  widget_class->grab_focus = boards_home_page_grab_focus;

  g_type_ensure (BOARDS_TYPE_DRAWING);
  g_type_ensure (BOARDS_TYPE_WIDTH_BIN);
  boards_page_class_set_template (widget_class, "boards-home-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsHomePage, bin);
  gtk_widget_class_bind_template_child (widget_class, BoardsHomePage, cards);
  gtk_widget_class_bind_template_child (widget_class, BoardsHomePage, homework_button);
  gtk_widget_class_bind_template_child (widget_class, BoardsHomePage, online_button);
}

static void
boards_home_page_init (BoardsHomePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (
      self->cards, boards_columns_layout_new (MIN_CARD_WIDTH, MAX_CARD_WIDTH, CARD_GAP));
  g_settings_bind (boards_settings_get (), "has-homework", self->homework_button, "visible",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY);
  boards_wrap_button_labels (self->homework_button);
  gtk_widget_set_visible (self->online_button, HAVE_ONLINE);
  boards_wrap_button_labels (self->online_button);
}

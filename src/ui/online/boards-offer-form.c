/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-offer-form.h"

#include <glib/gi18n.h>

#include "boards-drop-down.h"
#include "boards-registry.h"
#include "boards-settings.h"

struct _BoardsOfferForm
{
  GtkGrid parent_instance;

  GtkDropDown *game;
  GtkDropDown *clock;
  GtkWidget *clock_label;
};

G_DEFINE_FINAL_TYPE (BoardsOfferForm, boards_offer_form, GTK_TYPE_GRID)

static BoardsRules *
get_rules (BoardsOfferForm *self)
{
  return boards_registry_get_game (gtk_drop_down_get_selected (self->game));
}

static gboolean
has_clock (BoardsOfferForm *self)
{
  return boards_rules_get_info (get_rules (self))->competitive;
}

static void
show_clock (BoardsOfferForm *self)
{
  gtk_widget_set_visible (self->clock_label, has_clock (self));
  gtk_widget_set_visible (GTK_WIDGET (self->clock), has_clock (self));
}

static void
on_chosen (BoardsOfferForm *self)
{
  g_autofree char *clock = boards_time_control_format (boards_drop_down_get_clock (self->clock));

  g_settings_set_string (boards_settings_get (), "online-game",
                         boards_rules_get_info (get_rules (self))->id);
  g_settings_set_string (boards_settings_get (), "online-clock", clock);
  show_clock (self);
}

/* Returns the label. */
static GtkWidget *
add_row (BoardsOfferForm *self, int row, const char *title, GtkDropDown *drop_down)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL);

  gtk_grid_attach (GTK_GRID (self), label, 0, row, 1, 1);
  gtk_grid_attach (GTK_GRID (self), GTK_WIDGET (drop_down), 1, row, 1, 1);
  g_signal_connect_object (drop_down, "notify::selected", G_CALLBACK (on_chosen), self,
                           G_CONNECT_SWAPPED);

  return label;
}

static void
boards_offer_form_class_init (BoardsOfferFormClass *klass)
{
}

static void
boards_offer_form_init (BoardsOfferForm *self)
{
  g_autofree char *game = g_settings_get_string (boards_settings_get (), "online-game");
  g_autofree char *clock = g_settings_get_string (boards_settings_get (), "online-clock");
  GtkStringList *names = gtk_string_list_new (NULL);
  guint selected = 0;

  for (guint i = 0; i < boards_registry_get_n_games (); i++)
    {
      const BoardsGameInfo *info = boards_rules_get_info (boards_registry_get_game (i));

      gtk_string_list_append (names, _ (info->name));
      if (g_str_equal (info->id, game))
        selected = i;
    }

  g_object_set (self, "row-spacing", 6, "column-spacing", 12, NULL);
  self->game = boards_drop_down_new (_ ("Game"), names, selected);
  self->clock = boards_drop_down_new_for_clocks (boards_time_control_parse (clock));
  add_row (self, 0, _ ("Game"), self->game);
  self->clock_label = add_row (self, 1, _ ("Clock"), self->clock);
  show_clock (self);
}

BoardsRequest
boards_offer_form_make_request (BoardsOfferForm *self, BoardsRequestKind kind)
{
  BoardsRequest request = { kind, .rules = get_rules (self) };

  if (has_clock (self))
    request.control = boards_drop_down_get_clock (self->clock);

  return request;
}

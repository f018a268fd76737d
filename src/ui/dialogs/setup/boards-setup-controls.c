/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-setup-controls.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "boards-bindings.h"
#include "boards-drop-down.h"
#include "boards-speech.h"
#include "boards-widgets.h"

struct _BoardsSetupControls
{
  GtkGrid parent_instance;

  AdwBin *game;
  AdwBin *opponent;
  AdwBin *side;
  AdwBin *clock;
  AdwBin *minutes;
  AdwBin *increment;
  AdwBin *opening;
  AdwBin *number;
  GtkLabel *about_opening;

  BoardsSetupModel *model;
};

G_DEFINE_FINAL_TYPE (BoardsSetupControls, boards_setup_controls, GTK_TYPE_GRID)

/* Takes the names. */
static void
add_list (BoardsSetupControls *self,
          AdwBin *bin,
          const char *title,
          GStrv names,
          const char *property)
{
  GtkWidget *list = gtk_drop_down_new (NULL, NULL);

  boards_drop_down_bind (GTK_DROP_DOWN (list), title, (const char *const *) names, self->model,
                         property);
  adw_bin_set_child (bin, list);
  g_strfreev (names);
}

/* GTK takes a typed number only when the focus leaves, which Ctrl+N does not wait for. */
static void
on_number_typed (GtkSpinButton *button)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (button));
  double min, max;

  gtk_spin_button_get_range (button, &min, &max);
  if ((text[0] != '0' || text[1] == '\0') &&
      g_ascii_string_to_unsigned (text, 10, min, max, NULL, NULL))
    gtk_spin_button_update (button);
}

static void
on_number_activated (GtkWidget *button)
{
  gtk_widget_activate_default (button);
}

/* GTK 4.8 shows the minus and the plus to a screen reader, though neither takes the focus. */
static void
prepare_part (gpointer widget, gpointer button)
{
  if (GTK_IS_BUTTON (widget) &&
      gtk_accessible_get_accessible_role (widget) == GTK_ACCESSIBLE_ROLE_BUTTON)
    g_object_set (widget, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  else if (GTK_IS_TEXT (widget))
    g_signal_connect_swapped (widget, "activate", G_CALLBACK (on_number_activated), button);
}

static GtkSpinButton *
add_number (BoardsSetupControls *self, AdwBin *bin, const char *title, const char *property)
{
  GtkSpinButton *button =
      g_object_new (GTK_TYPE_SPIN_BUTTON, "numeric", TRUE, "width-chars", 4, NULL);
  GParamSpecUInt *range =
      G_PARAM_SPEC_UINT (g_object_class_find_property (G_OBJECT_GET_CLASS (self->model), property));

  gtk_spin_button_set_range (button, range->minimum, range->maximum);
  gtk_spin_button_set_increments (button, 1, 10);
  g_object_bind_property (self->model, property, button, "value",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  g_signal_connect (button, "changed", G_CALLBACK (on_number_typed), NULL);
  boards_set_accessible_name (GTK_WIDGET (button), title);
  boards_widget_foreach (GTK_WIDGET (button), prepare_part, button);
  adw_bin_set_child (bin, GTK_WIDGET (button));
  return button;
}

static void
add_sides (BoardsSetupControls *self)
{
  add_list (self, self->side, _ ("Your Side"), boards_setup_model_list_sides (self->model), "side");
  g_object_bind_property (self->model, "against-robot", adw_bin_get_child (self->side), "sensitive",
                          G_BINDING_SYNC_CREATE);
}

static void
add_opening_number (BoardsSetupControls *self)
{
  GtkSpinButton *button = add_number (self, self->number, _ ("Number"), "number");

  g_object_bind_property (self->model, "last-number", gtk_spin_button_get_adjustment (button),
                          "upper", G_BINDING_SYNC_CREATE);
  boards_bind_accessible_description (self->model, "about-opening", button);
}

/* Most controls are hidden at first and all are slow to make, so each is made when it is shown. */
static void
fill_bin (BoardsSetupControls *self, GParamSpec *pspec, AdwBin *bin)
{
  BoardsSetupModel *model = self->model;

  if (!gtk_widget_get_visible (GTK_WIDGET (bin)) || adw_bin_get_child (bin) != NULL)
    return;

  if (bin == self->game)
    add_list (self, bin, _ ("Game"), boards_setup_model_list_games (model), "game");
  else if (bin == self->opponent)
    add_list (self, bin, _ ("Opponent"), boards_setup_model_list_opponents (model), "opponent");
  else if (bin == self->side)
    add_sides (self);
  else if (bin == self->clock)
    add_list (self, bin, _ ("Clock"), boards_setup_model_list_clocks (model), "clock");
  else if (bin == self->minutes)
    add_number (self, bin, _ ("Minutes"), "minutes");
  else if (bin == self->increment)
    add_number (self, bin, _ ("Extra Seconds per Move"), "increment");
  else if (bin == self->opening)
    add_list (self, bin, _ ("Opening"), boards_setup_model_list_openings (model), "opening");
  else
    add_opening_number (self);
}

static void
show_if (BoardsSetupControls *self, AdwBin *bin, const char *property)
{
  g_object_bind_property (self->model, property, bin, "visible", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (bin, "notify::visible", G_CALLBACK (fill_bin), self, G_CONNECT_SWAPPED);
  fill_bin (self, NULL, bin);
}

/* Each game has its own openings, and a drop-down is filled only once. */
static void
replace_openings (BoardsSetupControls *self)
{
  adw_bin_set_child (self->opening, NULL);
  fill_bin (self, NULL, self->opening);
}

static void
describe_opening (BoardsSetupControls *self)
{
  g_autofree char *text = NULL;

  g_object_get (self->model, "about-opening", &text, NULL);
  boards_label_show_text (self->about_opening, text);
  if (text != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    boards_speak (GTK_WIDGET (self), text);
}

static void
boards_setup_controls_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), BOARDS_TYPE_SETUP_CONTROLS);
  g_clear_object (&BOARDS_SETUP_CONTROLS (object)->model);

  G_OBJECT_CLASS (boards_setup_controls_parent_class)->dispose (object);
}

static void
boards_setup_controls_class_init (BoardsSetupControlsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = boards_setup_controls_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-setup-controls.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsSetupControls, game);
  gtk_widget_class_bind_template_child (widget_class, BoardsSetupControls, opponent);
  gtk_widget_class_bind_template_child (widget_class, BoardsSetupControls, side);
  gtk_widget_class_bind_template_child (widget_class, BoardsSetupControls, clock);
  gtk_widget_class_bind_template_child (widget_class, BoardsSetupControls, minutes);
  gtk_widget_class_bind_template_child (widget_class, BoardsSetupControls, increment);
  gtk_widget_class_bind_template_child (widget_class, BoardsSetupControls, opening);
  gtk_widget_class_bind_template_child (widget_class, BoardsSetupControls, number);
  gtk_widget_class_bind_template_child (widget_class, BoardsSetupControls, about_opening);
}

static void
boards_setup_controls_init (BoardsSetupControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
boards_setup_controls_new (BoardsSetupModel *model)
{
  BoardsSetupControls *self;

  g_return_val_if_fail (BOARDS_IS_SETUP_MODEL (model), NULL);

  self = g_object_new (BOARDS_TYPE_SETUP_CONTROLS, NULL);
  self->model = g_object_ref (model);

  g_signal_connect_object (model, "notify::game", G_CALLBACK (replace_openings), self,
                           G_CONNECT_SWAPPED);
  boards_follow_signal (model, "notify::about-opening", G_CALLBACK (describe_opening), self);

  show_if (self, self->game, "asks-game");
  show_if (self, self->opponent, "asks-opponent");
  show_if (self, self->side, "asks-side");
  show_if (self, self->clock, "asks-clock");
  show_if (self, self->minutes, "asks-minutes");
  show_if (self, self->increment, "asks-minutes");
  show_if (self, self->opening, "asks-opening");
  show_if (self, self->number, "asks-number");
  return GTK_WIDGET (self);
}

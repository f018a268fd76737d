/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-player-bar.h"

#include "boards-captures.h"
#include "boards-drawing.h"
#include "boards-speech.h"
#include "boards-widgets.h"
#include "boards-wording.h"

#define LOW_SECONDS 20
#define PICTURE_SIZE 60
#define COMPACT_PICTURE_SIZE 32

struct _BoardsPlayerBar
{
  GtkWidget parent_instance;

  GtkWidget *picture;
  GtkWidget *middle;
  GtkLabel *name;
  BoardsCaptures *captures;
  GtkWidget *dial; /* NULL until there is a clock */
  GtkLabel *time;

  BoardsRules *rules;
  BoardsSide side;
  BoardsClock *clock; /* The target of `clock_signals` */
  GSignalGroup *clock_signals;
};

G_DEFINE_FINAL_TYPE (BoardsPlayerBar, boards_player_bar, GTK_TYPE_WIDGET)

static void
show_time (BoardsPlayerBar *self)
{
  guint left = (boards_clock_get_left (self->clock, self->side) + 999) / 1000;
  g_autofree char *digits = g_strdup_printf ("%u:%02u", left / 60, left % 60);
  g_autofree char *words = boards_describe_time (self->rules, self->clock, self->side);

  gtk_label_set_text (self->time, digits);
  boards_set_accessible_name (self->dial, words);
  boards_widget_set_css_class (self->dial, "running",
                               boards_clock_is_running (self->clock, self->side));
  boards_widget_set_css_class (self->dial, "low", left < LOW_SECONDS);
}

static void
show_clock (BoardsPlayerBar *self, BoardsClock *clock)
{
  self->clock = clock;
  g_signal_group_set_target (self->clock_signals, clock);
  if (clock == NULL)
    return;

  if (self->dial == NULL)
    {
      self->dial = g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_TIMER,
                                 "valign", GTK_ALIGN_CENTER, NULL);
      self->time = GTK_LABEL (gtk_label_new (NULL));
      gtk_widget_add_css_class (self->dial, "dial");
      gtk_box_append (GTK_BOX (self->dial), GTK_WIDGET (self->time));
      gtk_widget_set_parent (self->dial, GTK_WIDGET (self));
    }

  show_time (self);
}

static void
boards_player_bar_dispose (GObject *object)
{
  g_clear_object (&BOARDS_PLAYER_BAR (object)->clock_signals);
  boards_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (boards_player_bar_parent_class)->dispose (object);
}

static void
boards_player_bar_class_init (BoardsPlayerBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = boards_player_bar_dispose;

  gtk_widget_class_set_css_name (widget_class, "playerbar");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_player_bar_init (BoardsPlayerBar *self)
{
  self->picture = boards_drawing_new (NULL, 0);
  self->middle = g_object_new (GTK_TYPE_BOX, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  self->name = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                             PANGO_WRAP_WORD_CHAR, NULL);
  self->captures = g_object_new (BOARDS_TYPE_CAPTURES, "hexpand", TRUE, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (self->name), "heading");
  gtk_box_append (GTK_BOX (self->middle), GTK_WIDGET (self->name));
  gtk_box_append (GTK_BOX (self->middle), GTK_WIDGET (self->captures));
  gtk_widget_set_parent (self->picture, GTK_WIDGET (self));
  gtk_widget_set_parent (self->middle, GTK_WIDGET (self));
  boards_player_bar_set_compact (self, TRUE);

  self->clock_signals = g_signal_group_new (BOARDS_TYPE_CLOCK);
  g_signal_group_connect_swapped (self->clock_signals, "tick", G_CALLBACK (show_time), self);
}

void
boards_player_bar_show (BoardsPlayerBar *self, BoardsGameModel *model, BoardsSide side)
{
  BoardsStatus player;
  gboolean has_player;

  g_return_if_fail (BOARDS_IS_PLAYER_BAR (self) && BOARDS_IS_GAME_MODEL (model));

  has_player = boards_game_model_dup_player (model, side, &player);
  gtk_widget_set_visible (GTK_WIDGET (self), has_player);
  if (!has_player)
    return;

  self->rules = boards_page_model_get_rules (model);
  self->side = side;
  boards_drawing_set_art (BOARDS_DRAWING (self->picture), player.art);
  gtk_label_set_text (self->name, player.heading);
  boards_captures_show (self->captures, boards_game_model_get_game (model), side);
  show_clock (self, boards_game_model_get_clock (model));

  g_free (player.art);
  g_free (player.heading);
}

void
boards_player_bar_set_compact (BoardsPlayerBar *self, gboolean compact)
{
  g_return_if_fail (BOARDS_IS_PLAYER_BAR (self));

  g_object_set (self->picture, "size", compact ? COMPACT_PICTURE_SIZE : PICTURE_SIZE, NULL);
  g_object_set (self->middle, "orientation",
                compact ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, "spacing",
                compact ? 8 : 2, NULL);
  boards_widget_set_css_class (GTK_WIDGET (self), "large", !compact);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-game-card.h"

#include <glib/gi18n.h>

#include "boards-art-names.h"
#include "boards-best-stars.h"
#include "boards-board.h"
#include "boards-clock-choices.h"
#include "boards-drawing.h"
#include "boards-drop-down.h"
#include "boards-focus.h"
#include "boards-help-window.h"
#include "boards-page.h"
#include "boards-reading.h"
#include "boards-speech.h"
#include "boards-stars.h"
#include "boards-widgets.h"

#define STAR_SIZE 20
#define MASCOT_SIZE 62

struct _BoardsGameCard
{
  GtkWidget parent_instance;

  BoardsBoard *preview;
  GtkBox *mascots;
  GtkDropDown *opponent;
  GtkDropDown *side;
  GtkDropDown *clock;
  GtkDropDown *opening;
  GtkWidget *best;
  GtkBox *best_rows;
  GtkWidget *play_button;
  GtkWidget *continue_button;
  GtkWidget *puzzles_button;

  BoardsGameCardModel *model;
};

enum
{
  PROP_MODEL = 1
};

G_DEFINE_FINAL_TYPE (BoardsGameCard, boards_game_card, GTK_TYPE_WIDGET)

static const BoardsModelAction actions[] = {
  { "card.continue", G_CALLBACK (boards_game_card_model_continue) },
  { "card.play", G_CALLBACK (boards_game_card_model_play) },
  { "card.puzzles", G_CALLBACK (boards_game_card_model_open_puzzles) },
  { NULL },
};

static void
show_best_stars (BoardsGameCard *self)
{
  BoardsRules *rules = boards_game_card_get_rules (self);
  const BoardsGameInfo *info = boards_rules_get_info (rules);
  guint possible = info->max_stars * info->n_rounds;

  boards_widget_remove_children (GTK_WIDGET (self->best_rows));
  gtk_widget_set_visible (self->best, possible > 0);

  for (guint i = 0; possible > 0 && i < info->n_levels; i++)
    {
      const char *robot = _ (info->levels[i].robot_name);
      guint best = MIN (boards_best_stars_get (rules, &info->levels[i]), possible);
      g_autofree char *count = boards_stars_describe (best, possible);
      g_autofree char *name = g_strdup_printf ("%s: %s", robot, count);
      GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
      GtkWidget *stars = boards_stars_new (STAR_SIZE);

      boards_stars_set (BOARDS_STARS (stars), best, possible);
      boards_set_accessible_name (stars, name);
      gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "label", robot, "xalign", 0.0,
                                                   "wrap", TRUE, "hexpand", TRUE, NULL));
      gtk_box_append (GTK_BOX (row), stars);
      gtk_box_append (self->best_rows, row);
    }
}

static void
show_preview (BoardsGameCard *self)
{
  BoardsRules *rules = boards_game_card_get_rules (self);
  g_autofree char *text = NULL;
  g_autofree char *description = NULL;
  BoardsPosition position;

  g_object_get (self->model, "preview", &text, NULL);
  if (!boards_rules_parse_position (rules, text, &position, NULL))
    g_return_if_reached ();

  description = boards_describe_position (rules, &position);
  boards_board_set_position (self->preview, rules, &position);
  boards_set_accessible_name (GTK_WIDGET (self->preview), boards_name_board (rules));
  boards_set_accessible_description (GTK_WIDGET (self->preview), description);
}

static void
bind_choices (BoardsGameCard *self, BoardsRules *rules)
{
  const BoardsGameInfo *info = boards_rules_get_info (rules);
  g_auto (GStrv) opponents = boards_game_card_model_list_opponents (self->model);
  g_auto (GStrv) clocks = boards_clock_choices_list ();
  const char *sides[] = { boards_name_side (rules, BOARDS_WHITE),
                          boards_name_side (rules, BOARDS_BLACK), NULL };
  const char *openings[] = { C_ ("opening", "Free"), C_ ("opening", "3 Random Moves"), NULL };

  boards_drop_down_bind (self->opponent, _ ("Opponent"), (const char *const *) opponents,
                         self->model, "opponent");
  boards_bind_accessible_description (self->model, "about-opponent", self->opponent);
  boards_bind_accessible_description (self->model, "about-opponent",
                                      gtk_widget_get_first_child (GTK_WIDGET (self->opponent)));
  boards_drop_down_bind (self->side, _ ("Your Side"), sides, self->model, "side");
  boards_drop_down_bind (self->clock, _ ("Clock"), (const char *const *) clocks, self->model,
                         "clock");
  boards_drop_down_bind (self->opening, _ ("Opening"), openings, self->model, "opening");
  gtk_widget_set_visible (GTK_WIDGET (self->side), info->n_rounds == 1);
  gtk_widget_set_visible (GTK_WIDGET (self->clock), info->competitive);
  gtk_widget_set_visible (GTK_WIDGET (self->opening), info->openings != NULL);
}

static void
help_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  boards_help_present (GTK_WINDOW (gtk_widget_get_root (widget)),
                       boards_game_card_get_rules (BOARDS_GAME_CARD (widget)));
}

static gboolean
boards_game_card_grab_focus (GtkWidget *widget)
{
  BoardsGameCard *self = BOARDS_GAME_CARD (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (self->play_button) ? self->play_button
                                                                           : self->continue_button);
}

static void
boards_game_card_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_MODEL)
    g_value_set_object (value, BOARDS_GAME_CARD (object)->model);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_game_card_dispose (GObject *object)
{
  boards_widget_remove_children (GTK_WIDGET (object));
  g_clear_object (&BOARDS_GAME_CARD (object)->model);

  G_OBJECT_CLASS (boards_game_card_parent_class)->dispose (object);
}

static void
boards_game_card_class_init (BoardsGameCardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = boards_game_card_get_property;
  object_class->dispose = boards_game_card_dispose;
  widget_class->focus = boards_focus_children_in_order;
  widget_class->grab_focus = boards_game_card_grab_focus;

  g_object_class_install_property (object_class, PROP_MODEL,
                                   g_param_spec_object ("model", NULL, NULL,
                                                        BOARDS_TYPE_GAME_CARD_MODEL,
                                                        BOARDS_PARAM_READABLE));

  boards_install_model_actions (widget_class, actions);
  gtk_widget_class_install_action (widget_class, "card.help", NULL, help_action);

  g_type_ensure (BOARDS_TYPE_BOARD);
  g_type_ensure (BOARDS_TYPE_DRAWING);
  boards_page_class_set_template (widget_class, "boards-game-card.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsGameCard, preview);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameCard, mascots);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameCard, opponent);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameCard, side);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameCard, clock);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameCard, opening);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameCard, best);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameCard, best_rows);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameCard, play_button);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameCard, continue_button);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameCard, puzzles_button);
  gtk_widget_class_set_css_name (widget_class, "gamecard");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_game_card_init (BoardsGameCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  boards_board_force_coordinates (self->preview, FALSE);
}

GtkWidget *
boards_game_card_new (BoardsGameCardModel *model)
{
  BoardsGameCard *self = g_object_new (BOARDS_TYPE_GAME_CARD, NULL);
  BoardsRules *rules = boards_game_card_model_get_rules (model);

  self->model = g_object_ref (model);
  g_object_notify (G_OBJECT (self), "model");
  boards_connect_model_actions (GTK_WIDGET (self), model);
  bind_choices (self, rules);
  gtk_widget_set_visible (self->puzzles_button, boards_rules_get_info (rules)->n_puzzles > 0);
  for (BoardsSide side = 0; side < BOARDS_N_SIDES; side++)
    {
      g_autofree char *art = boards_art_name_side (rules, side);

      gtk_box_append (self->mascots, boards_drawing_new (art, MASCOT_SIZE));
    }

  boards_follow_signal (model, "notify::preview", G_CALLBACK (show_preview), self);
  boards_follow_signal (model, "notify::description", G_CALLBACK (show_best_stars), self);
  boards_bind_accessible_name (model, "title", self);
  /* The stars are not a Tab stop, so the buttons tell of them. */
  boards_bind_accessible_description (model, "description", self->play_button);
  boards_bind_accessible_description (model, "description", self->continue_button);
  boards_bind_accessible_description (model, "puzzle-description", self->puzzles_button);
  return GTK_WIDGET (self);
}

BoardsRules *
boards_game_card_get_rules (BoardsGameCard *self)
{
  return boards_game_card_model_get_rules (self->model);
}

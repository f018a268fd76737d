/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-game-card.h"

#include <glib/gi18n.h>

#include "boards-art-names.h"
#include "boards-board.h"
#include "boards-drawing.h"
#include "boards-drop-down.h"
#include "boards-focus.h"
#include "boards-help-window.h"
#include "boards-page.h"
#include "boards-reading.h"
#include "boards-setup-controls.h"
#include "boards-speech.h"
#include "boards-stars.h"
#include "boards-text.h"
#include "boards-tile.h"
#include "boards-toggle.h"
#include "boards-widgets.h"

#define STAR_SIZE 22
#define BEST_FACE_SIZE 32

typedef struct
{
  int mascot, tile, face;
} Sizes;

static const Sizes narrow_sizes = { 34, 56, 36 };
static const Sizes wide_sizes = { 44, 76, 44 };

struct _BoardsGameCard
{
  GtkWidget parent_instance;

  BoardsBoard *preview;
  GtkWidget *heading;
  GtkWidget *mascots;
  GtkWidget *options_button;
  GtkWidget *tiles;
  GtkWidget *faces;
  AdwBin *partner;
  GtkWidget *options;
  GtkWidget *endgames_button;
  GtkWidget *more_buttons;
  GtkWidget *best;
  GtkBox *best_rows;
  GtkWidget *learn_button;
  GtkWidget *play_button;
  GtkWidget *continue_button;
  GtkWidget *puzzles_button;

  BoardsGameCardModel *model;
  gboolean narrow;
  gboolean options_open;
};

enum
{
  PROP_MODEL = 1,
  PROP_NARROW,
  PROP_OPTIONS_OPEN,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsGameCard, boards_game_card, GTK_TYPE_WIDGET)

static const BoardsModelAction actions[] = {
  { "card.continue", G_CALLBACK (boards_game_card_model_continue) },
  { "card.endgames", G_CALLBACK (boards_game_card_model_open_endgames) },
  { "card.enter-game", G_CALLBACK (boards_game_card_model_enter_game) },
  { "card.learn", G_CALLBACK (boards_game_card_model_open_course) },
  { "card.opponent", NULL, "opponent" },
  { "card.play", G_CALLBACK (boards_game_card_model_play) },
  { "card.puzzles", G_CALLBACK (boards_game_card_model_open_puzzles) },
  { NULL },
};

static void
set_picture_size (gpointer widget, gpointer size)
{
  if (BOARDS_IS_TILE (widget))
    g_object_set (widget, "size", *(const int *) size, NULL);
}

static void
adapt (BoardsGameCard *self)
{
  const BoardsGameInfo *info = boards_rules_get_info (boards_game_card_get_rules (self));
  Sizes sizes = self->narrow ? narrow_sizes : wide_sizes;
  gboolean has_options =
      boards_setup_model_has_choices (boards_game_card_model_get_choices (self->model));

  boards_widget_set_css_class (GTK_WIDGET (self), "wide", !self->narrow);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->heading), self->narrow
                                                                      ? GTK_ORIENTATION_HORIZONTAL
                                                                      : GTK_ORIENTATION_VERTICAL);
  for (GtkWidget *mascot = gtk_widget_get_first_child (self->mascots); mascot != NULL;
       mascot = gtk_widget_get_next_sibling (mascot))
    g_object_set (mascot, "size", sizes.mascot, NULL);
  boards_widget_foreach (self->tiles, set_picture_size, &sizes.tile);
  boards_widget_foreach (self->faces, set_picture_size, &sizes.face);

  gtk_widget_set_visible (self->options_button, has_options && self->narrow);
  gtk_widget_set_visible (self->options, has_options && (!self->narrow || self->options_open));
  gtk_widget_set_visible (self->more_buttons, !self->narrow || self->options_open);
  gtk_widget_set_visible (self->endgames_button, info->n_endgames > 0);
  gtk_widget_set_visible (self->best, info->max_stars > 0 && !self->narrow);
}

static void
add_faces (BoardsGameCard *self)
{
  const BoardsGameInfo *info = boards_rules_get_info (boards_game_card_get_rules (self));

  for (guint i = 0; i <= info->n_levels; i++)
    {
      g_auto (BoardsSummary) opponent = boards_game_card_model_summarize_opponent (self->model, i);
      GtkWidget *face = boards_toggle_new_choice ("card.opponent", i);

      gtk_button_set_child (GTK_BUTTON (face),
                            g_object_new (BOARDS_TYPE_TILE, "art", opponent.art, "count-art",
                                          info->max_stars > 0 ? "stars/star" : "prizes/medal",
                                          NULL));
      gtk_widget_set_tooltip_text (face, opponent.title);
      gtk_widget_add_css_class (face, "flat");
      gtk_box_append (GTK_BOX (self->faces), face);
    }
}

static void
add_best_row (BoardsGameCard *self, const BoardsSummary *robot)
{
  g_autofree char *count = boards_stars_describe (robot->stars, robot->possible_stars);
  g_autofree char *name = g_strdup_printf ("%s: %s", robot->title, count);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *stars = boards_stars_new (STAR_SIZE);

  boards_stars_set (BOARDS_STARS (stars), robot->stars, robot->possible_stars);
  boards_set_accessible_name (stars, name);
  gtk_box_append (GTK_BOX (row), boards_drawing_new (robot->art, BEST_FACE_SIZE));
  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "label", robot->title, "xalign", 0.0,
                                               "wrap", TRUE, "hexpand", TRUE, NULL));
  gtk_box_append (GTK_BOX (row), stars);
  gtk_box_append (self->best_rows, row);
}

static void
show_winnings (BoardsGameCard *self)
{
  GtkWidget *face = gtk_widget_get_first_child (self->faces);

  boards_widget_remove_children (GTK_WIDGET (self->best_rows));
  for (guint i = 0; face != NULL; i++, face = gtk_widget_get_next_sibling (face))
    {
      g_auto (BoardsSummary) opponent = boards_game_card_model_summarize_opponent (self->model, i);
      g_autoptr (GString) description = g_string_new (opponent.detail);

      boards_text_append_sentence (description, opponent.result);
      boards_set_accessible_description (face, description->str);
      g_object_set (gtk_button_get_child (GTK_BUTTON (face)), "count", opponent.stars, NULL);
      if (opponent.possible_stars > 0)
        add_best_row (self, &opponent);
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
add_partners (BoardsGameCard *self)
{
  g_auto (GStrv) partners = NULL;
  gboolean asks_partner;
  GtkWidget *list;

  g_object_get (self->model, "asks-partner", &asks_partner, NULL);
  if (!asks_partner || adw_bin_get_child (self->partner) != NULL)
    return;

  partners = boards_game_card_model_list_partners (self->model);
  list = gtk_drop_down_new (NULL, NULL);
  boards_drop_down_bind (GTK_DROP_DOWN (list), _ ("Second Player"), (const char *const *) partners,
                         self->model, "partner");
  adw_bin_set_child (self->partner, list);
}

static void
bind_choices (BoardsGameCard *self)
{
  BoardsSetupModel *choices = boards_game_card_model_get_choices (self->model);

  boards_follow_signal (self->model, "notify::asks-partner", G_CALLBACK (add_partners), self);
  if (boards_setup_model_has_choices (choices))
    adw_bin_set_child (ADW_BIN (self->options), boards_setup_controls_new (choices));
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
  else if (id == PROP_NARROW)
    g_value_set_boolean (value, BOARDS_GAME_CARD (object)->narrow);
  else if (id == PROP_OPTIONS_OPEN)
    g_value_set_boolean (value, BOARDS_GAME_CARD (object)->options_open);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_game_card_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BoardsGameCard *self = BOARDS_GAME_CARD (object);

  if (id == PROP_NARROW)
    self->narrow = g_value_get_boolean (value);
  else if (id == PROP_OPTIONS_OPEN)
    self->options_open = g_value_get_boolean (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  adapt (self);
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
  object_class->set_property = boards_game_card_set_property;
  object_class->dispose = boards_game_card_dispose;
  widget_class->focus = boards_focus_children_in_order;
  widget_class->grab_focus = boards_game_card_grab_focus;

  properties[PROP_MODEL] =
      g_param_spec_object ("model", NULL, NULL, BOARDS_TYPE_GAME_CARD_MODEL, BOARDS_PARAM_READABLE);
  properties[PROP_NARROW] =
      g_param_spec_boolean ("narrow", NULL, NULL, TRUE, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  properties[PROP_OPTIONS_OPEN] = g_param_spec_boolean ("options-open", NULL, NULL, FALSE,
                                                        G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  boards_install_model_actions (widget_class, actions);
  gtk_widget_class_install_action (widget_class, "card.help", NULL, help_action);
  gtk_widget_class_install_property_action (widget_class, "card.options", "options-open");

  g_type_ensure (BOARDS_TYPE_BOARD);
  g_type_ensure (BOARDS_TYPE_DRAWING);
  g_type_ensure (BOARDS_TYPE_TILE);
  g_type_ensure (BOARDS_TYPE_TOGGLE);
  boards_page_class_set_template (widget_class, "boards-game-card.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsGameCard, preview);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameCard, mascots);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameCard, heading);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameCard, options_button);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameCard, tiles);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameCard, faces);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameCard, partner);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameCard, options);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameCard, learn_button);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameCard, endgames_button);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameCard, more_buttons);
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
  self->narrow = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  boards_wrap_button_labels (self->more_buttons);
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
  bind_choices (self);
  gtk_widget_set_visible (self->puzzles_button, boards_rules_get_info (rules)->n_puzzles > 0);
  for (BoardsSide side = 0; side < BOARDS_N_SIDES; side++)
    {
      g_autofree char *art = boards_art_name_side (rules, side);

      gtk_box_append (GTK_BOX (self->mascots), boards_drawing_new (art, 0));
    }
  add_faces (self);
  adapt (self);

  boards_follow_signal (model, "notify::preview", G_CALLBACK (show_preview), self);
  boards_follow_signal (model, "notify::description", G_CALLBACK (show_winnings), self);
  boards_bind_accessible_name (model, "title", self);
  /* The stars are not a Tab stop, so the buttons tell of them. */
  boards_bind_accessible_description (model, "description", self->play_button);
  boards_bind_accessible_description (model, "description", self->continue_button);
  boards_bind_accessible_description (model, "lesson-description", self->learn_button);
  boards_bind_accessible_description (model, "puzzle-description", self->puzzles_button);
  return GTK_WIDGET (self);
}

BoardsRules *
boards_game_card_get_rules (BoardsGameCard *self)
{
  return boards_game_card_model_get_rules (self->model);
}

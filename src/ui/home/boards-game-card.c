/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-game-card.h"

#include <glib/gi18n.h>

#include "boards-art.h"
#include "boards-best-stars.h"
#include "boards-board.h"
#include "boards-choices.h"
#include "boards-drawing.h"
#include "boards-puzzle-list-page.h"
#include "boards-puzzle-stars.h"
#include "boards-settings.h"
#include "boards-setup-form.h"
#include "boards-speech.h"
#include "boards-stars.h"
#include "boards-text.h"
#include "boards-widgets.h"
#include "boards-window.h"
#include "boards-wording.h"

#define STAR_SIZE 20
#define MASCOT_SIZE 62

struct _BoardsGameCard
{
  GtkWidget parent_instance;

  BoardsBoard *preview;
  GtkBox *mascots;
  GtkLabel *title;
  GtkLabel *summary;
  AdwBin *form;
  GtkWidget *best;
  GtkBox *best_rows;
  GtkWidget *continue_button;
  GtkWidget *play_button;
  GtkWidget *new_button;
  GtkWidget *puzzles_button;
  GtkWidget *puzzle_score;
  GtkLabel *puzzle_stars;

  BoardsRules *rules;
};

G_DEFINE_FINAL_TYPE (BoardsGameCard, boards_game_card, GTK_TYPE_WIDGET)

static void
show_best_stars (BoardsGameCard *self)
{
  const BoardsGameInfo *info = boards_rules_get_info (self->rules);
  guint possible = info->max_stars * info->n_rounds;

  boards_widget_remove_children (GTK_WIDGET (self->best_rows));
  gtk_widget_set_visible (self->best, possible > 0);

  for (guint i = 0; possible > 0 && i < info->n_levels; i++)
    {
      const char *robot = _ (info->levels[i].robot_name);
      guint best = MIN (boards_best_stars_get (self->rules, &info->levels[i]), possible);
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

/* The stars are not a Tab stop, so the buttons tell of them. */
static void
describe_buttons (BoardsGameCard *self)
{
  const BoardsGameInfo *info = boards_rules_get_info (self->rules);
  g_autoptr (GString) text = g_string_new (NULL);

  boards_text_append_sentence (text, _ (info->name));

  for (guint i = 0; info->max_stars > 0 && i < info->n_levels; i++)
    {
      guint best = boards_best_stars_get (self->rules, &info->levels[i]);
      g_autofree char *count = boards_stars_describe (best, info->max_stars * info->n_rounds);

      if (best > 0)
        g_string_append_printf (text, " %s: %s.", _ (info->levels[i].robot_name), count);
    }

  boards_set_accessible_description (self->continue_button, text->str);
  boards_set_accessible_description (self->play_button, text->str);
}

static void
show_puzzle_stars (BoardsGameCard *self)
{
  BoardsPuzzleTally tally = boards_puzzle_stars_add_up (self->rules, BOARDS_EVERY_GRADE);
  g_autofree char *count = boards_stars_describe (tally.stars, tally.possible);
  g_autofree char *number = g_strdup_printf ("%u", tally.stars);
  g_autoptr (GString) description = g_string_new (NULL);

  boards_text_append_sentence (description, _ (boards_rules_get_info (self->rules)->name));
  boards_text_append_sentence (description, count);
  boards_set_accessible_description (self->puzzles_button, description->str);

  gtk_label_set_text (self->puzzle_stars, number);
  gtk_widget_set_visible (self->puzzle_score, tally.stars > 0);
  gtk_widget_set_visible (self->puzzles_button, tally.possible > 0);
}

static void
show_preview (BoardsGameCard *self, const BoardsMatchData *unfinished)
{
  g_autofree char *description = NULL;
  BoardsPosition position;

  if (unfinished != NULL)
    position = *boards_game_get_final_position (boards_match_data_get_game (unfinished));
  else if (!boards_rules_parse_position (self->rules, boards_rules_get_info (self->rules)->preview,
                                         &position, NULL))
    g_return_if_reached ();

  description = boards_describe_position (self->rules, &position);
  boards_board_force_coordinates (self->preview, FALSE);
  boards_board_set_position (self->preview, self->rules, &position);
  boards_set_accessible_name (GTK_WIDGET (self->preview), _ ("Board"));
  boards_set_accessible_description (GTK_WIDGET (self->preview), description);
}

static void
continue_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  boards_window_resume (boards_window_of (widget), BOARDS_GAME_CARD (widget)->rules);
}

static void
play_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BoardsSetup setup;

  boards_choices_read_setup (BOARDS_GAME_CARD (widget)->rules, &setup);
  boards_window_play (boards_window_of (widget), &setup);
}

static void
help_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  boards_window_show_help (boards_window_of (widget), BOARDS_GAME_CARD (widget)->rules);
}

static void
puzzles_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  boards_window_push (boards_window_of (widget),
                      boards_puzzle_list_page_new (BOARDS_GAME_CARD (widget)->rules));
}

static gboolean
boards_game_card_grab_focus (GtkWidget *widget)
{
  BoardsGameCard *self = BOARDS_GAME_CARD (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (self->play_button) ? self->play_button
                                                                           : self->continue_button);
}

static void
boards_game_card_dispose (GObject *object)
{
  boards_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (boards_game_card_parent_class)->dispose (object);
}

static void
boards_game_card_class_init (BoardsGameCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = boards_game_card_dispose;
  widget_class->grab_focus = boards_game_card_grab_focus;

  g_type_ensure (BOARDS_TYPE_BOARD);
  g_type_ensure (BOARDS_TYPE_DRAWING);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-game-card.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsGameCard, preview);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameCard, mascots);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameCard, title);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameCard, summary);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameCard, form);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameCard, best);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameCard, best_rows);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameCard, continue_button);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameCard, play_button);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameCard, new_button);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameCard, puzzles_button);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameCard, puzzle_score);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameCard, puzzle_stars);

  gtk_widget_class_install_action (widget_class, "card.continue", NULL, continue_action);
  gtk_widget_class_install_action (widget_class, "card.play", NULL, play_action);
  gtk_widget_class_install_action (widget_class, "card.help", NULL, help_action);
  gtk_widget_class_install_action (widget_class, "card.puzzles", NULL, puzzles_action);

  gtk_widget_class_set_css_name (widget_class, "gamecard");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_game_card_init (BoardsGameCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
on_stars_changed (BoardsGameCard *self)
{
  show_best_stars (self);
  describe_buttons (self);
}

GtkWidget *
boards_game_card_new (BoardsRules *rules, const BoardsMatchData *unfinished)
{
  BoardsGameCard *self = g_object_new (BOARDS_TYPE_GAME_CARD, NULL);
  const BoardsGameInfo *info = boards_rules_get_info (rules);

  self->rules = rules;
  boards_set_accessible_name (GTK_WIDGET (self), _ (info->name));
  gtk_label_set_text (self->title, _ (info->name));
  gtk_label_set_text (self->summary, _ (info->summary));
  adw_bin_set_child (self->form, boards_setup_form_new (rules));
  show_preview (self, unfinished);

  for (BoardsSide side = 0; side < BOARDS_N_SIDES; side++)
    {
      g_autofree char *art = boards_art_name_side (rules, side);

      gtk_box_append (self->mascots, boards_drawing_new (art, MASCOT_SIZE));
    }

  gtk_widget_set_visible (self->play_button, unfinished == NULL);
  gtk_widget_set_visible (self->continue_button, unfinished != NULL);
  gtk_widget_set_visible (self->new_button, unfinished != NULL);

  g_signal_connect_object (boards_settings_get (), "changed::best-stars",
                           G_CALLBACK (on_stars_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (boards_settings_get (), "changed::" BOARDS_PUZZLE_STARS_KEY,
                           G_CALLBACK (show_puzzle_stars), self, G_CONNECT_SWAPPED);
  on_stars_changed (self);
  show_puzzle_stars (self);

  return GTK_WIDGET (self);
}

BoardsRules *
boards_game_card_get_rules (BoardsGameCard *self)
{
  return self->rules;
}

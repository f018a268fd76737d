/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-study-page.h"

#include <glib/gi18n.h>

#include "boards-adaptive-layout.h"
#include "boards-analysis-card.h"
#include "boards-art.h"
#include "boards-choices.h"
#include "boards-details.h"
#include "boards-game-panel.h"
#include "boards-keys.h"
#include "boards-review-card.h"
#include "boards-speech.h"
#include "boards-widgets.h"
#include "boards-window.h"
#include "boards-wording.h"

/* Room for the reason of a mistake, so that the buttons stay under the pointer between moves */
#define REASON_HEIGHT 104

struct _BoardsStudyPage
{
  BoardsPage parent_instance;

  BoardsGamePanel *table;
  GtkWidget *variation_buttons;
  GtkWidget *review;
  GtkWidget *analysis;
  AdwBin *details;

  GPtrArray *games; /* Of BoardsGame, one for each round */
  guint round;
};

enum
{
  PROP_ANALYSIS = 1,
  PROP_ROUND,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsStudyPage, boards_study_page, BOARDS_TYPE_PAGE)

static void
update_status (BoardsStudyPage *self)
{
  BoardsGame *game = boards_game_panel_get_game (self->table);
  BoardsRules *rules = boards_game_get_rules (game);
  const BoardsPosition *position = boards_game_get_position (game);
  BoardsOutcome outcome = boards_game_get_outcome (game);
  const char *heading = boards_name_result (rules, outcome.result);
  g_autofree char *ending = boards_rules_describe_ending (rules, position, outcome);
  BoardsSide side = position->turn;
  g_autofree char *art = NULL;

  if (outcome.result == boards_result_win_for (boards_side_other (side)))
    side = boards_side_other (side);
  if (heading == NULL)
    heading = _ (boards_rules_get_info (rules)->turn_texts[side]);

  art = boards_art_name_side (rules, side);
  boards_status_card_set (boards_game_panel_get_status (self->table), art, heading, ending);
}

static void
update_variation_buttons (BoardsStudyPage *self)
{
  BoardsNode *node = boards_game_get_node (boards_game_panel_get_game (self->table));
  gboolean has_others = node->parent != NULL && node->parent->next->alternative != NULL;
  gboolean in_variation = FALSE;

  for (; node->parent != NULL; node = node->parent)
    in_variation |= node->parent->next != node;

  if (!has_others && !in_variation && gtk_widget_get_focus_child (self->variation_buttons) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->table));

  gtk_widget_set_visible (self->variation_buttons, has_others || in_variation);
}

static void
update (BoardsStudyPage *self)
{
  BoardsGame *game = boards_game_panel_get_game (self->table);

  update_status (self);
  update_variation_buttons (self);
  boards_review_card_show_position (BOARDS_REVIEW_CARD (self->review));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "study.review",
                                 boards_game_get_n_plies (game) > 0);
}

/* In a narrow window the board gives up some of its room to the coach. */
static void
make_room (BoardsStudyPage *self)
{
  GtkWidget *grid = GTK_WIDGET (boards_game_panel_get_grid (self->table));

  gtk_widget_set_size_request (GTK_WIDGET (boards_game_panel_get_status (self->table)), -1,
                               gtk_widget_get_visible (self->review) ? REASON_HEIGHT : -1);
  boards_adaptive_layout_set_roomy (
      BOARDS_ADAPTIVE_LAYOUT (gtk_widget_get_ancestor (grid, BOARDS_TYPE_ADAPTIVE_LAYOUT)),
      gtk_widget_get_visible (self->review) || gtk_widget_get_visible (self->analysis));
}

static void
show_round (BoardsStudyPage *self, guint round)
{
  BoardsGame *game = self->games->pdata[round];
  const BoardsRecord *record = boards_game_get_record (game);
  GtkWidget *details = boards_details_new (record);

  self->round = round;
  g_object_set (self, "title", _ (boards_rules_get_info (record->rules)->name), NULL);
  adw_bin_set_child (self->details, details);
  gtk_widget_set_visible (GTK_WIDGET (self->details), details != NULL);

  boards_review_card_close (BOARDS_REVIEW_CARD (self->review));
  boards_game_go_to_ply (game, 0);
  boards_game_panel_set_game (self->table, game);
  boards_move_input_point_at_side (boards_game_panel_get_input (self->table), record->start.turn);
}

static void
review_round (BoardsStudyPage *self, guint round)
{
  BoardsSetup setup;

  show_round (self, round);
  boards_review_card_start (BOARDS_REVIEW_CARD (self->review));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ROUND]);

  /* The board lies as it did in the game. */
  if (boards_setup_read (&setup, boards_game_get_record (self->games->pdata[round]), NULL) &&
      setup.level != NULL && boards_rules_get_info (setup.rules)->n_rounds == 1)
    boards_board_set_flipped (boards_game_panel_get_board (self->table),
                              setup.side == BOARDS_BLACK);
}

static void
set_analysis (BoardsStudyPage *self, gboolean on)
{
  if (gtk_widget_get_visible (self->analysis) == on)
    return;

  gtk_widget_set_visible (self->analysis, on);
  boards_game_panel_set_marks (self->table, NULL);
  update (self);
  boards_speak (GTK_WIDGET (self), on ? _ ("Analysis is on. Press L to hear the best lines.")
                                      : _ ("Analysis is off."));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ANALYSIS]);
}

static void
on_move (BoardsStudyPage *self, const BoardsMove *move)
{
  boards_game_play (boards_game_panel_get_game (self->table), move, NULL);
}

/* Actions */

static void
review_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BoardsStudyPage *self = BOARDS_STUDY_PAGE (widget);
  BoardsReviewCard *review = BOARDS_REVIEW_CARD (self->review);

  if (boards_review_card_is_working (review))
    {
      boards_review_card_close (review);
      boards_speak (widget, _ ("The review was stopped."));
    }
  else
    boards_review_card_start (review);

  if (!gtk_widget_get_visible (self->analysis))
    boards_game_panel_set_marks (self->table, NULL);
  update (self);
}

static void
read_lines_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BoardsStudyPage *self = BOARDS_STUDY_PAGE (widget);

  set_analysis (self, TRUE);
  boards_speech_cancel (widget);
  boards_analysis_card_speak (BOARDS_ANALYSIS_CARD (self->analysis));
}

static void
play_on_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BoardsStudyPage *self = BOARDS_STUDY_PAGE (widget);
  BoardsGame *game = boards_game_panel_get_game (self->table);
  g_autoptr (GError) error = NULL;
  BoardsSetup setup, original;

  boards_choices_read_robot (boards_game_get_rules (game), &setup);
  if (boards_setup_read (&original, boards_game_get_record (game), NULL) && original.level != NULL)
    setup.level = original.level;

  if (boards_setup_set_start (&setup, boards_game_get_position (game), &error))
    boards_window_play (boards_window_of (self), &setup);
  else
    boards_game_panel_say (self->table, error->message);
}

/* Page */

static BoardsBoard *
boards_study_page_get_board (BoardsPage *page)
{
  return boards_game_panel_get_board (BOARDS_STUDY_PAGE (page)->table);
}

static GPtrArray *
boards_study_page_dup_records (BoardsPage *page)
{
  GPtrArray *games = BOARDS_STUDY_PAGE (page)->games;
  GPtrArray *records = g_ptr_array_new_with_free_func ((GDestroyNotify) boards_record_free);

  for (guint i = 0; i < games->len; i++)
    g_ptr_array_add (records, boards_record_copy (boards_game_get_record (games->pdata[i])));

  return records;
}

static gboolean
boards_study_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (BOARDS_STUDY_PAGE (widget)->table));
}

static void
boards_study_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BoardsStudyPage *self = BOARDS_STUDY_PAGE (object);

  if (id == PROP_ANALYSIS)
    g_value_set_boolean (value, self->analysis != NULL && gtk_widget_get_visible (self->analysis));
  else if (id == PROP_ROUND)
    g_value_set_uint (value, self->round);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_study_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BoardsStudyPage *self = BOARDS_STUDY_PAGE (object);

  if (id == PROP_ANALYSIS)
    set_analysis (self, g_value_get_boolean (value));
  else if (id == PROP_ROUND)
    review_round (self, MIN (g_value_get_uint (value), self->games->len - 1));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_study_page_finalize (GObject *object)
{
  g_ptr_array_unref (BOARDS_STUDY_PAGE (object)->games);

  G_OBJECT_CLASS (boards_study_page_parent_class)->finalize (object);
}

static void
boards_study_page_class_init (BoardsStudyPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  BoardsPageClass *page_class = BOARDS_PAGE_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  static const BoardsAction actions[] = {
    { "study.review", review_action, GDK_KEY_v },
    { "study.read-lines", read_lines_action, GDK_KEY_l },
    { "study.play-on", play_on_action },
  };

  object_class->get_property = boards_study_page_get_property;
  object_class->set_property = boards_study_page_set_property;
  object_class->finalize = boards_study_page_finalize;
  widget_class->grab_focus = boards_study_page_grab_focus;
  page_class->get_board = boards_study_page_get_board;
  page_class->dup_records = boards_study_page_dup_records;

  properties[PROP_ANALYSIS] = g_param_spec_boolean ("analysis", NULL, NULL, FALSE, flags);
  properties[PROP_ROUND] = g_param_spec_uint ("round", NULL, NULL, 0, G_MAXUINT, 0, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  boards_install_actions (widget_class, actions, G_N_ELEMENTS (actions));
  gtk_widget_class_install_property_action (widget_class, "study.analysis", "analysis");
  gtk_widget_class_install_property_action (widget_class, "study.round", "round");
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_a, 0, "study.analysis", NULL);
}

static GtkWidget *
add_row (BoardsStudyPage *self)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);

  boards_game_panel_add_card (self->table, row);
  return row;
}

static void
add_buttons (BoardsGamePanel *table)
{
  boards_game_panel_add_button (table, GTK_TYPE_BUTTON, "go-first-symbolic", _ ("Start"),
                                "table.first");
  boards_game_panel_add_button (table, GTK_TYPE_BUTTON, "go-previous-symbolic", _ ("Previous Move"),
                                "table.previous");
  boards_game_panel_add_button (table, GTK_TYPE_BUTTON, "go-next-symbolic", _ ("Next Move"),
                                "table.next");
  boards_game_panel_add_button (table, GTK_TYPE_BUTTON, "go-last-symbolic", _ ("End"),
                                "table.last");
  boards_game_panel_add_button (table, GTK_TYPE_BUTTON, "boards-review-symbolic",
                                C_ ("verb", "Review"), "study.review");
  boards_game_panel_add_button (table, GTK_TYPE_TOGGLE_BUTTON, "edit-find-symbolic", _ ("Analysis"),
                                "study.analysis");
}

static void
boards_study_page_init (BoardsStudyPage *self)
{
  BoardsGamePanel *table = BOARDS_GAME_PANEL (boards_game_panel_new ());

  self->table = table;
  self->games = g_ptr_array_new_with_free_func (g_object_unref);
  self->review = boards_review_card_new (table);
  self->analysis = boards_analysis_card_new (table);
  self->details = ADW_BIN (adw_bin_new ());
  g_object_set (self, "content", table, NULL);

  add_buttons (table);
  boards_game_panel_add_card (table, self->analysis);
  boards_game_panel_add_card (table, self->review);

  g_signal_connect_swapped (table, "changed", G_CALLBACK (update), self);
  g_signal_connect_swapped (boards_game_panel_get_input (table), "move", G_CALLBACK (on_move),
                            self);
  g_signal_connect_swapped (self->review, "notify::visible", G_CALLBACK (make_room), self);
  g_signal_connect_swapped (self->analysis, "notify::visible", G_CALLBACK (make_room), self);
}

static void
add_round_buttons (BoardsStudyPage *self)
{
  GtkWidget *row = add_row (self);

  gtk_box_set_spacing (GTK_BOX (row), 0);
  gtk_widget_add_css_class (row, "linked");

  for (guint round = 0; round < self->games->len; round++)
    {
      /* Translators: a button that shows one round of a match. */
      g_autofree char *label = g_strdup_printf (_ ("Round %u"), round + 1);
      GtkWidget *button = gtk_toggle_button_new_with_label (label);

      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", round);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "study.round");
      gtk_box_append (GTK_BOX (row), button);
    }
}

/* The lower part of the panel, which depends on the games. */
static void
add_cards (BoardsStudyPage *self)
{
  GtkBox *row;

  if (self->games->len > 1)
    add_round_buttons (self);

  self->variation_buttons = add_row (self);
  row = GTK_BOX (self->variation_buttons);
  /* Translators: a button that shows another move that was recorded in place of this one. */
  gtk_box_append (row, boards_text_button_new (_ ("Other Move"), "table.next-variation"));
  /* Translators: a button that returns from a variation to the moves that were played. */
  gtk_box_append (row, boards_text_button_new (_ ("Main Line"), "table.leave-variation"));

  boards_game_panel_add_card (self->table, GTK_WIDGET (self->details));
  boards_game_panel_add_card (self->table,
                              boards_text_button_new (_ ("Play From Here"), "study.play-on"));
}

BoardsPage *
boards_study_page_new (BoardsRecord *record)
{
  BoardsStudyPage *self = g_object_new (BOARDS_TYPE_STUDY_PAGE, NULL);

  g_ptr_array_add (self->games, boards_game_new_for_record (record));
  add_cards (self);
  show_round (self, 0);

  return BOARDS_PAGE (self);
}

BoardsPage *
boards_study_page_new_for_review (GPtrArray *rounds)
{
  BoardsStudyPage *self = g_object_new (BOARDS_TYPE_STUDY_PAGE, NULL);

  for (guint i = 0; i < rounds->len; i++)
    g_ptr_array_add (self->games,
                     boards_game_new_for_record (boards_record_copy (rounds->pdata[i])));

  add_cards (self);
  review_round (self, rounds->len - 1);

  return BOARDS_PAGE (self);
}

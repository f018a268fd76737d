/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-analysis-card.h"

#include <glib/gi18n.h>
#include <math.h>

#include "boards-advice.h"
#include "boards-analyst.h"
#include "boards-speech.h"
#include "boards-widgets.h"

#define SHOWN_MOVES 8
#define SPOKEN_MOVES 3

typedef struct
{
  GtkLabel *move;
  GtkLabel *value;
  GtkLabel *sequel;
} Row;

struct _BoardsAnalysisCard
{
  GtkWidget parent_instance;

  GtkLabel *state;
  Row rows[BOARDS_ANALYST_LINES];

  BoardsGamePanel *table; /* Holds the card */
  BoardsAnalyst *analyst; /* While the card is mapped */
  gboolean wants_speech;
};

G_DEFINE_FINAL_TYPE (BoardsAnalysisCard, boards_analysis_card, GTK_TYPE_WIDGET)

/* The score is White's, in men, as in printed analysis. */
static char *
format_value (BoardsRules *rules, const BoardsPosition *position, const BoardsLine *line)
{
  g_autofree char *words = boards_advice_assess (rules, position, line);
  double tenths = round ((position->turn == BOARDS_WHITE ? line->score : -line->score) / 10.0);

  if (line->solution.verdict != BOARDS_VERDICT_UNKNOWN)
    return g_steal_pointer (&words);

  return g_strdup_printf ("%s%.1f · %s", tenths < 0 ? "−" : "+", fabs (tenths) / 10, words);
}

static void
show_line (BoardsAnalysisCard *self, const Row *row, const BoardsLine *line)
{
  BoardsGame *game = boards_game_panel_get_game (self->table);
  BoardsRules *rules = boards_game_get_rules (game);
  const BoardsPosition *position = boards_game_get_position (game);
  g_autofree char *move = NULL;
  g_autofree char *value = NULL;
  g_autofree char *sequel = NULL;

  if (line != NULL)
    {
      move = boards_advice_list_moves (rules, position, line, 0, 1);
      value = format_value (rules, position, line);
      sequel = boards_advice_list_moves (rules, position, line, 1, SHOWN_MOVES);
    }

  /* An empty row keeps its room, or the move list would jump at every move. */
  gtk_label_set_text (row->move, move);
  gtk_label_set_text (row->value, value);
  gtk_label_set_text (row->sequel, sequel);
}

static void
speak_lines (BoardsAnalysisCard *self, const BoardsAnalysis *analysis)
{
  BoardsGame *game = boards_game_panel_get_game (self->table);
  BoardsRules *rules = boards_game_get_rules (game);
  const BoardsPosition *position = boards_game_get_position (game);

  self->wants_speech = FALSE;

  for (guint i = 0; i < analysis->n_lines; i++)
    {
      const BoardsLine *line = &analysis->lines[i];
      g_autofree char *moves = boards_advice_list_moves (rules, position, line, 0, SPOKEN_MOVES);
      g_autofree char *value = format_value (rules, position, line);
      /* Translators: %u is 1 for the best line of play, 2 for the next. %s is its moves. */
      g_autofree char *heading = g_strdup_printf (_ ("Line %u: %s."), i + 1, moves);

      boards_speak (GTK_WIDGET (self), heading);
      boards_speak (GTK_WIDGET (self), value);
    }

  if (analysis->n_lines == 0)
    boards_speak (GTK_WIDGET (self), gtk_label_get_text (self->state));
}

static char *
describe_state (BoardsAnalysisCard *self, const BoardsAnalysis *analysis)
{
  if (boards_analyst_is_thinking (self->analyst))
    /* Translators: %u is how many moves ahead the analysis has looked. */
    return g_strdup_printf (_ ("Thinking… Depth %u"), analysis->depth);

  return g_strdup (analysis->n_lines > 0 ? _ ("Best Lines") : _ ("There are no moves left."));
}

static void
show_analysis (BoardsAnalysisCard *self)
{
  const BoardsAnalysis *analysis = boards_analyst_get_analysis (self->analyst);
  g_autofree char *state = describe_state (self, analysis);
  BoardsMarks marks = { 0 };

  gtk_label_set_text (self->state, state);
  for (guint i = 0; i < BOARDS_ANALYST_LINES; i++)
    show_line (self, &self->rows[i], i < analysis->n_lines ? &analysis->lines[i] : NULL);

  if (analysis->n_lines > 0)
    {
      boards_marks_add_arrow (&marks, &analysis->lines[0].moves[0].path, BOARDS_ARROW_MOVE);
      boards_game_panel_set_marks (self->table, &marks);
    }

  if (self->wants_speech && (analysis->n_lines > 0 || !boards_analyst_is_thinking (self->analyst)))
    speak_lines (self, analysis);
}

static void
restart (BoardsAnalysisCard *self)
{
  BoardsGame *game = boards_game_panel_get_game (self->table);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  boards_analyst_start (self->analyst, boards_game_get_history (game),
                        boards_game_get_ply (game) + 1);
  show_analysis (self);
}

static void
boards_analysis_card_map (GtkWidget *widget)
{
  BoardsAnalysisCard *self = BOARDS_ANALYSIS_CARD (widget);

  GTK_WIDGET_CLASS (boards_analysis_card_parent_class)->map (widget);

  self->analyst =
      boards_analyst_new (boards_game_get_rules (boards_game_panel_get_game (self->table)));
  g_signal_connect_swapped (self->analyst, "updated", G_CALLBACK (show_analysis), self);
  restart (self);
}

static void
boards_analysis_card_unmap (GtkWidget *widget)
{
  BoardsAnalysisCard *self = BOARDS_ANALYSIS_CARD (widget);

  g_clear_object (&self->analyst);
  self->wants_speech = FALSE;

  GTK_WIDGET_CLASS (boards_analysis_card_parent_class)->unmap (widget);
}

static void
boards_analysis_card_dispose (GObject *object)
{
  g_clear_object (&BOARDS_ANALYSIS_CARD (object)->analyst);
  boards_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (boards_analysis_card_parent_class)->dispose (object);
}

static void
boards_analysis_card_class_init (BoardsAnalysisCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = boards_analysis_card_dispose;
  widget_class->map = boards_analysis_card_map;
  widget_class->unmap = boards_analysis_card_unmap;

  gtk_widget_class_set_css_name (widget_class, "analysis");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_GRID_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static GtkLabel *
add_label (BoardsAnalysisCard *self, const char *classes, int column, int row, int width)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self));
  g_auto (GStrv) names = g_strsplit (classes, " ", -1);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "yalign", 0.0, "css-classes", names, NULL);

  gtk_widget_set_parent (label, GTK_WIDGET (self));
  g_object_set (gtk_layout_manager_get_layout_child (layout, label), "column", column, "row", row,
                "column-span", width, NULL);

  return GTK_LABEL (label);
}

static void
boards_analysis_card_init (BoardsAnalysisCard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_set_visible (widget, FALSE);
  gtk_widget_add_css_class (widget, "card");
  boards_set_accessible_name (widget, _ ("Analysis"));

  self->state = add_label (self, "caption-heading", 0, 0, 2);
  gtk_label_set_ellipsize (self->state, PANGO_ELLIPSIZE_END);

  for (int i = 0; i < BOARDS_ANALYST_LINES; i++)
    {
      Row *row = &self->rows[i];

      row->move = add_label (self, "line-head heading", 0, 2 * i + 1, 1);
      row->value = add_label (self, "line-head", 1, 2 * i + 1, 1);
      row->sequel = add_label (self, "caption dim-label", 1, 2 * i + 2, 1);
      g_object_set (row->value, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "hexpand", TRUE,
                    NULL);
      gtk_label_set_ellipsize (row->sequel, PANGO_ELLIPSIZE_END);
    }
}

GtkWidget *
boards_analysis_card_new (BoardsGamePanel *table)
{
  BoardsAnalysisCard *self = g_object_new (BOARDS_TYPE_ANALYSIS_CARD, NULL);

  self->table = table;
  g_signal_connect_object (table, "changed", G_CALLBACK (restart), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}

void
boards_analysis_card_speak (BoardsAnalysisCard *self)
{
  self->wants_speech = TRUE;
  if (self->analyst != NULL)
    show_analysis (self);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-analysis-card.h"

#include <glib/gi18n.h>

#include "boards-advice.h"
#include "boards-analysis-text.h"
#include "boards-bindings.h"
#include "boards-speech.h"

#define SHOWN_MOVES 8

typedef struct
{
  GtkLabel *move;
  GtkLabel *value;
  GtkLabel *sequel;
} Row;

struct _BoardsAnalysisCard
{
  GtkGrid parent_instance;

  GtkLabel *state;
  Row rows[BOARDS_ANALYST_LINES];
  BoardsStudyModel *model;
};

G_DEFINE_FINAL_TYPE (BoardsAnalysisCard, boards_analysis_card, GTK_TYPE_GRID)

static void
show_line (const Row *row, BoardsGame *game, const BoardsLine *line)
{
  BoardsRules *rules = boards_game_get_rules (game);
  const BoardsPosition *position = boards_game_get_position (game);
  g_autofree char *move =
      line != NULL ? boards_advice_list_moves (rules, position, line, 0, 1) : NULL;
  g_autofree char *value = line != NULL ? boards_advice_format_score (rules, position, line) : NULL;
  g_autofree char *sequel =
      line != NULL ? boards_advice_list_moves (rules, position, line, 1, SHOWN_MOVES) : NULL;

  /* An empty row keeps its room, or the move list would jump at every move. */
  gtk_label_set_text (row->move, move);
  gtk_label_set_text (row->value, value);
  gtk_label_set_text (row->sequel, sequel);
}

static void
show_analysis (BoardsAnalysisCard *self)
{
  BoardsAnalyst *analyst = boards_study_model_get_analyst (self->model);
  const BoardsAnalysis *analysis;
  g_autofree char *state = NULL;

  if (analyst == NULL)
    return;

  analysis = boards_analyst_get_analysis (analyst);
  state = boards_analysis_describe_state (analyst);
  gtk_label_set_text (self->state, state);
  for (guint i = 0; i < BOARDS_ANALYST_LINES; i++)
    show_line (&self->rows[i], boards_game_model_get_game (self->model),
               i < analysis->n_lines ? &analysis->lines[i] : NULL);
}

static void
boards_analysis_card_class_init (BoardsAnalysisCardClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "analysis");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static GtkLabel *
add_label (BoardsAnalysisCard *self, const char *classes, int column, int row, int width)
{
  g_auto (GStrv) names = g_strsplit (classes, " ", -1);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "yalign", 0.0, "css-classes", names, NULL);

  gtk_grid_attach (GTK_GRID (self), label, column, row, width, 1);
  return GTK_LABEL (label);
}

static void
boards_analysis_card_init (BoardsAnalysisCard *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "card");
  boards_set_accessible_name (GTK_WIDGET (self), _ ("Analysis"));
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

void
boards_analysis_card_follow (BoardsAnalysisCard *self, BoardsStudyModel *model)
{
  self->model = model;
  boards_follow_signal (model, "updated", G_CALLBACK (show_analysis), self);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-analysis-card.h"

#include <glib/gi18n.h>

#include "boards-advice.h"
#include "boards-bindings.h"
#include "boards-speech.h"

typedef struct
{
  GtkLabel *move;
  GtkLabel *value;
  GtkLabel *sequel;
} Row;

struct _BoardsAnalysisCard
{
  GtkBox parent_instance;

  GtkLabel *state;
  Row rows[BOARDS_ANALYST_LINES];
  BoardsStudyModel *model;
};

G_DEFINE_FINAL_TYPE (BoardsAnalysisCard, boards_analysis_card, GTK_TYPE_BOX)

static void
show_line (const Row *row, BoardsGame *game, const BoardsLine *line)
{
  BoardsRules *rules = boards_game_get_rules (game);
  const BoardsPosition *position = boards_game_get_position (game);
  g_autofree char *move =
      line != NULL ? boards_advice_list_moves (rules, position, line, 0, 1) : NULL;
  g_autofree char *value = line != NULL ? boards_advice_format_score (rules, position, line) : NULL;
  g_autofree char *sequel =
      line != NULL ? boards_advice_list_moves (rules, position, line, 1, BOARDS_MAX_LINE) : NULL;

  /* An empty row keeps its room, or the move list would jump at every move. */
  gtk_label_set_text (row->move, move);
  gtk_label_set_text (row->value, value);
  gtk_label_set_text (row->sequel, sequel);
}

static void
show_analysis (BoardsAnalysisCard *self)
{
  BoardsAnalysisModel *analysis = boards_study_model_get_analysis (self->model);
  g_autofree char *state = boards_analysis_model_describe_state (analysis);

  if (state == NULL)
    return;

  gtk_label_set_text (self->state, state);
  for (guint i = 0; i < BOARDS_ANALYST_LINES; i++)
    show_line (&self->rows[i], boards_game_model_get_game (self->model),
               boards_analysis_model_get_line (analysis, i));
}

static void
boards_analysis_card_class_init (BoardsAnalysisCardClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "analysis");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static GtkLabel *
add_label (GtkBox *box, const char *classes, gboolean wraps)
{
  g_auto (GStrv) names = g_strsplit (classes, " ", -1);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "yalign", 0.0, "css-classes", names, "wrap",
                    wraps, "wrap-mode", PANGO_WRAP_WORD_CHAR, "hexpand", wraps, NULL);

  gtk_box_append (box, label);
  return GTK_LABEL (label);
}

static void
add_button (GtkBox *box, const char *icon_name, const char *name, const char *action)
{
  gtk_box_append (box, g_object_new (GTK_TYPE_BUTTON, "icon-name", icon_name, "tooltip-text", name,
                                     "action-name", action, "has-frame", FALSE, NULL));
}

/* Its name stays the same, or a screen reader would interrupt at every new depth. */
static void
add_row (BoardsAnalysisCard *self, guint index)
{
  g_autofree char *action = g_strdup_printf ("study.try-line-%u", index + 1);
  /* Translators: a button. %u is 1 for the best line of play, 2 for the next. */
  g_autofree char *name = g_strdup_printf (_ ("Try Line %u"), index + 1);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GtkBox *head = g_object_new (GTK_TYPE_BOX, "spacing", 12, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "action-name", action,
                                    "tooltip-text", name, "has-frame", FALSE, NULL);
  Row *row = &self->rows[index];

  gtk_box_append (box, GTK_WIDGET (head));
  row->move = add_label (head, "heading", FALSE);
  row->value = add_label (head, "value", TRUE);
  row->sequel = add_label (box, "sequel caption", TRUE);

  gtk_widget_add_css_class (button, "line");
  boards_set_accessible_name (button, name);
  gtk_box_append (GTK_BOX (self), button);
}

static void
boards_analysis_card_init (BoardsAnalysisCard *self)
{
  GtkBox *header = g_object_new (GTK_TYPE_BOX, NULL);

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", FALSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "card");
  boards_set_accessible_name (GTK_WIDGET (self), _ ("Analysis"));

  self->state = add_label (header, "state caption-heading", FALSE);
  g_object_set (self->state, "ellipsize", PANGO_ELLIPSIZE_END, "hexpand", TRUE, "yalign", 0.5,
                NULL);
  add_button (header, "list-add-symbolic", _ ("Add the Line to the Game"), "study.keep-line");
  add_button (header, "window-close-symbolic", _ ("Put the Line Away"), "study.drop-line");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (header));

  for (guint i = 0; i < BOARDS_ANALYST_LINES; i++)
    add_row (self, i);
}

void
boards_analysis_card_follow (BoardsAnalysisCard *self, BoardsStudyModel *model)
{
  self->model = model;
  boards_follow_signal (model, "updated", G_CALLBACK (show_analysis), self);
}

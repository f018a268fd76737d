/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-help-window.h"

#include <glib/gi18n.h>

#include "boards-art-names.h"
#include "boards-dialog.h"
#include "boards-drawing.h"
#include "boards-figure.h"
#include "boards-keys-help.h"
#include "boards-paragraph.h"

#define WIDTH 720
#define PIECE_SIZE 64
#define EXERCISES_KEY "boards-exercises"

/* One at a time, so that a screen reader finds only one board with cells. */
static void
stop_others (BoardsExercise *exercise, GParamSpec *pspec, GHashTable *exercises)
{
  g_autoptr (GList) all = g_hash_table_get_values (exercises);

  for (GList *l = all; l != NULL; l = l->next)
    if (l->data != exercise && boards_exercise_is_active (exercise))
      boards_exercise_stop (l->data);
}

/* The dialog owns the exercises, so that they outlive a page that is built again. */
static BoardsExercise *
get_exercise (GObject *dialog, BoardsRules *rules, const BoardsDiagram *diagram)
{
  GHashTable *exercises = g_object_get_data (dialog, EXERCISES_KEY);
  BoardsExercise *exercise;

  if (exercises == NULL)
    {
      exercises = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
      g_object_set_data_full (dialog, EXERCISES_KEY, exercises,
                              (GDestroyNotify) g_hash_table_unref);
    }

  exercise = g_hash_table_lookup (exercises, diagram);
  if (exercise == NULL)
    {
      exercise = boards_exercise_new (rules, diagram);
      g_hash_table_insert (exercises, (gpointer) diagram, exercise);
      g_signal_connect (exercise, "notify::active", G_CALLBACK (stop_others), exercises);
    }

  boards_exercise_drop_message (exercise);
  return exercise;
}

static void
add_pieces (GtkBox *page, BoardsRules *rules)
{
  GtkWidget *pieces = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);

  for (guint piece = 1; piece <= boards_rules_get_info (rules)->n_pieces; piece++)
    {
      g_autofree char *art = boards_art_name_piece (rules, piece);

      gtk_box_append (GTK_BOX (pieces), boards_drawing_new (art, PIECE_SIZE));
    }

  gtk_widget_add_css_class (pieces, "pieces");
  gtk_box_append (page, pieces);
}

/* Each side's awards share a card. */
static void
add_awards (GtkBox *page, const BoardsHelpSection *section, guint max_stars)
{
  GtkWidget *card = NULL;

  for (guint i = 0; i < section->n_awards; i++)
    {
      const BoardsHelpAward *award = &section->awards[i];

      if (i == 0 || award->side != section->awards[i - 1].side)
        {
          card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
          gtk_widget_add_css_class (card, "card");
          gtk_box_append (page, card);
        }

      gtk_box_append (GTK_BOX (card),
                      boards_paragraph_new_award (_ (award->text), award->stars, max_stars));
    }
}

static void
add_section (BoardsDialog *dialog,
             GtkBox *page,
             BoardsRules *rules,
             const BoardsHelpSection *section)
{
  gtk_box_append (page, boards_paragraph_new_heading (_ (section->title), 2));
  for (const char *const *text = section->paragraphs; *text != NULL; text++)
    gtk_box_append (page, boards_paragraph_new (_ (*text)));
  add_awards (page, section, boards_rules_get_info (rules)->max_stars);
  for (guint i = 0; i < section->n_diagrams; i++)
    gtk_box_append (page, boards_figure_new (rules, get_exercise (G_OBJECT (dialog), rules,
                                                                  &section->diagrams[i])));
}

static void
build (BoardsDialog *dialog, gpointer rules)
{
  const BoardsGameInfo *info = boards_rules_get_info (rules);
  GtkBox *page = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *title = boards_paragraph_new_heading (_ (info->name), 1);

  add_pieces (page, rules);
  gtk_box_append (page, title);

  for (guint i = 0; i < info->help->n_sections; i++)
    add_section (dialog, page, rules, &info->help->sections[i]);
  for (guint i = 0; i < boards_keys_help.n_sections; i++)
    add_section (dialog, page, rules, &boards_keys_help.sections[i]);

  gtk_widget_add_css_class (GTK_WIDGET (page), "help-page");
  boards_dialog_set_page (dialog, _ ("How to Play"), GTK_WIDGET (page), title);
}

void
boards_help_present (GtkWindow *parent, BoardsRules *rules)
{
  g_return_if_fail (BOARDS_IS_RULES (rules));

  boards_dialog_present (parent, WIDTH, build, rules);
}

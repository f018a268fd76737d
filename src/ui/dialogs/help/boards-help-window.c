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
#include "boards-read-aloud-button.h"
#include "boards-read-aloud.h"
#include "boards-speech.h"

#define WIDTH 720
#define PIECE_SIZE 56
#define LINK_ICON_SIZE 24

/* The dialog keeps the attempt that is under way, so that it outlives a page that is built again.
 * The attempt and its figure each point to their diagram. */
#define ATTEMPT_KEY "boards-attempt"
#define DIAGRAM_KEY "boards-diagram"

/* One at a time, so that a screen reader finds only one board with cells. */
static void
on_attempt_changed (BoardsFigure *figure, GParamSpec *pspec, GObject *dialog)
{
  BoardsAttempt *attempt = boards_figure_get_attempt (figure);
  GtkWidget *page = gtk_widget_get_parent (GTK_WIDGET (figure));

  g_object_set_data (dialog, ATTEMPT_KEY, NULL);
  if (attempt == NULL)
    return;

  for (GtkWidget *other = gtk_widget_get_first_child (page); other != NULL;
       other = gtk_widget_get_next_sibling (other))
    if (BOARDS_IS_FIGURE (other) && BOARDS_FIGURE (other) != figure &&
        boards_figure_get_attempt (BOARDS_FIGURE (other)) != NULL)
      boards_figure_set_attempt (BOARDS_FIGURE (other), NULL);

  g_object_set_data (G_OBJECT (attempt), DIAGRAM_KEY,
                     g_object_get_data (G_OBJECT (figure), DIAGRAM_KEY));
  g_object_set_data_full (dialog, ATTEMPT_KEY, g_object_ref (attempt), g_object_unref);
}

static void
add_figure (BoardsDialog *dialog, GtkBox *page, BoardsRules *rules, const BoardsDiagram *diagram)
{
  BoardsAttempt *attempt = g_object_get_data (G_OBJECT (dialog), ATTEMPT_KEY);
  GtkWidget *figure = boards_figure_new (rules, diagram);

  if (attempt != NULL && g_object_get_data (G_OBJECT (attempt), DIAGRAM_KEY) == diagram &&
      !boards_attempt_is_solved (attempt))
    boards_figure_set_attempt (BOARDS_FIGURE (figure), attempt);

  g_object_set_data (G_OBJECT (figure), DIAGRAM_KEY, (gpointer) diagram);
  g_signal_connect_object (figure, "notify::attempt", G_CALLBACK (on_attempt_changed), dialog,
                           G_CONNECT_DEFAULT);
  gtk_box_append (page, figure);
}

static void
open_lesson (GtkWidget *button, GVariant *ids)
{
  GtkWindow *dialog = GTK_WINDOW (gtk_widget_get_root (button));

  gtk_widget_activate_action_variant (GTK_WIDGET (gtk_window_get_transient_for (dialog)),
                                      "win.lesson", ids);
  gtk_window_close (dialog);
}

static void
unref_ids (gpointer ids, GClosure *closure)
{
  g_variant_unref (ids);
}

static void
add_lesson_link (GtkBox *page, const BoardsGameInfo *info, const char *lesson)
{
  g_autofree char *text = NULL;
  GtkWidget *content, *button;
  guint index;

  if (!boards_course_find_lesson (info->course, lesson, &index))
    return;

  /* Translators: %s is the title of a lesson. This is a button that opens it. */
  text = g_strdup_printf (_ ("Lesson: %s"), _ (info->course->lessons[index].title));
  content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9);
  gtk_box_append (GTK_BOX (content), boards_drawing_new ("stars/star", LINK_ICON_SIZE));
  gtk_box_append (GTK_BOX (content),
                  g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL));

  button = g_object_new (GTK_TYPE_BUTTON, "child", content, "halign", GTK_ALIGN_START, NULL);
  gtk_widget_add_css_class (button, "lesson-link");
  boards_set_accessible_name (button, text);
  g_signal_connect_data (button, "clicked", G_CALLBACK (open_lesson),
                         g_variant_ref_sink (g_variant_new ("(ss)", info->id, lesson)), unref_ids,
                         G_CONNECT_DEFAULT);
  gtk_box_append (page, button);
}

static void
explain_reading (GtkWidget *button)
{
  boards_read_aloud (button, _ ("Choose any text, and I will read it to you."));
}

static void
add_top_row (GtkBox *page, BoardsRules *rules)
{
  GtkWidget *pieces = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *row = gtk_center_box_new ();
  GtkWidget *button = boards_read_aloud_button_new ();

  for (guint piece = 1; piece <= boards_rules_get_info (rules)->n_pieces; piece++)
    {
      g_autofree char *art = boards_art_name_piece (rules, piece);

      gtk_box_append (GTK_BOX (pieces), boards_drawing_new (art, PIECE_SIZE));
    }

  gtk_widget_add_css_class (pieces, "pieces");
  gtk_center_box_set_center_widget (GTK_CENTER_BOX (row), pieces);

  gtk_widget_set_valign (button, GTK_ALIGN_START);
  g_signal_connect (button, "turned-on", G_CALLBACK (explain_reading), NULL);
  gtk_center_box_set_end_widget (GTK_CENTER_BOX (row), button);
  gtk_box_append (page, row);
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
    add_figure (dialog, page, rules, &section->diagrams[i]);
  add_lesson_link (page, boards_rules_get_info (rules), section->lesson);
}

static void
build (BoardsDialog *dialog, gpointer rules)
{
  const BoardsGameInfo *info = boards_rules_get_info (rules);
  GtkBox *page = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *title = boards_paragraph_new_heading (_ (info->name), 1);

  add_top_row (page, rules);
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

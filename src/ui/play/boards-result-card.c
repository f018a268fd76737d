/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-result-card.h"

#include "boards-speech.h"
#include "boards-stars.h"
#include "boards-status-card.h"
#include "boards-text.h"
#include "boards-widgets.h"

struct _BoardsResultCard
{
  GtkWidget parent_instance;

  BoardsStatusCard *status;
  GtkWidget *award;
  BoardsStars *stars;
  GtkLabel *stars_reason;
  GtkLabel *summary;
  GtkLabel *note;
  GtkBox *buttons;
  GtkWidget *button;

  char *description;
  char *news;
};

G_DEFINE_FINAL_TYPE (BoardsResultCard, boards_result_card, GTK_TYPE_WIDGET)

static gboolean
boards_result_card_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (BOARDS_RESULT_CARD (widget)->button);
}

static void
boards_result_card_dispose (GObject *object)
{
  g_clear_pointer (&BOARDS_RESULT_CARD (object)->description, g_free);
  g_clear_pointer (&BOARDS_RESULT_CARD (object)->news, g_free);
  boards_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (boards_result_card_parent_class)->dispose (object);
}

static void
boards_result_card_class_init (BoardsResultCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = boards_result_card_dispose;
  widget_class->grab_focus = boards_result_card_grab_focus;

  g_type_ensure (BOARDS_TYPE_STARS);
  g_type_ensure (BOARDS_TYPE_STATUS_CARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-result-card.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsResultCard, status);
  gtk_widget_class_bind_template_child (widget_class, BoardsResultCard, award);
  gtk_widget_class_bind_template_child (widget_class, BoardsResultCard, stars);
  gtk_widget_class_bind_template_child (widget_class, BoardsResultCard, stars_reason);
  gtk_widget_class_bind_template_child (widget_class, BoardsResultCard, summary);
  gtk_widget_class_bind_template_child (widget_class, BoardsResultCard, note);
  gtk_widget_class_bind_template_child (widget_class, BoardsResultCard, buttons);

  gtk_widget_class_set_css_name (widget_class, "result");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_result_card_init (BoardsResultCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
add_button (BoardsResultCard *self, const char *label, const char *action)
{
  GtkWidget *button = boards_text_button_new (label, action);

  gtk_widget_set_hexpand (button, TRUE);
  gtk_box_append (self->buttons, button);

  return button;
}

static void
describe (BoardsResultCard *self, const BoardsReport *report, const char *last_move)
{
  g_autofree char *stars = report->possible_stars > 0
                               ? boards_stars_describe (report->stars, report->possible_stars)
                               : NULL;
  const char *sentences[] = { last_move,   report->heading,      report->ending,
                              stars,       report->stars_reason, report->summary,
                              report->note };
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (sentences); i++)
    boards_text_append_sentence (text, sentences[i]);

  self->description = g_strdup (text->str);
  boards_set_accessible_description (self->button, text->str);
}

GtkWidget *
boards_result_card_new (const BoardsReport *report,
                        const char *last_move,
                        const char *button_label,
                        const char *button_action)
{
  BoardsResultCard *self = g_object_new (BOARDS_TYPE_RESULT_CARD, NULL);

  boards_status_card_set (self->status, report->art, report->heading, report->ending);
  gtk_widget_set_visible (self->award, report->possible_stars > 0);
  boards_stars_set (self->stars, report->stars, report->possible_stars);
  boards_label_show_text (self->stars_reason, report->stars_reason);
  boards_label_show_text (self->summary, report->summary);
  boards_label_show_text (self->note, report->note);

  self->button = add_button (self, button_label, button_action);
  gtk_widget_add_css_class (self->button, "suggested-action");
  describe (self, report, last_move);

  return GTK_WIDGET (self);
}

void
boards_result_card_add_button (BoardsResultCard *self, const char *label, const char *action)
{
  add_button (self, label, action);
}

void
boards_result_card_set_news (BoardsResultCard *self, const char *news)
{
  g_autoptr (GString) text = g_string_new (self->description);

  if (g_strcmp0 (news, self->news) == 0)
    return;

  g_free (self->news);
  self->news = g_strdup (news);
  boards_text_append_sentence (text, news);
  boards_set_accessible_description (self->button, text->str);
}

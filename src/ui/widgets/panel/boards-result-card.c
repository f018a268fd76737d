/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-result-card.h"

#include "boards-confetti.h"
#include "boards-drawing.h"
#include "boards-focus.h"
#include "boards-speech.h"
#include "boards-stars.h"
#include "boards-status-card.h"
#include "boards-text.h"
#include "boards-widgets.h"

struct _BoardsResultCard
{
  GtkWidget parent_instance;

  GtkWidget *column;
  GtkWidget *prize;
  BoardsDrawing *prize_drawing;
  GtkLabel *prize_label;
  GtkLabel *prize_summary;
  BoardsStatusCard *status;
  BoardsStars *stars;
  GtkLabel *stars_reason;
  GtkLabel *summary;
  GtkLabel *note;
  GtkWidget *next_button;
  GtkWidget *other_button;
  GtkWidget *challenge_button;
  BoardsDrawing *challenge_drawing;
  GtkLabel *challenge_label;
};

G_DEFINE_FINAL_TYPE (BoardsResultCard, boards_result_card, GTK_TYPE_WIDGET)

static gboolean
boards_result_card_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (BOARDS_RESULT_CARD (widget)->next_button);
}

static void
boards_result_card_dispose (GObject *object)
{
  boards_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (boards_result_card_parent_class)->dispose (object);
}

static void
boards_result_card_class_init (BoardsResultCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = boards_result_card_dispose;
  widget_class->focus = boards_focus_children_in_order;
  widget_class->grab_focus = boards_result_card_grab_focus;

  g_type_ensure (BOARDS_TYPE_DRAWING);
  g_type_ensure (BOARDS_TYPE_STARS);
  g_type_ensure (BOARDS_TYPE_STATUS_CARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-result-card.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsResultCard, status);
  gtk_widget_class_bind_template_child (widget_class, BoardsResultCard, column);
  gtk_widget_class_bind_template_child (widget_class, BoardsResultCard, stars);
  gtk_widget_class_bind_template_child (widget_class, BoardsResultCard, stars_reason);
  gtk_widget_class_bind_template_child (widget_class, BoardsResultCard, summary);
  gtk_widget_class_bind_template_child (widget_class, BoardsResultCard, note);
  gtk_widget_class_bind_template_child (widget_class, BoardsResultCard, next_button);
  gtk_widget_class_bind_template_child (widget_class, BoardsResultCard, other_button);
  gtk_widget_class_bind_template_child (widget_class, BoardsResultCard, prize);
  gtk_widget_class_bind_template_child (widget_class, BoardsResultCard, prize_drawing);
  gtk_widget_class_bind_template_child (widget_class, BoardsResultCard, prize_label);
  gtk_widget_class_bind_template_child (widget_class, BoardsResultCard, prize_summary);
  gtk_widget_class_bind_template_child (widget_class, BoardsResultCard, challenge_button);
  gtk_widget_class_bind_template_child (widget_class, BoardsResultCard, challenge_drawing);
  gtk_widget_class_bind_template_child (widget_class, BoardsResultCard, challenge_label);
  gtk_widget_class_set_css_name (widget_class, "result");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_result_card_init (BoardsResultCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_rewards (BoardsResultCard *self, const BoardsReport *report)
{
  gtk_widget_set_visible (self->prize, report->prize != NULL);
  boards_drawing_set_art (self->prize_drawing, report->prize_art);
  boards_label_show_text (self->prize_label, report->prize);
  if (report->prize != NULL)
    {
      boards_label_show_text (self->prize_summary, report->summary);
      /* In a small window, the prize would otherwise push the buttons out of sight. */
      gtk_widget_insert_before (GTK_WIDGET (self->stars_reason), self->column, NULL);
    }

  if (report->challenge_label != NULL)
    {
      g_object_set (self->challenge_button, "action-name", report->challenge_action, "visible",
                    TRUE, NULL);
      boards_set_accessible_name (self->challenge_button, report->challenge_label);
      boards_drawing_set_art (self->challenge_drawing, report->challenge_art);
      gtk_label_set_text (self->challenge_label, report->challenge_label);
    }

  if (report->celebrated)
    {
      gtk_widget_add_css_class (GTK_WIDGET (self), "celebrated");
      gtk_widget_set_parent (g_object_new (BOARDS_TYPE_CONFETTI, NULL), GTK_WIDGET (self));
    }
}

GtkWidget *
boards_result_card_new (const BoardsReport *report, const char *news)
{
  g_autofree char *result = boards_report_describe (report);
  g_autoptr (GString) description = g_string_new (result);
  BoardsResultCard *self = g_object_new (BOARDS_TYPE_RESULT_CARD, NULL);

  boards_status_card_set (self->status, report->art, report->heading, report->ending);
  gtk_widget_set_visible (GTK_WIDGET (self->stars), report->possible_stars > 0);
  boards_stars_set (self->stars, report->stars, report->possible_stars);
  boards_label_show_text (self->stars_reason, report->stars_reason);
  boards_label_show_text (self->summary, report->prize == NULL ? report->summary : NULL);
  boards_label_show_text (self->note, report->note);
  show_rewards (self, report);

  g_object_set (self->next_button, "label", report->next_label, "action-name", report->next_action,
                NULL);
  if (report->other_label != NULL)
    g_object_set (self->other_button, "label", report->other_label, "action-name",
                  report->other_action, "visible", TRUE, NULL);
  boards_wrap_button_labels (GTK_WIDGET (self));

  boards_text_append_sentence (description, news);
  boards_set_accessible_description (self->next_button, description->str);
  return GTK_WIDGET (self);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-lesson-choice-page.h"

#include <glib/gi18n.h>

#include "boards-lesson-choice-model.h"
#include "boards-registry.h"
#include "boards-speech.h"

struct _BoardsLessonChoicePage
{
  BoardsPage parent_instance;

  GtkWidget *games;
  GtkWidget *first;
};

G_DEFINE_FINAL_TYPE (BoardsLessonChoicePage, boards_lesson_choice_page, BOARDS_TYPE_PAGE)

#define RULES_KEY "boards-rules"

static void
on_toggled (GtkWidget *check, const BoardsLesson *lesson)
{
  boards_lesson_choice_model_toggle (
      boards_page_get_model (gtk_widget_get_ancestor (check, BOARDS_TYPE_PAGE)),
      g_object_get_data (G_OBJECT (check), RULES_KEY), lesson);
}

static void
add_lesson (BoardsLessonChoicePage *self, BoardsRules *rules, const BoardsLesson *lesson)
{
  GtkWidget *check = g_object_new (
      GTK_TYPE_CHECK_BUTTON, "active",
      boards_lesson_choice_model_is_chosen (boards_page_get_model (self), lesson), "child",
      g_object_new (GTK_TYPE_LABEL, "label", _ (lesson->title), "xalign", 0.0, "wrap", TRUE, NULL),
      NULL);

  boards_set_accessible_name (check, _ (lesson->title));
  boards_set_accessible_description (check, _ (boards_rules_get_info (rules)->name));
  g_object_set_data (G_OBJECT (check), RULES_KEY, rules);
  g_signal_connect (check, "toggled", G_CALLBACK (on_toggled), (gpointer) lesson);
  gtk_box_append (GTK_BOX (self->games), check);
  if (self->first == NULL)
    self->first = check;
}

/* A check button keeps the arrow keys for its group, even if it has none. */
static gboolean
on_key_pressed (BoardsLessonChoicePage *self, guint key)
{
  GtkWidget *child = gtk_widget_get_focus_child (self->games);
  gboolean is_down = key == GDK_KEY_Down || key == GDK_KEY_KP_Down;

  if (key == GDK_KEY_Home || key == GDK_KEY_KP_Home)
    return gtk_widget_grab_focus (self->first);
  if (key == GDK_KEY_End || key == GDK_KEY_KP_End)
    return gtk_widget_grab_focus (gtk_widget_get_last_child (self->games));
  if (child == NULL || (!is_down && key != GDK_KEY_Up && key != GDK_KEY_KP_Up))
    return GDK_EVENT_PROPAGATE;

  do
    child = is_down ? gtk_widget_get_next_sibling (child) : gtk_widget_get_prev_sibling (child);
  while (child != NULL && !GTK_IS_CHECK_BUTTON (child));
  return child != NULL && gtk_widget_grab_focus (child);
}

static gboolean
boards_lesson_choice_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (BOARDS_LESSON_CHOICE_PAGE (widget)->first);
}

static void
boards_lesson_choice_page_constructed (GObject *object)
{
  BoardsLessonChoicePage *self = BOARDS_LESSON_CHOICE_PAGE (object);

  G_OBJECT_CLASS (boards_lesson_choice_page_parent_class)->constructed (object);

  for (guint i = 0; i < boards_registry_get_n_games (); i++)
    {
      BoardsRules *rules = boards_registry_get_game (i);
      const BoardsGameInfo *info = boards_rules_get_info (rules);

      gtk_box_append (GTK_BOX (self->games),
                      g_object_new (GTK_TYPE_LABEL, "label", _ (info->name), "xalign", 0.0,
                                    "margin-top", i > 0 ? 18 : 0, "css-classes",
                                    (const char *[]){ "heading", NULL }, NULL));
      for (guint j = 0; j < info->course->n_lessons; j++)
        add_lesson (self, rules, &info->course->lessons[j]);
    }
}

static void
boards_lesson_choice_page_class_init (BoardsLessonChoicePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = boards_lesson_choice_page_constructed;
  widget_class->grab_focus = boards_lesson_choice_page_grab_focus;

  boards_page_class_set_template (widget_class, "boards-lesson-choice-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsLessonChoicePage, games);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
boards_lesson_choice_page_init (BoardsLessonChoicePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

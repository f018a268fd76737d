/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-course-page.h"

#include <glib/gi18n.h>

#include "boards-course-model.h"
#include "boards-drawing.h"
#include "boards-lesson-grid.h"
#include "boards-lesson-picture.h"
#include "boards-puzzle-stars.h"
#include "boards-speech.h"
#include "boards-text.h"
#include "boards-widgets.h"
#include "boards-wording.h"

#define STAR_SIZE 18

struct _BoardsCoursePage
{
  BoardsPage parent_instance;

  GtkWidget *next_button;
  AdwBin *next_picture;
  GtkLabel *next_caption;
  GtkLabel *next_title;
  GtkWidget *grid;
  GtkWidget *endgames_button;
};

G_DEFINE_FINAL_TYPE (BoardsCoursePage, boards_course_page, BOARDS_TYPE_PAGE)

static BoardsRules *
get_rules (BoardsCoursePage *self)
{
  return boards_page_model_get_rules (boards_page_get_model (self));
}

static const BoardsLesson *
get_lesson (BoardsCoursePage *self, guint index)
{
  return &boards_rules_get_info (get_rules (self))->course->lessons[index];
}

static void
link_to_lesson (GtkWidget *button, guint index, BoardsPuzzleTally tally)
{
  g_autoptr (GString) description = g_string_new (NULL);
  g_autofree char *stars = boards_stars_describe (tally.stars, tally.possible);

  /* Translators: The first %u is how many steps of a lesson are solved, the second all its steps.
   */
  g_string_printf (description, _ ("Steps done: %u of %u."), tally.n_solved, tally.n_all);
  boards_text_append_sentence (description, stars);
  boards_set_accessible_description (button, description->str);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "course.open");
}

/* A pip for each step, and the stars. The button's description says the same. */
static GtkWidget *
make_progress (BoardsRules *rules, const BoardsLesson *lesson, BoardsPuzzleTally tally)
{
  g_autofree char *count = g_strdup_printf ("%u", tally.stars);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 3);
  GtkWidget *star =
      boards_drawing_new (tally.stars > 0 ? "stars/star" : "stars/star-empty", STAR_SIZE);

  for (guint step = 0; step < lesson->n_steps; step++)
    {
      GtkWidget *pip = g_object_new (ADW_TYPE_BIN, "valign", GTK_ALIGN_CENTER, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

      gtk_widget_add_css_class (pip, "pip");
      boards_widget_set_css_class (pip, "solved",
                                   boards_lesson_stars_get (rules, &lesson->steps[step]) > 0);
      gtk_box_append (GTK_BOX (row), pip);
    }

  g_object_set (star, "hexpand", TRUE, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_box_append (GTK_BOX (row), star);
  gtk_box_append (GTK_BOX (row), gtk_label_new (count));
  gtk_widget_add_css_class (row, "progress");
  return row;
}

static GtkWidget *
make_badge (guint index, gboolean complete)
{
  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  GtkWidget *badge = complete
                         ? g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic",
                                         "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL)
                         : gtk_label_new (number);

  gtk_widget_add_css_class (badge, "badge");
  gtk_widget_set_valign (badge, GTK_ALIGN_START);
  return badge;
}

static GtkWidget *
make_tile (BoardsCoursePage *self, guint index)
{
  const BoardsLesson *lesson = get_lesson (self, index);
  BoardsPuzzleTally tally = boards_lesson_stars_add_up (get_rules (self), lesson);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);
  GtkWidget *heading = g_object_new (GTK_TYPE_BOX, "spacing", 7, "vexpand", TRUE, NULL);
  GtkWidget *tile = g_object_new (GTK_TYPE_BUTTON, "child", box, "vexpand", FALSE, NULL);

  gtk_box_append (GTK_BOX (heading), make_badge (index, tally.n_solved == tally.n_all));
  gtk_box_append (GTK_BOX (heading),
                  g_object_new (GTK_TYPE_LABEL, "label", _ (lesson->title), "wrap", TRUE,
                                "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "hexpand", TRUE,
                                "valign", GTK_ALIGN_START, "margin-top", 2, NULL));
  gtk_box_append (GTK_BOX (box), boards_lesson_picture_new (get_rules (self), lesson));
  gtk_box_append (GTK_BOX (box), heading);
  gtk_box_append (GTK_BOX (box), make_progress (get_rules (self), lesson, tally));

  gtk_widget_add_css_class (tile, "card");
  boards_widget_set_css_class (tile, "complete", tally.n_solved == tally.n_all);
  boards_set_accessible_name (tile, _ (lesson->title));
  link_to_lesson (tile, index, tally);
  return tile;
}

static void
show_next (BoardsCoursePage *self, guint index, gboolean has_stars_left)
{
  const BoardsLesson *lesson = get_lesson (self, index);
  const char *caption = _ ("Next Lesson");
  g_autofree char *name = NULL;

  if (!has_stars_left)
    caption = _ ("You have earned every star!");
  else if (boards_lesson_stars_add_up (get_rules (self), NULL).n_solved == 0)
    caption = _ ("Start Here");

  name = g_strjoin (" · ", caption, _ (lesson->title), NULL);
  adw_bin_set_child (self->next_picture, boards_lesson_picture_new (get_rules (self), lesson));
  gtk_label_set_text (self->next_caption, caption);
  gtk_label_set_text (self->next_title, _ (lesson->title));
  boards_set_accessible_name (self->next_button, name);
  link_to_lesson (self->next_button, index, boards_lesson_stars_add_up (get_rules (self), lesson));
}

/* The stars can be reset while the map is in view. */
static void
show_course (BoardsCoursePage *self)
{
  guint next;
  gboolean has_stars_left = boards_course_model_find_next (boards_page_get_model (self), &next);

  show_next (self, next, has_stars_left);
  if (gtk_widget_get_focus_child (self->grid) != NULL)
    gtk_widget_grab_focus (self->next_button);

  boards_widget_remove_children (self->grid);
  for (guint i = 0; i < boards_rules_get_info (get_rules (self))->course->n_lessons; i++)
    {
      GtkWidget *tile = make_tile (self, i);

      boards_widget_set_css_class (tile, "next", has_stars_left && i == next);
      gtk_widget_set_parent (tile, self->grid);
    }
}

static void
open_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  boards_course_model_open (boards_page_get_model (widget), g_variant_get_uint32 (parameter));
}

static void
endgames_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  boards_course_model_open_endgames (boards_page_get_model (widget));
}

static gboolean
boards_course_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (BOARDS_COURSE_PAGE (widget)->next_button);
}

static void
boards_course_page_constructed (GObject *object)
{
  G_OBJECT_CLASS (boards_course_page_parent_class)->constructed (object);
  boards_follow_signal (boards_page_get_model (object), "notify::subtitle",
                        G_CALLBACK (show_course), object);
  gtk_widget_set_visible (
      BOARDS_COURSE_PAGE (object)->endgames_button,
      boards_rules_get_info (get_rules (BOARDS_COURSE_PAGE (object)))->n_endgames > 0);
}

static void
boards_course_page_class_init (BoardsCoursePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = boards_course_page_constructed;
  widget_class->grab_focus = boards_course_page_grab_focus;

  g_type_ensure (BOARDS_TYPE_LESSON_GRID);
  gtk_widget_class_install_action (widget_class, "course.open", "u", open_action);
  gtk_widget_class_install_action (widget_class, "course.endgames", NULL, endgames_action);
  boards_page_class_set_template (widget_class, "boards-course-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsCoursePage, next_button);
  gtk_widget_class_bind_template_child (widget_class, BoardsCoursePage, next_picture);
  gtk_widget_class_bind_template_child (widget_class, BoardsCoursePage, next_caption);
  gtk_widget_class_bind_template_child (widget_class, BoardsCoursePage, next_title);
  gtk_widget_class_bind_template_child (widget_class, BoardsCoursePage, grid);
  gtk_widget_class_bind_template_child (widget_class, BoardsCoursePage, endgames_button);
}

static void
boards_course_page_init (BoardsCoursePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

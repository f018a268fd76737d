/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-step-dots.h"

#include <glib/gi18n.h>

#include "boards-bindings.h"
#include "boards-drawing.h"
#include "boards-puzzle-stars.h"
#include "boards-speech.h"
#include "boards-widgets.h"
#include "boards-wording.h"

#define STAR_SIZE 24
#define SPACING 6

struct _BoardsStepDots
{
  GtkBox parent_instance;

  BoardsLessonModel *model; /* The page's */
  const BoardsLesson *lesson;
  GtkWidget *dots[BOARDS_MAX_STEPS];
  guint stars[BOARDS_MAX_STEPS]; /* As the dots show them */
};

G_DEFINE_FINAL_TYPE (BoardsStepDots, boards_step_dots, GTK_TYPE_BOX)

static void
on_clicked (BoardsStepDots *self, GtkWidget *dot)
{
  for (guint step = 0; step < self->lesson->n_steps; step++)
    if (self->dots[step] == dot)
      boards_lesson_model_go_to_step (self->model, step);
}

/* A step with all its stars is a star. Any other shows its number. */
static void
show_stars (BoardsStepDots *self, guint step, guint stars)
{
  g_autofree char *number = g_strdup_printf ("%u", step + 1);
  g_autofree char *description = boards_stars_describe (stars, BOARDS_PUZZLE_STARS);
  GtkWidget *dot = self->dots[step];

  self->stars[step] = stars;
  gtk_button_set_child (GTK_BUTTON (dot), stars == BOARDS_PUZZLE_STARS
                                              ? boards_drawing_new ("stars/star", STAR_SIZE)
                                              : gtk_label_new (number));
  gtk_widget_set_halign (gtk_button_get_child (GTK_BUTTON (dot)), GTK_ALIGN_CENTER);
  gtk_widget_set_valign (gtk_button_get_child (GTK_BUTTON (dot)), GTK_ALIGN_CENTER);
  boards_widget_set_css_class (dot, "solved", stars > 0);
  boards_set_accessible_description (dot, description);
}

static void
show_lesson (BoardsStepDots *self, const BoardsLesson *lesson)
{
  self->lesson = lesson;
  boards_widget_remove_children (GTK_WIDGET (self));

  for (guint step = 0; step < lesson->n_steps; step++)
    {
      /* Translators: %u is the number of a step in a lesson. */
      g_autofree char *name = g_strdup_printf (_ ("Step %u"), step + 1);
      GtkWidget *dot = g_object_new (GTK_TYPE_BUTTON, "focus-on-click", FALSE, NULL);

      self->dots[step] = dot;
      self->stars[step] = G_MAXUINT;
      gtk_widget_add_css_class (dot, "circular");
      boards_set_accessible_name (dot, name);
      g_signal_connect_swapped (dot, "clicked", G_CALLBACK (on_clicked), self);
      gtk_box_append (GTK_BOX (self), dot);
    }
}

static void
update (BoardsStepDots *self)
{
  const BoardsLesson *lesson = boards_lesson_model_get_lesson (self->model);

  if (lesson != self->lesson)
    show_lesson (self, lesson);

  for (guint step = 0; step < lesson->n_steps; step++)
    {
      guint stars =
          boards_lesson_stars_get (boards_page_model_get_rules (self->model), &lesson->steps[step]);

      if (stars != self->stars[step])
        show_stars (self, step, stars);
      boards_widget_set_css_class (self->dots[step], "current",
                                   step == boards_lesson_model_get_step (self->model));
    }
}

static void
boards_step_dots_class_init (BoardsStepDotsClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "steps");
}

static void
boards_step_dots_init (BoardsStepDots *self)
{
  gtk_box_set_spacing (GTK_BOX (self), SPACING);
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

void
boards_step_dots_follow (BoardsStepDots *self, BoardsLessonModel *model)
{
  g_return_if_fail (BOARDS_IS_STEP_DOTS (self) && BOARDS_IS_LESSON_MODEL (model));

  self->model = model;
  boards_follow_signal (model, "updated", G_CALLBACK (update), self);
}

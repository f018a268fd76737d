/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-course-model.h"

#include <glib/gi18n.h>

#include "boards-lesson-model.h"
#include "boards-puzzle-stars.h"
#include "boards-settings.h"
#include "boards-wording.h"

struct _BoardsCourseModel
{
  BoardsPageModel parent_instance;

  BoardsRules *rules;
};

G_DEFINE_FINAL_TYPE (BoardsCourseModel, boards_course_model, BOARDS_TYPE_PAGE_MODEL)

static char *
boards_course_model_dup_title (BoardsPageModel *page)
{
  return g_strdup (_ ("Lessons"));
}

static char *
boards_course_model_dup_subtitle (BoardsPageModel *page)
{
  BoardsRules *rules = BOARDS_COURSE_MODEL (page)->rules;
  BoardsPuzzleTally total = boards_lesson_stars_add_up (rules, NULL);
  g_autofree char *stars = boards_stars_describe (total.stars, total.possible);

  return g_strjoin (" · ", _ (boards_rules_get_info (rules)->name), stars, NULL);
}

static BoardsRules *
boards_course_model_get_rules (BoardsPageModel *page)
{
  return BOARDS_COURSE_MODEL (page)->rules;
}

static void
boards_course_model_class_init (BoardsCourseModelClass *klass)
{
  BoardsPageModelClass *page_class = BOARDS_PAGE_MODEL_CLASS (klass);

  page_class->dup_title = boards_course_model_dup_title;
  page_class->dup_subtitle = boards_course_model_dup_subtitle;
  page_class->get_rules = boards_course_model_get_rules;
}

static void
boards_course_model_init (BoardsCourseModel *self)
{
}

BoardsCourseModel *
boards_course_model_new (BoardsNavigator *navigator, BoardsRules *rules)
{
  BoardsCourseModel *self;

  g_return_val_if_fail (BOARDS_IS_RULES (rules), NULL);

  self = boards_page_model_new (BOARDS_TYPE_COURSE_MODEL, navigator);
  self->rules = rules;
  g_signal_connect_object (boards_settings_get_player (), "changed::" BOARDS_LESSON_STARS_KEY,
                           G_CALLBACK (boards_page_model_update), self, G_CONNECT_SWAPPED);
  return self;
}

gboolean
boards_course_model_find_next (BoardsCourseModel *self, guint *index)
{
  const BoardsCourse *course;
  gboolean found = FALSE;

  g_return_val_if_fail (BOARDS_IS_COURSE_MODEL (self) && index != NULL, FALSE);

  course = boards_rules_get_info (self->rules)->course;
  *index = boards_page_model_get_cursor (self);
  for (guint i = 0; i < course->n_lessons; i++)
    {
      guint lesson = (boards_page_model_get_cursor (self) + i) % course->n_lessons;
      BoardsPuzzleTally tally = boards_lesson_stars_add_up (self->rules, &course->lessons[lesson]);

      if (tally.n_solved < tally.n_all)
        {
          *index = lesson;
          return TRUE;
        }

      if (tally.stars < tally.possible && !found)
        {
          *index = lesson;
          found = TRUE;
        }
    }

  return found;
}

static void
follow_lesson (BoardsCourseModel *self, GParamSpec *pspec, BoardsLessonModel *lesson)
{
  boards_page_model_set_cursor (self, boards_lesson_model_get_index (lesson));
}

void
boards_course_model_open (BoardsCourseModel *self, guint index)
{
  g_autoptr (BoardsLessonModel) lesson = NULL;

  g_return_if_fail (BOARDS_IS_COURSE_MODEL (self));

  if (index >= boards_rules_get_info (self->rules)->course->n_lessons)
    return;

  lesson = boards_lesson_model_new (boards_page_model_get_navigator (self), self->rules, index);
  boards_page_model_set_cursor (self, index);
  g_signal_connect_object (lesson, "notify::title", G_CALLBACK (follow_lesson), self,
                           G_CONNECT_SWAPPED);
  boards_navigator_push (boards_page_model_get_navigator (self), lesson, NULL);
}

void
boards_course_model_open_endgames (BoardsCourseModel *self)
{
  g_return_if_fail (BOARDS_IS_COURSE_MODEL (self));

  boards_navigator_open (boards_page_model_get_navigator (self),
                         &(BoardsRoute){ BOARDS_ROUTE_ENDGAMES, self->rules });
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-lesson-choice-model.h"

#include <glib/gi18n.h>

#include "boards-homework-text.h"

struct _BoardsLessonChoiceModel
{
  BoardsPageModel parent_instance;

  BoardsHomework *homework;
};

G_DEFINE_FINAL_TYPE (BoardsLessonChoiceModel, boards_lesson_choice_model, BOARDS_TYPE_PAGE_MODEL)

static char *
boards_lesson_choice_model_dup_title (BoardsPageModel *page)
{
  return g_strdup (_ ("Choose Lessons"));
}

static char *
boards_lesson_choice_model_dup_subtitle (BoardsPageModel *page)
{
  return boards_summarize_homework (boards_page_model_get_navigator (page),
                                    BOARDS_LESSON_CHOICE_MODEL (page)->homework);
}

static void
boards_lesson_choice_model_finalize (GObject *object)
{
  g_object_unref (BOARDS_LESSON_CHOICE_MODEL (object)->homework);

  G_OBJECT_CLASS (boards_lesson_choice_model_parent_class)->finalize (object);
}

static void
boards_lesson_choice_model_class_init (BoardsLessonChoiceModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_lesson_choice_model_finalize;
  BOARDS_PAGE_MODEL_CLASS (klass)->dup_title = boards_lesson_choice_model_dup_title;
  BOARDS_PAGE_MODEL_CLASS (klass)->dup_subtitle = boards_lesson_choice_model_dup_subtitle;
}

static void
boards_lesson_choice_model_init (BoardsLessonChoiceModel *self)
{
}

void
boards_lesson_choice_model_open (BoardsNavigator *navigator, BoardsHomework *homework)
{
  g_autoptr (BoardsLessonChoiceModel) self =
      boards_page_model_new (BOARDS_TYPE_LESSON_CHOICE_MODEL, navigator);

  self->homework = g_object_ref (homework);
  boards_navigator_push (navigator, self, NULL);
}

/* Gives the number of items if the homework lacks the lesson. */
static guint
find_lesson (BoardsLessonChoiceModel *self, const BoardsLesson *lesson)
{
  guint index = 0;

  while (index < boards_homework_get_n_items (self->homework) &&
         boards_homework_get_item (self->homework, index)->lesson != lesson)
    index++;
  return index;
}

gboolean
boards_lesson_choice_model_is_chosen (BoardsLessonChoiceModel *self, const BoardsLesson *lesson)
{
  return find_lesson (self, lesson) < boards_homework_get_n_items (self->homework);
}

void
boards_lesson_choice_model_toggle (BoardsLessonChoiceModel *self,
                                   BoardsRules *rules,
                                   const BoardsLesson *lesson)
{
  g_autoptr (BoardsRecord) record = boards_record_new_for_lesson (rules, lesson);
  g_autoptr (BoardsHomeworkItem) item = boards_homework_item_new (record, NULL, NULL);

  if (!boards_homework_insert (self->homework, G_MAXUINT, item))
    boards_homework_remove (self->homework, find_lesson (self, lesson));
  boards_page_model_update (self);
}

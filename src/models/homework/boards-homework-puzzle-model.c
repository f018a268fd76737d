/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-homework-puzzle-model.h"

#include <glib/gi18n.h>

#include "boards-comment.h"
#include "boards-homework-access.h"
#include "boards-homework-text.h"
#include "boards-puzzle-model.h"

struct _BoardsHomeworkPuzzleModel
{
  BoardsAttemptModel parent_instance;

  BoardsPageModel *list;
  BoardsHomework *homework; /* A new revision may change it at any time */
  BoardsHomeworkItem *item;
  guint index;
  guint number; /* Among the puzzles, from 0 */
  guint defence;
};

G_DEFINE_FINAL_TYPE (BoardsHomeworkPuzzleModel,
                     boards_homework_puzzle_model,
                     BOARDS_TYPE_ATTEMPT_MODEL)

static gboolean
has_next (BoardsHomeworkPuzzleModel *self)
{
  return self->index + 1 < boards_homework_get_n_items (self->homework) &&
         boards_homework_get_item (self->homework, self->index + 1)->lesson == NULL;
}

static void
begin (BoardsHomeworkPuzzleModel *self)
{
  g_autoptr (BoardsAttempt) attempt = boards_homework_item_new_attempt (self->item, self->defence);

  boards_attempt_model_begin_attempt (self, attempt, self->item->id);
}

static void
go_to (BoardsHomeworkPuzzleModel *self, guint index)
{
  /* The attempt that is in view has the old item's task. */
  g_autoptr (BoardsHomeworkItem) old = self->item;

  self->item = boards_homework_item_ref (boards_homework_get_item (self->homework, index));
  self->index = index;
  self->number = 0;
  self->defence = 0;
  for (guint i = 0; i < index; i++)
    self->number += boards_homework_get_item (self->homework, i)->lesson == NULL;
  boards_page_model_set_cursor (self->list, index);
  begin (self);
  g_clear_pointer (&old, boards_homework_item_unref);
}

static void
boards_homework_puzzle_model_start_again (BoardsAttemptModel *model)
{
  BOARDS_HOMEWORK_PUZZLE_MODEL (model)->defence++;
  begin (BOARDS_HOMEWORK_PUZZLE_MODEL (model));
}

static void
boards_homework_puzzle_model_next (BoardsAttemptModel *model)
{
  BoardsHomeworkPuzzleModel *self = BOARDS_HOMEWORK_PUZZLE_MODEL (model);

  if (has_next (self))
    {
      go_to (self, self->index + 1);
      return;
    }

  if (self->index + 1 < boards_homework_get_n_items (self->homework))
    boards_page_model_set_cursor (self->list, self->index + 1);
  boards_navigator_remove (boards_page_model_get_navigator (self), self);
}

static void
boards_homework_puzzle_model_solved (BoardsAttemptModel *model, guint stars)
{
  const BoardsHomeworkItem *item = BOARDS_HOMEWORK_PUZZLE_MODEL (model)->item;

  boards_homework_stars_submit (item->record->rules, item->id, stars);
}

static void
boards_homework_puzzle_model_complete_report (BoardsAttemptModel *model, BoardsReport *report)
{
  BoardsHomeworkPuzzleModel *self = BOARDS_HOMEWORK_PUZZLE_MODEL (model);
  const BoardsNode *last =
      boards_attempt_get_solution_node (boards_attempt_model_get_attempt (self));
  g_autoptr (BoardsResults) stars = boards_list_own_stars (self->homework);

  report->heading = g_strdup (_ ("Puzzle solved!"));
  report->ending = last != NULL ? boards_comment_dup_text (last->comment) : NULL;
  report->summary = boards_describe_solved (boards_results_get_total (stars, 0));
  report->next_label = has_next (self) ? _ ("Next Puzzle") : _ ("Done");
  report->next_action = "puzzle.next";
  report->other_label = boards_homework_item_count_defences (self->item) > 1 ? _ ("Another Defence")
                                                                             : _ ("Start Again");
  report->other_action = "puzzle.again";
  boards_report_offer_analysis (report);
}

static char *
boards_homework_puzzle_model_dup_title (BoardsPageModel *page)
{
  return boards_name_puzzle (BOARDS_HOMEWORK_PUZZLE_MODEL (page)->number);
}

static char *
boards_homework_puzzle_model_dup_subtitle (BoardsPageModel *page)
{
  return g_strdup (boards_homework_get_title (BOARDS_HOMEWORK_PUZZLE_MODEL (page)->homework));
}

static void
boards_homework_puzzle_model_finalize (GObject *object)
{
  BoardsHomeworkPuzzleModel *self = BOARDS_HOMEWORK_PUZZLE_MODEL (object);

  g_object_unref (self->list);
  g_object_unref (self->homework);
  boards_homework_item_unref (self->item);

  G_OBJECT_CLASS (boards_homework_puzzle_model_parent_class)->finalize (object);
}

static void
boards_homework_puzzle_model_class_init (BoardsHomeworkPuzzleModelClass *klass)
{
  BoardsPageModelClass *page_class = BOARDS_PAGE_MODEL_CLASS (klass);
  BoardsAttemptModelClass *attempt_class = BOARDS_ATTEMPT_MODEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = boards_homework_puzzle_model_finalize;
  page_class->dup_title = boards_homework_puzzle_model_dup_title;
  page_class->dup_subtitle = boards_homework_puzzle_model_dup_subtitle;
  attempt_class->start_again = boards_homework_puzzle_model_start_again;
  attempt_class->next = boards_homework_puzzle_model_next;
  attempt_class->solved = boards_homework_puzzle_model_solved;
  attempt_class->complete_report = boards_homework_puzzle_model_complete_report;
}

static void
boards_homework_puzzle_model_init (BoardsHomeworkPuzzleModel *self)
{
}

BoardsHomeworkPuzzleModel *
boards_homework_puzzle_model_new (BoardsPageModel *list, BoardsHomework *homework, guint index)
{
  BoardsHomeworkPuzzleModel *self;

  g_return_val_if_fail (index < boards_homework_get_n_items (homework), NULL);

  self = boards_page_model_new (BOARDS_TYPE_HOMEWORK_PUZZLE_MODEL,
                                boards_page_model_get_navigator (list));
  self->list = g_object_ref (list);
  self->homework = g_object_ref (homework);
  go_to (self, index);
  return self;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-homework-item.h"

#include <glib/gi18n-lib.h>

#include "boards-puzzle-stars.h"
#include "boards-solutions.h"
#include "boards-text-line.h"

#define TAG_LESSON "BoardsLesson"
#define TAG_PUZZLE "BoardsPuzzle"

#define ID_LENGTH 16

BoardsRecord *
boards_record_new_for_lesson (BoardsRules *rules, const BoardsLesson *lesson)
{
  BoardsRecord *record = boards_record_new (rules, NULL);

  boards_record_set_tag (record, TAG_LESSON, lesson->id);
  return record;
}

BoardsRecord *
boards_record_new_for_puzzle (BoardsRules *rules, guint index)
{
  const BoardsPuzzle puzzle = boards_rules_get_info (rules)->get_puzzle (index);
  BoardsParsedPuzzle parsed;
  BoardsRecord *record;
  BoardsNode *node;

  if (!boards_parsed_puzzle_init (&parsed, rules, &puzzle, NULL))
    g_return_val_if_reached (NULL);

  record = boards_record_new (rules, &parsed.start);
  node = record->root;
  for (guint i = 0; i < parsed.solution.n_moves; i++)
    node = boards_node_add (node, &parsed.solution.moves[i]);
  boards_record_set_tag (record, TAG_PUZZLE, puzzle.id);
  return record;
}

gboolean
boards_record_is_blank (const BoardsRecord *record)
{
  return boards_record_has_usual_start (record) && record->root->next == NULL &&
         boards_record_get_tag (record, TAG_LESSON) == NULL;
}

static gboolean
read_lesson (BoardsHomeworkItem *self, BoardsRules *rules, const char *id, GError **error)
{
  const BoardsCourse *course = boards_rules_get_info (rules)->course;
  guint index;

  if (!boards_course_find_lesson (course, id, &index))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                           _ ("It is a lesson that this version of Boards does not have."));
      return FALSE;
    }

  self->lesson = &course->lessons[index];
  self->record = boards_record_new_for_lesson (rules, self->lesson);
  self->id = g_strdup (id);
  return TRUE;
}

/* It keeps its own goal and task, unless the position was changed. */
static void
find_built_in (BoardsHomeworkItem *self, const char *id)
{
  BoardsRules *rules = self->record->rules;
  const BoardsGameInfo *info = boards_rules_get_info (rules);

  for (guint i = 0; id != NULL && i < info->n_puzzles; i++)
    {
      const BoardsPuzzle puzzle = info->get_puzzle (i);
      BoardsPosition start;

      if (g_str_equal (puzzle.id, id) &&
          boards_rules_parse_position (rules, puzzle.position, &start, NULL) &&
          boards_position_same (&start, &self->record->start))
        {
          self->built_in = puzzle;
          boards_record_set_tag (self->record, TAG_PUZZLE, id);
          return;
        }
    }
}

static gboolean
read_puzzle (BoardsHomeworkItem *self,
             const BoardsRecord *game,
             const BoardsAppraiser *appraiser,
             GError **error)
{
  const char *task = boards_record_get_tag (game, BOARDS_TAG_TASK);
  g_autofree char *position = NULL;

  self->record = boards_extract_solutions (game, appraiser, error);
  if (self->record == NULL)
    return FALSE;

  position = boards_rules_format_position (game->rules, &self->record->start);
  self->id = g_compute_checksum_for_string (G_CHECKSUM_SHA256, position, -1);
  self->id[ID_LENGTH] = '\0';
  find_built_in (self, boards_record_get_tag (game, TAG_PUZZLE));

  if (task != NULL)
    {
      g_autofree char *line = boards_text_make_line (task, BOARDS_MAX_TASK_LENGTH);

      boards_record_set_tag (self->record, BOARDS_TAG_TASK, *line != '\0' ? line : NULL);
    }
  return TRUE;
}

BoardsHomeworkItem *
boards_homework_item_new (const BoardsRecord *game,
                          const BoardsAppraiser *appraiser,
                          GError **error)
{
  g_autoptr (BoardsHomeworkItem) self = g_atomic_rc_box_new0 (BoardsHomeworkItem);
  const char *lesson = boards_record_get_tag (game, TAG_LESSON);

  if (lesson != NULL ? !read_lesson (self, game->rules, lesson, error)
                     : !read_puzzle (self, game, appraiser, error))
    return NULL;

  return g_steal_pointer (&self);
}

BoardsHomeworkItem *
boards_homework_item_ref (BoardsHomeworkItem *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  BoardsHomeworkItem *self = data;

  g_clear_pointer (&self->record, boards_record_free);
  g_free (self->id);
}

void
boards_homework_item_unref (BoardsHomeworkItem *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

guint
boards_homework_item_count_exercises (const BoardsHomeworkItem *self)
{
  return self->lesson != NULL ? self->lesson->n_steps : 1;
}

char *
boards_homework_item_name_exercise (const BoardsHomeworkItem *self, guint index)
{
  g_return_val_if_fail (index < boards_homework_item_count_exercises (self), NULL);

  if (self->lesson != NULL)
    return boards_stars_name_exercise (BOARDS_LESSON_STARS_KEY, self->record->rules,
                                       self->lesson->steps[index].id);

  return boards_stars_name_exercise (BOARDS_HOMEWORK_STARS_KEY, self->record->rules, self->id);
}

BoardsAttempt *
boards_homework_item_new_attempt (const BoardsHomeworkItem *self, guint defence)
{
  BoardsRules *rules = self->record->rules;
  g_autofree char *position = boards_rules_format_position (rules, &self->record->start);
  const BoardsPuzzle puzzle = { .position = position,
                                .goal = BOARDS_GOAL_RECORDED,
                                .task = boards_record_get_tag (self->record, BOARDS_TAG_TASK) };
  BoardsAttempt *attempt;

  g_return_val_if_fail (self->lesson == NULL, NULL);

  if (self->built_in.id != NULL)
    return boards_attempt_new (rules, &self->built_in, NULL);

  attempt = boards_attempt_new (rules, &puzzle, NULL);
  boards_attempt_set_solutions (attempt, self->record, defence);
  return attempt;
}

guint
boards_homework_item_count_defences (const BoardsHomeworkItem *self)
{
  return self->built_in.id != NULL ? 1 : boards_count_defences (self->record->root);
}

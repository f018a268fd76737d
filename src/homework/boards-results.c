/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-results.h"

#include <glib/gi18n-lib.h>

static void
clear_column (gpointer data)
{
  g_free (((BoardsResultColumn *) data)->title);
  g_free (((BoardsResultColumn *) data)->heading);
}

static void
clear_row (gpointer data)
{
  g_free (((BoardsResultRow *) data)->name);
  g_free (((BoardsResultRow *) data)->stars);
}

static BoardsResults *
results_new (void)
{
  BoardsResults *self = g_new (BoardsResults, 1);

  self->columns = g_array_new (FALSE, FALSE, sizeof (BoardsResultColumn));
  self->rows = g_array_new (FALSE, FALSE, sizeof (BoardsResultRow));
  self->exercises = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_array_set_clear_func (self->columns, clear_column);
  g_array_set_clear_func (self->rows, clear_row);
  return self;
}

static void
add_lesson (BoardsResults *self, BoardsRules *rules, const BoardsLesson *lesson)
{
  const BoardsResultColumn column = { g_strdup (_ (lesson->title)), g_strdup (_ (lesson->title)),
                                      self->exercises->len, lesson->n_steps };

  g_array_append_val (self->columns, column);
  for (guint i = 0; i < lesson->n_steps; i++)
    g_ptr_array_add (self->exercises, boards_stars_name_exercise (BOARDS_LESSON_STARS_KEY, rules,
                                                                  lesson->steps[i].id));
}

/* Takes the name of the exercise. */
static void
add_puzzle (BoardsResults *self, guint number, char *exercise)
{
  /* Translators: %u is the number of a puzzle. */
  const BoardsResultColumn column = { g_strdup_printf (_ ("Puzzle %u"), number),
                                      g_strdup_printf ("%u", number), self->exercises->len, 1 };

  g_array_append_val (self->columns, column);
  g_ptr_array_add (self->exercises, exercise);
}

BoardsResults *
boards_results_new_for_homework (BoardsHomework *homework)
{
  BoardsResults *self = results_new ();
  guint n_puzzles = 0;

  for (guint i = 0; i < boards_homework_get_n_items (homework); i++)
    {
      const BoardsHomeworkItem *item = boards_homework_get_item (homework, i);

      if (item->lesson != NULL)
        add_lesson (self, item->record->rules, item->lesson);
      else
        add_puzzle (self, ++n_puzzles, boards_homework_item_name_exercise (item, 0));
    }

  return self;
}

BoardsResults *
boards_results_new_for_course (BoardsRules *rules)
{
  const BoardsCourse *course = boards_rules_get_info (rules)->course;
  BoardsResults *self = results_new ();

  for (guint i = 0; i < course->n_lessons; i++)
    add_lesson (self, rules, &course->lessons[i]);
  return self;
}

BoardsResults *
boards_results_new_for_puzzles (BoardsRules *rules)
{
  const BoardsGameInfo *info = boards_rules_get_info (rules);
  BoardsResults *self = results_new ();

  for (guint i = 0; i < info->n_puzzles; i++)
    add_puzzle (
        self, i + 1,
        boards_stars_name_exercise (BOARDS_PUZZLE_STARS_KEY, rules, info->get_puzzle (i).id));
  return self;
}

void
boards_results_free (BoardsResults *self)
{
  g_array_unref (self->columns);
  g_array_unref (self->rows);
  g_ptr_array_unref (self->exercises);
  g_free (self);
}

/* Takes the stars. */
static void
add_row (BoardsResults *self, const char *name, guint8 *stars, gboolean is_unknown)
{
  const BoardsResultRow row = { .name = g_strdup (name), .stars = stars, .is_unknown = is_unknown };
  guint low = 0;
  guint high = self->rows->len;

  while (low < high)
    {
      guint middle = (low + high) / 2;

      if (g_utf8_collate (g_array_index (self->rows, BoardsResultRow, middle).name, name) <= 0)
        low = middle + 1;
      else
        high = middle;
    }
  g_array_insert_val (self->rows, low, row);
}

void
boards_results_add_pupil (BoardsResults *self,
                          const char *name,
                          const char *const *exercises,
                          const guint8 *stars)
{
  g_autoptr (GHashTable) given = g_hash_table_new (g_str_hash, g_str_equal);
  guint8 *own = g_new0 (guint8, self->exercises->len + 1);
  gboolean has_stars = FALSE;

  for (guint i = 0; exercises[i] != NULL; i++)
    g_hash_table_insert (given, (gpointer) exercises[i],
                         GUINT_TO_POINTER (MIN (stars[i], BOARDS_PUZZLE_STARS)));
  for (guint i = 0; i < self->exercises->len; i++)
    {
      own[i] = (guint8) GPOINTER_TO_UINT (g_hash_table_lookup (given, self->exercises->pdata[i]));
      has_stars |= own[i] > 0;
    }
  add_row (self, name, own, !has_stars);
}

void
boards_results_add_player (BoardsResults *self, const char *name, GSettings *settings)
{
  add_row (self, name,
           boards_stars_look_up (settings, (const char *const *) self->exercises->pdata), FALSE);
}

gboolean
boards_results_is_unknown (const BoardsResults *self, guint row)
{
  g_return_val_if_fail (row < self->rows->len, FALSE);
  return g_array_index (self->rows, BoardsResultRow, row).is_unknown;
}

BoardsPuzzleTally
boards_results_get_cell (const BoardsResults *self, guint row, guint column)
{
  const BoardsResultColumn *item;
  BoardsPuzzleTally tally = { 0 };

  g_return_val_if_fail (row < self->rows->len && column < self->columns->len, tally);

  item = &g_array_index (self->columns, BoardsResultColumn, column);
  for (guint i = 0; i < item->n_exercises; i++)
    {
      guint stars = g_array_index (self->rows, BoardsResultRow, row).stars[item->first + i];

      tally.stars += stars;
      tally.possible += BOARDS_PUZZLE_STARS;
      tally.n_solved += stars > 0;
      tally.n_all++;
    }

  return tally;
}

BoardsPuzzleTally
boards_results_get_total (const BoardsResults *self, guint row)
{
  BoardsPuzzleTally total = { .n_all = self->columns->len };

  for (guint i = 0; i < self->columns->len; i++)
    {
      const BoardsPuzzleTally cell = boards_results_get_cell (self, row, i);

      total.stars += cell.stars;
      total.possible += cell.possible;
      total.n_solved += cell.n_solved == cell.n_all;
    }

  return total;
}

guint
boards_results_count_finished (const BoardsResults *self)
{
  guint count = 0;

  for (guint row = 0; row < self->rows->len; row++)
    count += boards_results_get_total (self, row).n_solved == self->columns->len;
  return count;
}

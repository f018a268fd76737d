/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-homework-text.h"

#include <glib/gi18n.h>

#include "boards-homework-access.h"
#include "boards-text.h"

#define MAX_REASONS 8

char *
boards_describe_solved (BoardsPuzzleTally tally)
{
  /* Translators: how many lessons and puzzles are solved, and how many there are. */
  return g_strdup_printf (_ ("Solved: %u of %u"), tally.n_solved, tally.n_all);
}

char *
boards_describe_finished (const BoardsResults *results)
{
  /* Translators: how many pupils have solved everything, and how many there are. */
  return g_strdup_printf (_ ("Finished: %u of %u"), boards_results_count_finished (results),
                          results->rows->len);
}

char *
boards_summarize_homework (BoardsNavigator *navigator, BoardsHomework *homework)
{
  g_autoptr (BoardsResults) stars = NULL;
  guint n_items = boards_homework_get_n_items (homework);
  guint n_lessons = 0;
  GString *text;

  if (!boards_is_own_homework (navigator, homework))
    {
      stars = boards_list_own_stars (homework);
      return boards_describe_solved (boards_results_get_total (stars, 0));
    }

  for (guint i = 0; i < n_items; i++)
    n_lessons += boards_homework_get_item (homework, i)->lesson != NULL;

  text = g_string_new (NULL);
  if (n_lessons > 0)
    g_string_printf (text, ngettext ("%u lesson", "%u lessons", n_lessons), n_lessons);
  if (n_lessons < n_items || n_items == 0)
    g_string_append_printf (g_string_append (text, n_lessons > 0 ? " · " : ""),
                            ngettext ("%u puzzle", "%u puzzles", n_items - n_lessons),
                            n_items - n_lessons);
  return g_string_free (text, FALSE);
}

char *
boards_describe_homework_item (const BoardsHomeworkItem *item, gboolean with_solution)
{
  BoardsRules *rules = item->record->rules;
  const BoardsGameInfo *info = boards_rules_get_info (rules);
  BoardsPosition position = item->record->start;
  GString *text;

  if (item->lesson != NULL)
    return g_strdup (_ (info->name));

  text = g_string_new (_ (info->turn_texts[position.turn]));
  for (const BoardsNode *node = item->record->root->next; with_solution && node != NULL;
       node = node->next)
    {
      g_autofree char *move =
          boards_rules_format_move (rules, &position, &node->move, BOARDS_NOTATION_DISPLAY);

      boards_text_append_item (text, node->parent->parent == NULL ? " · " : ", ", move);
      boards_rules_apply (rules, &position, &node->move);
    }

  return g_string_free (text, FALSE);
}

const char *
boards_describe_sharing (BoardsClassroom *classroom, BoardsHomework *homework)
{
  switch (boards_classroom_get_sharing (classroom, homework))
    {
    case BOARDS_SHARING_HANDED_OUT:
      return boards_classroom_is_up_to_date (classroom, homework)
                 ? _ ("Everybody in the room has this homework.")
                 : _ ("The room does not have your changes. Hand this homework out again.");
    case BOARDS_SHARING_WITHHELD:
      return _ ("Your stars are not being sent to your teacher.");
    case BOARDS_SHARING_SENT:
      return _ (
          "Your teacher sees your name and your stars for this homework. Nothing else is sent.");
    default:
      return NULL;
    }
}

char *
boards_describe_left_out (const char *const *reasons, const char *separator)
{
  guint count = reasons != NULL ? g_strv_length ((GStrv) reasons) : 0;
  GString *text;

  if (count == 0)
    return NULL;

  text = g_string_new (NULL);
  g_string_printf (
      text,
      ngettext ("%u game of the file is left out.", "%u games of the file are left out.", count),
      count);
  for (guint i = 0; i < MIN (count, MAX_REASONS); i++)
    boards_text_append_item (text, separator, reasons[i]);
  boards_text_append_item (text, separator, count > MAX_REASONS ? "…" : NULL);
  return g_string_free (text, FALSE);
}

char *
boards_describe_range (guint first, guint size, guint count)
{
  if (count <= size)
    return NULL;

  /* Translators: which puzzles are on a page, as in “51–100 of 120”. */
  return g_strdup_printf (_ ("%u–%u of %u"), first + 1, MIN (first + size, count), count);
}

guint
boards_turn_range (guint first, guint size, guint count, gboolean forward)
{
  guint n_pages = MAX ((count + size - 1) / size, 1);

  return (first / size + (forward ? 1 : n_pages - 1)) % n_pages * size;
}

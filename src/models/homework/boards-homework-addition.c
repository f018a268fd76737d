/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-homework-addition.h"

#include "boards-homework-access.h"
#include "boards-homework-list-model.h"
#include "boards-homework-model.h"
#include "boards-solution-model.h"

/* Going back to it must drop no page that has a life of its own, such as a game or a room. */
static BoardsHomeworkModel *
find_open_homework (BoardsNavigator *navigator)
{
  g_autoptr (GPtrArray) pages = boards_navigator_list_pages (navigator);
  guint depth = BOARDS_IS_SOLUTION_MODEL (boards_navigator_get_page (navigator)) ? 3 : 2;
  gpointer page = pages->len >= depth ? pages->pdata[pages->len - depth] : NULL;

  return BOARDS_IS_HOMEWORK_MODEL (page) &&
                 boards_is_own_homework (navigator, boards_homework_model_get_homework (page))
             ? page
             : NULL;
}

void
boards_add_to_homework (BoardsNavigator *navigator, GPtrArray *items)
{
  BoardsHomeworkModel *page = find_open_homework (navigator);
  guint count;

  if (page == NULL)
    {
      boards_homework_list_model_open_to_add (navigator, items);
      return;
    }

  count = boards_homework_append (boards_homework_model_get_homework (page), items);
  boards_navigator_return_to (navigator, page);
  boards_homework_model_show_added (page, count);
}

void
boards_add_puzzles_to_homework (BoardsNavigator *navigator,
                                BoardsRules *rules,
                                const GArray *indices)
{
  g_autoptr (GPtrArray) items =
      g_ptr_array_new_with_free_func ((GDestroyNotify) boards_homework_item_unref);

  for (guint i = 0; i < indices->len; i++)
    {
      g_autoptr (BoardsRecord) record =
          boards_record_new_for_puzzle (rules, g_array_index (indices, guint, i));

      g_ptr_array_add (items, boards_homework_item_new (record, NULL, NULL));
    }

  boards_add_to_homework (navigator, items);
}

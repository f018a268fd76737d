/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-query.h"

#include <string.h>

#include "boards-collection-private.h"
#include "boards-entry-list.h"
#include "boards-file-entry-private.h"
#include "boards-filter.h"

typedef struct
{
  BoardsContents *contents;
  BoardsFilter *filter;
  BoardsSortKey sort;
  gboolean descending;
} Search;

/* A game that was found, with what it is sorted by. Zero and "" say that it lacks the value. */
typedef struct
{
  BoardsFileEntry *entry;
  guint64 value;
  const char *text;
  const char *second_text;
} Match;

static void
free_search (gpointer data)
{
  Search *search = data;

  boards_contents_unref (search->contents);
  boards_filter_free (search->filter);
  g_free (search);
}

/* As YYYYMMDD, for a date that begins or ends with its year: "2005.03.12", "12/3/2005", "2005". */
static guint64
rank_date (const char *text)
{
  guint64 parts[3] = { 0 };
  guint n_parts = 0;

  while (n_parts < G_N_ELEMENTS (parts) && *(text += strcspn (text, G_CSET_DIGITS)) != '\0')
    {
      guint64 part = g_ascii_strtoull (text, (char **) &text, 10);

      parts[n_parts++] = MIN (part, 99999999);
    }

  if (n_parts == 3 && parts[2] > 31)
    return parts[2] * 10000 + parts[1] * 100 + parts[0];
  if (n_parts == 2 && parts[1] > 31)
    return parts[1] * 10000 + (parts[0] <= 12 ? parts[0] * 100 : 0);

  /* Eight digits are all three parts. */
  return parts[0] > 9999 ? parts[0] : parts[0] * 10000 + parts[1] * 100 + parts[2];
}

static Match
make_match (BoardsFileEntry *entry, guint number, BoardsSortKey sort)
{
  static const guint result_ranks[] = {
    [BOARDS_RESULT_WHITE_WINS] = 1,
    [BOARDS_RESULT_DRAW] = 2,
    [BOARDS_RESULT_BLACK_WINS] = 3,
    [BOARDS_RESULT_BOTH_LOSE] = 4,
  };
  Match match = { entry, 0, "", "" };

  switch (sort)
    {
    case BOARDS_SORT_NUMBER:
      match.value = number;
      break;
    case BOARDS_SORT_WHITE:
      match.text = boards_file_entry_get_folded_field (entry, BOARDS_FIELD_WHITE);
      break;
    case BOARDS_SORT_BLACK:
      match.text = boards_file_entry_get_folded_field (entry, BOARDS_FIELD_BLACK);
      break;
    case BOARDS_SORT_RESULT:
      match.value = result_ranks[boards_file_entry_get_result (entry)];
      break;
    case BOARDS_SORT_DATE:
      match.value = rank_date (boards_file_entry_get_folded_field (entry, BOARDS_FIELD_DATE));
      break;
    case BOARDS_SORT_EVENT:
      match.text = boards_file_entry_get_folded_field (entry, BOARDS_FIELD_EVENT);
      match.second_text = boards_file_entry_get_folded_field (entry, BOARDS_FIELD_ROUND);
      break;
    case BOARDS_SORT_SITE:
      match.text = boards_file_entry_get_folded_field (entry, BOARDS_FIELD_SITE);
      break;
    case BOARDS_SORT_ROUND:
      match.text = boards_file_entry_get_folded_field (entry, BOARDS_FIELD_ROUND);
      break;
    case BOARDS_SORT_OPENING:
      match.value = boards_file_entry_get_opening (entry);
      break;
    case BOARDS_SORT_LENGTH:
      match.value = boards_file_entry_get_length (entry);
      break;
    }

  return match;
}

static gboolean
lacks_value (const Match *match)
{
  return match->value == 0 && *match->text == '\0';
}

/* strverscmp() puts round 9 before round 10. */
static int
compare_matches (gconstpointer first, gconstpointer second, gpointer search)
{
  const Match *a = first;
  const Match *b = second;
  int order = (a->value > b->value) - (a->value < b->value);

  if (lacks_value (a) || lacks_value (b))
    return lacks_value (a) - lacks_value (b);

  if (order == 0)
    order = strverscmp (a->text, b->text);
  if (order == 0)
    order = strverscmp (a->second_text, b->second_text);

  return ((const Search *) search)->descending ? -order : order;
}

static void
run_search (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Search *search = data;
  g_autoptr (GArray) matches = g_array_new (FALSE, FALSE, sizeof (Match));
  GPtrArray *found;

  for (guint i = 0; i < search->contents->rows->len; i++)
    {
      BoardsFileEntry *entry = boards_contents_get_row (search->contents, i)->entry;
      Match match;

      if (g_task_return_error_if_cancelled (task))
        return;
      if (!boards_filter_accept (search->filter, entry, i + 1))
        continue;

      match = make_match (entry, i + 1, search->sort);
      g_array_append_val (matches, match);
    }

  if (search->sort != BOARDS_SORT_NUMBER || search->descending)
    g_array_sort_with_data (matches, compare_matches, search);

  found = g_ptr_array_new_full (matches->len, g_object_unref);
  for (guint i = 0; i < matches->len; i++)
    g_ptr_array_add (found, g_object_ref (g_array_index (matches, Match, i).entry));
  g_task_return_pointer (task, boards_entry_list_new_take (found), g_object_unref);
}

void
boards_query_run_async (const BoardsQuery *self,
                        BoardsCollection *collection,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_autoptr (GTask) task = NULL;
  Search *search;

  g_return_if_fail (self != NULL && BOARDS_IS_COLLECTION (collection));
  g_return_if_fail (self->position == NULL || self->rules != NULL);

  search = g_new (Search, 1);
  *search = (Search){ boards_contents_ref (boards_collection_get_contents (collection)),
                      boards_filter_new (self), self->sort, self->descending };

  task = g_task_new (NULL, cancellable, callback, user_data);
  g_task_set_source_tag (task, boards_query_run_async);
  g_task_set_task_data (task, search, free_search);
  g_task_run_in_thread (task, run_search);
}

GListModel *
boards_query_run_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

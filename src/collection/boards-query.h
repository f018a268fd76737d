/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-collection.h"

G_BEGIN_DECLS

typedef enum
{
  BOARDS_QUERY_EITHER_SIDE,
  BOARDS_QUERY_AS_WHITE,
  BOARDS_QUERY_AS_BLACK,
} BoardsQuerySide;

/* Games that lack the value come last in both directions, and equal ones keep the file's order. */
typedef enum
{
  BOARDS_SORT_NUMBER,
  BOARDS_SORT_WHITE,
  BOARDS_SORT_BLACK,
  BOARDS_SORT_RESULT,
  BOARDS_SORT_DATE,
  BOARDS_SORT_EVENT, /* Then by round */
  BOARDS_SORT_SITE,
  BOARDS_SORT_ROUND,
  BOARDS_SORT_OPENING,
  BOARDS_SORT_LENGTH,
} BoardsSortKey;

#define BOARDS_QUERY_RESULT(result) (1U << (result))

/* Which games are wanted, and in what order. It is a plain value that owns nothing. A game has to
 * meet every condition, and a field that is 0, NULL or empty sets none. Case and accents do not
 * matter in any text. */
typedef struct
{
  /* Each word has to be part of a field or of the result's name, or else be the result as PDN
   * writes it, or the game's number, opening or length. No word matches from inside a number. */
  const char *words;
  const char *(*name_result) (BoardsRules *rules, BoardsResult result); /* As shown, or NULL */

  const char *player; /* Part of a name */
  BoardsQuerySide side;
  guint results; /* Any of these: BOARDS_QUERY_RESULT() of each, joined with "|" */
  guint opening;
  const BoardsPosition *position; /* On the main line of a game of `rules` */
  BoardsRules *rules;
  gboolean unique; /* Drops a game that has the players and main line of an earlier match */

  BoardsSortKey sort;
  gboolean descending;
} BoardsQuery;

/* Searches and sorts the games that the collection has now, in a worker thread. The query is
 * copied. The callback's source object is NULL. */
void boards_query_run_async (const BoardsQuery *self,
                             BoardsCollection *collection,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data);

/* A list of BoardsFileEntry that never changes, for the caller to free. It fails only if it was
 * cancelled. */
GListModel *boards_query_run_finish (GAsyncResult *result, GError **error);

G_END_DECLS

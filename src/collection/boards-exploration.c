/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-exploration.h"

#include "boards-collection-private.h"
#include "boards-file-entry-private.h"
#include "boards-history-entry.h"

typedef struct
{
  BoardsPlayedMove played;
  BoardsPositionKey after;
  guint last_game; /* The last that was counted for it, from 1 */
} Candidate;

struct _BoardsExploration
{
  BoardsRules *rules;
  BoardsPositionKey key;
  guint n_games;
  guint n_candidates;
  Candidate candidates[BOARDS_MAX_MOVES];
};

/* One of the two sources is NULL. */
typedef struct
{
  BoardsExploration *exploration;
  BoardsContents *contents;
  GPtrArray *history; /* Of BoardsHistoryEntry */
} Job;

BoardsExploration *
boards_exploration_new (BoardsRules *rules, const BoardsPosition *position)
{
  BoardsExploration *self = g_new0 (BoardsExploration, 1);
  BoardsMoveList moves;

  self->rules = rules;
  self->key = boards_position_key (position);

  boards_rules_list_moves (rules, position, &moves);
  self->n_candidates = moves.length;
  for (guint i = 0; i < moves.length; i++)
    {
      BoardsPosition after = *position;

      boards_rules_apply (rules, &after, &moves.moves[i]);
      self->candidates[i].played.move = moves.moves[i];
      self->candidates[i].after = boards_position_key (&after);
    }

  return self;
}

void
boards_exploration_free (BoardsExploration *self)
{
  g_free (self);
}

static void
count_move (BoardsExploration *self, const BoardsMainLine *line, guint ply, BoardsResult result)
{
  for (guint i = 0; i < self->n_candidates; i++)
    {
      Candidate *candidate = &self->candidates[i];
      BoardsScore *score = &candidate->played.score;

      if (candidate->last_game == self->n_games ||
          !boards_main_line_has_move (line, ply, &candidate->played.move, candidate->after))
        continue;

      candidate->last_game = self->n_games;
      score->n_games++;
      score->n_white_wins += result == BOARDS_RESULT_WHITE_WINS;
      score->n_draws += result == BOARDS_RESULT_DRAW;
      score->n_black_wins += result == BOARDS_RESULT_BLACK_WINS;
      return;
    }
}

static void
add_line (BoardsExploration *self, const BoardsMainLine *line, BoardsResult result)
{
  guint ply = 0;

  if (!boards_main_line_find (line, self->key, &ply))
    return;

  self->n_games++;
  do
    count_move (self, line, ply++, result);
  while (boards_main_line_find (line, self->key, &ply));
}

void
boards_exploration_add_record (BoardsExploration *self, const BoardsRecord *record)
{
  g_autofree BoardsMainLine *line = NULL;

  if (record->rules != self->rules)
    return;

  line = boards_main_line_new (record);
  add_line (self, line, record->result);
}

void
boards_exploration_add_entry (BoardsExploration *self, BoardsFileEntry *entry)
{
  if (boards_file_entry_get_rules (entry) == self->rules)
    add_line (self, boards_file_entry_get_main_line (entry), boards_file_entry_get_result (entry));
}

guint
boards_exploration_get_n_games (const BoardsExploration *self)
{
  return self->n_games;
}

static int
compare_most_played_first (gconstpointer a, gconstpointer b)
{
  guint first = ((const BoardsPlayedMove *) a)->score.n_games;
  guint second = ((const BoardsPlayedMove *) b)->score.n_games;

  return (first < second) - (first > second);
}

GArray *
boards_exploration_list_moves (const BoardsExploration *self)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (BoardsPlayedMove));

  for (guint i = 0; i < self->n_candidates; i++)
    if (self->candidates[i].played.score.n_games > 0)
      g_array_append_val (moves, self->candidates[i].played);

  g_array_sort (moves, compare_most_played_first);
  return moves;
}

/* In a worker thread */

static void
free_job (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->exploration, boards_exploration_free);
  g_clear_pointer (&job->contents, boards_contents_unref);
  g_clear_pointer (&job->history, g_ptr_array_unref);
  g_free (job);
}

static void
add_history_entry (BoardsExploration *self, BoardsHistoryEntry *entry)
{
  const GPtrArray *rounds = boards_history_entry_get_rounds (entry);

  for (guint i = 0; rounds != NULL && i < rounds->len; i++)
    boards_exploration_add_record (self, rounds->pdata[i]);
}

static void
explore (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  guint n_entries = job->contents != NULL ? job->contents->rows->len : job->history->len;

  for (guint i = 0; i < n_entries && !g_cancellable_is_cancelled (cancellable); i++)
    if (job->contents != NULL)
      boards_exploration_add_entry (job->exploration,
                                    boards_contents_get_row (job->contents, i)->entry);
    else
      add_history_entry (job->exploration, job->history->pdata[i]);

  g_task_return_pointer (task, g_steal_pointer (&job->exploration),
                         (GDestroyNotify) boards_exploration_free);
}

void
boards_explore_async (GListModel *games,
                      BoardsRules *rules,
                      const BoardsPosition *position,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer user_data)
{
  g_autoptr (GTask) task = NULL;
  Job *job;

  g_return_if_fail (G_IS_LIST_MODEL (games) && BOARDS_IS_RULES (rules) && position != NULL);

  job = g_new0 (Job, 1);
  job->exploration = boards_exploration_new (rules, position);
  if (BOARDS_IS_COLLECTION (games))
    job->contents =
        boards_contents_ref (boards_collection_get_contents (BOARDS_COLLECTION (games)));
  else
    {
      job->history = g_ptr_array_new_with_free_func (g_object_unref);
      for (guint i = 0; i < g_list_model_get_n_items (games); i++)
        g_ptr_array_add (job->history, g_list_model_get_item (games, i));
    }

  task = g_task_new (NULL, cancellable, callback, user_data);
  g_task_set_source_tag (task, boards_explore_async);
  g_task_set_task_data (task, job, free_job);
  g_task_run_in_thread (task, explore);
}

BoardsExploration *
boards_explore_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

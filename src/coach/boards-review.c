/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-review.h"

#include <glib/gi18n-lib.h>

#include "boards-advice.h"
#include "boards-setup.h"

/* How much standing a move has to lose. A basic piece in an even game is 0.46. */
#define MISTAKE_COST 0.2
#define GRAVE_COST 0.4

/* A move is searched with this many times the nodes before it is called a mistake. */
#define RECHECK_NODES_FACTOR 4

typedef struct
{
  BoardsRecord *record;
  guint64 nodes;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  boards_record_free (job->record);
  g_free (job);
}

static BoardsReview *
review_new (const BoardsRecord *record)
{
  BoardsReview *self = g_new (BoardsReview, 1);
  BoardsPosition position = record->start;

  self->rules = record->rules;
  self->positions = g_array_new (FALSE, FALSE, sizeof (BoardsPosition));
  self->balances = g_array_new (FALSE, FALSE, sizeof (double));
  self->mistakes = g_array_new (FALSE, FALSE, sizeof (BoardsMistake));

  g_array_append_val (self->positions, position);
  for (const BoardsNode *node = record->root->next; node != NULL; node = node->next)
    {
      boards_rules_apply (self->rules, &position, &node->move);
      g_array_append_val (self->positions, position);
    }

  return self;
}

void
boards_review_free (BoardsReview *self)
{
  g_array_unref (self->positions);
  g_array_unref (self->balances);
  g_array_unref (self->mistakes);
  g_free (self);
}

const BoardsPosition *
boards_review_get_position (const BoardsReview *self, guint ply)
{
  return &g_array_index (self->positions, BoardsPosition, ply);
}

static gboolean
was_chosen_by_person (const BoardsRecord *record, guint ply, BoardsSide turn)
{
  BoardsSetup setup;

  return ply >= boards_setup_count_opening_plies (record) &&
         (!boards_setup_read (&setup, record, NULL) || setup.level == NULL || setup.side == turn);
}

/* Searches both moves in the same way, since scores from different depths do not compare. */
static void
examine_move (BoardsReview *self,
              BoardsAppraiser appraiser,
              guint ply,
              const BoardsMove *played,
              const BoardsMove *best)
{
  const BoardsPosition *history = boards_review_get_position (self, 0);
  BoardsMistake mistake = { .ply = ply };
  gboolean mistaken;

  appraiser.nodes *= RECHECK_NODES_FACTOR;
  mistake.played = boards_appraise_move (&appraiser, history, ply + 1, played);
  mistake.better = boards_appraise_move (&appraiser, history, ply + 1, best);

  if (boards_rules_is_solved (self->rules))
    {
      mistaken = boards_line_ends_worse (&mistake.played, &mistake.better);
      mistake.grave = mistake.played.solution.verdict != mistake.better.solution.verdict;
    }
  else
    {
      double cost = boards_line_get_standing (&mistake.better, self->rules) -
                    boards_line_get_standing (&mistake.played, self->rules);

      mistaken = cost >= MISTAKE_COST;
      mistake.grave = cost >= GRAVE_COST;
    }

  if (mistaken)
    g_array_append_val (self->mistakes, mistake);
}

static gboolean
may_be_mistake (BoardsRules *rules,
                const BoardsMove *played,
                const BoardsLine *before,
                const BoardsLine *after)
{
  double cost = boards_line_get_standing (before, rules) + boards_line_get_standing (after, rules);

  return before->n_moves > 0 && !boards_move_equal (played, &before->moves[0]) &&
         (boards_rules_is_solved (rules) || cost >= MISTAKE_COST / 2);
}

static void
review_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  BoardsReview *self = review_new (job->record);
  g_autoptr (BoardsEngine) engine = boards_rules_create_engine (self->rules);
  const BoardsAppraiser appraiser = { self->rules, engine, job->nodes, cancellable };
  const BoardsPosition *history = boards_review_get_position (self, 0);
  const BoardsNode *node = job->record->root;
  BoardsLine before = { 0 };

  for (guint ply = 0; node != NULL; ply++, node = node->next)
    {
      BoardsLine line = boards_appraise_position (&appraiser, history, ply + 1);
      double balance = boards_line_get_balance (&line, self->rules, history[ply].turn);

      g_array_append_val (self->balances, balance);
      if (ply > 0 && may_be_mistake (self->rules, &node->move, &before, &line) &&
          was_chosen_by_person (job->record, ply - 1, history[ply - 1].turn))
        examine_move (self, appraiser, ply - 1, &node->move, &before.moves[0]);

      /* The task then gives an error, and frees the unfinished review. */
      if (g_cancellable_is_cancelled (cancellable))
        break;

      before = line;
      boards_progress_report ((ply + 1.0) / self->positions->len, task);
    }

  g_task_return_pointer (task, self, (GDestroyNotify) boards_review_free);
}

void
boards_review_new_async (const BoardsRecord *record,
                         guint64 nodes,
                         BoardsProgressFunc progress,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Job *job = g_new (Job, 1);

  *job = (Job){ boards_record_copy (record), nodes };

  g_task_set_source_tag (task, boards_review_new_async);
  g_task_set_task_data (task, job, job_free);
  boards_progress_connect (task, progress, user_data);
  g_task_run_in_thread (task, review_in_thread);
}

BoardsReview *
boards_review_new_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

const BoardsMistake *
boards_review_find_mistake (const BoardsReview *self, int ply, gboolean forwards)
{
  guint count = self->mistakes->len;

  for (guint i = 0; i < count; i++)
    {
      const BoardsMistake *mistake =
          &g_array_index (self->mistakes, BoardsMistake, forwards ? i : count - 1 - i);

      if (forwards ? (int) mistake->ply >= ply : (int) mistake->ply <= ply)
        return mistake;
    }

  return NULL;
}

void
boards_review_mark (const BoardsReview *self, BoardsRecord *record)
{
  guint ply = 0;

  for (BoardsNode *node = record->root->next; node != NULL; node = node->next, ply++)
    {
      const BoardsMistake *mistake = boards_review_find_mistake (self, (int) ply, TRUE);

      if (mistake != NULL && mistake->ply == ply && node->marks == NULL)
        node->marks = g_strdup (mistake->grave ? "??" : "?");
    }
}

/* Whether the other side has still to make its half of the move that led to `ply`. */
static gboolean
is_within_move (const BoardsReview *self, guint ply)
{
  return ply > 0 && ply + 1 < self->balances->len &&
         boards_review_get_position (self, ply)->move_number ==
             boards_review_get_position (self, ply - 1)->move_number;
}

char *
boards_review_describe_course (const BoardsReview *self)
{
  GString *text = g_string_new (NULL);
  g_autofree char *last = NULL;

  for (guint ply = 0; ply < self->balances->len; ply++)
    {
      g_autofree char *state =
          boards_advice_describe_balance (self->rules, g_array_index (self->balances, double, ply));

      if (is_within_move (self, ply) || g_strcmp0 (state, last) == 0)
        continue;

      if (ply == 0)
        /* Translators: %s is a sentence, such as “White is ahead.” */
        g_string_append_printf (text, _ ("At the start: %s"), state);
      else
        {
          g_string_append_c (text, ' ');
          /* Translators: %u is the number of a move. %s is a sentence, such as “White is ahead.” */
          g_string_append_printf (text, _ ("From move %u: %s"),
                                  boards_review_get_position (self, ply - 1)->move_number, state);
        }

      g_free (last);
      last = g_steal_pointer (&state);
    }

  return g_string_free (text, FALSE);
}

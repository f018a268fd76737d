/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-review.h"

#include "boards-review-lines.h"
#include "boards-setup.h"

/* How much standing a move has to lose. A basic piece in an even game is 0.46. */
#define SLIGHT_COST 0.06
#define MISTAKE_COST 0.2
#define GRAVE_COST 0.4

/* A move that seems to cost this much has its position searched again, with more nodes. */
#define RECHECK_COST 0.04
#define RECHECK_NODES_FACTOR 6

/* A side's decline runs from where it last stood above the first of these, to where it stays below
 * the second. Those are a seventh and three quarters of a basic piece. */
#define SOUND_STANDING (-0.07)
#define LOST_STANDING (-0.35)

/* A move of the game beside the best of the others. */
typedef struct
{
  BoardsLine played;
  BoardsLine better; /* Without moves if none is better */
  double cost;
} Choice;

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

BoardsReview *
boards_review_new_empty (const BoardsRecord *record)
{
  BoardsReview *self = g_new0 (BoardsReview, 1);
  BoardsPosition position = record->start;

  self->rules = record->rules;
  self->notation = BOARDS_NOTATION_DISPLAY;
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

static BoardsAppraiser
deepen (const BoardsAppraiser *appraiser)
{
  BoardsAppraiser deeper = *appraiser;

  deeper.nodes *= RECHECK_NODES_FACTOR;
  return deeper;
}

static double
get_cost (BoardsRules *rules, const BoardsLine *played, const BoardsLine *other)
{
  return boards_line_get_standing (other, rules) - boards_line_get_standing (played, rules);
}

/* In a solved game. Returns the best line from the position. */
static BoardsLine
compare_exactly (const BoardsAppraiser *appraiser,
                 const BoardsPosition *history,
                 guint ply,
                 Choice *choice)
{
  BoardsLine best = boards_appraise_position (appraiser, history, ply + 1);
  BoardsLine better;

  if (best.n_moves == 0)
    return best;

  better = boards_appraise_move (appraiser, history, ply + 1, &best.moves[0]);
  if (boards_line_ends_worse (&choice->played, &better))
    {
      choice->better = better;
      choice->cost = get_cost (appraiser->rules, &choice->played, &better);
    }

  return best;
}

/* The same in any other game. The played move keeps the value that the rest of the game has shown,
 * which a search from here may be too short to see. So a position is worth more than the next one
 * only through a better move, and every decline can be traced to moves. */
static BoardsLine
compare_by_search (const BoardsAppraiser *appraiser,
                   const BoardsPosition *history,
                   guint ply,
                   Choice *choice)
{
  const BoardsMove *move = &choice->played.moves[0];
  BoardsRules *rules = appraiser->rules;
  BoardsLine best, other, line = choice->played;
  BoardsMoveList moves;

  boards_rules_list_moves (rules, &history[ply], &moves);
  if (moves.length == 1)
    return line;

  other = best = boards_appraise_position (appraiser, history, ply + 1);
  if (best.n_moves == 0)
    return line;

  if (get_cost (rules, &line, &best) >= RECHECK_COST)
    {
      const BoardsAppraiser deeper = deepen (appraiser);

      other = boards_appraise_other_move (&deeper, history, ply + 1, move);
    }

  if (other.n_moves > 0 && other.score > line.score &&
      !boards_lines_meet (rules, &history[ply], &line, &other))
    {
      choice->better = other;
      choice->cost = get_cost (rules, &line, &other);
      return other;
    }

  /* That one move draws or loses proves nothing about the others. */
  if (line.solution.verdict != BOARDS_VERDICT_WIN &&
      other.solution.verdict == BOARDS_VERDICT_UNKNOWN)
    line.solution = (BoardsSolution){ 0 };
  if (line.score < -BOARDS_SCORE_WIN)
    line.score = MAX (line.score, other.score);

  return line;
}

static double
get_standing (const BoardsReview *self, guint ply, BoardsSide side)
{
  double balance = g_array_index (self->balances, double, ply);

  return side == BOARDS_WHITE ? balance : -balance;
}

/* The moves of `side` from `first` up to `end` took it from a sound position to a lost one. */
typedef struct
{
  BoardsSide side;
  guint first;
  guint end;
  guint worst; /* The move that cost most */
} Decline;

/* Returns how `side` lost. `decline` is filled in if that was by its moves. */
static BoardsLossKind
find_decline (const BoardsReview *self, const Choice *choices, BoardsSide side, Decline *decline)
{
  guint end = self->balances->len - 1;
  double last = get_standing (self, end, side);
  double lost =
      boards_rules_is_solved (self->rules) ? -BOARDS_EVEN_BALANCE : MAX (last, LOST_STANDING);
  double worst_cost = 0;
  guint first;

  if (last > -BOARDS_EVEN_BALANCE)
    return BOARDS_LOSS_OFF_THE_BOARD;

  while (end > 0 && get_standing (self, end - 1, side) <= lost)
    end--;
  for (first = end; first > 0 && get_standing (self, first, side) <= SOUND_STANDING;)
    first--;

  for (guint ply = first; ply < end; ply++)
    if (boards_review_get_position (self, ply)->turn == side && choices[ply].cost > worst_cost)
      {
        worst_cost = choices[ply].cost;
        *decline = (Decline){ side, first, end, ply };
      }

  if (worst_cost == 0)
    return BOARDS_LOSS_FROM_THE_START;
  return worst_cost >= MISTAKE_COST || first + 2 >= end ? BOARDS_LOSS_BY_MISTAKE
                                                        : BOARDS_LOSS_BY_SLIDE;
}

static gboolean
is_in_decline (const BoardsReview *self, guint ply, const Decline *decline)
{
  return ply >= decline->first && ply < decline->end &&
         boards_review_get_position (self, ply)->turn == decline->side;
}

static void
add_mistake (BoardsReview *self, guint ply, const Choice *choice, const Decline *decline)
{
  BoardsMistake mistake = { ply, BOARDS_SEVERITY_MISTAKE, choice->played, choice->better };

  if (boards_rules_is_solved (self->rules))
    {
      if (choice->played.solution.verdict != choice->better.solution.verdict)
        mistake.severity = BOARDS_SEVERITY_GRAVE;
    }
  else if (choice->cost >= GRAVE_COST)
    mistake.severity = BOARDS_SEVERITY_GRAVE;
  else if (choice->cost < MISTAKE_COST)
    {
      if (!is_in_decline (self, ply, decline) ||
          (choice->cost < SLIGHT_COST && ply != decline->worst))
        return;
      mistake.severity = BOARDS_SEVERITY_SLIGHT;
    }

  boards_line_shorten (&mistake.played, self->rules, boards_review_get_position (self, ply));
  boards_line_shorten (&mistake.better, self->rules, boards_review_get_position (self, ply));
  g_array_append_val (self->mistakes, mistake);
}

/* Only moves that are marked are named. */
static void
set_loss (BoardsReview *self, BoardsLossKind kind, const Decline *decline)
{
  self->loss = (BoardsLoss){ kind, decline->worst, decline->worst, decline->worst };
  for (guint i = 0; i < self->mistakes->len; i++)
    {
      guint ply = g_array_index (self->mistakes, BoardsMistake, i).ply;

      if (is_in_decline (self, ply, decline))
        {
          self->loss.first_ply = MIN (self->loss.first_ply, ply);
          self->loss.last_ply = MAX (self->loss.last_ply, ply);
        }
    }
}

static void
find_mistakes (BoardsReview *self, const BoardsRecord *record, const Choice *choices)
{
  guint n_plies = self->balances->len - 1;
  gboolean is_decided = record->result == boards_result_win_for (BOARDS_WHITE) ||
                        record->result == boards_result_win_for (BOARDS_BLACK);
  gboolean white_lost = is_decided ? record->result == boards_result_win_for (BOARDS_BLACK)
                                   : get_standing (self, n_plies, BOARDS_WHITE) < 0;
  BoardsSide side = white_lost ? BOARDS_WHITE : BOARDS_BLACK;
  BoardsLossKind kind = BOARDS_LOSS_NONE;
  Decline decline = { 0 };

  /* A game without a result has its decline marked too, but is not called lost. */
  if (is_decided || get_standing (self, n_plies, side) <= LOST_STANDING)
    kind = find_decline (self, choices, side, &decline);

  for (guint ply = 0; ply < n_plies; ply++)
    if (choices[ply].better.n_moves > 0 &&
        was_chosen_by_person (record, ply, boards_review_get_position (self, ply)->turn))
      add_mistake (self, ply, &choices[ply], &decline);

  if (is_decided && (decline.end > 0 || !boards_rules_is_solved (self->rules)))
    set_loss (self, kind, &decline);
}

/* Fills in the balances, and a choice for each move. Returns FALSE if it is cancelled. */
static gboolean
work_backwards (BoardsReview *self,
                const BoardsRecord *record,
                Choice *choices,
                guint64 nodes,
                BoardsProgressFunc progress,
                gpointer progress_data,
                GCancellable *cancellable)
{
  g_autoptr (BoardsEngine) engine = boards_rules_create_engine (self->rules);
  const BoardsAppraiser appraiser = { self->rules, engine, nodes, cancellable, TRUE };
  const BoardsAppraiser deeper = deepen (&appraiser);
  const BoardsPosition *history = boards_review_get_position (self, 0);
  const BoardsNode *node = boards_record_get_end (record);
  guint n_positions = self->positions->len;
  BoardsLine line = boards_appraise_position (&deeper, history, n_positions);

  g_array_set_size (self->balances, n_positions);
  for (guint ply = n_positions - 1; !g_cancellable_is_cancelled (cancellable); node = node->parent)
    {
      g_array_index (self->balances, double, ply) =
          boards_line_get_balance (&line, self->rules, history[ply].turn);
      if (progress != NULL)
        progress ((double) (n_positions - ply) / n_positions, progress_data);

      if (ply-- == 0)
        return TRUE;

      choices[ply].played = boards_line_prepend (&line, &node->move);
      line = boards_rules_is_solved (self->rules)
                 ? compare_exactly (&appraiser, history, ply, &choices[ply])
                 : compare_by_search (&appraiser, history, ply, &choices[ply]);
    }

  return FALSE;
}

BoardsReview *
boards_review_new (const BoardsRecord *record,
                   guint64 nodes,
                   BoardsProgressFunc progress,
                   gpointer progress_data,
                   GCancellable *cancellable)
{
  BoardsReview *self = boards_review_new_empty (record);
  Choice *choices = g_new0 (Choice, self->positions->len);

  self->is_deep = nodes >= BOARDS_DEEP_REVIEW_NODES;
  if (work_backwards (self, record, choices, nodes, progress, progress_data, cancellable))
    find_mistakes (self, record, choices);
  else
    g_clear_pointer (&self, boards_review_free);

  g_free (choices);
  return self;
}

static void
review_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  BoardsReview *self =
      boards_review_new (job->record, job->nodes, boards_progress_report, task, cancellable);

  if (self != NULL)
    g_task_return_pointer (task, self, (GDestroyNotify) boards_review_free);
  else
    g_task_return_error_if_cancelled (task);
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

const BoardsMistake *
boards_review_get_losing_move (const BoardsReview *self)
{
  const BoardsMistake *mistake = boards_review_find_mistake (self, (int) self->loss.ply, TRUE);

  if (self->loss.kind != BOARDS_LOSS_BY_MISTAKE && self->loss.kind != BOARDS_LOSS_BY_SLIDE)
    return NULL;

  return mistake != NULL && mistake->ply == self->loss.ply ? mistake : NULL;
}

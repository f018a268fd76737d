/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-analyst.h"

#include <string.h>

#include "boards-win-length.h"

#define UPDATE_MS 200

/* By then each new depth takes minutes, and is not worth the processor time. */
#define MAX_DURATION (120 * G_TIME_SPAN_SECOND)

typedef struct
{
  GMutex mutex;
  BoardsAnalysis latest; /* Under the mutex, as is `changed` */
  gboolean changed;

  BoardsRules *rules;
  guint n_positions;
  BoardsPosition history[];
} Job;

struct _BoardsAnalyst
{
  GObject parent_instance;

  BoardsRules *rules;
  BoardsEngine *engine;
  BoardsAnalysis analysis;

  /* While it thinks */
  GTask *task;
  guint timeout;
  gint64 deadline;
};

static guint updated_signal;

G_DEFINE_FINAL_TYPE (BoardsAnalyst, boards_analyst, G_TYPE_OBJECT)

static void
job_free (gpointer data)
{
  Job *job = data;

  g_mutex_clear (&job->mutex);
  g_free (job);
}

static void
store_analysis (const BoardsAnalysis *analysis, gpointer data)
{
  Job *job = data;

  g_mutex_lock (&job->mutex);
  job->latest = *analysis;
  job->changed = TRUE;
  g_mutex_unlock (&job->mutex);
}

/* Returns whether there was anything new. */
static gboolean
fetch_analysis (BoardsAnalyst *self)
{
  Job *job = g_task_get_task_data (self->task);
  gboolean changed;

  g_mutex_lock (&job->mutex);
  self->analysis = job->latest;
  changed = job->changed;
  job->changed = FALSE;
  g_mutex_unlock (&job->mutex);

  return changed;
}

static void
think_in_thread (GTask *task, gpointer engine, gpointer data, GCancellable *cancellable)
{
  const BoardsLimits limits = { .infinite = TRUE, .threads = 1, .n_lines = BOARDS_ANALYST_LINES };
  Job *job = data;
  BoardsAnalysis analysis;

  boards_engine_think (engine, job->history, job->n_positions, &limits, store_analysis, job,
                       cancellable, &analysis);
  boards_find_win_lengths (&analysis, job->rules, engine, &job->history[job->n_positions - 1],
                           cancellable);
  store_analysis (&analysis, job);
  g_task_return_boolean (task, TRUE);
}

static void
cancel_search (BoardsAnalyst *self)
{
  if (self->task != NULL)
    g_cancellable_cancel (g_task_get_cancellable (self->task));

  g_clear_object (&self->task);
  g_clear_handle_id (&self->timeout, g_source_remove);
}

static void
finish_search (BoardsAnalyst *self)
{
  fetch_analysis (self);
  cancel_search (self);
  g_signal_emit (self, updated_signal, 0);
}

static void
on_think_finished (GObject *engine, GAsyncResult *result, gpointer data)
{
  /* Once cancelled, the analyst may have been finalized. */
  if (g_task_propagate_boolean (G_TASK (result), NULL))
    finish_search (data);
}

static gboolean
on_timeout (gpointer data)
{
  BoardsAnalyst *self = data;

  if (g_get_monotonic_time () >= self->deadline)
    finish_search (self);
  else if (fetch_analysis (self))
    g_signal_emit (self, updated_signal, 0);

  return G_SOURCE_CONTINUE;
}

static void
boards_analyst_finalize (GObject *object)
{
  BoardsAnalyst *self = BOARDS_ANALYST (object);

  cancel_search (self);
  g_object_unref (self->engine);

  G_OBJECT_CLASS (boards_analyst_parent_class)->finalize (object);
}

static void
boards_analyst_class_init (BoardsAnalystClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_analyst_finalize;

  updated_signal = g_signal_new ("updated", BOARDS_TYPE_ANALYST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
boards_analyst_init (BoardsAnalyst *self)
{
}

BoardsAnalyst *
boards_analyst_new (BoardsRules *rules)
{
  BoardsAnalyst *self = g_object_new (BOARDS_TYPE_ANALYST, NULL);

  self->rules = rules;
  self->engine = boards_rules_create_engine (rules);
  return self;
}

void
boards_analyst_start (BoardsAnalyst *self, const BoardsPosition *history, guint n_positions)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Job *job = g_malloc0 (sizeof *job + n_positions * sizeof *history);

  cancel_search (self);
  self->analysis = (BoardsAnalysis){ 0 };

  g_mutex_init (&job->mutex);
  job->rules = self->rules;
  job->n_positions = n_positions;
  memcpy (job->history, history, n_positions * sizeof *history);

  self->deadline = g_get_monotonic_time () + MAX_DURATION;
  self->timeout = g_timeout_add (UPDATE_MS, on_timeout, self);
  self->task = g_task_new (self->engine, cancellable, on_think_finished, self);
  g_task_set_source_tag (self->task, boards_analyst_start);
  g_task_set_task_data (self->task, job, job_free);
  g_task_run_in_thread (self->task, think_in_thread);
}

gboolean
boards_analyst_is_thinking (BoardsAnalyst *self)
{
  return self->task != NULL;
}

const BoardsAnalysis *
boards_analyst_get_analysis (BoardsAnalyst *self)
{
  return &self->analysis;
}

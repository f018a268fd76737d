/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-tables-job.h"

#define JOB_KEY "boards-tables-job"

struct _BoardsTablesJob
{
  GObject parent_instance;

  BoardsEngine *engine;
  GCancellable *cancellable; /* While the task runs */
  double fraction;
  GError *error;
};

enum
{
  CHANGED,
  PROGRESS,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (BoardsTablesJob, boards_tables_job, G_TYPE_OBJECT)

static void
on_progress (double fraction, gpointer user_data)
{
  BoardsTablesJob *self = user_data;

  self->fraction = fraction;
  g_signal_emit (self, signals[PROGRESS], 0);
}

static void
on_built (GObject *source, GAsyncResult *result, gpointer user_data)
{
  BoardsTablesJob *self = user_data;

  boards_engine_build_extra_tables_finish (self->engine, result, &self->error);
  if (g_error_matches (self->error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_clear_error (&self->error);

  g_clear_object (&self->cancellable);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
boards_tables_job_finalize (GObject *object)
{
  BoardsTablesJob *self = BOARDS_TABLES_JOB (object);

  g_object_unref (self->engine);
  g_clear_error (&self->error);

  G_OBJECT_CLASS (boards_tables_job_parent_class)->finalize (object);
}

static void
boards_tables_job_class_init (BoardsTablesJobClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_tables_job_finalize;

  signals[CHANGED] = g_signal_new ("changed", BOARDS_TYPE_TABLES_JOB, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  signals[PROGRESS] = g_signal_new ("progress", BOARDS_TYPE_TABLES_JOB, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
}

static void
boards_tables_job_init (BoardsTablesJob *self)
{
}

BoardsTablesJob *
boards_tables_job_get (BoardsRules *rules)
{
  BoardsTablesJob *self = g_object_get_data (G_OBJECT (rules), JOB_KEY);

  if (self == NULL)
    {
      self = g_object_new (BOARDS_TYPE_TABLES_JOB, NULL);
      self->engine = boards_rules_create_engine (rules);
      g_object_set_data_full (G_OBJECT (rules), JOB_KEY, self, g_object_unref);
    }

  return self;
}

char *
boards_tables_job_describe (BoardsTablesJob *self)
{
  return boards_engine_describe_extra_tables (self->engine);
}

BoardsTablesState
boards_tables_job_get_state (BoardsTablesJob *self)
{
  if (self->cancellable != NULL)
    return g_cancellable_is_cancelled (self->cancellable) ? BOARDS_TABLES_STOPPING
                                                          : BOARDS_TABLES_BUILDING;

  return boards_engine_has_extra_tables (self->engine) ? BOARDS_TABLES_READY
                                                       : BOARDS_TABLES_MISSING;
}

double
boards_tables_job_get_fraction (BoardsTablesJob *self)
{
  return self->fraction;
}

const char *
boards_tables_job_get_problem (BoardsTablesJob *self)
{
  return self->error != NULL ? self->error->message : NULL;
}

void
boards_tables_job_toggle (BoardsTablesJob *self)
{
  BoardsTablesState state = boards_tables_job_get_state (self);

  if (state == BOARDS_TABLES_BUILDING)
    {
      g_cancellable_cancel (self->cancellable);
    }
  else if (state == BOARDS_TABLES_MISSING)
    {
      g_clear_error (&self->error);
      self->cancellable = g_cancellable_new ();
      on_progress (0, self);
      boards_engine_build_extra_tables_async (self->engine, on_progress, self->cancellable,
                                              on_built, self);
    }

  g_signal_emit (self, signals[CHANGED], 0);
}

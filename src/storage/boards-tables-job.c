/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-tables-job.h"

#include <glib/gi18n.h>

#define JOBS_KEY "boards-tables-jobs"

struct _BoardsTablesJob
{
  GObject parent_instance;

  BoardsEngine *engine;
  guint pieces;
  GCancellable *cancellable; /* While it is busy */
  gboolean ready;
  gboolean enabled;
  double fraction;
  GError *error;
};

enum
{
  PROP_TITLE = 1,
  PROP_DESCRIPTION,
  PROP_STATUS,
  PROP_BUSY,
  PROP_READY,
  PROP_FRACTION,
  PROP_ENABLED,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsTablesJob, boards_tables_job, G_TYPE_OBJECT)

static void
notify (BoardsTablesJob *self, guint id)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

static char *
dup_title (BoardsTablesJob *self)
{
  if (self->pieces == boards_engine_list_extra_tables (self->engine)[0])
    return g_strdup (_ ("Larger endgame tables"));

  return g_strdup_printf (
      ngettext ("Endgame tables for %u piece", "Endgame tables for %u pieces", self->pieces),
      self->pieces);
}

static const char *
get_status (BoardsTablesJob *self)
{
  if (g_cancellable_is_cancelled (self->cancellable))
    return _ ("Stopping…");
  if (self->cancellable != NULL)
    return _ ("Making the tables. You can close this window and play meanwhile.");
  if (self->ready)
    return _ ("The tables are ready.");

  return self->error != NULL ? self->error->message : "";
}

static void
on_progress (double fraction, gpointer self)
{
  BOARDS_TABLES_JOB (self)->fraction = fraction;
  notify (self, PROP_FRACTION);
}

static void
on_built (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (BoardsTablesJob) self = user_data;

  self->ready = boards_engine_build_extra_tables_finish (self->engine, result, &self->error);
  if (g_error_matches (self->error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_clear_error (&self->error);

  g_clear_object (&self->cancellable);
  notify (self, PROP_BUSY);
  notify (self, PROP_READY);
  notify (self, PROP_STATUS);
}

static void
check_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  BoardsTablesJob *self = source;

  g_task_return_boolean (task, boards_engine_has_extra_tables (self->engine, self->pieces));
}

static void
on_checked (GObject *source, GAsyncResult *result, gpointer user_data)
{
  BoardsTablesJob *self = BOARDS_TABLES_JOB (source);
  gboolean ready = g_task_propagate_boolean (G_TASK (result), NULL);

  if (self->cancellable != NULL || self->ready == ready)
    return;

  self->ready = ready;
  notify (self, PROP_READY);
  notify (self, PROP_STATUS);
}

/* Each size includes the smaller ones, so two jobs would make the same files. */
static void
on_other_busy (BoardsTablesJob *self, GParamSpec *pspec, BoardsTablesJob *other)
{
  self->enabled = other->cancellable == NULL;
  notify (self, PROP_ENABLED);

  if (self->enabled)
    boards_tables_job_check (self);
}

static void
boards_tables_job_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BoardsTablesJob *self = BOARDS_TABLES_JOB (object);

  if (id == PROP_TITLE)
    g_value_take_string (value, dup_title (self));
  else if (id == PROP_DESCRIPTION)
    g_value_take_string (value, boards_engine_describe_extra_tables (self->engine, self->pieces));
  else if (id == PROP_STATUS)
    g_value_set_string (value, get_status (self));
  else if (id == PROP_BUSY)
    g_value_set_boolean (value, self->cancellable != NULL);
  else if (id == PROP_READY)
    g_value_set_boolean (value, self->ready);
  else if (id == PROP_FRACTION)
    g_value_set_double (value, self->fraction);
  else if (id == PROP_ENABLED)
    g_value_set_boolean (value, self->enabled);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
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
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = boards_tables_job_get_property;
  object_class->finalize = boards_tables_job_finalize;

  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, flags);
  properties[PROP_DESCRIPTION] = g_param_spec_string ("description", NULL, NULL, NULL, flags);
  properties[PROP_STATUS] = g_param_spec_string ("status", NULL, NULL, "", flags);
  properties[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, flags);
  properties[PROP_READY] = g_param_spec_boolean ("ready", NULL, NULL, FALSE, flags);
  properties[PROP_FRACTION] = g_param_spec_double ("fraction", NULL, NULL, 0, 1, 0, flags);
  properties[PROP_ENABLED] = g_param_spec_boolean ("enabled", NULL, NULL, TRUE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
boards_tables_job_init (BoardsTablesJob *self)
{
  self->enabled = TRUE;
}

GPtrArray *
boards_tables_job_create_all (BoardsEngine *engine)
{
  GPtrArray *jobs;

  g_return_val_if_fail (BOARDS_IS_ENGINE (engine), NULL);

  jobs = g_ptr_array_new_with_free_func (g_object_unref);
  for (const guint *pieces = boards_engine_list_extra_tables (engine); *pieces != 0; pieces++)
    {
      BoardsTablesJob *job = g_object_new (BOARDS_TYPE_TABLES_JOB, NULL);

      job->engine = g_object_ref (engine);
      job->pieces = *pieces;
      g_ptr_array_add (jobs, job);
    }

  for (guint i = 0; i < jobs->len; i++)
    for (guint other = 0; other < jobs->len; other++)
      if (other != i)
        g_signal_connect_object (jobs->pdata[other], "notify::busy", G_CALLBACK (on_other_busy),
                                 jobs->pdata[i], G_CONNECT_SWAPPED);

  return jobs;
}

const GPtrArray *
boards_tables_job_get_all (BoardsRules *rules)
{
  g_return_val_if_fail (BOARDS_IS_RULES (rules), NULL);

  if (g_object_get_data (G_OBJECT (rules), JOBS_KEY) == NULL)
    {
      g_autoptr (BoardsEngine) engine = boards_rules_create_engine (rules);

      g_object_set_data_full (G_OBJECT (rules), JOBS_KEY, boards_tables_job_create_all (engine),
                              (GDestroyNotify) g_ptr_array_unref);
    }

  return g_object_get_data (G_OBJECT (rules), JOBS_KEY);
}

BoardsTablesJob *
boards_tables_job_find (BoardsRules *rules, guint pieces)
{
  const GPtrArray *jobs = boards_tables_job_get_all (rules);

  for (guint i = 0; i < jobs->len; i++)
    if (BOARDS_TABLES_JOB (jobs->pdata[i])->pieces == pieces)
      return jobs->pdata[i];

  return NULL;
}

void
boards_tables_job_check (BoardsTablesJob *self)
{
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (BOARDS_IS_TABLES_JOB (self));

  task = g_task_new (self, NULL, on_checked, NULL);
  g_task_run_in_thread (task, check_in_thread);
}

void
boards_tables_job_toggle (BoardsTablesJob *self)
{
  g_return_if_fail (BOARDS_IS_TABLES_JOB (self));

  if (self->ready || !self->enabled)
    return;

  if (self->cancellable != NULL)
    g_cancellable_cancel (self->cancellable);
  else
    {
      g_clear_error (&self->error);
      self->cancellable = g_cancellable_new ();
      on_progress (0, self);
      boards_engine_build_extra_tables_async (self->engine, self->pieces, on_progress,
                                              self->cancellable, on_built, g_object_ref (self));
      notify (self, PROP_BUSY);
    }

  notify (self, PROP_STATUS);
}

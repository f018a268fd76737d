/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-engine.h"

G_DEFINE_INTERFACE (BoardsEngine, boards_engine, G_TYPE_OBJECT)

typedef struct
{
  BoardsLimits limits;
  guint n_positions;
  BoardsPosition history[];
} ThinkData;

static void
boards_engine_default_init (BoardsEngineInterface *iface)
{
}

void
boards_engine_think (BoardsEngine *self,
                     const BoardsPosition *history,
                     guint n_positions,
                     const BoardsLimits *limits,
                     BoardsAnalysisFunc progress,
                     gpointer progress_data,
                     GCancellable *cancellable,
                     BoardsAnalysis *analysis)
{
  *analysis = (BoardsAnalysis){ 0 };

  g_return_if_fail (BOARDS_IS_ENGINE (self));
  g_return_if_fail (n_positions > 0);

  BOARDS_ENGINE_GET_IFACE (self)->think (self, history, n_positions, limits, progress,
                                         progress_data, cancellable, analysis);
}

static void
think_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const ThinkData *think_data = data;
  BoardsAnalysis *analysis = g_new (BoardsAnalysis, 1);

  boards_engine_think (source, think_data->history, think_data->n_positions, &think_data->limits,
                       NULL, NULL, cancellable, analysis);
  g_task_return_pointer (task, analysis, g_free);
}

void
boards_engine_think_async (BoardsEngine *self,
                           const BoardsPosition *history,
                           guint n_positions,
                           const BoardsLimits *limits,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);
  ThinkData *think_data = g_malloc (sizeof *think_data + n_positions * sizeof *history);

  think_data->limits = *limits;
  think_data->n_positions = n_positions;
  memcpy (think_data->history, history, n_positions * sizeof *history);

  g_task_set_source_tag (task, boards_engine_think_async);
  g_task_set_task_data (task, think_data, g_free);
  g_task_run_in_thread (task, think_in_thread);
}

BoardsAnalysis *
boards_engine_think_finish (BoardsEngine *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

BoardsSolution
boards_engine_solve (BoardsEngine *self, const BoardsPosition *position)
{
  return BOARDS_ENGINE_GET_IFACE (self)->solve (self, position);
}

gboolean
boards_engine_accepts_draw (BoardsEngine *self,
                            const BoardsPosition *history,
                            guint n_positions,
                            BoardsSide side,
                            GCancellable *cancellable)
{
  BoardsEngineInterface *iface = BOARDS_ENGINE_GET_IFACE (self);

  return iface->accepts_draw != NULL &&
         iface->accepts_draw (self, history, n_positions, side, cancellable);
}

const guint *
boards_engine_list_extra_tables (BoardsEngine *self)
{
  static const guint none[] = { 0 };
  BoardsEngineInterface *iface = BOARDS_ENGINE_GET_IFACE (self);

  return iface->list_extra_tables != NULL ? iface->list_extra_tables (self) : none;
}

char *
boards_engine_describe_extra_tables (BoardsEngine *self, guint pieces)
{
  BoardsEngineInterface *iface = BOARDS_ENGINE_GET_IFACE (self);

  return iface->describe_extra_tables != NULL ? iface->describe_extra_tables (self, pieces) : NULL;
}

gboolean
boards_engine_has_extra_tables (BoardsEngine *self, guint pieces)
{
  BoardsEngineInterface *iface = BOARDS_ENGINE_GET_IFACE (self);

  return iface->has_extra_tables != NULL && iface->has_extra_tables (self, pieces);
}

static void
build_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  BoardsEngineInterface *iface = BOARDS_ENGINE_GET_IFACE (source);
  GError *error = NULL;

  if (iface->build_extra_tables == NULL ||
      iface->build_extra_tables (source, GPOINTER_TO_UINT (data), boards_progress_report, task,
                                 cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
boards_engine_build_extra_tables_async (BoardsEngine *self,
                                        guint pieces,
                                        BoardsProgressFunc progress,
                                        GCancellable *cancellable,
                                        GAsyncReadyCallback callback,
                                        gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);

  g_task_set_source_tag (task, boards_engine_build_extra_tables_async);
  g_task_set_task_data (task, GUINT_TO_POINTER (pieces), NULL);
  boards_progress_connect (task, progress, user_data);
  g_task_run_in_thread (task, build_in_thread);
}

gboolean
boards_engine_build_extra_tables_finish (BoardsEngine *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

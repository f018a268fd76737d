/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-endgame-list-model.h"

#include <glib/gi18n.h>

#include "boards-endgame-model.h"
#include "boards-tables-job.h"

struct _BoardsEndgameListModel
{
  BoardsPageModel parent_instance;

  BoardsRules *rules;
  BoardsEngine *engine;
  GCancellable *finding; /* While a position is looked for */
};

G_DEFINE_FINAL_TYPE (BoardsEndgameListModel, boards_endgame_list_model, BOARDS_TYPE_PAGE_MODEL)

static const BoardsEndgame *
get_endgame (BoardsEndgameListModel *self, guint index)
{
  return &boards_rules_get_info (self->rules)->endgames[index];
}

static BoardsGoal
get_goal (guint choice)
{
  return choice % 2 == 0 ? BOARDS_GOAL_WIN_ENDGAME : BOARDS_GOAL_DRAW_ENDGAME;
}

static void
check_tables (BoardsPageModel *page)
{
  const GPtrArray *jobs = boards_tables_job_get_all (BOARDS_ENDGAME_LIST_MODEL (page)->rules);

  for (guint i = 0; i < jobs->len; i++)
    boards_tables_job_check (jobs->pdata[i]);
}

static void
stop_finding (BoardsEndgameListModel *self)
{
  g_cancellable_cancel (self->finding);
  g_clear_object (&self->finding);
}

static void
boards_endgame_list_model_hide (BoardsPageModel *page)
{
  stop_finding (BOARDS_ENDGAME_LIST_MODEL (page));
  boards_page_model_update (page);
}

static char *
boards_endgame_list_model_dup_title (BoardsPageModel *page)
{
  return g_strdup (_ ("Endings"));
}

static char *
boards_endgame_list_model_dup_subtitle (BoardsPageModel *page)
{
  BoardsEndgameListModel *self = BOARDS_ENDGAME_LIST_MODEL (page);

  return g_strdup (self->finding != NULL ? _ ("Finding a position…")
                                         : _ (boards_rules_get_info (self->rules)->name));
}

static BoardsRules *
boards_endgame_list_model_get_rules (BoardsPageModel *page)
{
  return BOARDS_ENDGAME_LIST_MODEL (page)->rules;
}

static void
boards_endgame_list_model_finalize (GObject *object)
{
  stop_finding (BOARDS_ENDGAME_LIST_MODEL (object));
  g_object_unref (BOARDS_ENDGAME_LIST_MODEL (object)->engine);

  G_OBJECT_CLASS (boards_endgame_list_model_parent_class)->finalize (object);
}

static void
boards_endgame_list_model_class_init (BoardsEndgameListModelClass *klass)
{
  BoardsPageModelClass *page_class = BOARDS_PAGE_MODEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = boards_endgame_list_model_finalize;
  page_class->dup_title = boards_endgame_list_model_dup_title;
  page_class->dup_subtitle = boards_endgame_list_model_dup_subtitle;
  page_class->get_rules = boards_endgame_list_model_get_rules;
  page_class->show = check_tables;
  page_class->hide = boards_endgame_list_model_hide;
}

static void
boards_endgame_list_model_init (BoardsEndgameListModel *self)
{
}

BoardsEndgameListModel *
boards_endgame_list_model_new (BoardsNavigator *navigator, BoardsRules *rules)
{
  BoardsEndgameListModel *self;
  const GPtrArray *jobs;

  g_return_val_if_fail (BOARDS_IS_RULES (rules), NULL);

  self = boards_page_model_new (BOARDS_TYPE_ENDGAME_LIST_MODEL, navigator);
  self->rules = rules;
  self->engine = boards_rules_create_engine (rules);

  jobs = boards_tables_job_get_all (rules);
  for (guint i = 0; i < jobs->len; i++)
    g_signal_connect_object (jobs->pdata[i], "notify::status",
                             G_CALLBACK (boards_page_model_update), self, G_CONNECT_SWAPPED);
  return self;
}

char *
boards_endgame_list_model_describe_lack (BoardsEndgameListModel *self, guint index)
{
  g_autofree char *title = NULL;
  BoardsTablesJob *job;
  gboolean ready, busy;

  g_return_val_if_fail (BOARDS_IS_ENDGAME_LIST_MODEL (self), NULL);
  g_return_val_if_fail (index < boards_rules_get_info (self->rules)->n_endgames, NULL);

  /* There is none if the installed tables are enough. */
  job = boards_tables_job_find (self->rules, get_endgame (self, index)->tables);
  if (job == NULL)
    return NULL;

  g_object_get (job, "title", &title, "ready", &ready, "busy", &busy, NULL);
  if (ready)
    return NULL;
  if (busy)
    return g_strdup (_ ("The tables for this ending are being made."));

  /* Translators: %s is a heading in Preferences, such as “Larger endgame tables”. */
  return g_strdup_printf (_ ("This ending needs “%s”, which you can make in Preferences."), title);
}

static void
on_found (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (BoardsEndgameModel) page = NULL;
  g_autoptr (GError) error = NULL;
  BoardsEndgameListModel *self = data;
  BoardsEndgameStart start;
  guint choice;

  if (!boards_endgame_find_finish (result, &start, &error) &&
      g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  stop_finding (self);
  boards_page_model_update (self);
  if (error != NULL)
    {
      boards_page_model_show_message (self, error->message, NULL);
      check_tables (data);
      return;
    }

  choice = boards_page_model_get_cursor (self);
  page =
      boards_endgame_model_new (boards_page_model_get_navigator (self), self->rules, self->engine,
                                get_endgame (self, choice / 2), get_goal (choice), &start);
  boards_navigator_push (boards_page_model_get_navigator (self), page, NULL);
}

void
boards_endgame_list_model_open (BoardsEndgameListModel *self, guint choice)
{
  g_autofree char *lack = NULL;
  guint index = choice / 2;

  g_return_if_fail (BOARDS_IS_ENDGAME_LIST_MODEL (self));

  if (index >= boards_rules_get_info (self->rules)->n_endgames)
    return;

  lack = boards_endgame_list_model_describe_lack (self, index);
  if (lack != NULL)
    return;

  stop_finding (self);
  self->finding = g_cancellable_new ();
  boards_page_model_set_cursor (self, choice);
  boards_endgame_find_async (self->rules, self->engine, get_endgame (self, index),
                             get_goal (choice), g_random_int (), self->finding, on_found, self);
  boards_page_model_update (self);
}

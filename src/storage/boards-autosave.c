/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-autosave.h"

#include <glib/gi18n.h>

#include "boards-best-stars.h"

struct _BoardsAutosave
{
  GObject parent_instance;

  BoardsStore *store;
  gboolean failing;
};

static guint problem_signal;

static void keeper_init (BoardsMatchStorageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (BoardsAutosave,
                               boards_autosave,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (BOARDS_TYPE_MATCH_STORAGE, keeper_init))

static void
report_failure (BoardsAutosave *self, const GError *error)
{
  g_autofree char *message =
      /* Translators: %s is a sentence that says why the game could not be saved. */
      g_strdup_printf (_ ("%s You can go on playing."), error->message);

  if (!self->failing)
    g_signal_emit (self, problem_signal, 0, message);
  self->failing = TRUE;
}

static void
on_archived (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (BoardsAutosave) self = data;
  g_autoptr (GError) error = NULL;

  if (!boards_store_write_finish (BOARDS_STORE (source), result, &error))
    report_failure (self, error);
}

static void
archive (BoardsAutosave *self, BoardsRules *rules)
{
  boards_store_archive_async (self->store, rules, on_archived, g_object_ref (self));
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  BoardsAutosave *self = g_task_get_source_object (task);
  g_autoptr (GError) error = NULL;

  if (boards_store_write_finish (BOARDS_STORE (source), result, &error))
    self->failing = FALSE;
  else
    report_failure (self, error);

  g_task_return_boolean (task, TRUE);
}

static void
keep (BoardsMatchStorage *keeper, GPtrArray *rounds, gboolean finished, GTask *task)
{
  BoardsAutosave *self = BOARDS_AUTOSAVE (keeper);
  const BoardsRecord *first = rounds->pdata[0];

  boards_store_save_async (self->store, rounds, on_saved, g_object_ref (task));
  if (finished)
    archive (self, first->rules);
}

static void
keeper_init (BoardsMatchStorageInterface *iface)
{
  iface->keep = keep;
}

static void
boards_autosave_finalize (GObject *object)
{
  g_object_unref (BOARDS_AUTOSAVE (object)->store);

  G_OBJECT_CLASS (boards_autosave_parent_class)->finalize (object);
}

static void
boards_autosave_class_init (BoardsAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_autosave_finalize;

  problem_signal = g_signal_new ("problem", BOARDS_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
boards_autosave_init (BoardsAutosave *self)
{
}

BoardsAutosave *
boards_autosave_new (BoardsStore *store)
{
  BoardsAutosave *self = g_object_new (BOARDS_TYPE_AUTOSAVE, NULL);

  self->store = g_object_ref (store);
  return self;
}

BoardsStore *
boards_autosave_get_store (BoardsAutosave *self)
{
  return self->store;
}

/* For a file that reads well but is no match of ours. */
static void
set_aside (BoardsAutosave *self, BoardsRules *rules, const GError *cause)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *path = boards_store_set_aside (self->store, rules, &error);
  g_autofree char *name = path != NULL ? g_filename_display_name (path) : NULL;
  g_autofree char *message =
      /* Translators: the first %s is a sentence that says what is wrong, the second a file. */
      name != NULL ? g_strdup_printf (_ ("%s It was kept as “%s”."), cause->message, name) : NULL;

  if (error != NULL)
    report_failure (self, error);
  else if (message != NULL)
    g_signal_emit (self, problem_signal, 0, message);
}

BoardsMatchData *
boards_autosave_load (BoardsAutosave *self, BoardsRules *rules)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) rounds = boards_store_load (self->store, rules, &error);
  g_autoptr (BoardsMatchData) card = NULL;

  if (rounds == NULL)
    {
      if (error != NULL)
        g_signal_emit (self, problem_signal, 0, error->message);
      return NULL;
    }

  card = boards_match_data_read (rounds, &error);
  if (card == NULL)
    {
      set_aside (self, rules, error);
      return NULL;
    }

  /* The program ended between a match's last move and what follows it. */
  if (boards_match_data_get_state (card) == BOARDS_MATCH_OVER)
    {
      boards_best_stars_submit (card);
      archive (self, rules);
      return NULL;
    }

  return boards_match_data_is_blank (card) ? NULL : g_steal_pointer (&card);
}

BoardsMatchData *
boards_autosave_begin (BoardsAutosave *self, const BoardsSetup *setup)
{
  /* The store would set a damaged save aside by itself, but the player has to be told. */
  g_autoptr (BoardsMatchData) unfinished = boards_autosave_load (self, setup->rules);

  if (unfinished != NULL)
    archive (self, setup->rules);

  return boards_match_data_new (setup);
}

void
boards_autosave_record (BoardsAutosave *self, const BoardsMatchData *card)
{
  g_autoptr (GPtrArray) rounds = boards_match_data_write (card);

  boards_store_record_async (self->store, rounds, on_archived, g_object_ref (self));
}

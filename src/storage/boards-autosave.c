/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-autosave.h"

#include <glib/gi18n.h>

#include "boards-best-stars.h"
#include "boards-registry.h"
#include "boards-saved-match.h"
#include "boards-wins.h"

struct _BoardsAutosave
{
  GObject parent_instance;

  BoardsStore *store;
  GHashTable *current;  /* From BoardsRules to the rounds of its latest match, finished or not */
  GPtrArray *unwritten; /* Of rounds: the latest of each match that is not known to be on disk */
  gboolean failing;
};

/* A request to the store. */
typedef struct
{
  BoardsAutosave *self;
  BoardsRules *rules; /* The game that is loaded, or NULL */
  GPtrArray *rounds;  /* What is written, or NULL */
  GTask *task;        /* To return on afterwards, or NULL */
} Request;

static guint changed_signal;
static guint problem_signal;

static void match_storage_init (BoardsMatchStorageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (BoardsAutosave,
                               boards_autosave,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (BOARDS_TYPE_MATCH_STORAGE,
                                                      match_storage_init))

static Request *
request_new (BoardsAutosave *self, BoardsRules *rules, GPtrArray *rounds, GTask *task)
{
  Request *request = g_new (Request, 1);

  *request = (Request){ g_object_ref (self), rules, rounds ? g_ptr_array_ref (rounds) : NULL,
                        task ? g_object_ref (task) : NULL };
  return request;
}

static void
report_problem (BoardsAutosave *self, const char *message)
{
  g_signal_emit (self, problem_signal, 0, message);
}

/* Tells of a failure, returns on the task and frees the request. */
static void
request_finish (Request *request, const GError *error)
{
  if (error != NULL && !request->self->failing)
    {
      /* Translators: %s is a sentence that says why the game could not be saved. */
      g_autofree char *message = g_strdup_printf (_ ("%s You can go on playing."), error->message);

      request->self->failing = TRUE;
      report_problem (request->self, message);
    }

  if (request->task != NULL)
    g_task_return_boolean (request->task, TRUE);

  g_clear_object (&request->task);
  g_clear_pointer (&request->rounds, g_ptr_array_unref);
  g_object_unref (request->self);
  g_free (request);
}

static BoardsRules *
get_rules (const GPtrArray *rounds)
{
  return ((const BoardsRecord *) rounds->pdata[0])->rules;
}

/* `rounds` may be NULL. */
static void
set_current (BoardsAutosave *self, BoardsRules *rules, GPtrArray *rounds)
{
  if (rounds != NULL)
    g_hash_table_insert (self->current, rules, g_ptr_array_ref (rounds));
  else
    g_hash_table_remove (self->current, rules);

  g_signal_emit (self, changed_signal, 0);
}

static void
on_written (GObject *store, GAsyncResult *result, gpointer data)
{
  Request *request = data;
  g_autoptr (GError) error = NULL;

  if (boards_store_write_finish (BOARDS_STORE (store), result, &error))
    {
      g_ptr_array_remove (request->self->unwritten, request->rounds);
      request->self->failing = FALSE;
    }

  request_finish (request, error);
}

static void
mark_unwritten (BoardsAutosave *self, GPtrArray *rounds)
{
  guint index;

  if (g_ptr_array_find_with_equal_func (self->unwritten, rounds,
                                        (GEqualFunc) boards_saved_match_is_same, &index))
    g_ptr_array_remove_index (self->unwritten, index);

  g_ptr_array_add (self->unwritten, g_ptr_array_ref (rounds));
}

/* A match that another has replaced in the meantime goes straight to the history. */
static void
write_again (BoardsAutosave *self)
{
  for (guint i = 0; i < self->unwritten->len; i++)
    {
      GPtrArray *rounds = self->unwritten->pdata[i];
      g_autoptr (BoardsMatchData) match = boards_match_data_read (rounds, NULL);
      Request *request = request_new (self, NULL, rounds, NULL);

      if (rounds == g_hash_table_lookup (self->current, get_rules (rounds)))
        boards_store_save_async (self->store, rounds,
                                 boards_match_data_get_state (match) == BOARDS_MATCH_OVER,
                                 on_written, request);
      else
        boards_store_record_async (self->store, rounds, on_written, request);
    }
}

static void
boards_autosave_save (BoardsMatchStorage *storage,
                      GPtrArray *rounds,
                      gboolean finished,
                      GTask *task)
{
  BoardsAutosave *self = BOARDS_AUTOSAVE (storage);

  mark_unwritten (self, rounds);
  boards_store_save_async (self->store, rounds, finished, on_written,
                           request_new (self, NULL, rounds, task));
  set_current (self, get_rules (rounds), rounds);
}

static void
match_storage_init (BoardsMatchStorageInterface *iface)
{
  iface->save = boards_autosave_save;
}

static void
boards_autosave_finalize (GObject *object)
{
  BoardsAutosave *self = BOARDS_AUTOSAVE (object);

  g_object_unref (self->store);
  g_hash_table_unref (self->current);
  g_ptr_array_unref (self->unwritten);

  G_OBJECT_CLASS (boards_autosave_parent_class)->finalize (object);
}

static void
boards_autosave_class_init (BoardsAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_autosave_finalize;

  changed_signal = g_signal_new ("changed", BOARDS_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  problem_signal = g_signal_new ("problem", BOARDS_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
boards_autosave_init (BoardsAutosave *self)
{
  self->current = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  self->unwritten = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
}

BoardsAutosave *
boards_autosave_new (BoardsStore *store)
{
  BoardsAutosave *self;

  g_return_val_if_fail (BOARDS_IS_STORE (store), NULL);

  self = g_object_new (BOARDS_TYPE_AUTOSAVE, NULL);
  self->store = g_object_ref (store);
  g_signal_connect_object (store, "problem", G_CALLBACK (report_problem), self, G_CONNECT_SWAPPED);

  return self;
}

BoardsStore *
boards_autosave_get_store (BoardsAutosave *self)
{
  g_return_val_if_fail (BOARDS_IS_AUTOSAVE (self), NULL);

  return self->store;
}

static gboolean
have_same_text (const GPtrArray *a, const GPtrArray *b)
{
  g_autofree char *a_text = a != NULL ? boards_saved_match_format (a) : NULL;
  g_autofree char *b_text = b != NULL ? boards_saved_match_format (b) : NULL;

  return g_strcmp0 (a_text, b_text) == 0;
}

static void
on_loaded (GObject *store, GAsyncResult *result, gpointer data)
{
  Request *request = data;
  BoardsAutosave *self = request->self;
  GPtrArray *current = g_hash_table_lookup (self->current, request->rules);
  g_autoptr (GPtrArray) rounds = NULL;
  g_autoptr (GError) error = NULL;

  boards_store_load_finish (BOARDS_STORE (store), result, &rounds, &error);

  /* The program may have ended between a match's last move and its result. */
  if (rounds != NULL)
    {
      g_autoptr (BoardsMatchData) match = boards_match_data_read (rounds, NULL);

      boards_best_stars_submit (match);
      boards_wins_recover (match);
    }

  /* Requests complete in order, so a save that failed or came after this load is unwritten. */
  if (!g_ptr_array_find (self->unwritten, current, NULL) && !have_same_text (current, rounds))
    set_current (self, request->rules, rounds);

  request_finish (request, error);
}

void
boards_autosave_refresh_async (BoardsAutosave *self,
                               GAsyncReadyCallback callback,
                               gpointer user_data)
{
  guint n_games = boards_registry_get_n_games ();
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (BOARDS_IS_AUTOSAVE (self));

  task = g_task_new (self, NULL, callback, user_data);
  g_task_set_source_tag (task, boards_autosave_refresh_async);
  write_again (self);

  for (guint i = 0; i < n_games; i++)
    {
      BoardsRules *rules = boards_registry_get_game (i);

      boards_store_load_async (self->store, rules, on_loaded,
                               request_new (self, rules, NULL, i == n_games - 1 ? task : NULL));
    }
}

void
boards_autosave_refresh_finish (BoardsAutosave *self, GAsyncResult *result)
{
  g_return_if_fail (g_task_is_valid (result, self));

  g_task_propagate_boolean (G_TASK (result), NULL);
}

BoardsMatchData *
boards_autosave_dup_unfinished (BoardsAutosave *self, BoardsRules *rules)
{
  g_autoptr (BoardsMatchData) match = NULL;
  GPtrArray *rounds;

  g_return_val_if_fail (BOARDS_IS_AUTOSAVE (self) && BOARDS_IS_RULES (rules), NULL);

  rounds = g_hash_table_lookup (self->current, rules);
  if (rounds == NULL)
    return NULL;

  match = boards_match_data_read (rounds, NULL);
  if (boards_match_data_is_blank (match) ||
      boards_match_data_get_state (match) == BOARDS_MATCH_OVER)
    return NULL;

  return g_steal_pointer (&match);
}

BoardsMatchData *
boards_autosave_begin (BoardsAutosave *self, const BoardsSetup *setup)
{
  g_autoptr (GPtrArray) rounds = NULL;
  BoardsMatchData *match;

  g_return_val_if_fail (BOARDS_IS_AUTOSAVE (self) && setup != NULL, NULL);

  /* The store archives whatever match this one replaces. */
  match = boards_match_data_new (setup);
  rounds = boards_match_data_write (match);
  boards_autosave_save (BOARDS_MATCH_STORAGE (self), rounds, FALSE, NULL);

  return match;
}

void
boards_autosave_record (BoardsAutosave *self, const BoardsMatchData *match)
{
  g_autoptr (GPtrArray) rounds = NULL;

  g_return_if_fail (BOARDS_IS_AUTOSAVE (self) && match != NULL);

  rounds = boards_match_data_write (match);
  mark_unwritten (self, rounds);
  boards_store_record_async (self->store, rounds, on_written,
                             request_new (self, NULL, rounds, NULL));
}

void
boards_autosave_flush (BoardsAutosave *self)
{
  g_return_if_fail (BOARDS_IS_AUTOSAVE (self));

  write_again (self);
  boards_store_flush (self->store);
}

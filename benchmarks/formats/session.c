/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "session.h"

#include "boards-exploration.h"
#include "boards-loader.h"
#include "boards-query.h"

#define N_RUNS 3

typedef struct
{
  GFile *file;
  BoardsCollection *collection;
  BoardsParsedGame *game; /* The one in the middle */
  BoardsFileEntry *entry;
  GAsyncResult *result;
  gint64 last_tick;
  gint64 longest_stall;
} Session;

static gboolean
tick (gpointer data)
{
  Session *self = data;
  gint64 now = g_get_monotonic_time ();

  self->longest_stall = MAX (self->longest_stall, now - self->last_tick);
  self->last_tick = now;
  return G_SOURCE_CONTINUE;
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer self)
{
  ((Session *) self)->result = g_object_ref (result);
}

static GAsyncResult *
wait_for_result (Session *self)
{
  while (self->result == NULL)
    g_main_context_iteration (NULL, TRUE);

  return self->result;
}

static void
load (Session *self)
{
  g_autoptr (BoardsLoader) loader = boards_loader_new_for_file (self->file, NULL);
  g_autoptr (GError) error = NULL;
  GListModel *games;

  boards_loader_load_async (loader, NULL, keep_result, self);
  self->collection = boards_loader_load_finish (loader, wait_for_result (self), &error);
  if (error != NULL)
    g_error ("%s", error->message);

  games = G_LIST_MODEL (self->collection);
  self->entry = g_list_model_get_item (games, g_list_model_get_n_items (games) / 2);
  self->game = boards_file_entry_read (self->entry);
}

static void
run_query (Session *self, BoardsQuery query)
{
  query.rules = self->game->record->rules;
  boards_query_run_async (&query, self->collection, NULL, keep_result, self);
  g_object_unref (boards_query_run_finish (wait_for_result (self), NULL));
}

static void
find_rare_position (Session *self)
{
  run_query (self, (BoardsQuery){ .position = &self->game->end });
}

static void
find_start (Session *self)
{
  run_query (self, (BoardsQuery){ .position = &self->game->record->start });
}

static void
find_words (Session *self)
{
  run_query (self, (BoardsQuery){ .words = "white 12" });
}

static void
sort (Session *self)
{
  run_query (self, (BoardsQuery){ .sort = BOARDS_SORT_WHITE });
}

static void
explore_start (Session *self)
{
  const BoardsRecord *record = self->game->record;

  boards_explore_async (G_LIST_MODEL (self->collection), record->rules, &record->start, NULL,
                        keep_result, self);
  boards_exploration_free (boards_explore_finish (wait_for_result (self), NULL));
}

static void
finish_change (Session *self)
{
  g_autoptr (GError) error = NULL;

  if (!boards_collection_finish (self->collection, wait_for_result (self), &error))
    g_error ("%s", error->message);
}

static void
save_game (Session *self)
{
  boards_collection_replace_async (self->collection, self->entry, self->game->record,
                                   BOARDS_CONFLICT_FAIL, keep_result, self);
  finish_change (self);
}

/* Every other game gets a new number. */
static void
delete_first_game (Session *self)
{
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (entries, g_list_model_get_item (G_LIST_MODEL (self->collection), 0));
  boards_collection_delete_async (self->collection, entries, BOARDS_CONFLICT_FAIL, keep_result,
                                  self);
  finish_change (self);
}

/* It prints the slowest run, since the targets are limits. */
static void
measure (Session *self, const char *name, void (*step) (Session *self), guint n_runs)
{
  gint64 slowest = 0;

  self->longest_stall = 0;
  for (guint i = 0; i < n_runs; i++)
    {
      gint64 start = self->last_tick = g_get_monotonic_time ();

      step (self);
      g_clear_object (&self->result);
      tick (self);
      slowest = MAX (slowest, self->last_tick - start);
    }

  g_print ("  %-22s %8.1f ms, longest stall %.1f ms\n", name, (double) slowest / 1000,
           (double) self->longest_stall / 1000);
}

int
run_session (const char *path)
{
  Session self = { g_file_new_for_path (path) };
  guint ticks = g_timeout_add (1, tick, &self);

  measure (&self, "load", load, 1);
  measure (&self, "position of one game", find_rare_position, N_RUNS);
  measure (&self, "position of all games", find_start, N_RUNS);
  measure (&self, "explore the start", explore_start, N_RUNS);
  measure (&self, "search for words", find_words, N_RUNS);
  measure (&self, "sort by name", sort, N_RUNS);
  measure (&self, "save one game", save_game, N_RUNS);
  measure (&self, "delete the first game", delete_first_game, N_RUNS);

  g_source_remove (ticks);
  boards_parsed_game_free (self.game);
  g_object_unref (self.entry);
  g_object_unref (self.collection);
  g_object_unref (self.file);
  return 0;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-hub-search.h"

#include <stdatomic.h>

#include "boards-hub-line.h"
#include "boards-italian-hub.h"
#include "boards-italian-search.h"
#include "boards-text.h"

/* Hub counts in men: 100 for a won game and 90 for a won ending, each less 0.01 a ply. */
#define HUB_GAME_WON 10000
#define HUB_TABLE_WON 9000

struct _BoardsHubSearch
{
  BoardsEngine *engine;
  GArray *history;
  BoardsLimits limits;
  gboolean defer_done;

  GThread *thread;
  GCancellable *cancellable;
  atomic_bool ended; /* ThreadSanitizer can follow this, and cannot follow a GCond */
  BoardsAnalysis analysis;
};

static double
convert_score (int score)
{
  int size = ABS (score);

  if (size > ITALIAN_SCORE_TABLE_WON)
    size += HUB_GAME_WON - ITALIAN_SCORE_GAME_WON;
  else if (size > BOARDS_SCORE_WIN)
    size += HUB_TABLE_WON - ITALIAN_SCORE_TABLE_WON;

  return (score < 0 ? -size : size) / 100.0;
}

static void
send_info (const BoardsAnalysis *analysis, gpointer user_data)
{
  const BoardsLine *line = &analysis->lines[0];
  g_autoptr (GString) moves = g_string_new (NULL);

  for (guint i = 0; i < line->n_moves; i++)
    {
      g_autofree char *move = italian_hub_format_move (&line->moves[i]);

      boards_text_append_item (moves, " ", move);
    }

  boards_hub_send ("info depth=%u score=%.2f nodes=%" G_GUINT64_FORMAT
                   " time=%.3f nps=%.1f pv=\"%s\"",
                   analysis->depth, convert_score (line->score), analysis->nodes, analysis->seconds,
                   (double) analysis->nodes / MAX (analysis->seconds * 1e6, 1), moves->str);
}

static void
send_done (const BoardsAnalysis *analysis)
{
  const BoardsLine *line = &analysis->lines[0];
  g_autofree char *move = italian_hub_format_move (&line->moves[0]);
  g_autofree char *reply = line->n_moves > 1 ? italian_hub_format_move (&line->moves[1]) : NULL;

  send_info (analysis, NULL);
  if (reply != NULL)
    boards_hub_send ("done move=%s ponder=%s", move, reply);
  else
    boards_hub_send ("done move=%s", move);
}

static gpointer
think (gpointer data)
{
  BoardsHubSearch *self = data;

  boards_engine_think (self->engine, &g_array_index (self->history, BoardsPosition, 0),
                       self->history->len, &self->limits, send_info, NULL, self->cancellable,
                       &self->analysis);

  /* Before `done`, since the next `go` may follow that at once. */
  atomic_store (&self->ended, TRUE);
  if (!self->defer_done)
    send_done (&self->analysis);

  return NULL;
}

BoardsHubSearch *
boards_hub_search_start (BoardsEngine *engine,
                         GArray *history,
                         const BoardsLimits *limits,
                         gboolean defer_done)
{
  BoardsHubSearch *self = g_new0 (BoardsHubSearch, 1);

  self->engine = g_object_ref (engine);
  self->history = g_array_ref (history);
  self->limits = *limits;
  self->defer_done = defer_done;
  self->cancellable = g_cancellable_new ();
  self->thread = g_thread_new ("hub", think, self);

  return self;
}

gboolean
boards_hub_search_is_endless (BoardsHubSearch *self)
{
  return self->defer_done || (self->limits.infinite && !atomic_load (&self->ended));
}

static void
stop (BoardsHubSearch *self)
{
  g_cancellable_cancel (self->cancellable);
  g_thread_join (self->thread);
}

static void
search_free (BoardsHubSearch *self)
{
  g_object_unref (self->cancellable);
  g_array_unref (self->history);
  g_object_unref (self->engine);
  g_free (self);
}

void
boards_hub_search_finish (BoardsHubSearch *self, double seconds)
{
  gint64 deadline = g_get_monotonic_time () + (gint64) (seconds * G_USEC_PER_SEC);

  while (!boards_hub_search_is_endless (self) && !atomic_load (&self->ended) &&
         g_get_monotonic_time () < deadline)
    g_usleep (G_TIME_SPAN_MILLISECOND);

  stop (self);
  if (self->defer_done)
    send_done (&self->analysis);
  search_free (self);
}

BoardsHubSearch *
boards_hub_search_restart (BoardsHubSearch *self, const BoardsLimits *limits)
{
  BoardsHubSearch *next;

  stop (self);
  next = boards_hub_search_start (self->engine, self->history, limits, FALSE);
  search_free (self);

  return next;
}

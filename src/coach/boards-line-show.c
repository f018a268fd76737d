/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-line-show.h"

/* How long a move stays in view: a while, and more for each square of its path. */
#define SHOW_MS 300
#define SHOW_PER_SQUARE_MS 300

#define PAUSE_MS 900

struct _BoardsLineShow
{
  BoardsGame *game;
  GSourceOnceFunc ended;
  gpointer data;

  BoardsLine line;
  BoardsPause pause;
  guint n_shown;
  guint source;
};

BoardsLineShow *
boards_line_show_new (BoardsGame *game, GSourceOnceFunc ended, gpointer data)
{
  BoardsLineShow *self = g_new0 (BoardsLineShow, 1);

  self->game = g_object_ref (game);
  self->ended = ended;
  self->data = data;
  return self;
}

void
boards_line_show_free (BoardsLineShow *self)
{
  boards_line_show_stop (self);
  g_object_unref (self->game);
  g_free (self);
}

static void
show_next_move (gpointer data)
{
  BoardsLineShow *self = data;
  const BoardsMove *move = &self->line.moves[self->n_shown];
  guint wait_ms;

  if (self->n_shown == self->line.n_moves)
    {
      self->source = 0;
      self->ended (self->data);
      return;
    }

  self->n_shown++;
  wait_ms = SHOW_MS + SHOW_PER_SQUARE_MS * move->path.length;
  if (self->n_shown == self->line.n_moves && self->pause == BOARDS_PAUSE_AFTER)
    wait_ms += PAUSE_MS;

  self->source = g_timeout_add_once (wait_ms, show_next_move, self);
  boards_game_play (self->game, move, NULL);
}

void
boards_line_show_start (BoardsLineShow *self,
                        const BoardsLine *line,
                        guint n_moves,
                        BoardsPause pause)
{
  g_return_if_fail (!boards_line_show_is_running (self));

  self->line = *line;
  self->line.n_moves = MIN (line->n_moves, n_moves);
  self->pause = pause;
  self->n_shown = 0;

  if (pause == BOARDS_PAUSE_BEFORE)
    self->source = g_timeout_add_once (PAUSE_MS, show_next_move, self);
  else
    show_next_move (self);
}

void
boards_line_show_stop (BoardsLineShow *self)
{
  g_clear_handle_id (&self->source, g_source_remove);
}

gboolean
boards_line_show_is_running (const BoardsLineShow *self)
{
  return self->source != 0;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-hint.h"

#include <glib/gi18n.h>

#include "boards-advice.h"
#include "boards-text.h"
#include "boards-wording.h"

#define HINT_SECONDS 0.5

struct _BoardsHint
{
  GObject parent_instance;

  BoardsGamePanel *table; /* Outlives the hint */
  BoardsEngine *engine;
  GCancellable *cancellable;
  BoardsLine line; /* Without moves until it is known */
  guint n_asked;
};

G_DEFINE_FINAL_TYPE (BoardsHint, boards_hint, G_TYPE_OBJECT)

static void
forget (BoardsHint *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  self->line.n_moves = 0;
  self->n_asked = 0;
}

static void
show (BoardsHint *self)
{
  BoardsGame *game = boards_game_panel_get_game (self->table);
  BoardsRules *rules = boards_game_get_rules (game);
  const BoardsPosition *position = boards_game_get_position (game);
  const BoardsMove *move = &self->line.moves[0];
  BoardsSquare origin = boards_path_first (&move->path);
  g_autofree char *subject = NULL;
  g_autofree char *reason = NULL;
  g_autoptr (GString) message = g_string_new (NULL);
  BoardsMarks marks = { 0 };

  marks.squares[BOARDS_MARK_POINTED] = boards_square_bit (origin);

  if (self->n_asked == 1)
    {
      subject = boards_describe_square (rules, position, NULL, origin);
      /* Translators: %s is a square with its piece, such as “d1, white queen”. */
      g_string_printf (message, _ ("Look at this piece: %s. Ask again for the move."), subject);
    }
  else
    {
      subject = boards_rules_format_move (rules, position, move, BOARDS_NOTATION_DISPLAY);
      /* Translators: %s is a move, such as “22-18”. */
      g_string_printf (message, _ ("Try this move: %s."), subject);
      reason = boards_advice_praise (rules, position, &self->line);
      boards_text_append_sentence (message, reason);
      boards_marks_add_arrow (&marks, &move->path, BOARDS_ARROW_MOVE);
    }

  boards_game_panel_set_marks (self->table, &marks);
  boards_game_panel_say (self->table, message->str);
}

static void
on_thought (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree BoardsAnalysis *analysis =
      boards_engine_think_finish (BOARDS_ENGINE (source), result, NULL);
  BoardsHint *self = data;

  if (analysis == NULL || analysis->n_lines == 0)
    return;

  self->line = analysis->lines[0];
  show (self);
}

static void
boards_hint_finalize (GObject *object)
{
  BoardsHint *self = BOARDS_HINT (object);

  forget (self);
  g_clear_object (&self->engine);

  G_OBJECT_CLASS (boards_hint_parent_class)->finalize (object);
}

static void
boards_hint_class_init (BoardsHintClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_hint_finalize;
}

static void
boards_hint_init (BoardsHint *self)
{
}

BoardsHint *
boards_hint_new (BoardsGamePanel *table, BoardsEngine *engine)
{
  BoardsHint *self = g_object_new (BOARDS_TYPE_HINT, NULL);

  self->table = table;
  g_set_object (&self->engine, engine);
  g_signal_connect_object (table, "changed", G_CALLBACK (forget), self, G_CONNECT_SWAPPED);

  return self;
}

void
boards_hint_ask (BoardsHint *self)
{
  BoardsGame *game = boards_game_panel_get_game (self->table);
  const BoardsLimits limits = { .seconds = HINT_SECONDS, .seed = g_random_int () };

  self->n_asked++;

  if (self->line.n_moves > 0)
    show (self);
  else if (self->cancellable == NULL)
    {
      self->cancellable = g_cancellable_new ();
      boards_engine_think_async (self->engine, boards_game_get_history (game),
                                 boards_game_get_ply (game) + 1, &limits, self->cancellable,
                                 on_thought, self);
    }
}

void
boards_hint_give (BoardsHint *self, const BoardsLine *line)
{
  self->line = *line;
  boards_hint_ask (self);
}

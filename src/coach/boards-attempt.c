/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-attempt.h"

#include <string.h>

#include "boards-judge.h"
#include "boards-line-show.h"
#include "boards-solution-tree.h"

#define MAX_CHEAP_EXTRA_MOVES 2

struct _BoardsAttempt
{
  GObject parent_instance;

  BoardsParsedPuzzle puzzle;
  BoardsGame *game;
  BoardsEngine *engine;
  GCancellable *cancellable; /* While a move is being judged */

  BoardsLine remaining; /* From the end of the game */
  BoardsMoveList found; /* For BOARDS_GOAL_EVERY_MOVE */
  BoardsTry last_try;
  BoardsLine refutation;

  BoardsRecord *solutions;
  const BoardsNode *node; /* In them, or NULL */
  guint defence;

  guint n_mistakes;
  guint n_hints;
  guint hint_step;

  BoardsLineShow *show;
};

enum
{
  JUDGED,
  REWOUND,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (BoardsAttempt, boards_attempt, G_TYPE_OBJECT)

static void
boards_attempt_finalize (GObject *object)
{
  BoardsAttempt *self = BOARDS_ATTEMPT (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  boards_line_show_free (self->show);
  g_object_unref (self->game);
  g_object_unref (self->engine);
  g_clear_pointer (&self->solutions, boards_record_free);

  G_OBJECT_CLASS (boards_attempt_parent_class)->finalize (object);
}

static void
boards_attempt_class_init (BoardsAttemptClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_attempt_finalize;

  signals[JUDGED] = g_signal_new ("judged", BOARDS_TYPE_ATTEMPT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  signals[REWOUND] = g_signal_new ("rewound", BOARDS_TYPE_ATTEMPT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void
boards_attempt_init (BoardsAttempt *self)
{
}

static void
rewind_game (gpointer data)
{
  BoardsAttempt *self = data;

  if (self->puzzle.goal != BOARDS_GOAL_EVERY_MOVE)
    self->remaining = self->puzzle.solution;
  self->hint_step = 0;
  boards_game_truncate (self->game, 0);
  g_signal_emit (self, signals[REWOUND], 0);
}

BoardsAttempt *
boards_attempt_new (BoardsRules *rules, const BoardsPuzzle *puzzle, GError **error)
{
  BoardsParsedPuzzle parsed;
  BoardsAttempt *self;

  if (!boards_parsed_puzzle_init (&parsed, rules, puzzle, error))
    return NULL;

  self = g_object_new (BOARDS_TYPE_ATTEMPT, NULL);
  self->puzzle = parsed;
  self->game = boards_goal_is_solo (parsed.goal) ? boards_game_new_solo (rules, &parsed.start)
                                                 : boards_game_new (rules, &parsed.start);
  self->engine = boards_rules_create_engine (rules);
  self->remaining = parsed.solution;
  self->show = boards_line_show_new (self->game, rewind_game, self);

  return self;
}

void
boards_attempt_set_engine (BoardsAttempt *self, BoardsEngine *engine)
{
  g_return_if_fail (BOARDS_IS_ATTEMPT (self) && BOARDS_IS_ENGINE (engine));
  g_set_object (&self->engine, engine);
}

const BoardsParsedPuzzle *
boards_attempt_get_puzzle (BoardsAttempt *self)
{
  g_return_val_if_fail (BOARDS_IS_ATTEMPT (self), NULL);
  return &self->puzzle;
}

BoardsGame *
boards_attempt_get_game (BoardsAttempt *self)
{
  g_return_val_if_fail (BOARDS_IS_ATTEMPT (self), NULL);
  return self->game;
}

/* Recorded solutions */

static const BoardsNode *
find_recorded (BoardsAttempt *self, const BoardsMove *move)
{
  return self->node != NULL ? boards_node_find (self->node, move) : NULL;
}

void
boards_attempt_set_solutions (BoardsAttempt *self, const BoardsRecord *record, guint defence)
{
  g_return_if_fail (BOARDS_IS_ATTEMPT (self) && self->puzzle.goal == BOARDS_GOAL_RECORDED);
  g_return_if_fail (self->solutions == NULL && record->root->next != NULL);

  self->solutions = boards_record_copy (record);
  self->node = self->solutions->root;
  self->defence = defence;
  self->puzzle.solution = self->remaining = boards_solution_tree_follow (self->node->next, defence);
  self->puzzle.n_moves = (self->remaining.n_moves + 1) / 2;
}

const BoardsNode *
boards_attempt_get_solution_node (BoardsAttempt *self)
{
  g_return_val_if_fail (BOARDS_IS_ATTEMPT (self), NULL);
  return self->node;
}

/* Showing a line */

void
boards_attempt_show_example (BoardsAttempt *self)
{
  g_return_if_fail (BOARDS_IS_ATTEMPT (self) && !boards_attempt_is_showing (self));
  g_return_if_fail (boards_game_get_n_plies (self->game) == 0);

  self->last_try = BOARDS_TRY_EXAMPLE;
  boards_line_show_start (self->show, &self->puzzle.solution, BOARDS_MAX_LINE, BOARDS_PAUSE_BEFORE);
}

void
boards_attempt_show_refutation (BoardsAttempt *self)
{
  g_return_if_fail (BOARDS_IS_ATTEMPT (self) && !boards_attempt_is_showing (self));
  g_return_if_fail (self->last_try == BOARDS_TRY_WRONG);

  /* A side that stands still only threatens its capture. */
  boards_line_show_start (self->show, &self->refutation,
                          boards_goal_is_solo (self->puzzle.goal) ? 1 : BOARDS_MAX_LINE,
                          BOARDS_PAUSE_AFTER);
}

gboolean
boards_attempt_is_showing (BoardsAttempt *self)
{
  g_return_val_if_fail (BOARDS_IS_ATTEMPT (self), FALSE);
  return boards_line_show_is_running (self->show);
}

void
boards_attempt_stop_showing (BoardsAttempt *self)
{
  if (!boards_attempt_is_showing (self))
    return;

  boards_line_show_stop (self->show);
  rewind_game (self);
}

/* Playing */

/* The move, and its reply if the other side plays. */
static void
play_good_move (BoardsAttempt *self, const BoardsLine *line)
{
  guint n_played = MIN (line->n_moves, boards_goal_is_solo (self->puzzle.goal) ? 1 : 2);

  self->last_try = BOARDS_TRY_GOOD;
  self->hint_step = 0;
  self->remaining.n_moves = line->n_moves - n_played;
  if (boards_goal_is_endgame (self->puzzle.goal))
    self->remaining.solution = line->solution;
  memcpy (self->remaining.moves, line->moves + n_played,
          self->remaining.n_moves * sizeof (BoardsMove));

  /* No right line costs a star for being longer than another. */
  if (self->puzzle.goal == BOARDS_GOAL_RECORDED)
    self->puzzle.n_moves = (boards_game_get_n_plies (self->game) + line->n_moves + 1) / 2;

  boards_game_go_to_ply (self->game, G_MAXUINT);
  for (guint i = 0; i < n_played; i++)
    {
      self->node = find_recorded (self, &line->moves[i]);
      boards_game_play (self->game, &line->moves[i], NULL);
    }
}

/* For BOARDS_GOAL_EVERY_MOVE: all but the last are shown and taken back. */
static void
note_found_move (BoardsAttempt *self, const BoardsLine *line)
{
  gboolean repeated = boards_move_list_contains (&self->found, &line->moves[0]);
  BoardsMoveList legal;

  if (!repeated)
    boards_move_list_append (&self->found, &line->moves[0]);
  if (self->found.length == self->puzzle.n_moves)
    {
      play_good_move (self, line);
      return;
    }

  boards_rules_list_moves (self->puzzle.rules, &self->puzzle.start, &legal);
  for (guint i = 0; i < legal.length; i++)
    if (!boards_move_list_contains (&self->found, &legal.moves[i]))
      self->remaining.moves[0] = legal.moves[i];

  self->last_try = repeated ? BOARDS_TRY_REPEATED : BOARDS_TRY_GOOD;
  boards_line_show_start (self->show, line, 1, BOARDS_PAUSE_NONE);
}

static void
on_judged (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  BoardsAttempt *self = data;
  BoardsLine line;
  gboolean good = boards_judge_move_finish (result, &line, &error);

  if (error != NULL)
    return;

  g_clear_object (&self->cancellable);
  if (!good)
    {
      self->last_try = BOARDS_TRY_WRONG;
      self->refutation = line;
      self->n_mistakes++;
    }
  else if (self->puzzle.goal == BOARDS_GOAL_EVERY_MOVE)
    note_found_move (self, &line);
  else
    play_good_move (self, &line);

  g_signal_emit (self, signals[JUDGED], 0);
}

void
boards_attempt_try (BoardsAttempt *self, const BoardsMove *move)
{
  BoardsSquareSet stars = 0;
  const BoardsNode *recorded;
  BoardsParsedPuzzle puzzle;
  BoardsLine expected;

  g_return_if_fail (BOARDS_IS_ATTEMPT (self) && move != NULL);
  g_return_if_fail (!boards_attempt_is_solved (self) && !boards_attempt_is_showing (self));

  if (self->puzzle.goal == BOARDS_GOAL_COLLECT)
    stars = self->puzzle.squares & ~boards_attempt_get_visited (self);

  puzzle = self->puzzle;
  expected = self->remaining;
  recorded = find_recorded (self, move);
  if (recorded != NULL && g_strcmp0 (recorded->marks, "?") == 0)
    puzzle.mistake = *move;
  else if (recorded != NULL)
    expected = boards_solution_tree_follow (recorded, self->defence);

  boards_attempt_cancel (self);
  self->cancellable = g_cancellable_new ();
  boards_judge_move_async (&puzzle, self->engine, self->game, &expected, stars, move,
                           self->cancellable, on_judged, self);
}

void
boards_attempt_cancel (BoardsAttempt *self)
{
  g_return_if_fail (BOARDS_IS_ATTEMPT (self));

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
}

void
boards_attempt_take_back (BoardsAttempt *self, const BoardsLine *remaining)
{
  g_return_if_fail (BOARDS_IS_ATTEMPT (self) && !boards_attempt_is_solved (self));
  g_return_if_fail (!boards_goal_is_solo (self->puzzle.goal) && self->solutions == NULL);
  g_return_if_fail (boards_game_get_n_plies (self->game) >= 2);

  boards_attempt_cancel (self);
  self->remaining = *remaining;
  self->last_try = BOARDS_TRY_GOOD;
  self->hint_step = 0;
  boards_game_truncate (self->game, boards_game_get_n_plies (self->game) - 2);
}

void
boards_attempt_note_refusal (BoardsAttempt *self, const BoardsPath *path)
{
  BoardsSquareSet pieces;

  g_return_if_fail (BOARDS_IS_ATTEMPT (self) && path->length > 0);

  /* A stray click, which begins on none of the solver's pieces, is no move at all. */
  pieces = boards_game_info_find_pieces (boards_rules_get_info (self->puzzle.rules),
                                         &self->puzzle.start, self->puzzle.start.turn);
  if (self->puzzle.goal == BOARDS_GOAL_LEGAL_MOVE &&
      boards_square_set_has (pieces, boards_path_first (path)))
    self->n_mistakes++;
}

BoardsTry
boards_attempt_get_last_try (BoardsAttempt *self)
{
  g_return_val_if_fail (BOARDS_IS_ATTEMPT (self), BOARDS_TRY_NONE);
  return self->last_try;
}

const BoardsLine *
boards_attempt_get_refutation (BoardsAttempt *self)
{
  g_return_val_if_fail (BOARDS_IS_ATTEMPT (self), NULL);
  return &self->refutation;
}

const BoardsLine *
boards_attempt_get_remaining (BoardsAttempt *self)
{
  g_return_val_if_fail (BOARDS_IS_ATTEMPT (self), NULL);
  return &self->remaining;
}

gboolean
boards_attempt_is_solved (BoardsAttempt *self)
{
  g_return_val_if_fail (BOARDS_IS_ATTEMPT (self), FALSE);
  return self->remaining.n_moves == 0;
}

guint
boards_attempt_count_moves (BoardsAttempt *self)
{
  guint n_plies;

  g_return_val_if_fail (BOARDS_IS_ATTEMPT (self), 0);

  if (self->puzzle.goal == BOARDS_GOAL_EVERY_MOVE)
    return self->found.length;

  n_plies = boards_game_get_ply (self->game);
  return boards_goal_is_solo (self->puzzle.goal) ? n_plies : (n_plies + 1) / 2;
}

BoardsSquareSet
boards_attempt_get_visited (BoardsAttempt *self)
{
  BoardsSquareSet squares = 0;

  g_return_val_if_fail (BOARDS_IS_ATTEMPT (self), 0);

  for (guint i = 0; i < self->found.length; i++)
    squares |= boards_square_bit (boards_path_last (&self->found.moves[i].path));

  for (guint i = 0; boards_goal_is_solo (self->puzzle.goal) && i < boards_game_get_ply (self->game);
       i++)
    {
      g_autoptr (BoardsPly) ply = g_list_model_get_item (G_LIST_MODEL (self->game), i);

      squares |= boards_find_landings (boards_ply_get_move (ply));
    }

  return squares;
}

/* Stars */

guint
boards_attempt_get_stars (BoardsAttempt *self)
{
  guint n_moves, lost;

  g_return_val_if_fail (BOARDS_IS_ATTEMPT (self), 0);

  n_moves = boards_attempt_count_moves (self);
  lost = self->n_mistakes + self->n_hints + (n_moves > self->puzzle.n_moves) +
         (n_moves > self->puzzle.n_moves + MAX_CHEAP_EXTRA_MOVES);

  return BOARDS_PUZZLE_STARS - MIN (lost, BOARDS_PUZZLE_STARS - 1);
}

guint
boards_attempt_take_hint (BoardsAttempt *self, guint last_step)
{
  g_return_val_if_fail (BOARDS_IS_ATTEMPT (self), 0);

  if (++self->hint_step <= last_step)
    self->n_hints++;

  return self->hint_step;
}

guint
boards_attempt_get_hints (BoardsAttempt *self)
{
  g_return_val_if_fail (BOARDS_IS_ATTEMPT (self), 0);
  return self->n_hints;
}

void
boards_attempt_set_hints (BoardsAttempt *self, guint n_hints)
{
  g_return_if_fail (BOARDS_IS_ATTEMPT (self));
  self->n_hints = n_hints;
}

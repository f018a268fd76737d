/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-selection.h"

typedef gboolean (*MoveTest) (const BoardsMove *move, const BoardsPath *attempt);

void
boards_selection_init (BoardsSelection *self, BoardsRules *rules, const BoardsPosition *position)
{
  self->rules = rules;
  self->position = *position;
  boards_selection_clear (self);
}

void
boards_selection_clear (BoardsSelection *self)
{
  self->path.length = 0;
  self->just_refused = FALSE;
  self->refused_piece = BOARDS_NO_SQUARE;
  boards_rules_list_moves (self->rules, &self->position, &self->choices);
}

static gboolean
begins_with (const BoardsMove *move, const BoardsPath *attempt)
{
  return boards_path_has_prefix (&move->path, attempt);
}

static gboolean
ends_with (const BoardsMove *move, const BoardsPath *attempt)
{
  BoardsPath so_far = *attempt;

  so_far.length--;
  return boards_path_has_prefix (&move->path, &so_far) &&
         boards_path_last (&move->path) == boards_path_last (attempt);
}

/* Keeps the choices that pass the test, unless none does. Returns how many passed. */
static guint
filter_choices (BoardsSelection *self, MoveTest test, const BoardsPath *attempt)
{
  guint kept = 0;

  for (guint i = 0; i < self->choices.length; i++)
    if (test (&self->choices.moves[i], attempt))
      self->choices.moves[kept++] = self->choices.moves[i];

  if (kept > 0)
    self->choices.length = kept;

  return kept;
}

static BoardsStep
refuse (BoardsSelection *self, const BoardsPath *attempt, BoardsRefusal *refusal)
{
  boards_rules_explain (self->rules, &self->position, attempt, refusal);
  self->just_refused = TRUE;

  return BOARDS_STEP_REFUSED;
}

static BoardsSquareSet
find_own_pieces (const BoardsSelection *self)
{
  return boards_game_info_find_pieces (boards_rules_get_info (self->rules), &self->position,
                                       self->position.turn);
}

static gboolean
has_own_piece (const BoardsSelection *self, BoardsSquare square)
{
  return boards_square_set_has (find_own_pieces (self), square);
}

static BoardsStep
pick_up (BoardsSelection *self, BoardsSquare square, BoardsRefusal *refusal)
{
  BoardsPath attempt = { 1, { square } };

  /* A beginner goes on to the square that the refused piece was meant for. The reason stays. */
  if (self->refused_piece != BOARDS_NO_SQUARE && !has_own_piece (self, square))
    attempt.squares[0] = self->refused_piece;

  boards_selection_clear (self);
  if (filter_choices (self, begins_with, &attempt) == 0)
    {
      if (has_own_piece (self, boards_path_first (&attempt)))
        self->refused_piece = boards_path_first (&attempt);
      return refuse (self, &attempt, refusal);
    }

  self->path = attempt;
  return BOARDS_STEP_PICKED_UP;
}

/* Handles a square that is on none of the remaining choices. */
static BoardsStep
handle_other_square (BoardsSelection *self,
                     const BoardsPath *attempt,
                     gboolean after_refusal,
                     BoardsRefusal *refusal)
{
  BoardsSquare square = boards_path_last (attempt);

  /* Someone who starts again after a refusal means to pick the piece up, not to put it back. */
  if (square == boards_selection_get_square (self) && !after_refusal)
    {
      boards_selection_clear (self);
      return BOARDS_STEP_PUT_BACK;
    }

  if (has_own_piece (self, square))
    return pick_up (self, square, refusal);

  return refuse (self, attempt, refusal);
}

BoardsStep
boards_selection_step (BoardsSelection *self, BoardsSquare square, BoardsRefusal *refusal)
{
  gboolean after_refusal = self->just_refused;
  BoardsPath attempt = self->path;

  if (self->path.length == 0 || !boards_path_append (&attempt, square))
    return pick_up (self, square, refusal);

  self->just_refused = FALSE;

  for (;;)
    {
      guint n_before = self->choices.length;
      guint n_ending;

      if (filter_choices (self, begins_with, &attempt) > 0)
        {
          self->path = attempt;
          return self->choices.moves[0].path.length == attempt.length ? BOARDS_STEP_COMPLETE
                                                                      : BOARDS_STEP_JUMPED;
        }

      n_ending = filter_choices (self, ends_with, &attempt);
      if (n_ending > 0)
        return n_ending == 1 ? BOARDS_STEP_COMPLETE : BOARDS_STEP_AMBIGUOUS;

      /* An ambiguous last square narrowed the choices, but another move is still allowed. */
      boards_rules_list_moves (self->rules, &self->position, &self->choices);
      if (filter_choices (self, begins_with, &self->path) == n_before)
        return handle_other_square (self, &attempt, after_refusal, refusal);
    }
}

void
boards_selection_pick_up_for (BoardsSelection *self, BoardsSquare square)
{
  BoardsSquareSet pieces = find_own_pieces (self), reaching = 0;
  BoardsRefusal refusal;

  if (self->path.length > 0 || self->refused_piece != BOARDS_NO_SQUARE ||
      has_own_piece (self, square))
    return;

  for (guint i = 0; i < self->choices.length; i++)
    {
      const BoardsPath *path = &self->choices.moves[i].path;

      if (path->squares[1] == square || boards_path_last (path) == square)
        reaching |= boards_square_bit (boards_path_first (path));
    }

  for (BoardsSquare from = 0; from < BOARDS_N_SQUARES; from++)
    if (boards_square_bit (from) == (reaching != 0 ? reaching : pieces))
      pick_up (self, from, &refusal);
}

BoardsSquare
boards_selection_get_square (const BoardsSelection *self)
{
  return self->path.length > 0 ? boards_path_last (&self->path) : BOARDS_NO_SQUARE;
}

BoardsSquareSet
boards_selection_get_targets (const BoardsSelection *self, gboolean capturing)
{
  BoardsSquareSet targets = 0;

  for (guint i = 0; self->path.length > 0 && i < self->choices.length; i++)
    {
      const BoardsMove *move = &self->choices.moves[i];

      if ((move->n_captured > 0) == !!capturing && move->path.length > self->path.length)
        targets |= boards_square_bit (move->path.squares[self->path.length]) |
                   boards_square_bit (boards_path_last (&move->path));
    }

  return targets;
}

BoardsSquareSet
boards_selection_get_jumped (const BoardsSelection *self)
{
  const BoardsMove *move = &self->choices.moves[0];
  BoardsSquareSet jumped = 0;

  for (guint i = 0; i + 1 < self->path.length && i < move->n_captured; i++)
    jumped |= boards_square_bit (move->captured[i]);

  return jumped;
}

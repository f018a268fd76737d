/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "goal-oracle.h"

#include <string.h>

struct _Oracle
{
  const BoardsParsedPuzzle *puzzle;
  BoardsRules *rules;
  BoardsSide own, other;
  int lead;
  GHashTable *answers;
};

typedef struct
{
  int pieces[BOARDS_N_SIDES];
  int majors[BOARDS_N_SIDES];
} Census;

static Census
take_census (Oracle *self, const BoardsPosition *position)
{
  const BoardsGameInfo *info = boards_rules_get_info (self->rules);
  Census census = { 0 };

  for (BoardsSquare square = 0; square < BOARDS_N_SQUARES; square++)
    if (position->squares[square] != BOARDS_NO_PIECE)
      {
        const BoardsPieceInfo *piece = &info->pieces[position->squares[square] - 1];

        census.pieces[piece->side]++;
        census.majors[piece->side] += piece->major;
      }

  return census;
}

static int
count_lead (Oracle *self, const BoardsPosition *position)
{
  Census census = take_census (self, position);

  return census.pieces[self->own] - census.pieces[self->other];
}

static BoardsPosition
after (Oracle *self, BoardsPosition position, const BoardsMove *move)
{
  boards_rules_apply (self->rules, &position, move);
  return position;
}

static gboolean
has_won (Oracle *self, BoardsPosition position)
{
  return boards_rules_get_outcome (self->rules, &position, 1).result ==
         boards_result_win_for (self->own);
}

static gboolean
keeps_lead (Oracle *self, BoardsPosition position)
{
  gboolean own_turn = position.turn == self->own;
  BoardsMoveList moves;

  boards_rules_list_moves (self->rules, &position, &moves);
  for (const BoardsMove *move = moves.moves; move < moves.moves + moves.length; move++)
    if (own_turn == (move->n_captured > 0 ? keeps_lead (self, after (self, position, move))
                                          : count_lead (self, &position) >= self->lead))
      return own_turn;

  return !own_turn;
}

static gboolean
is_lost_reply (Oracle *self, const BoardsPosition *position, const BoardsMove *reply)
{
  BoardsPosition next = after (self, *position, reply);
  BoardsMoveList moves;

  if (self->puzzle->goal == BOARDS_GOAL_PROMOTE)
    return take_census (self, &next).majors[self->own] > 0;
  if (reply->n_captured == 0 &&
      boards_square_set_has (self->puzzle->squares, reply->path.squares[1]))
    return TRUE;

  boards_rules_list_moves (self->rules, &next, &moves);
  for (guint i = 0; i < moves.length; i++)
    if (has_won (self, after (self, next, &moves.moves[i])))
      return TRUE;

  return FALSE;
}

static gboolean
is_done (Oracle *self, const BoardsPosition *position, const BoardsMoveList *replies, guint n_left)
{
  BoardsGoal goal = self->puzzle->goal;
  guint n_lost = 0;

  if (has_won (self, *position))
    return TRUE;
  if (goal == BOARDS_GOAL_SURVIVE)
    return n_left == 0 && keeps_lead (self, *position);
  if (goal == BOARDS_GOAL_GAIN)
    return take_census (self, position).pieces[self->other] <
               take_census (self, &self->puzzle->start).pieces[self->other] &&
           count_lead (self, position) >= self->lead && keeps_lead (self, *position);

  for (guint i = 0; goal != BOARDS_GOAL_WIN && i < replies->length; i++)
    n_lost += is_lost_reply (self, position, &replies->moves[i]);

  return n_lost == replies->length;
}

gboolean
oracle_allows (Oracle *self,
               const BoardsPosition *position,
               BoardsSquareSet stars,
               const BoardsMove *move,
               guint n_moves)
{
  BoardsPosition next = after (self, *position, move);
  BoardsGoal goal = self->puzzle->goal;
  BoardsMoveList replies;

  boards_rules_list_moves (self->rules, &next, &replies);
  if (goal == BOARDS_GOAL_COLLECT || goal == BOARDS_GOAL_CLEAR)
    {
      for (guint i = 0; goal == BOARDS_GOAL_COLLECT && i < replies.length; i++)
        if (replies.moves[i].n_captured > 0)
          return FALSE;

      for (guint i = 1; i < move->path.length; i++)
        stars &= ~boards_square_bit (move->path.squares[i]);
      next.turn = self->own;
      next.move_number = 1;

      return (goal == BOARDS_GOAL_COLLECT ? stars == 0
                                          : take_census (self, &next).pieces[self->other] == 0) ||
             oracle_can_reach (self, &next, stars, n_moves - 1);
    }

  if (is_done (self, &next, &replies, n_moves - 1))
    return TRUE;

  for (guint i = 0; i < replies.length; i++)
    {
      BoardsPosition replied = after (self, next, &replies.moves[i]);

      if (!oracle_can_reach (self, &replied, stars, n_moves - 1))
        return FALSE;
    }

  return TRUE;
}

gboolean
oracle_can_reach (Oracle *self,
                  const BoardsPosition *position,
                  BoardsSquareSet stars,
                  guint n_moves)
{
  guint64 words[BOARDS_N_SQUARES / sizeof (guint64) + 2] = { stars, n_moves };
  g_autoptr (GBytes) key = NULL;
  gboolean answer = FALSE;
  BoardsMoveList moves;
  gpointer known;

  if (n_moves == 0)
    return FALSE;

  memcpy (&words[2], position->squares, BOARDS_N_SQUARES);
  key = g_bytes_new (words, sizeof words);
  if (g_hash_table_lookup_extended (self->answers, key, NULL, &known))
    return GPOINTER_TO_INT (known);

  boards_rules_list_moves (self->rules, position, &moves);
  for (guint i = 0; i < moves.length && !answer; i++)
    answer = oracle_allows (self, position, stars, &moves.moves[i], n_moves);

  g_hash_table_insert (self->answers, g_steal_pointer (&key), GINT_TO_POINTER (answer));
  return answer;
}

Oracle *
oracle_new (const BoardsParsedPuzzle *puzzle)
{
  Oracle *self = g_new (Oracle, 1);
  BoardsPosition end = puzzle->start;

  *self = (Oracle){ puzzle, puzzle->rules, end.turn, boards_side_other (end.turn) };
  self->answers =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

  for (guint i = 0; puzzle->goal == BOARDS_GOAL_GAIN && i < puzzle->solution.n_moves; i++)
    end = after (self, end, &puzzle->solution.moves[i]);
  self->lead = count_lead (self, &end);

  return self;
}

void
oracle_free (Oracle *self)
{
  g_hash_table_unref (self->answers);
  g_free (self);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-endgame-play.h"

/* How many of the player's moves an attacking Robot looks ahead to keep its pieces */
#define KEEPING_MOVES 3

/* What makes one of the Robot's replies better than another, the weightiest first */
enum
{
  RANK_RESULT,   /* How bad it is for the player */
  RANK_KEEPS,    /* For how many moves it is sure to keep its pieces, when it attacks */
  RANK_DISTANCE, /* How long a winning player then needs to make progress */
  RANK_NO_GIFT,  /* Whether it leaves nothing to capture */
  RANK_FRESH,    /* Whether its position is new, when it attacks */
  RANK_TRAPS,    /* The share of the player's answers that let the result slip */
  RANK_NEARNESS, /* How close it comes to the player's pieces, when it attacks */
  N_RANKS
};

typedef struct
{
  int values[N_RANKS];
} Rank;

void
boards_endgame_play_init (BoardsEndgamePlay *self,
                          BoardsRules *rules,
                          BoardsEngine *engine,
                          BoardsGoal goal,
                          const BoardsPosition *history,
                          guint n_positions)
{
  g_return_if_fail (boards_goal_is_endgame (goal) && n_positions > 0);

  *self = (BoardsEndgamePlay){ rules, engine, goal,
                               g_array_new (FALSE, FALSE, sizeof (BoardsPosition)) };
  g_array_append_vals (self->history, history, n_positions);
}

void
boards_endgame_play_clear (BoardsEndgamePlay *self)
{
  g_clear_pointer (&self->history, g_array_unref);
}

static const BoardsPosition *
get_start (const BoardsEndgamePlay *self)
{
  return &g_array_index (self->history, BoardsPosition, 0);
}

/* Valid until the next move is pushed. */
static const BoardsPosition *
get_position (const BoardsEndgamePlay *self)
{
  return get_start (self) + self->history->len - 1;
}

void
boards_endgame_play_push (BoardsEndgamePlay *self, const BoardsMove *move)
{
  BoardsPosition next = *get_position (self);

  boards_rules_apply (self->rules, &next, move);
  g_array_append_val (self->history, next);
}

static void
pop (BoardsEndgamePlay *self)
{
  g_array_set_size (self->history, self->history->len - 1);
}

static BoardsOutcome
get_outcome (const BoardsEndgamePlay *self)
{
  return boards_rules_get_outcome (self->rules, get_start (self), self->history->len);
}

/* For the player, whoever is to move. */
static BoardsSolution
solve (const BoardsEndgamePlay *self, const BoardsPosition *position)
{
  BoardsSolution solution = boards_engine_solve (self->engine, position);

  if (position->turn != get_start (self)->turn && solution.verdict == BOARDS_VERDICT_WIN)
    solution.verdict = BOARDS_VERDICT_LOSS;
  else if (position->turn != get_start (self)->turn && solution.verdict == BOARDS_VERDICT_LOSS)
    solution.verdict = BOARDS_VERDICT_WIN;

  return solution;
}

/* The same for the last position, where the game may be over. */
static BoardsSolution
solve_last (const BoardsEndgamePlay *self)
{
  BoardsResult result = get_outcome (self).result;

  if (result == BOARDS_RESULT_NONE)
    return solve (self, get_position (self));
  if (result == BOARDS_RESULT_DRAW)
    return (BoardsSolution){ BOARDS_VERDICT_DRAW, 0 };

  return (BoardsSolution){ result == boards_result_win_for (get_start (self)->turn)
                               ? BOARDS_VERDICT_WIN
                               : BOARDS_VERDICT_LOSS,
                           0 };
}

/* The tables know nothing of repetition, so this tries each reply. */
static gboolean
can_repeat (BoardsEndgamePlay *self)
{
  gboolean found = FALSE;
  BoardsMoveList replies;

  boards_rules_list_moves (self->rules, get_position (self), &replies);
  for (guint i = 0; i < replies.length && !found; i++)
    {
      boards_endgame_play_push (self, &replies.moves[i]);
      found = get_outcome (self).ending == BOARDS_ENDING_REPETITION;
      pop (self);
    }

  return found;
}

/* Whether the player's move, which was pushed last and leads to `verdict`, keeps the result. */
static gboolean
keeps_result (BoardsEndgamePlay *self, BoardsVerdict verdict)
{
  if (self->goal == BOARDS_GOAL_DRAW_ENDGAME)
    return verdict == BOARDS_VERDICT_DRAW || verdict == BOARDS_VERDICT_WIN;

  return verdict == BOARDS_VERDICT_WIN && !can_repeat (self);
}

guint
boards_endgame_play_find_best (BoardsEndgamePlay *self, BoardsMove *best)
{
  guint least = G_MAXUINT, n_slips = 0;
  BoardsMoveList moves;

  boards_rules_list_moves (self->rules, get_position (self), &moves);
  g_return_val_if_fail (moves.length > 0, 0);

  *best = moves.moves[0];
  for (guint i = 0; i < moves.length; i++)
    {
      BoardsSolution after;
      guint cost;

      boards_endgame_play_push (self, &moves.moves[i]);
      after = solve_last (self);

      /* After a move that cannot be reversed, the distance is that of the next stretch. */
      cost = get_position (self)->quiet_plies == 0 ? after.distance : G_MAXUINT16 + after.distance;
      if (!keeps_result (self, after.verdict))
        n_slips++;
      else if (cost < least)
        {
          least = cost;
          *best = moves.moves[i];
        }
      pop (self);
    }

  return n_slips;
}

static gboolean
is_fresh (const BoardsEndgamePlay *self)
{
  for (const BoardsPosition *earlier = get_start (self); earlier < get_position (self); earlier++)
    if (boards_position_same (earlier, get_position (self)))
      return FALSE;

  return TRUE;
}

static int
count_steps (BoardsSquare a, BoardsSquare b)
{
  int columns = (int) boards_square_column (a) - (int) boards_square_column (b);
  int rows = (int) boards_square_row (a) - (int) boards_square_row (b);

  return MAX (ABS (columns), ABS (rows));
}

/* How much nearer a move brings its piece to all of the player's. */
static int
measure_approach (const BoardsEndgamePlay *self, const BoardsMove *move)
{
  BoardsSquareSet targets = boards_game_info_find_pieces (
      boards_rules_get_info (self->rules), get_position (self), get_start (self)->turn);
  int approach = 0;

  for (BoardsSquare square = 0; square < BOARDS_N_SQUARES; square++)
    if (boards_square_set_has (targets, square))
      approach += count_steps (boards_path_first (&move->path), square) -
                  count_steps (boards_path_last (&move->path), square);

  return approach;
}

/* How many more pieces the Robot has than the player. */
static int
count_lead (const BoardsEndgamePlay *self, const BoardsPosition *position)
{
  const BoardsGameInfo *info = boards_rules_get_info (self->rules);
  int lead = 0;

  for (BoardsSquare square = 0; square < BOARDS_N_SQUARES; square++)
    {
      const BoardsPieceInfo *piece = boards_game_info_get_piece (info, position->squares[square]);

      if (piece != NULL)
        lead += piece->side == get_start (self)->turn ? -1 : 1;
    }

  return lead;
}

/* Whether the player can bring the Robot's lead below `lead` within `n_moves` moves, for longer
 * than the Robot's answer. */
static gboolean
can_win_piece (const BoardsEndgamePlay *self,
               const BoardsPosition *position,
               int lead,
               guint n_moves)
{
  gboolean is_player = position->turn == get_start (self)->turn;
  BoardsMoveList moves;

  if (is_player && count_lead (self, position) < lead)
    return TRUE;
  if (is_player && n_moves == 0)
    return FALSE;

  boards_rules_list_moves (self->rules, position, &moves);
  for (guint i = 0; i < moves.length; i++)
    {
      BoardsPosition next = *position;

      boards_rules_apply (self->rules, &next, &moves.moves[i]);
      if (can_win_piece (self, &next, lead, is_player ? n_moves - 1 : n_moves) == is_player)
        return is_player;
    }

  return !is_player;
}

/* After the reply that was pushed last. The tables cannot tell, since all these replies draw. */
static int
count_safe_moves (const BoardsEndgamePlay *self)
{
  int lead = count_lead (self, get_position (self) - 1);
  guint n_moves = 0;

  while (n_moves < KEEPING_MOVES && !can_win_piece (self, get_position (self), lead, n_moves + 1))
    n_moves++;
  return (int) n_moves;
}

/* Of the reply that was pushed last. */
static Rank
rank_reply (BoardsEndgamePlay *self, const BoardsMove *reply)
{
  BoardsSolution solution = solve_last (self);
  gboolean is_over = get_outcome (self).result != BOARDS_RESULT_NONE;
  Rank rank = { 0 };
  BoardsMoveList answers;
  BoardsMove best;

  G_STATIC_ASSERT (BOARDS_VERDICT_WIN < BOARDS_VERDICT_DRAW &&
                   BOARDS_VERDICT_DRAW < BOARDS_VERDICT_LOSS);
  rank.values[RANK_RESULT] = (int) solution.verdict;

  if (self->goal == BOARDS_GOAL_DRAW_ENDGAME && solution.verdict == BOARDS_VERDICT_DRAW)
    rank.values[RANK_KEEPS] = is_over ? KEEPING_MOVES : count_safe_moves (self);

  /* An attacker plays on for as long as it can, unless it wins or has to give a piece for that. */
  if (is_over)
    {
      rank.values[RANK_DISTANCE] =
          self->goal == BOARDS_GOAL_WIN_ENDGAME || solution.verdict == BOARDS_VERDICT_LOSS
              ? G_MAXINT
              : -1;
      return rank;
    }

  boards_rules_list_moves (self->rules, get_position (self), &answers);
  rank.values[RANK_DISTANCE] =
      solution.verdict == BOARDS_VERDICT_LOSS ? -(int) solution.distance : (int) solution.distance;
  if (solution.verdict == BOARDS_VERDICT_LOSS)
    return rank;

  rank.values[RANK_NO_GIFT] = answers.moves[0].n_captured == 0;
  rank.values[RANK_TRAPS] =
      (int) (100 * boards_endgame_play_find_best (self, &best) / answers.length);
  if (self->goal == BOARDS_GOAL_DRAW_ENDGAME)
    {
      rank.values[RANK_FRESH] = is_fresh (self);
      rank.values[RANK_NEARNESS] = measure_approach (self, reply);
    }

  return rank;
}

static gboolean
is_higher (const Rank *a, const Rank *b)
{
  for (guint i = 0; i < N_RANKS; i++)
    if (a->values[i] != b->values[i])
      return a->values[i] > b->values[i];

  return FALSE;
}

static BoardsMove
choose_reply (BoardsEndgamePlay *self)
{
  Rank highest = { 0 };
  BoardsMoveList replies;
  guint chosen = 0;

  boards_rules_list_moves (self->rules, get_position (self), &replies);
  for (guint i = 0; i < replies.length && replies.length > 1; i++)
    {
      Rank rank;

      boards_endgame_play_push (self, &replies.moves[i]);
      rank = rank_reply (self, &replies.moves[i]);
      pop (self);

      if (i == 0 || is_higher (&rank, &highest))
        {
          highest = rank;
          chosen = i;
        }
    }

  return replies.moves[chosen];
}

/* At the player's turn. */
static gboolean
is_finished (const BoardsEndgamePlay *self)
{
  if (get_outcome (self).result != BOARDS_RESULT_NONE)
    return TRUE;

  return self->goal == BOARDS_GOAL_DRAW_ENDGAME &&
         (self->history->len / 2 >= BOARDS_MOVES_TO_HOLD ||
          (count_lead (self, get_start (self)) > 0 && count_lead (self, get_position (self)) <= 0));
}

/* What the tables say of the slip that was pushed last, as boards_endgame_play_judge() gives it. */
static BoardsSolution
solve_slip (const BoardsEndgamePlay *self)
{
  BoardsPosition position = *get_position (self);
  BoardsSolution actual = get_outcome (self).ending == BOARDS_ENDING_REPETITION
                              ? solve (self, &position)
                              : solve_last (self);
  BoardsSolution unhurried;

  position.quiet_plies = 0;
  unhurried = solve (self, &position);
  actual.distance = actual.verdict == BOARDS_VERDICT_DRAW && unhurried.verdict == BOARDS_VERDICT_WIN
                        ? unhurried.distance
                        : 0;
  return actual;
}

gboolean
boards_endgame_play_judge (BoardsEndgamePlay *self, const BoardsMove *move, BoardsLine *line)
{
  gboolean kept;

  *line = (BoardsLine){ .moves = { *move }, .n_moves = 1 };
  boards_endgame_play_push (self, move);
  line->solution = solve_last (self);
  kept = keeps_result (self, line->solution.verdict);
  if (!kept)
    line->solution = solve_slip (self);

  if (get_outcome (self).result == BOARDS_RESULT_NONE &&
      line->solution.verdict != BOARDS_VERDICT_UNKNOWN)
    {
      line->moves[line->n_moves++] = choose_reply (self);
      boards_endgame_play_push (self, &line->moves[1]);
      if (kept && !is_finished (self))
        {
          line->solution = solve_last (self);
          boards_endgame_play_find_best (self, &line->moves[line->n_moves++]);
        }
      pop (self);
    }

  pop (self);
  return kept;
}

BoardsSlip
boards_endgame_explain_slip (const BoardsLine *line)
{
  switch (line->solution.verdict)
    {
    case BOARDS_VERDICT_WIN:
      return BOARDS_SLIP_REPEATS;
    case BOARDS_VERDICT_DRAW:
      return line->solution.distance > 0 ? BOARDS_SLIP_TOO_SLOW : BOARDS_SLIP_DRAWS;
    case BOARDS_VERDICT_LOSS:
      return BOARDS_SLIP_LOSES;
    default:
      return BOARDS_SLIP_NO_TABLES;
    }
}

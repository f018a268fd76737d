/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-goal-search.h"

/* A rating is above 0 if the goal is reached, and is then higher the sooner that is. It is below 0
 * if the game is lost, and is then lower the sooner that is. */
#define FAILED 0

/* As a lead in pieces */
#define WON_GAME 100

typedef struct
{
  BoardsPosition position;
  BoardsSquareSet stars;
  guint moves_left;
} State;

typedef struct
{
  const BoardsParsedPuzzle *puzzle;
  BoardsRules *rules;
  const BoardsGameInfo *info;
  BoardsSide solver;
  int needed_lead;
  GHashTable *ratings; /* Of states with the solver to move */
  GCancellable *cancellable;
} Search;

static guint
hash_state (gconstpointer key)
{
  const State *state = key;
  guint hash = g_int64_hash (&state->stars) + state->moves_left;

  for (BoardsSquare square = 0; square < BOARDS_N_SQUARES; square++)
    hash = hash * 33 + state->position.squares[square];

  return hash;
}

static gboolean
states_equal (gconstpointer first, gconstpointer second)
{
  const State *a = first, *b = second;

  return a->stars == b->stars && a->moves_left == b->moves_left &&
         boards_position_same (&a->position, &b->position);
}

static int
count_pieces (const Search *self, const BoardsPosition *position, BoardsSide side, gboolean major)
{
  int count = 0;

  for (BoardsSquare square = 0; square < BOARDS_N_SQUARES; square++)
    {
      const BoardsPieceInfo *piece =
          boards_game_info_get_piece (self->info, position->squares[square]);

      count += piece != NULL && piece->side == side && (piece->major || !major);
    }

  return count;
}

static int
count_opponents (const Search *self, const BoardsPosition *position)
{
  return count_pieces (self, position, boards_side_other (self->solver), FALSE);
}

static int
get_lead (const Search *self, const BoardsPosition *position)
{
  return count_pieces (self, position, self->solver, FALSE) - count_opponents (self, position);
}

static gboolean
is_won (const Search *self, const BoardsPosition *position)
{
  return boards_rules_get_outcome (self->rules, position, 1).result ==
         boards_result_win_for (self->solver);
}

static BoardsPosition
position_after (const Search *self, BoardsPosition position, const BoardsMove *move)
{
  boards_rules_apply (self->rules, &position, move);
  return position;
}

/* The solver's lead in pieces once both sides have made the captures that they must, or want to. */
static int
get_settled_lead (const Search *self, const BoardsPosition *position)
{
  int sign = position->turn == self->solver ? 1 : -1;
  int best = -WON_GAME;
  BoardsMoveList moves;

  boards_rules_list_moves (self->rules, position, &moves);
  if (moves.length == 0)
    return is_won (self, position) ? WON_GAME : -WON_GAME;

  for (guint i = 0; i < moves.length; i++)
    {
      BoardsPosition next = position_after (self, *position, &moves.moves[i]);
      int lead = moves.moves[i].n_captured > 0 ? get_settled_lead (self, &next)
                                               : get_lead (self, position);

      best = MAX (best, sign * lead);
    }

  return sign * best;
}

/* Whether the side that stands still could capture something if it were its turn. */
static gboolean
find_threat (const Search *self, BoardsPosition position, BoardsMove *threat)
{
  BoardsMoveList moves;

  position.turn = boards_side_other (self->solver);
  boards_rules_list_moves (self->rules, &position, &moves);
  for (guint i = 0; i < moves.length; i++)
    if (moves.moves[i].n_captured > 0)
      {
        *threat = moves.moves[i];
        return TRUE;
      }

  return FALSE;
}

static gboolean
can_win_at_once (const Search *self, const BoardsPosition *position)
{
  BoardsMoveList moves;

  boards_rules_list_moves (self->rules, position, &moves);
  for (guint i = 0; i < moves.length; i++)
    {
      BoardsPosition next = position_after (self, *position, &moves.moves[i]);

      if (is_won (self, &next))
        return TRUE;
    }

  return FALSE;
}

static gboolean
has_promoted (const Search *self, const BoardsPosition *position)
{
  return count_pieces (self, position, self->solver, TRUE) >
         count_pieces (self, &self->puzzle->start, self->solver, TRUE);
}

/* For the goals that have to hold whatever the reply is. */
static gboolean
holds_after_replies (const Search *self, const BoardsPosition *position)
{
  BoardsMoveList replies;

  boards_rules_list_moves (self->rules, position, &replies);
  for (const BoardsMove *reply = replies.moves; reply < replies.moves + replies.length; reply++)
    {
      BoardsPosition next = position_after (self, *position, reply);
      gboolean driven =
          reply->n_captured == 0 &&
          boards_square_set_has (self->puzzle->squares, boards_path_last (&reply->path));

      if (self->puzzle->goal == BOARDS_GOAL_PROMOTE ? !has_promoted (self, &next)
                                                    : !driven && !can_win_at_once (self, &next))
        return FALSE;
    }

  return replies.length > 0;
}

/* `state` follows a move of the solver. */
static gboolean
is_reached (const Search *self, const State *state)
{
  const BoardsPosition *position = &state->position;

  if (self->puzzle->goal == BOARDS_GOAL_COLLECT)
    return state->stars == 0;
  if (self->puzzle->goal == BOARDS_GOAL_CLEAR)
    return count_opponents (self, position) == 0;
  if (is_won (self, position))
    return TRUE;

  switch (self->puzzle->goal)
    {
    case BOARDS_GOAL_GAIN:
      return count_opponents (self, position) < count_opponents (self, &self->puzzle->start) &&
             get_lead (self, position) >= self->needed_lead &&
             get_settled_lead (self, position) >= self->needed_lead;
    case BOARDS_GOAL_PROMOTE:
      return has_promoted (self, position) && holds_after_replies (self, position);
    case BOARDS_GOAL_TRAP:
      return holds_after_replies (self, position);
    case BOARDS_GOAL_SURVIVE:
      return state->moves_left == 0 && get_settled_lead (self, position) >= self->needed_lead;
    default:
      return FALSE;
    }
}

static State
state_after (const Search *self, State state, const BoardsMove *move)
{
  if (state.position.turn == self->solver)
    {
      state.stars &= ~boards_find_landings (move);
      state.moves_left--;
    }

  boards_parsed_puzzle_apply (self->puzzle, &state.position, move);
  return state;
}

static int rate_turn (Search *self, const State *state);

/* The rating after the other side's best reply. */
static int
rate_replies (Search *self, const State *state)
{
  int lowest = G_MAXINT;
  BoardsMoveList replies;

  boards_rules_list_moves (self->rules, &state->position, &replies);
  for (guint i = 0; i < replies.length; i++)
    {
      State next = state_after (self, *state, &replies.moves[i]);
      int rating = rate_turn (self, &next);

      /* How badly a goal is missed matters only where the solver is in danger. */
      if (rating <= FAILED && self->puzzle->goal != BOARDS_GOAL_SURVIVE)
        return FAILED;

      lowest = MIN (lowest, rating);
    }

  return replies.length > 0 ? lowest : FAILED;
}

static int
rate_move (Search *self, const State *state, const BoardsMove *move)
{
  State next = state_after (self, *state, move);
  BoardsMove threat;

  if (self->puzzle->goal == BOARDS_GOAL_COLLECT && find_threat (self, next.position, &threat))
    return FAILED;
  if (is_reached (self, &next))
    return (int) state->moves_left;
  if (next.moves_left == 0)
    return FAILED;

  return next.position.turn == self->solver ? rate_turn (self, &next) : rate_replies (self, &next);
}

/* The solver's best move. With none, the game is lost. */
static int
choose_move (Search *self, const State *state, BoardsMove *move)
{
  int highest = -(int) state->moves_left;
  BoardsMoveList moves;

  boards_rules_list_moves (self->rules, &state->position, &moves);
  for (guint i = 0; i < moves.length && highest < (int) state->moves_left; i++)
    {
      int rating = rate_move (self, state, &moves.moves[i]);

      if (i == 0 || rating > highest)
        {
          *move = moves.moves[i];
          highest = rating;
        }
    }

  return highest;
}

static int
rate_turn (Search *self, const State *state)
{
  gpointer known;
  BoardsMove move;
  int rating;

  if (g_hash_table_lookup_extended (self->ratings, state, NULL, &known))
    return GPOINTER_TO_INT (known);
  if (g_cancellable_is_cancelled (self->cancellable))
    return FAILED;

  rating = choose_move (self, state, &move);
  g_hash_table_insert (self->ratings, g_memdup2 (state, sizeof *state), GINT_TO_POINTER (rating));
  return rating;
}

static void
extend (const Search *self, BoardsLine *line, State *state, const BoardsMove *move)
{
  line->moves[line->n_moves++] = *move;
  *state = state_after (self, *state, move);
}

static int
count_safe_moves (Search *self, State state)
{
  BoardsMoveList moves;
  int count = 0;

  state.moves_left = 1;
  boards_rules_list_moves (self->rules, &state.position, &moves);
  for (guint i = 0; i < moves.length; i++)
    count += rate_move (self, &state, &moves.moves[i]) > FAILED;

  return count;
}

/* Appends the reply that is worst for the solver, if there is any reply. A hunter that cannot win
 * in time still presses, by leaving the fewest safe moves. */
static gboolean
extend_by_reply (Search *self, BoardsLine *line, State *state)
{
  const BoardsMove *best = NULL;
  int lowest = G_MAXINT;
  BoardsMoveList replies;

  boards_rules_list_moves (self->rules, &state->position, &replies);
  for (const BoardsMove *reply = replies.moves; reply < replies.moves + replies.length; reply++)
    {
      State next = state_after (self, *state, reply);
      int rating = rate_turn (self, &next) * BOARDS_MAX_MOVES;

      if (self->puzzle->goal == BOARDS_GOAL_SURVIVE)
        rating += count_safe_moves (self, next);
      if (rating < lowest)
        {
          best = reply;
          lowest = rating;
        }
    }

  if (best != NULL)
    extend (self, line, state, best);

  return best != NULL;
}

/* A piece that was driven to a square is seen to go there. */
static void
extend_by_escape (Search *self, BoardsLine *line, State *state)
{
  BoardsMoveList replies;

  boards_rules_list_moves (self->rules, &state->position, &replies);
  for (guint i = 0; i < replies.length; i++)
    {
      BoardsPosition next = position_after (self, state->position, &replies.moves[i]);

      if (!can_win_at_once (self, &next))
        {
          extend (self, line, state, &replies.moves[i]);
          return;
        }
    }
}

static void
write_solution (Search *self, State state, BoardsMove move, BoardsLine *line)
{
  extend (self, line, &state, &move);
  while (!is_reached (self, &state) && !g_cancellable_is_cancelled (self->cancellable))
    {
      if (state.position.turn != self->solver)
        extend_by_reply (self, line, &state);
      choose_move (self, &state, &move);
      extend (self, line, &state, &move);
    }

  if (self->puzzle->goal == BOARDS_GOAL_TRAP)
    extend_by_escape (self, line, &state);
}

/* One reply shows why a goal is missed, but a danger is followed up to the capture. */
static void
write_refutation (Search *self, State state, BoardsMove move, BoardsLine *line)
{
  extend (self, line, &state, &move);
  if (boards_goal_is_solo (self->puzzle->goal))
    {
      if (self->puzzle->goal == BOARDS_GOAL_COLLECT && find_threat (self, state.position, &move))
        line->moves[line->n_moves++] = move;
      return;
    }

  /* With a move to spare, a reply that gives a piece away is seen to be bad. */
  state.moves_left = MAX (state.moves_left, 1);
  while (extend_by_reply (self, line, &state) && self->puzzle->goal == BOARDS_GOAL_SURVIVE &&
         line->moves[line->n_moves - 1].n_captured == 0 && line->n_moves + 2 <= BOARDS_MAX_LINE)
    {
      move.path.length = 0;
      if (choose_move (self, &state, &move) > FAILED || move.path.length == 0)
        return;

      extend (self, line, &state, &move);
      state.moves_left = MAX (state.moves_left, 1);
    }
}

static int
get_needed_lead (const Search *self)
{
  const BoardsLine *solution = &self->puzzle->solution;
  BoardsPosition position = self->puzzle->start;

  for (guint i = 0; self->puzzle->goal == BOARDS_GOAL_GAIN && i < solution->n_moves; i++)
    position = position_after (self, position, &solution->moves[i]);

  return get_lead (self, &position);
}

gboolean
boards_goal_search (const BoardsParsedPuzzle *puzzle,
                    const BoardsPosition *position,
                    BoardsSquareSet stars,
                    guint moves_left,
                    const BoardsMove *move,
                    GCancellable *cancellable,
                    BoardsLine *line)
{
  g_autoptr (GHashTable) ratings = g_hash_table_new_full (hash_state, states_equal, g_free, NULL);
  Search search = { .puzzle = puzzle,
                    .rules = puzzle->rules,
                    .info = boards_rules_get_info (puzzle->rules),
                    .solver = puzzle->start.turn,
                    .ratings = ratings,
                    .cancellable = cancellable };
  State state = { *position, stars, puzzle->goal == BOARDS_GOAL_SURVIVE ? moves_left : 1 };

  g_return_val_if_fail (puzzle->goal >= BOARDS_GOAL_COLLECT, FALSE);
  g_return_val_if_fail (moves_left > 0 &&
                            moves_left <=
                                BOARDS_MAX_LINE / (boards_goal_is_solo (puzzle->goal) ? 1 : 2),
                        FALSE);

  search.needed_lead = get_needed_lead (&search);
  *line = (BoardsLine){ 0 };

  /* Few moves first, since the search grows with each. */
  for (; state.moves_left <= moves_left; state.moves_left++)
    if (rate_move (&search, &state, move) > FAILED)
      {
        write_solution (&search, state, *move, line);
        return TRUE;
      }

  state.moves_left = moves_left;
  write_refutation (&search, state, *move, line);
  return FALSE;
}

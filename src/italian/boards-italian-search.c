/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-italian-search.h"

#include <string.h>

#define NODES_BETWEEN_CHECKS 1024
#define HISTORY_LIMIT 8192
#define N_ROUTES (1 << 12) /* The origin and the destination of a move */

/* Near the leaves, a calm position this far above beta is not searched. */
#define STATIC_MARGIN 8
#define STATIC_MARGIN_A_PLY 12

/* From this depth on, a shallow search that ends this far above beta stands for the full one. */
#define SHALLOW_FROM_DEPTH 3
#define SHALLOW_MARGIN_A_PLY 6

/* Late steps lose one ply from the first of these depths on, and two from the second. */
#define REDUCE_FROM_DEPTH 3
#define REDUCE_MORE_FROM_DEPTH 4

struct _ItalianSearch
{
  ItalianMind mind;
  const ItalianGame *game;
  ItalianBudget *budget;
  guint table_pieces;

  guint allowance; /* Nodes that the budget has been charged for, and that are not used yet */
  gboolean may_stop;
  gboolean stopped;

  /* The hashes of the positions before the root, then those of the line being searched */
  guint64 keys[ITALIAN_DRAW_PLIES + ITALIAN_MAX_PLY + 1];
  ItalianVariation variations[ITALIAN_MAX_PLY + 1];
  gint16 history[BOARDS_N_SIDES][N_ROUTES]; /* How often each step has been the best */
};

typedef struct
{
  ItalianBoard board;
  int ply;
  guint quiet_plies;
} Node;

ITALIAN_HOT static int
search (ItalianSearch *self, const Node *node, int depth, int alpha, int beta);

ITALIAN_INLINE Node
play (const Node *node, ItalianMove move)
{
  return (Node){ italian_board_play (&node->board, move), node->ply + 1,
                 italian_board_is_reversible (&node->board, move) ? node->quiet_plies + 1 : 0 };
}

static void
renew_allowance (ItalianSearch *self)
{
  ItalianBudget *budget = self->budget;
  guint64 nodes = atomic_load (&budget->nodes);

  if (nodes >= budget->max_nodes || g_get_monotonic_time () >= budget->deadline ||
      g_cancellable_is_cancelled (budget->cancellable))
    atomic_store (&budget->spent, TRUE);

  if (atomic_load (&budget->spent))
    {
      self->stopped = self->may_stop;
      self->allowance = 1;
    }
  else
    self->allowance = MIN (budget->max_nodes - nodes, NODES_BETWEEN_CHECKS);

  if (!self->stopped)
    atomic_fetch_add (&budget->nodes, self->allowance);
}

ITALIAN_INLINE void
count_node (ItalianSearch *self)
{
  if (G_UNLIKELY (self->allowance == 0))
    renew_allowance (self);
  self->allowance--;
}

/* A number that stays the same for one position throughout a search, as a wrong idea does. */
ITALIAN_INLINE guint32
get_noise (const ItalianSearch *self, const Node *node)
{
  return ((italian_board_hash (&node->board) ^ self->mind.seed) * 0x9e3779b97f4a7c15) >> 32;
}

ITALIAN_INLINE gboolean
overlooks (const ItalianSearch *self, const Node *node)
{
  return G_UNLIKELY (self->mind.oversight > 0) &&
         (get_noise (self, node) >> 16) % 100 < self->mind.oversight;
}

ITALIAN_HOT static int
evaluate (const ItalianSearch *self, const Node *node)
{
  int score = italian_board_evaluate (&node->board, self->mind.weights);
  guint blur = self->mind.blur;

  if (G_UNLIKELY (blur > 0))
    score += (int) (get_noise (self, node) % (2 * blur + 1)) - (int) blur;

  /* A lead is worth less as the 80-move draw nears, which pushes the side ahead to use it. */
  score = score * (2 * ITALIAN_DRAW_PLIES - (int) node->quiet_plies) / (2 * ITALIAN_DRAW_PLIES);

  return CLAMP (score, -BOARDS_SCORE_WIN / 2, BOARDS_SCORE_WIN / 2);
}

ITALIAN_INLINE gboolean
is_in_tables (const ItalianSearch *self, const Node *node)
{
  return italian_board_count (&node->board) <= self->table_pieces && node->board.own != 0;
}

static int
score_from_tables (const ItalianSearch *self, const Node *node)
{
  return italian_score_solution (
      italian_tables_solve_at (self->mind.tables, &node->board, node->quiet_plies), node->ply);
}

/* One repetition is enough: a side that could do better would have done so the first time. */
ITALIAN_INLINE gboolean
is_drawn (const ItalianSearch *self, const Node *node, guint64 key)
{
  guint place = self->game->n_earlier + node->ply;

  if (node->quiet_plies >= ITALIAN_DRAW_PLIES)
    return italian_board_can_move (&node->board);

  for (guint back = 4; back <= MIN (node->quiet_plies, place); back += 2)
    if (self->keys[place - back] == key)
      return TRUE;

  return FALSE;
}

/* Plays out the captures that are pending, so that only calm positions are evaluated. With
 * `heed_threat`, a side that is about to lose a piece has to find a move first. */
ITALIAN_HOT static int
quiesce (ItalianSearch *self, const Node *node, int alpha, int beta, gboolean heed_threat)
{
  int best = node->ply - ITALIAN_SCORE_GAME_WON;
  ItalianMoves list;

  count_node (self);
  if (is_in_tables (self, node))
    return score_from_tables (self, node);
  if (overlooks (self, node))
    return evaluate (self, node);

  if (italian_board_must_capture (&node->board))
    italian_board_list_captures (&node->board, &list);
  else if (heed_threat && italian_board_is_threatened (&node->board))
    {
      italian_board_list_steps (&node->board, &list);
      heed_threat = FALSE;
    }
  else
    return italian_board_count_steps (&node->board) > 0 ? evaluate (self, node) : best;

  for (guint i = 0; i < list.length && best < beta; i++)
    {
      Node next = play (node, list.moves[i]);
      int score = -quiesce (self, &next, -beta, -MAX (alpha, best), heed_threat);

      best = MAX (best, score);
    }

  return best;
}

/* Wins are stored as counted from their own position, and not from the root. */
ITALIAN_INLINE int
shift_win (int score, int plies)
{
  if (!italian_score_is_proven (score))
    return score;

  return score > 0 ? score + plies : score - plies;
}

ITALIAN_INLINE gint16 *
get_history (ItalianSearch *self, const Node *node, ItalianMove move)
{
  return &self->history[node->board.turn][(move >> ITALIAN_MOVE_FROM_SHIFT) % N_ROUTES];
}

ITALIAN_INLINE void
add_history (gint16 *history, int bonus)
{
  *history += bonus - *history * ABS (bonus) / HISTORY_LIMIT;
}

/* The moves of a node, handed out the most promising first. */
typedef struct
{
  ItalianMoves list;
  int order[BOARDS_MAX_MOVES]; /* A move's promise times BOARDS_MAX_MOVES, plus its index */
} Picker;

ITALIAN_INLINE void
rate_moves (ItalianSearch *self, const Node *node, Picker *picker, guint hash_move)
{
  for (guint i = 0; i < picker->list.length; i++)
    {
      int promise =
          i == hash_move ? 2 * HISTORY_LIMIT : *get_history (self, node, picker->list.moves[i]);

      picker->order[i] = promise * BOARDS_MAX_MOVES + (int) i;
    }
}

ITALIAN_INLINE guint
get_picked (const Picker *picker, guint turn)
{
  return (guint) picker->order[turn] % BOARDS_MAX_MOVES;
}

/* Sorts one place at a time, since most nodes need only their first move. */
ITALIAN_INLINE guint
pick (Picker *picker, guint turn)
{
  int best = picker->order[turn];

  for (guint i = turn + 1; i < picker->list.length; i++)
    {
      int other = picker->order[i];

      picker->order[i] = MIN (best, other);
      best = MAX (best, other);
    }
  picker->order[turn] = best;

  return get_picked (picker, turn);
}

ITALIAN_INLINE void
reward_move (ItalianSearch *self, const Node *node, const Picker *picker, guint turn, int depth)
{
  int bonus = MIN (32 * depth + 64, 1024);

  for (guint i = 0; i <= turn; i++)
    add_history (get_history (self, node, picker->list.moves[get_picked (picker, i)]),
                 i == turn ? bonus : -bonus);
}

static void
prepend_move (ItalianVariation *variation, ItalianMove move, const ItalianVariation *rest)
{
  variation->length = MIN (rest->length + 1, BOARDS_MAX_LINE);
  variation->moves[0] = move;
  memcpy (&variation->moves[1], rest->moves, (variation->length - 1) * sizeof move);
}

/* How much less deeply to look at a step that comes late in the order. */
ITALIAN_INLINE int
get_reduction (int depth, guint turn, gboolean principal)
{
  if (depth < REDUCE_FROM_DEPTH || turn < (principal ? 3U : 1U))
    return 0;

  return !principal && depth >= REDUCE_MORE_FROM_DEPTH && turn >= 3 ? 2 : 1;
}

/* Tries every move, and stores the result. */
ITALIAN_INLINE int
expand (ItalianSearch *self, const Node *node, int depth, int alpha, int beta, ItalianEntry *entry)
{
  gboolean principal = beta - alpha > 1;
  int best = node->ply - ITALIAN_SCORE_GAME_WON;
  gboolean captures = italian_board_must_capture (&node->board);
  Picker picker;

  italian_board_list_moves (&node->board, &picker.list);
  rate_moves (self, node, &picker, entry->move);
  entry->depth = depth;
  entry->bound = ITALIAN_BOUND_UPPER;

  /* A forced move costs no depth. */
  if (picker.list.length > 1)
    depth--;

  for (guint turn = 0; turn < picker.list.length; turn++)
    {
      guint index = pick (&picker, turn);
      Node next = play (node, picker.list.moves[index]);
      int reduction =
          captures || self->mind.full_width ? 0 : get_reduction (depth + 1, turn, principal);
      int score = alpha + 1;

      if (reduction > 0)
        score = -search (self, &next, depth - reduction, -alpha - 1, -alpha);
      if (score > alpha && (turn > 0 || !principal))
        score = -search (self, &next, depth, -alpha - 1, -alpha);
      if (score > alpha && principal && (turn == 0 || score < beta))
        score = -search (self, &next, depth, -beta, -alpha);

      if (self->stopped)
        return 0;

      best = MAX (best, score);
      if (score <= alpha)
        continue;

      alpha = score;
      entry->move = index;
      entry->bound = score >= beta ? ITALIAN_BOUND_LOWER : ITALIAN_BOUND_EXACT;
      if (principal)
        prepend_move (&self->variations[node->ply], picker.list.moves[index],
                      &self->variations[next.ply]);

      if (score >= beta)
        {
          if (!captures)
            reward_move (self, node, &picker, turn, depth);
          break;
        }
    }

  return best;
}

/* Whether the side to move is so far above `beta` that a full search is unlikely to undo it. */
ITALIAN_INLINE gboolean
is_far_ahead (ItalianSearch *self, const Node *node, int depth, int beta)
{
  int raised = beta + SHALLOW_MARGIN_A_PLY * depth;

  if (self->mind.full_width || italian_score_is_proven (beta))
    return FALSE;

  if (depth >= SHALLOW_FROM_DEPTH)
    return search (self, node, depth * 2 / 5, raised - 1, raised) >= raised;

  return !italian_board_must_capture (&node->board) &&
         !italian_board_is_threatened (&node->board) &&
         evaluate (self, node) >= beta + STATIC_MARGIN + STATIC_MARGIN_A_PLY * depth;
}

ITALIAN_HOT static int
search (ItalianSearch *self, const Node *node, int depth, int alpha, int beta)
{
  guint64 key = italian_board_hash (&node->board);
  ItalianEntry entry;
  int score;

  if (depth > 0)
    __builtin_prefetch (italian_hash_bucket (self->mind.hash, key));

  self->variations[node->ply].length = 0;
  if (is_drawn (self, node, key))
    return 0;
  if (depth <= 0 || node->ply >= ITALIAN_MAX_PLY || is_in_tables (self, node) ||
      overlooks (self, node))
    return quiesce (self, node, alpha, beta, TRUE);

  count_node (self);
  if (self->stopped)
    return 0;

  self->keys[self->game->n_earlier + node->ply] = key;
  entry = italian_hash_find (self->mind.hash, key);

  if (beta - alpha == 1)
    {
      score = shift_win (entry.score, -node->ply);
      if (entry.depth >= depth &&
          (entry.bound & (score >= beta ? ITALIAN_BOUND_LOWER : ITALIAN_BOUND_UPPER)) != 0)
        return score;

      if (is_far_ahead (self, node, depth, beta))
        return beta;
    }

  score = expand (self, node, depth, alpha, beta, &entry);
  if (!self->stopped)
    {
      entry.score = (gint16) shift_win (score, node->ply);
      italian_hash_store (self->mind.hash, key, entry);
    }

  return score;
}

ItalianSearch *
italian_search_new (const ItalianMind *mind, const ItalianGame *game, ItalianBudget *budget)
{
  ItalianSearch *self = g_new0 (ItalianSearch, 1);

  self->mind = *mind;
  self->game = game;
  self->budget = budget;
  self->table_pieces = italian_tables_get_max_pieces (mind->tables);

  memcpy (self->keys, game->earlier, game->n_earlier * sizeof *game->earlier);
  self->keys[game->n_earlier] = italian_board_hash (&game->board);

  return self;
}

void
italian_search_free (ItalianSearch *self)
{
  atomic_fetch_sub (&self->budget->nodes, self->allowance);
  g_free (self);
}

int
italian_search_move (ItalianSearch *self,
                     ItalianMove move,
                     int depth,
                     int alpha,
                     int beta,
                     ItalianVariation *variation)
{
  Node root = { self->game->board, 0, self->game->quiet_plies };
  Node next = play (&root, move);
  int score;

  self->may_stop = depth > 1;
  score = -search (self, &next, depth - 1, -beta, -alpha);
  prepend_move (variation, move, &self->variations[next.ply]);

  return score;
}

gboolean
italian_search_has_stopped (const ItalianSearch *self)
{
  return self->stopped;
}

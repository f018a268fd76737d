/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-italian-search.h"

#include <string.h>

#include "boards-italian-picker.h"

#define NODES_BETWEEN_CHECKS 1024

/* Near the leaves, a quiet position this far above beta is not searched. */
#define STATIC_MARGIN 3
#define STATIC_MARGIN_PER_PLY 12

/* From this depth on, a shallow search that ends this far above beta stands for the full one. */
#define SHALLOW_FROM_DEPTH 3
#define SHALLOW_MARGIN_PER_PLY 6
#define SHALLOW_DEPTH_TENTHS 3

/* Late steps lose one ply from the first of these depths on, and two from the second. */
#define REDUCE_FROM_DEPTH 3
#define REDUCE_MORE_FROM_DEPTH 4

/* A step loses one ply less with a priority above 0, and one more with a priority below this. */
#define LOW_PRIORITY (-3000)

/* Material alone decides when it is this far outside the window. */
#define MATERIAL_MARGIN 150

struct _ItalianSearch
{
  ItalianSearchConfig config;
  const ItalianGame *game;
  ItalianBudget *budget;
  guint table_pieces;
  ItalianEvaluator evaluator;

  guint reserved_nodes; /* Counted in the budget, but not searched yet */
  gboolean may_stop;
  gboolean stopped;

  /* The hashes of the positions before the root, then those of the line being searched */
  guint64 keys[ITALIAN_DRAW_PLIES + ITALIAN_MAX_PLY + 1];
  ItalianVariation variations[ITALIAN_MAX_PLY + 1];
  ItalianHistory histories[BOARDS_N_SIDES];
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
reserve_nodes (ItalianSearch *self)
{
  ItalianBudget *budget = self->budget;
  guint64 nodes = atomic_load (&budget->nodes);

  if (nodes >= budget->max_nodes || g_get_monotonic_time () >= budget->deadline ||
      g_cancellable_is_cancelled (budget->cancellable))
    atomic_store (&budget->exhausted, TRUE);

  if (atomic_load (&budget->exhausted))
    {
      self->stopped = self->may_stop;
      self->reserved_nodes = 1;
    }
  else
    self->reserved_nodes = MIN (budget->max_nodes - nodes, NODES_BETWEEN_CHECKS);

  if (!self->stopped)
    atomic_fetch_add (&budget->nodes, self->reserved_nodes);
}

ITALIAN_INLINE void
count_node (ItalianSearch *self)
{
  if (G_UNLIKELY (self->reserved_nodes == 0))
    reserve_nodes (self);
  self->reserved_nodes--;
}

/* A random number that is the same for one position throughout a search. */
ITALIAN_INLINE guint32
get_noise (const ItalianSearch *self, const Node *node)
{
  return ((italian_board_hash (&node->board) ^ self->config.seed) * 0x9e3779b97f4a7c15) >> 32;
}

ITALIAN_INLINE gboolean
is_skipped (const ItalianSearch *self, const Node *node)
{
  return G_UNLIKELY (self->config.skip_percent > 0) &&
         (get_noise (self, node) >> 16) % 100 < self->config.skip_percent;
}

/* A lead is worth less as the 80-move draw nears, which pushes the side ahead to use it. The plies
 * of the search itself do not count, or the lines that it cuts shortest would look best. */
ITALIAN_INLINE int
discount (const Node *node, int score)
{
  int plies = MAX ((int) node->quiet_plies - node->ply, 0);

  return score * (2 * ITALIAN_DRAW_PLIES - plies) / (2 * ITALIAN_DRAW_PLIES);
}

ITALIAN_INLINE int
evaluate (ItalianSearch *self, const Node *node)
{
  int score = italian_evaluator_score (&self->evaluator, &node->board);
  guint max_noise = self->config.max_noise;

  if (G_UNLIKELY (max_noise > 0))
    score += (int) (get_noise (self, node) % (2 * max_noise + 1)) - (int) max_noise;

  return discount (node, score);
}

/* Like evaluate(), but far outside the window it gives only a bound. */
ITALIAN_INLINE int
evaluate_within (ItalianSearch *self, const Node *node, int alpha, int beta)
{
  int material = italian_board_material (&node->board);
  int least = discount (node, material - MATERIAL_MARGIN);
  int most = discount (node, material + MATERIAL_MARGIN);

  if (least >= beta)
    return least;

  return most <= alpha ? most : evaluate (self, node);
}

ITALIAN_INLINE gboolean
is_in_tables (const ItalianSearch *self, const Node *node)
{
  return italian_board_count (&node->board) <= self->table_pieces && node->board.own != 0 &&
         italian_tables_has (self->config.tables, &node->board);
}

static int
score_from_tables (ItalianSearch *self, const Node *node)
{
  BoardsSolution solution =
      italian_tables_probe (self->config.tables, &node->board, node->quiet_plies);

  /* A file may turn out to be damaged. */
  return solution.verdict != BOARDS_VERDICT_UNKNOWN ? italian_score_solution (solution, node->ply)
                                                    : evaluate (self, node);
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

/* Plays out the captures that are pending, so that only quiet positions are evaluated. With
 * `extend_threat`, a side that is about to lose a piece has to find a move first. */
ITALIAN_HOT static int
quiesce (ItalianSearch *self, const Node *node, int alpha, int beta, gboolean extend_threat)
{
  int best = node->ply - ITALIAN_SCORE_GAME_WON;
  ItalianMoves list;

  count_node (self);
  if (is_in_tables (self, node))
    return score_from_tables (self, node);
  if (is_skipped (self, node))
    return evaluate (self, node);

  if (italian_board_must_capture (&node->board))
    italian_board_list_captures (&node->board, &list);
  else if (extend_threat && italian_board_is_threatened (&node->board))
    {
      italian_board_list_steps (&node->board, &list);
      extend_threat = FALSE;
    }
  else
    return italian_board_count_steps (&node->board) > 0 ? evaluate_within (self, node, alpha, beta)
                                                        : best;

  for (guint i = 0; i < list.length && best < beta; i++)
    {
      Node next = play (node, list.moves[i]);
      int score = -quiesce (self, &next, -beta, -MAX (alpha, best), extend_threat);

      best = MAX (best, score);
    }

  return best;
}

/* Wins are stored as counted from their own position, and not from the root. */
ITALIAN_INLINE int
adjust_win_distance (int score, int plies)
{
  if (!italian_score_is_proven (score))
    return score;

  return score > 0 ? score + plies : score - plies;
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
get_reduction (const ItalianPicker *picker, guint nth, int depth, gboolean principal)
{
  int priority = italian_picker_get_priority (picker, nth);
  int plies = !principal && depth >= REDUCE_MORE_FROM_DEPTH && nth >= 3 ? 2 : 1;

  if (depth < REDUCE_FROM_DEPTH || nth < (principal ? 3U : 1U))
    return 0;

  return plies + (priority < LOW_PRIORITY) - (priority > 0);
}

/* Tries every move, and stores the result. */
ITALIAN_INLINE int
expand (ItalianSearch *self, const Node *node, int depth, int alpha, int beta, ItalianEntry *entry)
{
  gboolean principal = beta - alpha > 1;
  int best = node->ply - ITALIAN_SCORE_GAME_WON;
  gboolean captures = italian_board_must_capture (&node->board);
  ItalianPicker picker;

  italian_picker_init (&picker, &node->board, &self->histories[node->board.turn], entry->move);
  entry->depth = depth;
  entry->bound = ITALIAN_BOUND_UPPER;

  /* A forced move costs no depth. */
  if (picker.list.length > 1)
    depth--;

  for (guint nth = 0; nth < picker.list.length; nth++)
    {
      guint index = italian_picker_pick (&picker, nth);
      Node next = play (node, picker.list.moves[index]);
      int reduction = captures ? 0 : get_reduction (&picker, nth, depth + 1, principal);
      int score = alpha + 1;

      if (reduction > 0)
        score = -search (self, &next, depth - reduction, -alpha - 1, -alpha);
      if (score > alpha && (nth > 0 || !principal))
        score = -search (self, &next, depth, -alpha - 1, -alpha);
      if (score > alpha && principal && (nth == 0 || score < beta))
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
            italian_picker_reward (&picker, nth, depth);
          break;
        }
    }

  return best;
}

/* Whether the side to move is so far above `beta` that a full search is unlikely to undo it. */
ITALIAN_INLINE gboolean
can_prune (ItalianSearch *self, const Node *node, int depth, int beta)
{
  int raised = beta + SHALLOW_MARGIN_PER_PLY * depth;

  if (italian_score_is_proven (beta))
    return FALSE;

  if (depth >= SHALLOW_FROM_DEPTH)
    return search (self, node, depth * SHALLOW_DEPTH_TENTHS / 10, raised - 1, raised) >= raised;

  raised = beta + STATIC_MARGIN + STATIC_MARGIN_PER_PLY * depth;
  return !italian_board_must_capture (&node->board) &&
         !italian_board_is_threatened (&node->board) &&
         evaluate_within (self, node, raised - 1, raised) >= raised;
}

ITALIAN_HOT static int
search (ItalianSearch *self, const Node *node, int depth, int alpha, int beta)
{
  guint64 key = italian_board_hash (&node->board);
  ItalianEntry entry;
  int score;

  if (depth > 0)
    __builtin_prefetch (italian_hash_bucket (self->config.hash, key));

  self->variations[node->ply].length = 0;
  if (is_drawn (self, node, key))
    return 0;
  if (depth <= 0 || node->ply >= ITALIAN_MAX_PLY || is_in_tables (self, node) ||
      is_skipped (self, node))
    return quiesce (self, node, alpha, beta, TRUE);

  count_node (self);
  if (self->stopped)
    return 0;

  self->keys[self->game->n_earlier + node->ply] = key;
  entry = italian_hash_find (self->config.hash, key);

  if (beta - alpha == 1)
    {
      score = adjust_win_distance (entry.score, -node->ply);
      if (entry.depth >= depth &&
          (entry.bound & (score >= beta ? ITALIAN_BOUND_LOWER : ITALIAN_BOUND_UPPER)) != 0)
        return score;

      if (can_prune (self, node, depth, beta))
        return beta;
    }

  score = expand (self, node, depth, alpha, beta, &entry);
  if (!self->stopped)
    {
      entry.score = (gint16) adjust_win_distance (score, node->ply);
      italian_hash_store (self->config.hash, key, entry);
    }

  return score;
}

ItalianSearch *
italian_search_new (const ItalianSearchConfig *config,
                    const ItalianGame *game,
                    ItalianBudget *budget)
{
  ItalianSearch *self = g_new0 (ItalianSearch, 1);

  self->config = *config;
  self->game = game;
  self->budget = budget;
  self->table_pieces = italian_tables_get_max_pieces (config->tables);
  italian_evaluator_init (&self->evaluator, config->weights);

  memcpy (self->keys, game->earlier, game->n_earlier * sizeof *game->earlier);
  self->keys[game->n_earlier] = italian_board_hash (&game->board);

  return self;
}

void
italian_search_free (ItalianSearch *self)
{
  atomic_fetch_sub (&self->budget->nodes, self->reserved_nodes);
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

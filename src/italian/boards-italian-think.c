/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-italian-think.h"

#include <string.h>

#define FIRST_WINDOW 8
#define FIRST_WINDOW_DEPTH 5
#define STEADY_ITERATIONS 6

/* Enough to choose between moves that the tables find equally good. */
#define TIE_BREAK_NODES 20000

/* What one thread knows about the moves at the root. */
typedef struct
{
  ItalianSearch *search;
  ItalianLine lines[BOARDS_MAX_MOVES];
  guint n_moves;
  guint n_wanted; /* How many of the best need exact scores */
  guint first_depth;
  GThread *thread;
} Root;

static void
root_init (Root *root, const ItalianMoves *moves, guint n_wanted, guint32 seed)
{
  root->n_moves = moves->length;
  root->n_wanted = CLAMP (n_wanted, 1, MIN (moves->length, BOARDS_MAX_LINES));

  /* Of equal moves the first is played, so the seed chooses which that is. */
  for (guint i = 0; i < moves->length; i++)
    root->lines[i] = (ItalianLine){ { 1, { moves->moves[(i + (guint64) seed) % moves->length] } } };
}

/* Searches in a narrow window round the line's last score, and widens that until the score fits. */
static void
score_exactly (Root *root, int depth, ItalianLine *line)
{
  int width = depth < FIRST_WINDOW_DEPTH ? 2 * ITALIAN_SCORE_INFINITE : FIRST_WINDOW;
  int alpha = line->score, beta = line->score;

  do
    {
      if (line->score <= alpha)
        alpha = MAX (line->score - width, -ITALIAN_SCORE_INFINITE);
      if (line->score >= beta)
        beta = MIN (line->score + width, ITALIAN_SCORE_INFINITE);
      width *= 3;

      line->score = italian_search_move (root->search, line->variation.moves[0], depth, alpha, beta,
                                         &line->variation);
    }
  while ((line->score <= alpha || line->score >= beta) &&
         !italian_search_has_stopped (root->search));
}

/* Whether the line beats `bar`. It is scored exactly if so, as far as the budget allows. */
static gboolean
challenge (Root *root, int depth, int bar, ItalianLine *line)
{
  ItalianMove move = line->variation.moves[0];
  ItalianLine exact;

  line->score = italian_search_move (root->search, move, depth, bar, bar + 1, &line->variation);
  if (line->score <= bar || italian_search_has_stopped (root->search))
    return FALSE;

  exact = *line;
  exact.score = italian_search_move (root->search, move, depth, bar, ITALIAN_SCORE_INFINITE,
                                     &exact.variation);
  if (!italian_search_has_stopped (root->search))
    *line = exact;

  return line->score > bar;
}

/* Searches every move to `depth`, and keeps the wanted lines sorted at the front. */
static void
iterate (Root *root, int depth)
{
  for (guint i = 0; i < root->n_moves && !italian_search_has_stopped (root->search); i++)
    {
      ItalianLine line = root->lines[i];
      guint place = MIN (i, root->n_wanted);

      if (i < root->n_wanted)
        {
          score_exactly (root, depth, &line);
          if (italian_search_has_stopped (root->search))
            return;
        }
      else if (!challenge (root, depth, root->lines[root->n_wanted - 1].score, &line))
        continue;

      while (place > 0 && line.score > root->lines[place - 1].score)
        place--;
      memmove (&root->lines[place + 1], &root->lines[place], (i - place) * sizeof line);
      root->lines[place] = line;
    }
}

/* Helpers search the same tree. They help only through the hash table that they fill. */
static gpointer
help (gpointer data)
{
  Root *root = data;

  for (guint depth = root->first_depth;
       depth <= ITALIAN_MAX_DEPTH && !italian_search_has_stopped (root->search); depth++)
    iterate (root, (int) depth);

  return NULL;
}

/* Whether searching deeper could only tell the same again. */
static gboolean
is_settled (const Root *root, guint depth)
{
  for (guint i = 0; i < root->n_wanted; i++)
    {
      int score = ABS (root->lines[i].score);
      int plies =
          (score > ITALIAN_SCORE_TABLE_WON ? ITALIAN_SCORE_GAME_WON : ITALIAN_SCORE_TABLE_WON) -
          score;

      if (!italian_score_is_proven (score) || (int) depth < plies + 4)
        return FALSE;
    }

  return TRUE;
}

/* The part of the time after which no new iteration begins. */
static double
get_useful_share (const ItalianPlan *plan, const Root *root, guint n_steady)
{
  if (root->n_moves == 1)
    return 0.02;
  if (plan->thrifty)
    return n_steady >= STEADY_ITERATIONS ? 0.4 : 0.8;

  return 1;
}

static double
seconds_since (gint64 start)
{
  return (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
}

static void
deepen (Root *root, const ItalianPlan *plan, ItalianBudget *budget, ItalianThought *thought)
{
  guint max_depth = plan->depth > 0 ? MIN (plan->depth, ITALIAN_MAX_DEPTH) : ITALIAN_MAX_DEPTH;
  gint64 start = g_get_monotonic_time ();
  guint n_steady = 0;

  for (guint depth = 1; depth <= max_depth; depth++)
    {
      ItalianMove best = root->lines[0].variation.moves[0];
      gboolean stopped;

      iterate (root, (int) depth);
      stopped = italian_search_has_stopped (root->search);

      /* Half an iteration can find a better move, but it would mix two depths in several lines. */
      if (!stopped || root->n_wanted == 1)
        memcpy (thought->lines, root->lines, root->n_wanted * sizeof *root->lines);
      if (stopped)
        return;

      thought->n_lines = root->n_wanted;
      thought->depth = depth;
      thought->nodes = atomic_load (&budget->nodes);
      thought->seconds = seconds_since (start);
      if (plan->progress != NULL)
        plan->progress (thought, plan->progress_data);

      n_steady = best == root->lines[0].variation.moves[0] ? n_steady + 1 : 0;
      if (is_settled (root, depth) ||
          (plan->seconds > 0 &&
           thought->seconds > plan->seconds * get_useful_share (plan, root, n_steady)))
        return;
    }
}

static void
search_moves (const ItalianMind *mind,
              const ItalianGame *game,
              const ItalianMoves *moves,
              const ItalianPlan *plan,
              ItalianThought *thought)
{
  guint n_threads = MAX (plan->threads, 1);
  Root *roots = g_new0 (Root, n_threads);
  gint64 start = g_get_monotonic_time ();
  ItalianBudget budget = {
    .max_nodes = plan->nodes > 0 ? plan->nodes : G_MAXUINT64,
    .deadline = plan->seconds > 0
                    ? start + (gint64) (MIN (plan->seconds, G_MAXINT) * G_USEC_PER_SEC)
                    : G_MAXINT64,
    .cancellable = plan->cancellable,
  };

  mind->hash->age++;
  for (guint i = 0; i < n_threads; i++)
    {
      root_init (&roots[i], moves, plan->n_lines, mind->seed + i);
      roots[i].search = italian_search_new (mind, game, &budget);
      roots[i].first_depth = 2 + i % 4;
      /* A helper that the system cannot start is one that the search can do without. */
      roots[i].thread = i > 0 ? g_thread_try_new ("search", help, &roots[i], NULL) : NULL;
    }

  deepen (&roots[0], plan, &budget, thought);

  atomic_store (&budget.spent, TRUE);
  for (guint i = 0; i < n_threads; i++)
    {
      if (roots[i].thread != NULL)
        g_thread_join (roots[i].thread);
      italian_search_free (roots[i].search);
    }
  g_free (roots);

  thought->nodes = atomic_load (&budget.nodes);
  thought->seconds = seconds_since (start);
}

/* Lists those of `moves` that the tables find best. */
static void
select_best (const ItalianTables *tables,
             const ItalianGame *game,
             const ItalianMoves *moves,
             ItalianMoves *best)
{
  int best_score = -ITALIAN_SCORE_INFINITE;

  best->length = 0;
  for (guint i = 0; i < moves->length; i++)
    {
      int score =
          italian_score_solution (italian_tables_solve_move (tables, game, moves->moves[i]), 0);

      if (score > best_score)
        {
          best_score = score;
          best->length = 0;
        }
      if (score == best_score)
        best->moves[best->length++] = moves->moves[i];
    }
}

static void
follow_tables (const ItalianTables *tables, ItalianGame game, ItalianVariation *variation)
{
  for (variation->length = 1; variation->length < BOARDS_MAX_LINE; variation->length++)
    {
      ItalianMoves moves, best;

      italian_game_play (&game, variation->moves[variation->length - 1]);
      italian_board_list_moves (&game.board, &moves);
      select_best (tables, &game, &moves, &best);
      if (best.length == 0 || italian_game_is_drawn (&game))
        return;

      variation->moves[variation->length] = best.moves[0];
    }
}

static void
remove_move (ItalianMoves *moves, ItalianMove move)
{
  for (guint i = 0; i < moves->length; i++)
    if (moves->moves[i] == move)
      moves->moves[i] = moves->moves[--moves->length];
}

/* The tables rank the moves. Among equals a short search without them chooses, so that the Robot
 * neither gives pieces away because it can afford to, nor stops setting traps in a drawn ending. */
static void
consult_tables (const ItalianMind *mind,
                const ItalianGame *game,
                ItalianMoves *moves,
                const ItalianPlan *plan,
                ItalianThought *thought)
{
  ItalianMind unaided = *mind;
  ItalianPlan brief = { .nodes =
                            plan->nodes > 0 ? MIN (plan->nodes, TIE_BREAK_NODES) : TIE_BREAK_NODES,
                        .depth = plan->depth,
                        .seconds = plan->seconds / BOARDS_MAX_LINES,
                        .cancellable = plan->cancellable };
  g_autoptr (ItalianHash) hash = italian_hash_new (1 << 16);

  unaided.tables = NULL;
  unaided.hash = hash;

  while (thought->n_lines < CLAMP (plan->n_lines, 1, BOARDS_MAX_LINES) && moves->length > 0)
    {
      ItalianLine *line = &thought->lines[thought->n_lines++];
      ItalianThought choice = { 0 };
      ItalianMoves best;

      select_best (mind->tables, game, moves, &best);
      search_moves (&unaided, game, &best, &brief, &choice);
      thought->depth = MAX (thought->depth, choice.depth);
      thought->nodes += choice.nodes;
      thought->seconds += choice.seconds;

      *line = choice.lines[0];
      line->solution = italian_tables_solve_move (mind->tables, game, line->variation.moves[0]);
      line->score = italian_score_solution (line->solution, 0);
      follow_tables (mind->tables, *game, &line->variation);
      remove_move (moves, line->variation.moves[0]);
    }

  if (plan->progress != NULL)
    plan->progress (thought, plan->progress_data);
}

void
italian_think (const ItalianMind *mind,
               const ItalianGame *game,
               const ItalianPlan *plan,
               ItalianThought *thought)
{
  ItalianGame current = *game;
  ItalianMoves moves;

  *thought = (ItalianThought){ 0 };
  italian_board_list_moves (&game->board, &moves);
  if (moves.length == 0)
    return;

  /* A recorded game may go on past the draw, and its moves are still worth thinking about. */
  if (game->quiet_plies >= ITALIAN_DRAW_PLIES)
    italian_game_init (&current, &game->board);

  if (italian_board_count (&game->board) <= italian_tables_get_max_pieces (mind->tables))
    consult_tables (mind, &current, &moves, plan, thought);
  else
    search_moves (mind, &current, &moves, plan, thought);
}

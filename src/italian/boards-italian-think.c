/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-italian-think.h"

#include <string.h>

#define FIRST_WINDOW 8
#define FIRST_WINDOW_DEPTH 5
#define STABLE_ITERATIONS 6

/* Enough to choose between moves that the tables find equally good. */
#define TIE_BREAK_NODES 20000

/* One thread's scores for the moves at the root. */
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

/* Searches in an aspiration window round the line's last score, and widens that until the score
 * fits. */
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

/* Whether the line beats `threshold`. It is scored exactly if so, as far as the budget allows. */
static gboolean
beats_score (Root *root, int depth, int threshold, ItalianLine *line)
{
  ItalianMove move = line->variation.moves[0];
  ItalianLine exact;

  line->score =
      italian_search_move (root->search, move, depth, threshold, threshold + 1, &line->variation);
  if (line->score <= threshold || italian_search_has_stopped (root->search))
    return FALSE;

  exact = *line;
  exact.score = italian_search_move (root->search, move, depth, threshold, ITALIAN_SCORE_INFINITE,
                                     &exact.variation);
  if (!italian_search_has_stopped (root->search))
    *line = exact;

  return line->score > threshold;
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
      else if (!beats_score (root, depth, root->lines[root->n_wanted - 1].score, &line))
        continue;

      while (place > 0 && line.score > root->lines[place - 1].score)
        place--;
      memmove (&root->lines[place + 1], &root->lines[place], (i - place) * sizeof line);
      root->lines[place] = line;
    }
}

/* Helpers search the same tree. They help only through the hash table that they fill. */
static gpointer
run_helper (gpointer data)
{
  Root *root = data;

  for (guint depth = root->first_depth;
       depth <= ITALIAN_MAX_DEPTH && !italian_search_has_stopped (root->search); depth++)
    iterate (root, (int) depth);

  return NULL;
}

/* Whether the result is proven, so that a deeper search would not change it. */
static gboolean
is_proven (const Root *root, guint depth)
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
get_soft_limit_share (const ItalianSearchRequest *request, const Root *root, guint n_stable)
{
  if (root->n_moves == 1)
    return 0.02;
  if (request->stop_when_stable)
    return n_stable >= STABLE_ITERATIONS ? 0.4 : 0.8;

  return 1;
}

static double
seconds_since (gint64 start)
{
  return (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
}

static void
deepen (Root *root,
        const ItalianSearchRequest *request,
        ItalianBudget *budget,
        ItalianSearchResult *result)
{
  guint max_depth =
      request->depth > 0 ? MIN (request->depth, ITALIAN_MAX_DEPTH) : ITALIAN_MAX_DEPTH;
  gint64 start = g_get_monotonic_time ();
  guint n_stable = 0;

  for (guint depth = 1; depth <= max_depth; depth++)
    {
      ItalianMove best = root->lines[0].variation.moves[0];
      gboolean stopped;

      iterate (root, (int) depth);
      stopped = italian_search_has_stopped (root->search);

      /* Half an iteration can find a better move, but it would mix two depths in several lines. */
      if (!stopped || root->n_wanted == 1)
        memcpy (result->lines, root->lines, root->n_wanted * sizeof *root->lines);
      if (stopped)
        return;

      result->n_lines = root->n_wanted;
      result->depth = depth;
      result->nodes = atomic_load (&budget->nodes);
      result->seconds = seconds_since (start);
      if (request->progress != NULL)
        request->progress (result, request->progress_data);

      n_stable = best == root->lines[0].variation.moves[0] ? n_stable + 1 : 0;
      if (is_proven (root, depth) ||
          (request->seconds > 0 &&
           result->seconds > request->seconds * get_soft_limit_share (request, root, n_stable)))
        return;
    }
}

static void
search_moves (const ItalianSearchConfig *config,
              const ItalianGame *game,
              const ItalianMoves *moves,
              const ItalianSearchRequest *request,
              ItalianSearchResult *result)
{
  guint n_threads = MAX (request->threads, 1);
  Root *roots = g_new0 (Root, n_threads);
  gint64 start = g_get_monotonic_time ();
  ItalianBudget budget = {
    .max_nodes = request->nodes > 0 ? request->nodes : G_MAXUINT64,
    .deadline = request->seconds > 0
                    ? start + (gint64) (MIN (request->seconds, G_MAXINT) * G_USEC_PER_SEC)
                    : G_MAXINT64,
    .cancellable = request->cancellable,
  };

  config->hash->age++;
  for (guint i = 0; i < n_threads; i++)
    {
      root_init (&roots[i], moves, request->n_lines, config->seed + i);
      roots[i].search = italian_search_new (config, game, &budget);
      roots[i].first_depth = 2 + i % 4;
      /* The search works without a helper thread that fails to start. */
      roots[i].thread = i > 0 ? g_thread_try_new ("search", run_helper, &roots[i], NULL) : NULL;
    }

  deepen (&roots[0], request, &budget, result);

  atomic_store (&budget.exhausted, TRUE);
  for (guint i = 0; i < n_threads; i++)
    {
      if (roots[i].thread != NULL)
        g_thread_join (roots[i].thread);
      italian_search_free (roots[i].search);
    }
  g_free (roots);

  result->nodes = atomic_load (&budget.nodes);
  result->seconds = seconds_since (start);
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
      if (best.length == 0 || italian_game_is_drawn (&game) ||
          !italian_tables_can_rank_moves (tables, &game))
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
rank_by_tables (const ItalianSearchConfig *config,
                const ItalianGame *game,
                ItalianMoves *moves,
                const ItalianSearchRequest *request,
                ItalianSearchResult *result)
{
  ItalianSearchConfig without_tables = *config;
  ItalianSearchRequest tie_break = {
    .nodes = request->nodes > 0 ? MIN (request->nodes, TIE_BREAK_NODES) : TIE_BREAK_NODES,
    .depth = request->depth,
    .seconds = request->seconds / BOARDS_MAX_LINES,
    .cancellable = request->cancellable,
  };
  g_autoptr (ItalianHash) hash = italian_hash_new (1 << 16);

  without_tables.tables = NULL;
  without_tables.hash = hash;

  while (result->n_lines < CLAMP (request->n_lines, 1, BOARDS_MAX_LINES) && moves->length > 0)
    {
      ItalianLine *line = &result->lines[result->n_lines++];
      ItalianSearchResult choice = { 0 };
      ItalianMoves best;

      select_best (config->tables, game, moves, &best);
      search_moves (&without_tables, game, &best, &tie_break, &choice);
      result->depth = MAX (result->depth, choice.depth);
      result->nodes += choice.nodes;
      result->seconds += choice.seconds;

      *line = choice.lines[0];
      line->solution = italian_tables_solve_move (config->tables, game, line->variation.moves[0]);
      line->score = italian_score_solution (line->solution, 0);
      follow_tables (config->tables, *game, &line->variation);
      remove_move (moves, line->variation.moves[0]);
    }

  if (request->progress != NULL)
    request->progress (result, request->progress_data);
}

void
italian_think (const ItalianSearchConfig *config,
               const ItalianGame *game,
               const ItalianSearchRequest *request,
               ItalianSearchResult *result)
{
  ItalianGame current = *game;
  ItalianMoves moves;

  *result = (ItalianSearchResult){ 0 };
  italian_board_list_moves (&game->board, &moves);
  if (moves.length == 0)
    return;

  /* A recorded game may go on past the draw, and its moves are still worth thinking about. */
  if (game->quiet_plies >= ITALIAN_DRAW_PLIES)
    italian_game_init (&current, &game->board);

  if (italian_tables_can_rank_moves (config->tables, &current))
    rank_by_tables (config, &current, &moves, request, result);
  else
    search_moves (config, &current, &moves, request, result);
}

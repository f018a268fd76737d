/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-queen-knight-engine.h"

#include "boards-queen-knight-board.h"
#include "boards-queen-knight-solution.h"

/* How often the Gentle Robot moves without looking at the other piece. */
#define CARELESS_SHARE 0.4

struct _BoardsQueenKnightEngine
{
  GObject parent_instance;
};

static void boards_queen_knight_engine_iface_init (BoardsEngineInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (BoardsQueenKnightEngine,
                               boards_queen_knight_engine,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (BOARDS_TYPE_ENGINE,
                                                      boards_queen_knight_engine_iface_init))

/* Higher is better for the side that makes the move. */
typedef int (*RateFunc) (const BoardsPosition *position, const BoardsMove *move);

static int
rate_perfectly (const BoardsPosition *position, const BoardsMove *move)
{
  BoardsPosition next = *position;
  int length;

  boards_queen_knight_apply (&next, move);
  length = boards_queen_knight_get_distance (&next);

  return position->turn == BOARDS_QUEEN ? BOARDS_QUEEN_KNIGHT_NEVER - length : length;
}

/* Prefers a capture, then any safe square. */
static int
rate_carefully (const BoardsPosition *position, const BoardsMove *move)
{
  if (move->n_captured > 0)
    return 1;

  return boards_square_set_has (boards_queen_knight_danger (position),
                                boards_path_last (&move->path))
             ? -1
             : 0;
}

/* Rates all moves alike, except the knight's capture of the queen. */
static int
rate_carelessly (const BoardsPosition *position, const BoardsMove *move)
{
  return position->turn == BOARDS_KNIGHT && move->n_captured > 0;
}

static RateFunc
choose_rate_func (const BoardsLevel *level, GRand *rand)
{
  if (level == NULL || !g_str_equal (level->id, BOARDS_QUEEN_KNIGHT_GENTLE))
    return rate_perfectly;

  return g_rand_double (rand) < CARELESS_SHARE ? rate_carelessly : rate_carefully;
}

/* Removes one of the best moves from a list that is not empty. Each has the same chance. */
static BoardsMove
take_best (const BoardsPosition *position, BoardsMoveList *moves, RateFunc rate, GRand *rand)
{
  int best_rating = G_MININT;
  int n_best = 0;
  guint chosen = 0;
  BoardsMove move;

  for (guint i = 0; i < moves->length; i++)
    {
      int rating = rate (position, &moves->moves[i]);

      if (rating > best_rating)
        {
          best_rating = rating;
          n_best = 0;
        }

      if (rating == best_rating && g_rand_int_range (rand, 0, ++n_best) == 0)
        chosen = i;
    }

  move = moves->moves[chosen];
  moves->moves[chosen] = moves->moves[--moves->length];
  return move;
}

static void
score_move (const BoardsPosition *position, const BoardsMove *move, BoardsLine *line)
{
  BoardsPosition next = *position;
  BoardsSolution reply;
  gboolean wins;
  int score;

  boards_queen_knight_apply (&next, move);
  reply = boards_queen_knight_solve (&next);
  wins = reply.verdict == BOARDS_VERDICT_LOSS;

  line->solution.verdict = wins ? BOARDS_VERDICT_WIN : BOARDS_VERDICT_LOSS;
  line->solution.distance = reply.distance + (position->turn == BOARDS_QUEEN ? 1 : 0);

  score = BOARDS_SCORE_WIN + 1 + BOARDS_QUEEN_MOVE_LIMIT - line->solution.distance;
  line->score = wins ? score : -score;
}

/* Makes `line` the move and the best play that follows it. */
static void
follow_move (const BoardsPosition *start, BoardsMove move, GRand *rand, BoardsLine *line)
{
  BoardsPosition position = *start;
  BoardsMoveList replies;

  score_move (start, &move, line);

  while (line->n_moves < BOARDS_MAX_LINE)
    {
      line->moves[line->n_moves++] = move;
      boards_queen_knight_apply (&position, &move);
      boards_queen_knight_list_moves (&position, &replies);
      if (replies.length == 0)
        break;

      move = take_best (&position, &replies, rate_perfectly, rand);
    }
}

static void
boards_queen_knight_engine_think (BoardsEngine *engine,
                                  const BoardsPosition *history,
                                  guint n_positions,
                                  const BoardsLimits *limits,
                                  BoardsAnalysisFunc progress,
                                  gpointer progress_data,
                                  GCancellable *cancellable,
                                  BoardsAnalysis *analysis)
{
  const BoardsPosition *position = &history[n_positions - 1];
  /* With the move's number in it, one seed can serve a whole round. */
  const guint32 seed[] = { limits->seed, position->move_number };
  g_autoptr (GRand) rand = g_rand_new_with_seed_array (seed, G_N_ELEMENTS (seed));
  RateFunc rate = choose_rate_func (limits->level, rand);
  guint n_lines = CLAMP (limits->n_lines, 1, BOARDS_MAX_LINES);
  BoardsMoveList moves;

  boards_queen_knight_list_moves (position, &moves);
  analysis->nodes = moves.length;

  while (analysis->n_lines < n_lines && moves.length > 0)
    {
      BoardsLine *line = &analysis->lines[analysis->n_lines++];

      follow_move (position, take_best (position, &moves, rate, rand), rand, line);
      analysis->depth = MAX (analysis->depth, line->n_moves);
      rate = rate_perfectly;
    }

  if (progress != NULL && analysis->n_lines > 0)
    progress (analysis, progress_data);
}

static BoardsSolution
boards_queen_knight_engine_solve (BoardsEngine *engine, const BoardsPosition *position)
{
  return boards_queen_knight_solve (position);
}

static void
boards_queen_knight_engine_iface_init (BoardsEngineInterface *iface)
{
  iface->think = boards_queen_knight_engine_think;
  iface->solve = boards_queen_knight_engine_solve;
}

static void
boards_queen_knight_engine_class_init (BoardsQueenKnightEngineClass *klass)
{
}

static void
boards_queen_knight_engine_init (BoardsQueenKnightEngine *self)
{
}

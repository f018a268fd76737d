/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-italian-engine.h"

#include "boards-italian-info.h"
#include "boards-italian-moves.h"

#define HASH_SIZE (1 << 18)
#define MAX_DEPTH 40
#define SCORE_MATE 30000

typedef struct
{
  guint64 key;
  ItalianMove move;
} Entry;

struct _BoardsItalianEngine
{
  GObject parent_instance;
};

typedef struct
{
  Entry *table;
  GCancellable *cancellable;
  gint64 deadline;
  guint64 nodes, max_nodes;
  gboolean stopped;
  ItalianMove best;
} Search;

static void engine_iface_init (BoardsEngineInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (BoardsItalianEngine,
                               boards_italian_engine,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (BOARDS_TYPE_ENGINE, engine_iface_init))

static int
material (const ItalianBoard *board, ItalianSet side)
{
  return (int) (100 * italian_set_count (side) + 100 * italian_set_count (side & board->kings));
}

static int
alpha_beta (Search *search, const ItalianBoard *board, int depth, int ply, int alpha, int beta)
{
  guint64 key = italian_board_hash (board);
  Entry *entry = &search->table[key % HASH_SIZE];
  ItalianMoves list;

  if (++search->nodes % 1024 == 0 &&
      (g_cancellable_is_cancelled (search->cancellable) || search->nodes >= search->max_nodes ||
       g_get_monotonic_time () >= search->deadline))
    search->stopped = TRUE;

  italian_board_list_moves (board, &list);
  if (list.length == 0)
    return ply - SCORE_MATE;
  if (depth <= 0 && !italian_board_must_capture (board))
    return material (board, board->own) - material (board, board->other);

  for (guint i = 1; i < list.length; i++)
    if (entry->key == key && entry->move == list.moves[i])
      {
        list.moves[i] = list.moves[0];
        list.moves[0] = entry->move;
      }

  for (guint i = 0; i < list.length && alpha < beta; i++)
    {
      ItalianBoard next = italian_board_play (board, list.moves[i]);
      int score = -alpha_beta (search, &next, depth - 1, ply + 1, -beta, -alpha);

      if (search->stopped)
        break;
      if (score > alpha)
        {
          alpha = score;
          *entry = (Entry){ key, list.moves[i] };
          if (ply == 0)
            search->best = list.moves[i];
        }
    }

  return alpha;
}

static void
think (BoardsEngine *engine,
       const BoardsPosition *history,
       guint n_positions,
       const BoardsLimits *limits,
       BoardsAnalysisFunc progress,
       gpointer progress_data,
       GCancellable *cancellable,
       BoardsAnalysis *analysis)
{
  ItalianBoard board = italian_board_from_position (&history[n_positions - 1]);
  g_autofree Entry *table = g_new0 (Entry, HASH_SIZE);
  guint level = limits->level != NULL ? limits->level - boards_italian_info.levels : 5;
  guint max_depth = level < 5 ? 1 + 2 * level : MAX_DEPTH;
  double seconds = limits->seconds > 0 ? limits->seconds : 2;
  Search search = { table, cancellable, g_get_monotonic_time () + (gint64) (seconds * 1e6), 0,
                    limits->nodes > 0 ? limits->nodes : G_MAXUINT64 };
  ItalianMoves list;

  italian_board_list_moves (&board, &list);
  if (list.length == 0)
    return;

  search.best = list.moves[0];
  analysis->n_lines = analysis->lines[0].n_moves = 1;
  for (guint depth = 1; depth <= (limits->depth > 0 ? limits->depth : max_depth); depth++)
    {
      int score = alpha_beta (&search, &board, (int) depth, 0, -SCORE_MATE, SCORE_MATE);

      italian_move_expand (search.best, board.turn, &analysis->lines[0].moves[0]);
      analysis->nodes = search.nodes;
      if (search.stopped)
        break;

      analysis->lines[0].score = score;
      analysis->depth = depth;
      if (progress != NULL)
        progress (analysis, progress_data);
    }
}

static BoardsSolution
solve (BoardsEngine *engine, const BoardsPosition *position)
{
  return (BoardsSolution){ BOARDS_VERDICT_UNKNOWN, 0 };
}

static void
engine_iface_init (BoardsEngineInterface *iface)
{
  iface->think = think;
  iface->solve = solve;
}

static void
boards_italian_engine_class_init (BoardsItalianEngineClass *klass)
{
}

static void
boards_italian_engine_init (BoardsItalianEngine *self)
{
}

BoardsEngine *
boards_italian_engine_new (void)
{
  return g_object_new (BOARDS_TYPE_ITALIAN_ENGINE, NULL);
}

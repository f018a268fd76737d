/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-italian-engine.h"

#include <glib/gi18n-lib.h>

#include "boards-italian-book.h"
#include "boards-italian-info.h"
#include "boards-italian-tablebase-loader.h"
#include "boards-italian-think.h"

#define FULL_HASH_SIZE ((gsize) 32 << 20)
#define SMALL_HASH_SIZE ((gsize) 1 << 16)
#define DEFAULT_SECONDS 2.0
#define DEFAULT_MAX_THREADS 8

/* With more pieces than this, a search gains too little from the extra tables to wait for them. */
#define EXTRA_TABLES_FROM_PIECES 14

/* A weak level that is ahead searches without errors after this many plies without progress, which
 * is just before a position could come up for the third time. */
#define MAX_PLIES_WITHOUT_PROGRESS 6
#define NODES_TO_MAKE_PROGRESS 300000

#define DRAW_OFFER_NODES 200000
#define DRAW_MAX_SCORE (-40)
#define LATE_DRAW_MAX_SCORE 10
#define FEW_PIECES 10
#define MANY_QUIET_PLIES 20

typedef struct
{
  guint64 nodes; /* 0: no cap */
  guint max_noise;
  guint skip_percent;
  gboolean book_and_tables; /* Whether it uses the opening book and the endgame tables */
} Strength;

static const Strength strengths[ITALIAN_N_LEVELS] = {
  { 1, 280, 70, FALSE },  { 40, 70, 20, FALSE }, { 300, 35, 6, FALSE },
  { 1000, 15, 1, FALSE }, { 4000, 4, 0, TRUE },  { 0, 0, 0, TRUE },
};

struct _BoardsItalianEngine
{
  GObject parent_instance;

  ItalianTablebaseLoader *loader;

  GMutex hash_lock;
  ItalianHash *hash; /* The top level's, which it keeps from move to move */
};

/* Converts the search's progress and passes it on to the caller of think(). */
typedef struct
{
  BoardsSide side;
  BoardsAnalysisFunc func;
  gpointer data;
} ProgressClosure;

static void engine_iface_init (BoardsEngineInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (BoardsItalianEngine,
                               boards_italian_engine,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (BOARDS_TYPE_ENGINE, engine_iface_init))

static void
convert_result (const ItalianSearchResult *result, BoardsSide side, BoardsAnalysis *analysis)
{
  *analysis = (BoardsAnalysis){ .n_lines = result->n_lines,
                                .depth = result->depth,
                                .nodes = result->nodes,
                                .seconds = result->seconds };

  for (guint i = 0; i < result->n_lines; i++)
    {
      const ItalianLine *line = &result->lines[i];
      BoardsLine *expanded = &analysis->lines[i];

      expanded->score = line->score;
      expanded->solution = line->solution;
      expanded->n_moves = line->variation.length;
      for (guint ply = 0; ply < line->variation.length; ply++)
        italian_move_expand (line->variation.moves[ply],
                             ply % 2 == 0 ? side : boards_side_other (side), &expanded->moves[ply]);
    }
}

static void
report_progress (const ItalianSearchResult *result, gpointer user_data)
{
  const ProgressClosure *closure = user_data;
  BoardsAnalysis analysis;

  convert_result (result, closure->side, &analysis);
  closure->func (&analysis, closure->data);
}

static gboolean
probe_book (const ItalianGame *game, const BoardsLimits *limits, ItalianSearchResult *result)
{
  ItalianMoves moves;
  g_autoptr (GRand) rand = NULL;

  if (!limits->book || limits->infinite || limits->n_lines > 1)
    return FALSE;

  italian_book_list_moves (&game->board, &moves);
  if (moves.length == 0)
    return FALSE;

  rand = g_rand_new_with_seed (limits->seed ^ (guint32) italian_board_hash (&game->board));
  *result = (ItalianSearchResult){
    .lines = { { { 1, { moves.moves[g_rand_int_range (rand, 0, (gint32) moves.length)] } } } },
    .n_lines = 1,
  };
  return TRUE;
}

static gboolean
is_ahead_without_progress (const ItalianGame *game, const ItalianTables *tables)
{
  BoardsVerdict verdict = italian_tables_solve (tables, &game->board).verdict;

  if (game->quiet_plies < MAX_PLIES_WITHOUT_PROGRESS)
    return FALSE;
  if (verdict != BOARDS_VERDICT_UNKNOWN)
    return verdict == BOARDS_VERDICT_WIN;

  return italian_board_material (&game->board) >= ITALIAN_MAN_SCORE;
}

/* Each move begins with an empty hash table and one thread, and the extra tables are not used, so
 * that a level plays the same on every computer. */
static void
think_capped (BoardsItalianEngine *self,
              Strength strength,
              guint32 seed,
              const ItalianGame *game,
              ItalianSearchRequest *request,
              ItalianSearchResult *result)
{
  const ItalianTables *tables =
      italian_tablebase_loader_get_tables (self->loader, FALSE, request->cancellable);
  g_autoptr (ItalianHash) hash = NULL;
  ItalianSearchConfig config;

  if (is_ahead_without_progress (game, tables))
    strength = (Strength){ NODES_TO_MAKE_PROGRESS, 0, 0, TRUE };

  /* A few bytes a node. Clearing more would take longer than the lowest levels think. */
  hash = italian_hash_new (MAX ((gsize) 2 << g_bit_storage (strength.nodes), SMALL_HASH_SIZE));
  config = (ItalianSearchConfig){
    .weights = italian_get_weights (),
    .tables = strength.book_and_tables ? tables : NULL,
    .hash = hash,
    .max_noise = strength.max_noise,
    .skip_percent = strength.skip_percent,
    .seed = seed,
  };
  request->nodes = request->nodes > 0 ? MIN (request->nodes, strength.nodes) : strength.nodes;
  italian_think (&config, game, request, result);
}

static void
think_uncapped (BoardsItalianEngine *self,
                const BoardsLimits *limits,
                const ItalianGame *game,
                ItalianSearchRequest *request,
                ItalianSearchResult *result)
{
  gboolean has_count_limit = limits->nodes > 0 || limits->depth > 0;
  gboolean with_extra = italian_board_count (&game->board) <= EXTRA_TABLES_FROM_PIECES;
  ItalianSearchConfig config = {
    .weights = italian_get_weights (),
    .tables = italian_tablebase_loader_get_tables (self->loader, with_extra, request->cancellable),
    .seed = limits->seed,
  };

  if (limits->threads > 0)
    request->threads = MIN (limits->threads, ITALIAN_MAX_THREADS);
  else if (!has_count_limit)
    request->threads = MIN (g_get_num_processors (), DEFAULT_MAX_THREADS);

  if (request->seconds <= 0 && !has_count_limit && !limits->infinite)
    {
      request->seconds = DEFAULT_SECONDS;
      request->stop_when_stable = TRUE;
    }

  g_mutex_lock (&self->hash_lock);
  if (self->hash == NULL)
    self->hash = italian_hash_new (FULL_HASH_SIZE);
  config.hash = self->hash;
  italian_think (&config, game, request, result);
  g_mutex_unlock (&self->hash_lock);
}

static const Strength *
find_strength (const BoardsLevel *level)
{
  guint index = 0;

  while (index + 1 < ITALIAN_N_LEVELS && level != &boards_italian_info.levels[index])
    index++;

  return &strengths[index];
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
  BoardsItalianEngine *self = BOARDS_ITALIAN_ENGINE (engine);
  const Strength *strength = find_strength (limits->level);
  ProgressClosure closure = { history[n_positions - 1].turn, progress, progress_data };
  ItalianSearchRequest request = {
    .nodes = limits->nodes,
    .depth = limits->depth,
    .seconds = limits->infinite ? 0 : limits->seconds,
    .n_lines = limits->n_lines,
    .progress = progress != NULL ? report_progress : NULL,
    .progress_data = &closure,
    .cancellable = cancellable,
  };
  ItalianSearchResult result;
  ItalianGame game;

  italian_game_init_from_history (&game, history, n_positions);

  if (!strength->book_and_tables || !probe_book (&game, limits, &result))
    {
      if (strength->nodes > 0)
        think_capped (self, *strength, limits->seed, &game, &request, &result);
      else
        think_uncapped (self, limits, &game, &request, &result);
    }

  convert_result (&result, game.board.turn, analysis);
}

static BoardsSolution
solve (BoardsEngine *engine, const BoardsPosition *position)
{
  BoardsItalianEngine *self = BOARDS_ITALIAN_ENGINE (engine);
  ItalianBoard board = italian_board_from_position (position);
  guint pieces = italian_board_count (&board);
  gboolean with_extra = pieces >= ITALIAN_EXTRA_PIECES && pieces <= ITALIAN_SLICE_PIECES + 1;

  if (board.other != 0 && !italian_board_can_move (&board))
    return (BoardsSolution){ BOARDS_VERDICT_LOSS, 0 };

  return italian_tables_solve_at (
      italian_tablebase_loader_get_tables (self->loader, with_extra, NULL), &board,
      position->quiet_plies);
}

/* It agrees when it stands worse, or when it stands no better and there is little play left. */
static gboolean
accepts_draw (BoardsEngine *engine,
              const BoardsPosition *history,
              guint n_positions,
              BoardsSide side,
              GCancellable *cancellable)
{
  ItalianSearchRequest request = { .cancellable = cancellable };
  ItalianSearchResult result;
  ItalianGame game;
  int score;

  italian_game_init_from_history (&game, history, n_positions);
  think_capped (BOARDS_ITALIAN_ENGINE (engine), (Strength){ DRAW_OFFER_NODES, 0, 0, TRUE }, 0,
                &game, &request, &result);
  if (result.n_lines == 0 || g_cancellable_is_cancelled (cancellable))
    return FALSE;

  score = side == game.board.turn ? result.lines[0].score : -result.lines[0].score;
  if (italian_board_count (&game.board) <= FEW_PIECES || game.quiet_plies >= MANY_QUIET_PLIES)
    return score <= LATE_DRAW_MAX_SCORE;

  return score <= DRAW_MAX_SCORE;
}

static const guint *
list_extra_tables (BoardsEngine *engine)
{
  static const guint pieces[] = { ITALIAN_EXTRA_PIECES, ITALIAN_SLICE_PIECES, 0 };

  return pieces;
}

static char *
describe_extra_tables (BoardsEngine *engine, guint pieces)
{
  if (pieces == ITALIAN_SLICE_PIECES)
    return g_strdup (_ ("With these tables, the best Robot plays every ending of up to six pieces "
                        "perfectly, and four kings against three. They take about 370 MB, and "
                        "several minutes and 1.5 GB of memory to make. If you stop, the finished "
                        "part is kept."));

  return g_strdup (_ ("With these tables, the best Robot plays every ending of five pieces "
                      "perfectly. They take about 145 MB and a minute or two to make."));
}

static gboolean
has_extra_tables (BoardsEngine *engine, guint pieces)
{
  return italian_tablebase_loader_has_extra (pieces);
}

static gboolean
build_extra_tables (BoardsEngine *engine,
                    guint pieces,
                    BoardsProgressFunc progress,
                    gpointer progress_data,
                    GCancellable *cancellable,
                    GError **error)
{
  return italian_tablebase_loader_build_extra (BOARDS_ITALIAN_ENGINE (engine)->loader, pieces,
                                               progress, progress_data, cancellable, error);
}

static void
engine_iface_init (BoardsEngineInterface *iface)
{
  iface->think = think;
  iface->solve = solve;
  iface->accepts_draw = accepts_draw;
  iface->list_extra_tables = list_extra_tables;
  iface->describe_extra_tables = describe_extra_tables;
  iface->has_extra_tables = has_extra_tables;
  iface->build_extra_tables = build_extra_tables;
}

static void
boards_italian_engine_finalize (GObject *object)
{
  BoardsItalianEngine *self = BOARDS_ITALIAN_ENGINE (object);

  g_clear_pointer (&self->hash, italian_hash_free);
  g_clear_pointer (&self->loader, italian_tablebase_loader_free);
  g_mutex_clear (&self->hash_lock);

  G_OBJECT_CLASS (boards_italian_engine_parent_class)->finalize (object);
}

static void
boards_italian_engine_class_init (BoardsItalianEngineClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_italian_engine_finalize;
}

static void
boards_italian_engine_init (BoardsItalianEngine *self)
{
  self->loader = italian_tablebase_loader_new ();
  g_mutex_init (&self->hash_lock);
}

BoardsEngine *
boards_italian_engine_new (void)
{
  return g_object_new (BOARDS_TYPE_ITALIAN_ENGINE, NULL);
}

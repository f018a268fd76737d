/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "boards-game-info.h"
#include "boards-move.h"
#include "boards-progress.h"

G_BEGIN_DECLS

#define BOARDS_MAX_LINE 16
#define BOARDS_MAX_LINES 4

/* The limits of a search. Zero leaves a field at its default. */
typedef struct
{
  const BoardsLevel *level; /* NULL: the strongest */
  double seconds;           /* 0: what the level takes by itself, unless another limit is set */
  guint64 nodes;
  guint depth;
  gboolean infinite; /* Search until cancelled, or until the result is proven */
  guint threads;     /* 0: as many as suit the level and the computer */
  guint n_lines;     /* How many of the best moves to report, up to BOARDS_MAX_LINES. 0: one. */
  gboolean book;     /* Whether to use the opening book */
  guint32 seed;      /* For every random choice */
} BoardsLimits;

typedef enum
{
  BOARDS_VERDICT_UNKNOWN,
  BOARDS_VERDICT_WIN,
  BOARDS_VERDICT_DRAW,
  BOARDS_VERDICT_LOSS,
} BoardsVerdict;

/* What is proven for the side to move. Each game says what `distance` counts. */
typedef struct
{
  BoardsVerdict verdict;
  guint distance;
} BoardsSolution;

/* A move, what is expected to follow it, and how good that is for the side that makes it. */
typedef struct
{
  BoardsMove moves[BOARDS_MAX_LINE];
  guint n_moves;
  int score; /* 100 is about one basic piece; a proven win is above BOARDS_SCORE_WIN */
  BoardsSolution solution;
} BoardsLine;

#define BOARDS_SCORE_WIN 10000

/* Unless the game is solved, a win that is seen to its end scores the first of these, less the
 * plies to there. One from the tables scores the second, less a bound on its solution's distance.
 */
#define BOARDS_SCORE_GAME_OVER 30000
#define BOARDS_SCORE_TABLE_WIN 20000

typedef struct
{
  BoardsLine lines[BOARDS_MAX_LINES]; /* lines[0].moves[0] is the move to play */
  guint n_lines;
  guint depth;
  guint64 nodes;
  double seconds;
} BoardsAnalysis;

/* Called in the searching thread whenever the analysis has improved. */
typedef void (*BoardsAnalysisFunc) (const BoardsAnalysis *analysis, gpointer user_data);

#define BOARDS_TYPE_ENGINE (boards_engine_get_type ())
G_DECLARE_INTERFACE (BoardsEngine, boards_engine, BOARDS, ENGINE, GObject)

/* Chooses and evaluates moves for a game. Any thread may call it; overlapping calls run in turn.
 *
 * `history` holds the positions of the game so far, and ends with the one to think about. */
struct _BoardsEngineInterface
{
  GTypeInterface parent_iface;

  void (*think) (BoardsEngine *self,
                 const BoardsPosition *history,
                 guint n_positions,
                 const BoardsLimits *limits,
                 BoardsAnalysisFunc progress,
                 gpointer progress_data,
                 GCancellable *cancellable,
                 BoardsAnalysis *analysis);
  BoardsSolution (*solve) (BoardsEngine *self, const BoardsPosition *position);

  /* Optional: without it, every offer is declined. */
  gboolean (*accepts_draw) (BoardsEngine *self,
                            const BoardsPosition *history,
                            guint n_positions,
                            BoardsSide side,
                            GCancellable *cancellable);

  /* Optional, all four or none: tables that are too large to install, and are made on request. */
  const guint *(*list_extra_tables) (BoardsEngine *self);
  char *(*describe_extra_tables) (BoardsEngine *self, guint pieces);
  gboolean (*has_extra_tables) (BoardsEngine *self, guint pieces);
  gboolean (*build_extra_tables) (BoardsEngine *self,
                                  guint pieces,
                                  BoardsProgressFunc progress,
                                  gpointer progress_data,
                                  GCancellable *cancellable,
                                  GError **error);
};

/* Blocks until a limit is reached or it is cancelled. Either way `analysis` has at least one line,
 * unless the side to move has no move. */
void boards_engine_think (BoardsEngine *self,
                          const BoardsPosition *history,
                          guint n_positions,
                          const BoardsLimits *limits,
                          BoardsAnalysisFunc progress,
                          gpointer progress_data,
                          GCancellable *cancellable,
                          BoardsAnalysis *analysis);

/* Thinks in a worker thread, on its own copy of the arguments. */
void boards_engine_think_async (BoardsEngine *self,
                                const BoardsPosition *history,
                                guint n_positions,
                                const BoardsLimits *limits,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data);

/* The caller frees the analysis with g_free(). Fails only when cancelled. */
BoardsAnalysis *
boards_engine_think_finish (BoardsEngine *self, GAsyncResult *result, GError **error);

/* Looks the position up in what the engine knows exactly. It does not search. */
BoardsSolution boards_engine_solve (BoardsEngine *self, const BoardsPosition *position);

/* Whether the Robot, playing `side`, agrees to a draw. It may think for a moment. */
gboolean boards_engine_accepts_draw (BoardsEngine *self,
                                     const BoardsPosition *history,
                                     guint n_positions,
                                     BoardsSide side,
                                     GCancellable *cancellable);

/* The sizes in which the engine offers extra tables, as rising numbers of pieces that end with 0.
 * Each size includes the smaller ones. `pieces` below is one of them. */
const guint *boards_engine_list_extra_tables (BoardsEngine *self);

/* Translated sentences on what the extra tables add and how much disk space they take, for the
 * caller to free. */
char *boards_engine_describe_extra_tables (BoardsEngine *self, guint pieces);

/* Whether they are in the user's folder. It reads the disk. */
gboolean boards_engine_has_extra_tables (BoardsEngine *self, guint pieces);

/* Makes them in a worker thread, unless valid ones are there already. The engine can think
 * meanwhile. Failing or being cancelled leaves only whole files, which the next call goes on from.
 * `progress` is called with `user_data` in the caller's main context, never after `callback` and
 * never once cancelled. */
void boards_engine_build_extra_tables_async (BoardsEngine *self,
                                             guint pieces,
                                             BoardsProgressFunc progress,
                                             GCancellable *cancellable,
                                             GAsyncReadyCallback callback,
                                             gpointer user_data);

gboolean
boards_engine_build_extra_tables_finish (BoardsEngine *self, GAsyncResult *result, GError **error);

G_END_DECLS

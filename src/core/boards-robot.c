/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-robot.h"

/* No level thinks for longer than this, so a larger time budget is no limit. */
#define MAX_LEVEL_SECONDS 2.0

struct _BoardsRobot
{
  GObject parent_instance;

  BoardsEngine *engine;
  const BoardsLevel *level;
  double seconds;
  GCancellable *stop; /* Of the latest search */
};

typedef struct
{
  BoardsLimits limits;
  GCancellable *stop; /* Ends the search, which still gives its best move */
  guint n_positions;
  BoardsPosition history[];
} MoveRequest;

typedef struct
{
  BoardsSide side;
  guint n_positions;
  BoardsPosition history[];
} DrawOffer;

static void player_init (BoardsPlayerInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (BoardsRobot,
                               boards_robot,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (BOARDS_TYPE_PLAYER, player_init))

static void
move_request_free (gpointer data)
{
  MoveRequest *request = data;

  g_object_unref (request->stop);
  g_free (request);
}

static void
stop_search (GCancellable *cancellable, gpointer stop)
{
  g_cancellable_cancel (stop);
}

static void
choose_move_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const MoveRequest *request = data;
  gulong handler =
      cancellable != NULL
          ? g_cancellable_connect (cancellable, G_CALLBACK (stop_search), request->stop, NULL)
          : 0;
  BoardsAnalysis analysis;

  boards_engine_think (BOARDS_ROBOT (source)->engine, request->history, request->n_positions,
                       &request->limits, NULL, NULL, request->stop, &analysis);
  g_cancellable_disconnect (cancellable, handler);

  if (analysis.n_lines == 0)
    g_task_return_new_error (task, BOARDS_ERROR, BOARDS_ERROR_BAD_POSITION, "There is no move");
  else
    g_task_return_pointer (task, g_memdup2 (&analysis.lines[0].moves[0], sizeof (BoardsMove)),
                           g_free);
}

static double
choose_seconds (BoardsRobot *self, double allowance)
{
  if (self->seconds > 0)
    return allowance > 0 ? MIN (self->seconds, allowance) : self->seconds;

  return allowance < MAX_LEVEL_SECONDS ? allowance : 0;
}

static void
choose_move (BoardsPlayer *player, BoardsGame *game, double seconds, GTask *task)
{
  BoardsRobot *self = BOARDS_ROBOT (player);
  guint n_positions = boards_game_get_n_plies (game) + 1;
  MoveRequest *request = g_malloc (sizeof *request + n_positions * sizeof (BoardsPosition));

  request->limits = (BoardsLimits){
    .level = self->level,
    .seconds = choose_seconds (self, seconds),
    .book = TRUE,
    .seed = g_random_int (),
  };
  request->stop = g_cancellable_new ();
  request->n_positions = n_positions;
  memcpy (request->history, boards_game_get_history (game), n_positions * sizeof (BoardsPosition));
  g_set_object (&self->stop, request->stop);

  g_task_set_task_data (task, request, move_request_free);
  g_task_run_in_thread (task, choose_move_in_thread);
}

static void
consider_draw_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const DrawOffer *offer = data;

  g_task_return_boolean (task,
                         boards_engine_accepts_draw (BOARDS_ROBOT (source)->engine, offer->history,
                                                     offer->n_positions, offer->side, cancellable));
}

static void
consider_draw (BoardsPlayer *player, BoardsGame *game, BoardsSide side, GTask *task)
{
  guint n_positions = boards_game_get_n_plies (game) + 1;
  DrawOffer *offer = g_malloc (sizeof *offer + n_positions * sizeof (BoardsPosition));

  offer->side = side;
  offer->n_positions = n_positions;
  memcpy (offer->history, boards_game_get_history (game), n_positions * sizeof (BoardsPosition));

  g_task_set_task_data (task, offer, g_free);
  g_task_run_in_thread (task, consider_draw_in_thread);
}

static void
player_init (BoardsPlayerInterface *iface)
{
  iface->choose_move = choose_move;
  iface->consider_draw = consider_draw;
}

static void
boards_robot_finalize (GObject *object)
{
  g_object_unref (BOARDS_ROBOT (object)->engine);
  g_clear_object (&BOARDS_ROBOT (object)->stop);

  G_OBJECT_CLASS (boards_robot_parent_class)->finalize (object);
}

static void
boards_robot_class_init (BoardsRobotClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_robot_finalize;
}

static void
boards_robot_init (BoardsRobot *self)
{
}

BoardsRobot *
boards_robot_new (BoardsEngine *engine, const BoardsLevel *level)
{
  BoardsRobot *self = g_object_new (BOARDS_TYPE_ROBOT, NULL);

  self->engine = g_object_ref (engine);
  self->level = level;

  return self;
}

void
boards_robot_set_seconds (BoardsRobot *self, double seconds)
{
  self->seconds = seconds;
}

void
boards_robot_move_now (BoardsRobot *self)
{
  g_return_if_fail (BOARDS_IS_ROBOT (self));

  g_cancellable_cancel (self->stop);
}

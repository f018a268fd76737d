/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-match.h"

#include "boards-enums.h"
#include "boards-person.h"
#include "boards-robot.h"

enum
{
  PROP_GAME = 1,
  PROP_STATE,
  PROP_MOVER,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  N_PROPS
};

struct _BoardsMatch
{
  GObject parent_instance;

  BoardsMatchData *data;
  BoardsMatchStorage *storage;
  BoardsEngine *engine;
  BoardsPlayer *players[BOARDS_N_SEATS];

  BoardsClock *clock; /* The data's, unless a referee runs it */
  gboolean refereed;

  gboolean running;
  BoardsPlayer *mover;
  GCancellable *cancellable; /* Of all that we are waiting for, so no callback outlives us */
  GArray *unsaved;           /* Of BoardsMove: made, and not in the game until they are saved */
  GArray *undone;            /* Of BoardsMove: the next to redo is last */

  gsize notified[N_PROPS]; /* Each property as it was last notified */
};

static GParamSpec *properties[N_PROPS];
static guint draw_declined_signal;

G_DEFINE_FINAL_TYPE (BoardsMatch, boards_match, G_TYPE_OBJECT)

static void ask_for_move (BoardsMatch *self);

static void
notify_changes (BoardsMatch *self)
{
  const gsize now[N_PROPS] = {
    [PROP_GAME] = boards_match_data_get_round (self->data),
    [PROP_STATE] = boards_match_get_state (self),
    [PROP_MOVER] = GPOINTER_TO_SIZE (self->mover),
    [PROP_CAN_UNDO] = boards_match_can_undo (self),
    [PROP_CAN_REDO] = boards_match_can_redo (self),
  };

  g_object_freeze_notify (G_OBJECT (self));
  for (guint id = PROP_GAME; id < N_PROPS; id++)
    if (self->notified[id] != now[id])
      {
        self->notified[id] = now[id];
        g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
      }
  g_object_thaw_notify (G_OBJECT (self));
}

static BoardsPlayer *
get_player_of_side (BoardsMatch *self, BoardsSide side)
{
  return self->players[boards_setup_get_seat (&self->data->setup, side,
                                              boards_match_data_get_round (self->data))];
}

static gboolean
is_person (BoardsMatch *self, BoardsSide side)
{
  return BOARDS_IS_PERSON (get_player_of_side (self, side));
}

/* Drops every answer that is still to come. */
static void
stop_waiting (BoardsMatch *self)
{
  g_autoptr (GCancellable) cancellable = g_steal_pointer (&self->cancellable);

  self->cancellable = g_cancellable_new ();
  g_cancellable_cancel (cancellable);
  if (self->clock != NULL)
    boards_clock_stop (self->clock);
}

static void
play_moves (BoardsGame *game, const GArray *moves)
{
  g_autoptr (GError) error = NULL;

  if (moves->len > 0)
    boards_game_go_to_ply (game, G_MAXUINT);

  for (guint i = 0; i < moves->len && error == NULL; i++)
    if (!boards_game_play (game, &g_array_index (moves, BoardsMove, i), &error))
      g_critical ("A player gave an illegal move: %s", error->message);
}

static void
show_unsaved (BoardsMatch *self)
{
  g_autoptr (GArray) moves = g_array_copy (self->unsaved);

  g_array_set_size (self->unsaved, 0);
  play_moves (boards_match_get_game (self), moves);
}

/* Saves the match as it will be with the unsaved moves. */
static void
save (BoardsMatch *self, GAsyncReadyCallback callback)
{
  g_autoptr (GPtrArray) records = NULL;
  g_autoptr (BoardsMatchData) future = NULL;
  BoardsMatchState state;

  if (self->storage == NULL)
    return;

  records = boards_match_data_write (self->data);
  if (self->unsaved->len > 0)
    {
      future = boards_match_data_read (records, NULL);
      play_moves (boards_match_data_get_game (future), self->unsaved);

      g_ptr_array_unref (records);
      records = boards_match_data_write (future);
    }

  state = boards_match_data_get_state (future != NULL ? future : self->data);
  boards_match_storage_save_async (self->storage, records, state == BOARDS_MATCH_OVER,
                                   self->cancellable, callback, self);
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer user_data)
{
  if (!boards_match_storage_save_finish (BOARDS_MATCH_STORAGE (source), result))
    return;

  show_unsaved (user_data);
  ask_for_move (user_data);
}

static void
save_and_show (BoardsMatch *self)
{
  save (self, on_saved);

  if (self->storage == NULL)
    {
      show_unsaved (self);
      ask_for_move (self);
    }
}

/* For a change that takes effect at once. */
static void
save_and_continue (BoardsMatch *self)
{
  save (self, NULL);
  ask_for_move (self);
}

static void
on_move_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  BoardsMatch *self = user_data;
  BoardsMove move;

  if (!boards_player_choose_move_finish (BOARDS_PLAYER (source), result, &move, NULL))
    return;

  if (self->clock != NULL)
    boards_clock_press (self->clock);
  stop_waiting (self);

  g_array_set_size (self->undone, 0);
  g_array_append_val (self->unsaved, move);
  save_and_show (self);
}

static guint
count_opening_plies (BoardsGame *game)
{
  return boards_setup_count_opening_plies (boards_game_get_record (game));
}

static void
ask_for_move (BoardsMatch *self)
{
  BoardsGame *game = boards_match_get_game (self);
  BoardsSide side = boards_game_get_final_position (game)->turn;
  BoardsClock *clock = self->data->clock;

  self->mover = NULL;

  if (self->running && boards_match_get_state (self) == BOARDS_MATCH_PLAYING)
    {
      /* The first move is free, so that nobody loses time before they have sat down. */
      if (self->clock != NULL && boards_game_get_n_plies (game) > count_opening_plies (game))
        boards_clock_start (self->clock, side);

      self->mover = get_player_of_side (self, side);
      boards_player_choose_move_async (self->mover, game,
                                       clock != NULL ? boards_clock_get_allowance (clock, side) : 0,
                                       self->cancellable, on_move_chosen, self);
    }

  notify_changes (self);
}

static void
declare (BoardsMatch *self, BoardsResult result, BoardsEnding ending)
{
  BoardsGame *game = boards_match_get_game (self);

  stop_waiting (self);
  show_unsaved (self);
  boards_game_go_to_ply (game, G_MAXUINT);
  g_array_set_size (self->undone, 0);

  if (boards_match_get_state (self) == BOARDS_MATCH_PLAYING)
    boards_game_declare (game, (BoardsOutcome){ result, ending });

  save_and_continue (self);
}

static void
on_time_expired (BoardsMatch *self, BoardsSide side)
{
  declare (self, boards_result_win_for (boards_side_other (side)), BOARDS_ENDING_TIME);
}

static void
on_draw_considered (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;

  if (boards_player_consider_draw_finish (BOARDS_PLAYER (source), result, &error))
    declare (user_data, BOARDS_RESULT_DRAW, BOARDS_ENDING_AGREEMENT);
  else if (error == NULL)
    g_signal_emit (user_data, draw_declined_signal, 0);
}

/* How many plies an undo would leave. Returns FALSE if there is nothing to undo. */
static gboolean
find_undo_point (BoardsMatch *self, guint *n_plies)
{
  BoardsGame *game = boards_match_get_game (self);
  BoardsEnding ending = boards_game_get_final_outcome (game).ending;
  guint n_opening_plies = count_opening_plies (game);

  *n_plies = boards_game_get_n_plies (game);
  if (self->refereed)
    return FALSE;
  if (ending >= BOARDS_ENDING_RESIGNATION)
    return ending != BOARDS_ENDING_TIME;

  while (*n_plies > n_opening_plies)
    if (is_person (self, boards_game_get_history (game)[--*n_plies].turn))
      return TRUE;

  return FALSE;
}

static void
boards_match_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BoardsMatch *self = BOARDS_MATCH (object);

  switch (id)
    {
    case PROP_GAME:
      g_value_set_object (value, boards_match_get_game (self));
      break;
    case PROP_STATE:
      g_value_set_enum (value, boards_match_get_state (self));
      break;
    case PROP_MOVER:
      g_value_set_object (value, self->mover);
      break;
    case PROP_CAN_UNDO:
      g_value_set_boolean (value, boards_match_can_undo (self));
      break;
    case PROP_CAN_REDO:
      g_value_set_boolean (value, boards_match_can_redo (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
boards_match_finalize (GObject *object)
{
  BoardsMatch *self = BOARDS_MATCH (object);

  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_array_unref (self->unsaved);
  g_array_unref (self->undone);
  g_object_unref (self->players[BOARDS_FIRST_SEAT]);
  g_object_unref (self->players[BOARDS_SECOND_SEAT]);
  g_clear_object (&self->engine);
  g_clear_object (&self->storage);
  boards_match_data_free (self->data);

  G_OBJECT_CLASS (boards_match_parent_class)->finalize (object);
}

static void
boards_match_class_init (BoardsMatchClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = boards_match_get_property;
  object_class->finalize = boards_match_finalize;

  properties[PROP_GAME] = g_param_spec_object ("game", NULL, NULL, BOARDS_TYPE_GAME, flags);
  properties[PROP_STATE] =
      g_param_spec_enum ("state", NULL, NULL, BOARDS_TYPE_MATCH_STATE, BOARDS_MATCH_PLAYING, flags);
  properties[PROP_MOVER] = g_param_spec_object ("mover", NULL, NULL, BOARDS_TYPE_PLAYER, flags);
  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  draw_declined_signal = g_signal_new ("draw-declined", BOARDS_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
boards_match_init (BoardsMatch *self)
{
  self->cancellable = g_cancellable_new ();
  self->unsaved = g_array_new (FALSE, FALSE, sizeof (BoardsMove));
  self->undone = g_array_new (FALSE, FALSE, sizeof (BoardsMove));
}

BoardsMatch *
boards_match_new (BoardsMatchData *data, BoardsMatchStorage *storage)
{
  const BoardsLevel *level;
  BoardsMatch *self;

  g_return_val_if_fail (data != NULL, NULL);

  level = data->setup.level;
  self = g_object_new (BOARDS_TYPE_MATCH, NULL);
  self->data = data;
  g_set_object (&self->storage, storage);
  self->engine = boards_rules_create_engine (data->setup.rules);
  self->players[BOARDS_FIRST_SEAT] = BOARDS_PLAYER (boards_person_new ());
  self->players[BOARDS_SECOND_SEAT] = level != NULL
                                          ? BOARDS_PLAYER (boards_robot_new (self->engine, level))
                                          : BOARDS_PLAYER (boards_person_new ());

  self->clock = data->clock;
  if (self->clock != NULL)
    g_signal_connect_object (self->clock, "expired", G_CALLBACK (on_time_expired), self,
                             G_CONNECT_SWAPPED);

  notify_changes (self);
  return self;
}

BoardsMatch *
boards_match_new_refereed (BoardsMatchData *data,
                           BoardsMatchStorage *storage,
                           BoardsPlayer *first,
                           BoardsPlayer *second)
{
  BoardsMatch *self;

  g_return_val_if_fail (data != NULL && BOARDS_IS_MATCH_STORAGE (storage), NULL);
  g_return_val_if_fail (BOARDS_IS_PLAYER (first) && BOARDS_IS_PLAYER (second), NULL);

  self = g_object_new (BOARDS_TYPE_MATCH, NULL);
  self->data = data;
  self->refereed = TRUE;
  self->storage = g_object_ref (storage);
  self->players[BOARDS_FIRST_SEAT] = g_object_ref (first);
  self->players[BOARDS_SECOND_SEAT] = g_object_ref (second);

  notify_changes (self);
  return self;
}

const BoardsMatchData *
boards_match_get_data (BoardsMatch *self)
{
  g_return_val_if_fail (BOARDS_IS_MATCH (self), NULL);

  return self->data;
}

BoardsGame *
boards_match_get_game (BoardsMatch *self)
{
  g_return_val_if_fail (BOARDS_IS_MATCH (self), NULL);

  return boards_match_data_get_game (self->data);
}

BoardsMatchState
boards_match_get_state (BoardsMatch *self)
{
  g_return_val_if_fail (BOARDS_IS_MATCH (self), BOARDS_MATCH_OVER);

  return boards_match_data_get_state (self->data);
}

BoardsPlayer *
boards_match_get_player (BoardsMatch *self, BoardsSeat seat)
{
  g_return_val_if_fail (BOARDS_IS_MATCH (self), NULL);

  return self->players[seat];
}

BoardsPlayer *
boards_match_get_mover (BoardsMatch *self)
{
  g_return_val_if_fail (BOARDS_IS_MATCH (self), NULL);

  return self->mover;
}

BoardsEngine *
boards_match_get_engine (BoardsMatch *self)
{
  g_return_val_if_fail (BOARDS_IS_MATCH (self), NULL);

  return self->engine;
}

void
boards_match_resume (BoardsMatch *self)
{
  g_return_if_fail (BOARDS_IS_MATCH (self));

  if (self->running)
    return;

  self->running = TRUE;
  stop_waiting (self);
  show_unsaved (self);
  ask_for_move (self);
}

void
boards_match_pause (BoardsMatch *self)
{
  gboolean changed;

  g_return_if_fail (BOARDS_IS_MATCH (self));

  if (!self->running)
    return;

  changed = self->unsaved->len > 0 ||
            (self->clock != NULL && (boards_clock_is_running (self->clock, BOARDS_WHITE) ||
                                     boards_clock_is_running (self->clock, BOARDS_BLACK)));
  self->running = FALSE;
  stop_waiting (self);
  show_unsaved (self);

  if (changed && boards_match_get_state (self) != BOARDS_MATCH_OVER)
    save (self, NULL);
  ask_for_move (self);
}

void
boards_match_next_round (BoardsMatch *self)
{
  g_return_if_fail (BOARDS_IS_MATCH (self));
  g_return_if_fail (boards_match_get_state (self) == BOARDS_MATCH_BETWEEN_ROUNDS);

  g_array_set_size (self->undone, 0);
  boards_match_data_begin_round (self->data);
  save_and_continue (self);
}

void
boards_match_abandon (BoardsMatch *self)
{
  g_return_if_fail (BOARDS_IS_MATCH (self));

  self->running = FALSE;
  self->mover = NULL;
  g_clear_object (&self->storage);
  stop_waiting (self);

  if (self->data->clock != NULL)
    boards_clock_stop (self->data->clock);
}

void
boards_match_end_round (BoardsMatch *self, BoardsOutcome outcome)
{
  BoardsGame *game;

  g_return_if_fail (BOARDS_IS_MATCH (self));

  game = boards_match_get_game (self);

  /* The views take this as a jump, and so put back a piece that a person has moved in vain. */
  if (self->unsaved->len > 0)
    {
      g_array_set_size (self->unsaved, 0);
      boards_game_truncate (game, boards_game_get_n_plies (game));
    }

  declare (self, outcome.result, outcome.ending);
}

gboolean
boards_match_can_undo (BoardsMatch *self)
{
  guint n_plies;

  g_return_val_if_fail (BOARDS_IS_MATCH (self), FALSE);

  return find_undo_point (self, &n_plies);
}

void
boards_match_undo (BoardsMatch *self)
{
  BoardsGame *game;
  guint n_plies;

  g_return_if_fail (BOARDS_IS_MATCH (self));

  game = boards_match_get_game (self);
  if (self->refereed || (self->unsaved->len == 0 && !boards_match_can_undo (self)))
    return;

  stop_waiting (self);
  show_unsaved (self);

  if (find_undo_point (self, &n_plies))
    {
      for (guint i = boards_game_get_n_plies (game); i > n_plies; i--)
        {
          g_autoptr (BoardsPly) ply = g_list_model_get_item (G_LIST_MODEL (game), i - 1);

          g_array_append_vals (self->undone, boards_ply_get_move (ply), 1);
        }

      self->data->helped = TRUE;
      boards_game_truncate (game, n_plies);
    }

  save_and_continue (self);
}

gboolean
boards_match_can_redo (BoardsMatch *self)
{
  g_return_val_if_fail (BOARDS_IS_MATCH (self), FALSE);

  return self->undone->len > 0;
}

void
boards_match_redo (BoardsMatch *self)
{
  guint n_moves;

  g_return_if_fail (BOARDS_IS_MATCH (self));

  /* Against the Robot, a person's move comes back with the reply to it. */
  n_moves = MIN (self->undone->len, self->data->setup.level != NULL ? 2 : 1);
  if (n_moves == 0)
    return;

  stop_waiting (self);
  for (guint i = 1; i <= n_moves; i++)
    g_array_append_val (self->unsaved,
                        g_array_index (self->undone, BoardsMove, self->undone->len - i));
  g_array_set_size (self->undone, self->undone->len - n_moves);

  save_and_show (self);
}

void
boards_match_mark_helped (BoardsMatch *self)
{
  g_return_if_fail (BOARDS_IS_MATCH (self));

  if (self->data->helped)
    return;

  self->data->helped = TRUE;
  save (self, NULL);
}

BoardsSide
boards_match_get_acting_side (BoardsMatch *self)
{
  BoardsSide side;

  g_return_val_if_fail (BOARDS_IS_MATCH (self), BOARDS_WHITE);

  side = boards_game_get_final_position (boards_match_get_game (self))->turn;
  return is_person (self, side) ? side : boards_side_other (side);
}

void
boards_match_resign (BoardsMatch *self)
{
  BoardsSide winner;

  g_return_if_fail (BOARDS_IS_MATCH (self));

  winner = boards_side_other (boards_match_get_acting_side (self));
  declare (self, boards_result_win_for (winner), BOARDS_ENDING_RESIGNATION);
}

void
boards_match_offer_draw (BoardsMatch *self)
{
  BoardsSide side;

  g_return_if_fail (BOARDS_IS_MATCH (self));
  g_return_if_fail (boards_match_get_state (self) == BOARDS_MATCH_PLAYING);

  side = boards_side_other (boards_match_get_acting_side (self));
  boards_player_consider_draw_async (get_player_of_side (self, side), boards_match_get_game (self),
                                     side, self->cancellable, on_draw_considered, self);
}

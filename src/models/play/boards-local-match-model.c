/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-local-match-model.h"

#include <glib/gi18n.h>

#include "boards-choices.h"
#include "boards-match-report.h"
#include "boards-person.h"
#include "boards-robot.h"
#include "boards-settings.h"
#include "boards-wording.h"

#define HINT_SECONDS 0.5

struct _BoardsLocalMatchModel
{
  BoardsMatchModel parent_instance;

  BoardsMatch *match; /* The parent's */
  gboolean danger;
  GPtrArray *replaced; /* The rounds of the match that this one took the place of, or NULL */
  gboolean has_played; /* Whether the user has made or taken back a move here */

  /* The hint for the position in view */
  GCancellable *hint_search;
  BoardsLine hint; /* Without moves until it is known */
  guint hint_step;
};

enum
{
  PROP_CAN_UNDO = 1,
  PROP_CAN_REDO,
  PROP_PLAYING,
  PROP_BETWEEN_ROUNDS,
  PROP_CAN_CONCEDE,
  PROP_CAN_RESTORE,
  PROP_HAS_NEXT_ROBOT,
  PROP_HAS_SLOW_ROBOT,
  PROP_CAN_HURRY,
  PROP_HAS_DANGER,
  PROP_DANGER,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsLocalMatchModel, boards_local_match_model, BOARDS_TYPE_MATCH_MODEL)

static gboolean
is_playing (BoardsLocalMatchModel *self)
{
  return boards_match_get_state (self->match) == BOARDS_MATCH_PLAYING;
}

/* The other levels, and the Robots of a solved game, answer at once. */
static gboolean
has_slow_robot (BoardsLocalMatchModel *self)
{
  const BoardsSetup *setup = &boards_match_get_data (self->match)->setup;
  const BoardsGameInfo *info = boards_rules_get_info (setup->rules);

  return setup->level == &info->levels[info->n_levels - 1] &&
         !boards_rules_is_solved (setup->rules);
}

static BoardsRobot *
get_robot (BoardsLocalMatchModel *self)
{
  return BOARDS_ROBOT (boards_match_get_player (self->match, BOARDS_SECOND_SEAT));
}

static void
read_thinking_time (BoardsLocalMatchModel *self)
{
  g_autofree char *choice = g_settings_get_string (boards_settings_get (), "thinking-time");

  /* "auto" gives 0. */
  boards_robot_set_seconds (get_robot (self), g_ascii_strtod (choice, NULL));
  boards_page_model_update (self);
}

static char *
boards_local_match_model_dup_subtitle (BoardsPageModel *page)
{
  g_autofree char *round =
      BOARDS_PAGE_MODEL_CLASS (boards_local_match_model_parent_class)->dup_subtitle (page);
  g_autofree char *choice = NULL;
  g_autofree char *time = NULL;

  if (!has_slow_robot (BOARDS_LOCAL_MATCH_MODEL (page)))
    return g_steal_pointer (&round);

  choice = g_settings_get_string (boards_settings_get (), "thinking-time");
  time = boards_name_thinking_time (choice);
  /* Translators: the first %s names the Robot. The second is its thinking time, such as
   * “15 seconds” or “Up to 2 seconds”. */
  return g_strdup_printf (_ ("%s · %s a move"), round, time);
}

static void
forget_hint (BoardsLocalMatchModel *self)
{
  g_cancellable_cancel (self->hint_search);
  g_clear_object (&self->hint_search);
  self->hint.n_moves = 0;
  self->hint_step = 0;
}

static void
on_hint_found (GObject *engine, GAsyncResult *result, gpointer data)
{
  g_autofree BoardsAnalysis *analysis =
      boards_engine_think_finish (BOARDS_ENGINE (engine), result, NULL);
  BoardsLocalMatchModel *self = data;

  if (analysis == NULL || analysis->n_lines == 0)
    return;

  self->hint = analysis->lines[0];
  boards_game_model_show_hint (data, &self->hint, self->hint_step);
}

static void
set_danger (BoardsLocalMatchModel *self, gboolean danger)
{
  if (self->danger == danger)
    return;

  if (!boards_rules_has_danger (boards_page_model_get_rules (self)))
    {
      boards_page_model_speak (self, _ ("This game does not mark unsafe squares."));
      return;
    }

  self->danger = danger;
  if (danger && is_playing (self))
    boards_match_mark_helped (self->match);
  boards_board_model_say (self, danger
                                    ? _ ("The striped squares are not safe. This counts as a hint.")
                                    : _ ("The unsafe squares are no longer marked."));
}

static void
on_draw_answered (gpointer owner, BoardsAnswer answer)
{
  BoardsLocalMatchModel *self = owner;
  gboolean accepted = answer == BOARDS_ANSWER_ACCEPT;

  for (BoardsSeat seat = 0; seat < BOARDS_N_SEATS; seat++)
    boards_person_answer_draw (BOARDS_PERSON (boards_match_get_player (self->match, seat)),
                               accepted);
}

static void
on_draw_offered (BoardsLocalMatchModel *self)
{
  const BoardsGameInfo *info = boards_rules_get_info (boards_page_model_get_rules (self));
  const BoardsAlert alert = {
    .heading = _ (info->offer_texts[boards_match_get_acting_side (self->match)]),
    .decline = _ ("_Play On"),
    .accept = _ ("_Accept"),
  };

  boards_navigator_ask (boards_page_model_get_navigator (self), &alert, on_draw_answered);
}

static void
on_draw_declined (BoardsLocalMatchModel *self)
{
  boards_board_model_say (self, boards_match_model_get_data (self)->setup.level != NULL
                                    ? _ ("The Robot wants to play on.")
                                    : _ ("No draw. The game goes on."));
}

static void
boards_local_match_model_resign (BoardsMatchModel *model)
{
  boards_match_resign (BOARDS_LOCAL_MATCH_MODEL (model)->match);
}

static void
boards_local_match_model_move (BoardsGameModel *model, const BoardsMove *move)
{
  BOARDS_LOCAL_MATCH_MODEL (model)->has_played = TRUE;
  BOARDS_GAME_MODEL_CLASS (boards_local_match_model_parent_class)->move (model, move);
  boards_page_model_update (model);
}

static void
boards_local_match_model_position_changed (BoardsGameModel *model)
{
  forget_hint (BOARDS_LOCAL_MATCH_MODEL (model));
}

static void
boards_local_match_model_add_marks (BoardsGameModel *model, BoardsMarks *marks)
{
  BoardsLocalMatchModel *self = BOARDS_LOCAL_MATCH_MODEL (model);
  BoardsGame *game = boards_game_model_get_game (self);

  if (self->danger && is_playing (self) && boards_match_model_can_move (self))
    marks->squares[BOARDS_MARK_DANGER] =
        boards_rules_get_danger (boards_game_get_rules (game), boards_game_get_position (game));
}

static void
boards_local_match_model_show (BoardsPageModel *page)
{
  boards_match_resume (BOARDS_LOCAL_MATCH_MODEL (page)->match);
}

static void
boards_local_match_model_hide (BoardsPageModel *page)
{
  boards_match_pause (BOARDS_LOCAL_MATCH_MODEL (page)->match);
}

static void
boards_local_match_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BoardsLocalMatchModel *self = BOARDS_LOCAL_MATCH_MODEL (object);
  BoardsRules *rules = boards_page_model_get_rules (self);

  switch (id)
    {
    case PROP_CAN_UNDO:
      g_value_set_boolean (value, boards_match_can_undo (self->match) ||
                                      boards_local_match_model_get_replaced (self) != NULL);
      break;
    case PROP_CAN_REDO:
      g_value_set_boolean (value, boards_match_can_redo (self->match));
      break;
    case PROP_PLAYING:
      g_value_set_boolean (value, is_playing (self));
      break;
    case PROP_BETWEEN_ROUNDS:
      g_value_set_boolean (value,
                           boards_match_get_state (self->match) == BOARDS_MATCH_BETWEEN_ROUNDS);
      break;
    case PROP_CAN_CONCEDE:
      g_value_set_boolean (value, is_playing (self) && boards_rules_get_info (rules)->competitive);
      break;
    case PROP_CAN_RESTORE:
      g_value_set_boolean (value, self->replaced != NULL);
      break;
    case PROP_HAS_NEXT_ROBOT:
      g_value_set_boolean (
          value, boards_match_find_next_robot (boards_match_get_data (self->match)) != NULL);
      break;
    case PROP_HAS_SLOW_ROBOT:
      g_value_set_boolean (value, has_slow_robot (self));
      break;
    case PROP_CAN_HURRY:
      g_value_set_boolean (value, has_slow_robot (self) &&
                                      BOARDS_IS_ROBOT (boards_match_get_mover (self->match)));
      break;
    case PROP_HAS_DANGER:
      g_value_set_boolean (value, boards_rules_has_danger (rules));
      break;
    case PROP_DANGER:
      g_value_set_boolean (value, self->danger);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
boards_local_match_model_set_property (GObject *object,
                                       guint id,
                                       const GValue *value,
                                       GParamSpec *pspec)
{
  if (id == PROP_DANGER)
    set_danger (BOARDS_LOCAL_MATCH_MODEL (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_local_match_model_finalize (GObject *object)
{
  forget_hint (BOARDS_LOCAL_MATCH_MODEL (object));
  g_clear_pointer (&BOARDS_LOCAL_MATCH_MODEL (object)->replaced, g_ptr_array_unref);

  G_OBJECT_CLASS (boards_local_match_model_parent_class)->finalize (object);
}

static void
boards_local_match_model_class_init (BoardsLocalMatchModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = boards_local_match_model_get_property;
  object_class->set_property = boards_local_match_model_set_property;
  object_class->finalize = boards_local_match_model_finalize;
  BOARDS_PAGE_MODEL_CLASS (klass)->dup_subtitle = boards_local_match_model_dup_subtitle;
  BOARDS_PAGE_MODEL_CLASS (klass)->show = boards_local_match_model_show;
  BOARDS_PAGE_MODEL_CLASS (klass)->hide = boards_local_match_model_hide;
  BOARDS_GAME_MODEL_CLASS (klass)->move = boards_local_match_model_move;
  BOARDS_GAME_MODEL_CLASS (klass)->position_changed = boards_local_match_model_position_changed;
  BOARDS_GAME_MODEL_CLASS (klass)->add_marks = boards_local_match_model_add_marks;
  BOARDS_MATCH_MODEL_CLASS (klass)->resign = boards_local_match_model_resign;

  properties[PROP_CAN_UNDO] =
      g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_CAN_REDO] =
      g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_PLAYING] =
      g_param_spec_boolean ("playing", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_BETWEEN_ROUNDS] =
      g_param_spec_boolean ("between-rounds", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_CAN_CONCEDE] =
      g_param_spec_boolean ("can-concede", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_CAN_RESTORE] =
      g_param_spec_boolean ("can-restore", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_HAS_NEXT_ROBOT] =
      g_param_spec_boolean ("has-next-robot", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_HAS_SLOW_ROBOT] =
      g_param_spec_boolean ("has-slow-robot", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_CAN_HURRY] =
      g_param_spec_boolean ("can-hurry", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_HAS_DANGER] =
      g_param_spec_boolean ("has-danger", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_DANGER] =
      g_param_spec_boolean ("danger", NULL, NULL, FALSE, BOARDS_PARAM_WRITABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
boards_local_match_model_init (BoardsLocalMatchModel *self)
{
}

BoardsLocalMatchModel *
boards_local_match_model_new (BoardsNavigator *navigator, BoardsMatchData *data)
{
  BoardsLocalMatchModel *self = boards_page_model_new (BOARDS_TYPE_LOCAL_MATCH_MODEL, navigator);
  g_autoptr (BoardsMatch) match =
      boards_match_new (data, BOARDS_MATCH_STORAGE (boards_navigator_get_autosave (navigator)));

  self->match = match;
  boards_match_model_set_match (self, match);
  g_signal_connect_object (match, "draw-declined", G_CALLBACK (on_draw_declined), self,
                           G_CONNECT_SWAPPED);
  for (BoardsSeat seat = 0; data->setup.level == NULL && seat < BOARDS_N_SEATS; seat++)
    g_signal_connect_object (boards_match_get_player (match, seat), "draw-offered",
                             G_CALLBACK (on_draw_offered), self, G_CONNECT_SWAPPED);

  if (has_slow_robot (self))
    {
      g_signal_connect_object (boards_settings_get (), "changed::thinking-time",
                               G_CALLBACK (read_thinking_time), self, G_CONNECT_SWAPPED);
      g_signal_connect_object (match, "notify::mover", G_CALLBACK (boards_page_model_update), self,
                               G_CONNECT_SWAPPED);
      read_thinking_time (self);
    }
  return self;
}

void
boards_local_match_model_get_next_setup (BoardsLocalMatchModel *self, BoardsSetup *setup)
{
  *setup = boards_match_model_get_data (self)->setup;
  boards_rules_get_start (setup->rules, &setup->start);
  if (boards_rules_get_info (setup->rules)->n_rounds > 1)
    setup->side = setup->start.turn;
}

void
boards_local_match_model_offer_back (BoardsLocalMatchModel *self, GPtrArray *rounds)
{
  g_return_if_fail (BOARDS_IS_LOCAL_MATCH_MODEL (self) && rounds != NULL && self->replaced == NULL);

  self->replaced = g_ptr_array_ref (rounds);
  boards_page_model_update (self);
  boards_page_model_show_message (self, _ ("Your last game is in the History."), "game.restore");
  boards_page_model_speak (self, _ ("Ctrl+Z brings it back."));
}

GPtrArray *
boards_local_match_model_get_replaced (BoardsLocalMatchModel *self)
{
  g_return_val_if_fail (BOARDS_IS_LOCAL_MATCH_MODEL (self), NULL);

  return is_playing (self) && !self->has_played ? self->replaced : NULL;
}

void
boards_local_match_model_restore (BoardsLocalMatchModel *self)
{
  g_return_if_fail (BOARDS_IS_LOCAL_MATCH_MODEL (self) && self->replaced != NULL);

  boards_navigator_open (boards_page_model_get_navigator (self),
                         &(BoardsRoute){ BOARDS_ROUTE_RESUME, .rounds = self->replaced });
}

void
boards_local_match_model_undo (BoardsLocalMatchModel *self)
{
  BoardsGame *game = boards_game_model_get_game (self);
  guint n_plies = boards_game_get_n_plies (game);
  gboolean was_over = !is_playing (self);

  if (boards_local_match_model_get_replaced (self) != NULL)
    {
      boards_local_match_model_restore (self);
      return;
    }

  self->has_played = TRUE;
  boards_match_undo (self->match);
  boards_page_model_stop_speech (self);
  boards_page_model_speak (self, was_over && boards_game_get_n_plies (game) == n_plies
                                     ? _ ("The result was taken back. The game goes on.")
                                     : _ ("The move was taken back."));
  boards_match_model_speak_turn (self);
}

void
boards_local_match_model_redo (BoardsLocalMatchModel *self)
{
  boards_match_redo (self->match);
}

void
boards_local_match_model_hint (BoardsLocalMatchModel *self)
{
  BoardsGame *game = boards_game_model_get_game (self);
  const BoardsLimits limits = { .seconds = HINT_SECONDS, .seed = g_random_int () };

  if (!boards_match_model_can_move (self))
    {
      boards_game_model_refuse_input (BOARDS_GAME_MODEL (self));
      return;
    }

  boards_match_mark_helped (self->match);
  self->hint_step++;
  if (self->hint.n_moves > 0)
    boards_game_model_show_hint (self, &self->hint, self->hint_step);
  else if (self->hint_search == NULL)
    {
      self->hint_search = g_cancellable_new ();
      boards_engine_think_async (boards_match_get_engine (self->match),
                                 boards_game_get_history (game), boards_game_get_ply (game) + 1,
                                 &limits, self->hint_search, on_hint_found, self);
    }
}

void
boards_local_match_model_move_now (BoardsLocalMatchModel *self)
{
  g_return_if_fail (BOARDS_IS_LOCAL_MATCH_MODEL (self) && has_slow_robot (self));

  boards_robot_move_now (get_robot (self));
}

void
boards_local_match_model_offer_draw (BoardsLocalMatchModel *self)
{
  if (boards_match_model_can_move (self))
    boards_match_offer_draw (self->match);
  else
    boards_game_model_refuse_input (BOARDS_GAME_MODEL (self));
}

void
boards_local_match_model_go_on (BoardsLocalMatchModel *self)
{
  g_return_if_fail (!is_playing (self));

  if (boards_match_get_state (self->match) == BOARDS_MATCH_OVER)
    {
      boards_navigator_open (boards_page_model_get_navigator (self),
                             &(BoardsRoute){ BOARDS_ROUTE_NEW_GAME });
      return;
    }

  boards_match_next_round (self->match);
  if (self->danger)
    boards_match_mark_helped (self->match);
}

void
boards_local_match_model_play_next_robot (BoardsLocalMatchModel *self)
{
  const BoardsLevel *level;
  BoardsSetup setup;

  g_return_if_fail (BOARDS_IS_LOCAL_MATCH_MODEL (self));

  level = boards_match_find_next_robot (boards_match_get_data (self->match));
  g_return_if_fail (level != NULL);

  boards_choices_read_setup (boards_page_model_get_rules (self), &setup);
  setup.level = level;
  boards_choices_write_setup (&setup);

  boards_local_match_model_get_next_setup (self, &setup);
  setup.level = level;
  boards_navigator_open (boards_page_model_get_navigator (self),
                         &(BoardsRoute){ BOARDS_ROUTE_PLAY, .setup = &setup });
}

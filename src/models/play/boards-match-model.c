/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-match-model.h"

#include <glib/gi18n.h>

#include "boards-best-stars.h"
#include "boards-match-players.h"
#include "boards-match-report.h"
#include "boards-person.h"
#include "boards-settings.h"
#include "boards-time-warning.h"
#include "boards-turn.h"
#include "boards-wins.h"
#include "boards-wording.h"

typedef struct
{
  BoardsMatch *match;
  GSignalGroup *match_signals;
  GSignalGroup *clock_signals;
  BoardsTimeWarning time_warning;
  gboolean has_prize; /* Whether the match set a record or won a medal */
} BoardsMatchModelPrivate;

enum
{
  PROP_COMPETITIVE = 1,
  PROP_CAN_REVIEW,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (BoardsMatchModel, boards_match_model, BOARDS_TYPE_GAME_MODEL)

static BoardsMatchModelPrivate *
get_private (gpointer self)
{
  return boards_match_model_get_instance_private (BOARDS_MATCH_MODEL (self));
}

static BoardsMatchState
get_state (gpointer self)
{
  return boards_match_get_state (get_private (self)->match);
}

static BoardsProfiles *
get_profiles (gpointer self)
{
  return boards_navigator_get_profiles (boards_page_model_get_navigator (self));
}

/* Online, the coach would help with the next round. */
static gboolean
can_review (gpointer self)
{
  return boards_match_model_get_data (self)->setup.online
             ? get_state (self) == BOARDS_MATCH_OVER
             : get_state (self) != BOARDS_MATCH_PLAYING;
}

/* Returns FALSE if it has been offered before. */
static gboolean
record_help_offer (BoardsRules *rules)
{
  const char *game = boards_rules_get_info (rules)->id;
  g_auto (GStrv) offered = g_settings_get_strv (boards_settings_get_player (), "help-offered");
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) updated = NULL;

  if (g_strv_contains ((const char *const *) offered, game))
    return FALSE;

  g_strv_builder_addv (builder, (const char **) offered);
  g_strv_builder_add (builder, game);
  updated = g_strv_builder_end (builder);
  g_settings_set_strv (boards_settings_get_player (), "help-offered",
                       (const char *const *) updated);
  return TRUE;
}

static void
begin_round (BoardsMatchModel *self)
{
  const BoardsMatchData *data = boards_match_model_get_data (self);
  BoardsGame *game = boards_match_data_get_game (data);
  BoardsSide side =
      boards_setup_get_side (&data->setup, BOARDS_FIRST_SEAT, boards_match_data_get_round (data));
  gboolean has_own_seat = boards_setup_has_own_seat (&data->setup);

  g_signal_group_set_target (get_private (self)->clock_signals, data->clock);
  get_private (self)->time_warning = (BoardsTimeWarning){ 0 };
  boards_game_model_set_game (self, game,
                              has_own_seat ? side : boards_game_get_position (game)->turn);
  if (has_own_seat)
    boards_board_model_orient (BOARDS_BOARD_MODEL (self), side);
  boards_match_model_speak_turn (self);
}

static void
on_state_changed (BoardsMatchModel *self)
{
  const BoardsMatchData *data = boards_match_model_get_data (self);

  get_private (self)->has_prize = boards_best_stars_submit (data) || boards_wins_add (data);
  boards_game_model_update_report (self);
}

/* An online game goes on under another page, such as that of its tournament. */
static void
on_mover_changed (BoardsMatchModel *self)
{
  if (boards_match_model_get_data (self)->setup.online && !boards_page_model_is_shown (self) &&
      BOARDS_IS_PERSON (boards_match_get_mover (get_private (self)->match)))
    boards_navigator_show_message (boards_page_model_get_navigator (self),
                                   _ ("It is your turn in your game."));
}

static void
warn_of_low_time (BoardsMatchModel *self, BoardsClock *clock)
{
  const BoardsMatchData *data = boards_match_model_get_data (self);

  for (BoardsSide side = 0; side < BOARDS_N_SIDES; side++)
    {
      BoardsSeat seat =
          boards_setup_get_seat (&data->setup, side, boards_match_data_get_round (data));
      g_autofree char *time = NULL;

      if (!BOARDS_IS_PERSON (boards_match_get_player (get_private (self)->match, seat)) ||
          !boards_clock_is_running (clock, side) ||
          !boards_time_warning_is_due (&get_private (self)->time_warning, data->setup.time_control,
                                       side, boards_clock_get_left (clock, side)))
        continue;

      time = boards_describe_time (data->setup.rules, clock, side);
      boards_page_model_speak (self, _ ("Time is running out."));
      boards_page_model_speak (self, time);
      boards_page_model_play_sound (self, BOARDS_SOUND_LOW_TIME);
    }
}

static BoardsReport *
boards_match_model_make_report (BoardsGameModel *model)
{
  BoardsReport *report;

  if (get_state (model) == BOARDS_MATCH_PLAYING)
    return NULL;

  report = boards_match_report_new (boards_match_model_get_data (model), get_profiles (model),
                                    get_private (model)->has_prize);
  report->next_action = "game.go-on";
  if (boards_match_model_get_data (model)->setup.watched)
    report->next_label = _ ("Stop Watching");
  else
    report->next_label =
        get_state (model) == BOARDS_MATCH_OVER ? _ ("Play Again") : _ ("Next Round");
  report->challenge_action = "game.next-robot";
  report->other_action = "game.review";
  report->other_label = can_review (model) ? _ ("Find Mistakes") : NULL;
  return report;
}

static void
boards_match_model_move (BoardsGameModel *model, const BoardsMove *move)
{
  BoardsPlayer *mover = boards_match_get_mover (get_private (model)->match);

  /* While a redo is being saved nobody is asked, and its moves will reset the input. */
  if (BOARDS_IS_PERSON (mover))
    boards_person_give_move (BOARDS_PERSON (mover), move);
}

static void
boards_match_model_refuse_input (BoardsGameModel *model)
{
  boards_board_model_say (model, boards_turn_ask_to_wait (boards_match_model_get_data (model)));
}

static BoardsClock *
boards_match_model_get_clock (BoardsGameModel *model)
{
  return boards_match_model_get_data (model)->clock;
}

static BoardsStatus
boards_match_model_dup_player (BoardsGameModel *model, BoardsSide side)
{
  return boards_match_dup_player (boards_match_model_get_data (model), get_profiles (model), side);
}

static BoardsStatus
boards_match_model_dup_status (BoardsBoardModel *model)
{
  return boards_turn_dup_status (boards_match_model_get_data (model));
}

static GPtrArray *
boards_match_model_dup_records (BoardsBoardModel *model)
{
  return boards_match_data_write (boards_match_model_get_data (model));
}

static char *
boards_match_model_dup_subtitle (BoardsPageModel *page)
{
  return boards_turn_name_round (boards_match_model_get_data (page));
}

static void
boards_match_model_introduce_game (BoardsGameModel *model)
{
  g_autofree char *players = boards_turn_name_players (boards_match_model_get_data (model));
  g_autofree char *opening = boards_turn_recall_opening (boards_match_model_get_data (model));

  boards_page_model_speak (model, players);
  boards_page_model_speak (model, opening);
  boards_match_model_speak_turn (model);
}

static void
boards_match_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  switch (id)
    {
    case PROP_COMPETITIVE:
      g_value_set_boolean (
          value, boards_rules_get_info (boards_page_model_get_rules (object))->competitive);
      break;
    case PROP_CAN_REVIEW:
      g_value_set_boolean (value, can_review (object));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
boards_match_model_finalize (GObject *object)
{
  g_object_unref (get_private (object)->match_signals);
  g_object_unref (get_private (object)->clock_signals);
  g_object_unref (get_private (object)->match);

  G_OBJECT_CLASS (boards_match_model_parent_class)->finalize (object);
}

static void
boards_match_model_class_init (BoardsMatchModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  BoardsGameModelClass *game_class = BOARDS_GAME_MODEL_CLASS (klass);

  object_class->get_property = boards_match_model_get_property;
  object_class->finalize = boards_match_model_finalize;
  BOARDS_PAGE_MODEL_CLASS (klass)->dup_subtitle = boards_match_model_dup_subtitle;
  BOARDS_BOARD_MODEL_CLASS (klass)->dup_status = boards_match_model_dup_status;
  BOARDS_BOARD_MODEL_CLASS (klass)->dup_records = boards_match_model_dup_records;
  game_class->can_move = (gboolean (*) (BoardsGameModel *)) boards_match_model_can_move;
  game_class->introduce_game = boards_match_model_introduce_game;
  game_class->move = boards_match_model_move;
  game_class->refuse_input = boards_match_model_refuse_input;
  game_class->make_report = boards_match_model_make_report;
  game_class->dup_player = boards_match_model_dup_player;
  game_class->get_clock = boards_match_model_get_clock;

  properties[PROP_COMPETITIVE] =
      g_param_spec_boolean ("competitive", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_CAN_REVIEW] =
      g_param_spec_boolean ("can-review", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
boards_match_model_init (BoardsMatchModel *self)
{
  GSignalGroup *signals = g_signal_group_new (BOARDS_TYPE_MATCH);

  g_signal_group_connect_swapped (signals, "notify::game", G_CALLBACK (begin_round), self);
  g_signal_group_connect_swapped (signals, "notify::state", G_CALLBACK (on_state_changed), self);
  g_signal_group_connect_swapped (signals, "notify", G_CALLBACK (boards_page_model_update), self);
  g_signal_group_connect_swapped (signals, "notify::mover", G_CALLBACK (on_mover_changed), self);
  get_private (self)->match_signals = signals;

  signals = g_signal_group_new (BOARDS_TYPE_CLOCK);
  g_signal_group_connect_swapped (signals, "tick", G_CALLBACK (warn_of_low_time), self);
  get_private (self)->clock_signals = signals;
}

void
boards_match_model_set_match (gpointer self, BoardsMatch *match)
{
  BoardsMatchModelPrivate *priv = get_private (self);
  const BoardsSetup *setup = &boards_match_get_data (match)->setup;

  if (priv->match == NULL && !setup->watched && record_help_offer (setup->rules))
    boards_game_model_offer_help (self);
  g_signal_group_set_target (priv->match_signals, match);
  g_set_object (&priv->match, match);
  begin_round (self);
}

BoardsMatch *
boards_match_model_get_match (gpointer self)
{
  return get_private (self)->match;
}

const BoardsMatchData *
boards_match_model_get_data (gpointer self)
{
  return boards_match_get_data (get_private (self)->match);
}

gboolean
boards_match_model_can_move (gpointer self)
{
  return BOARDS_IS_PERSON (boards_match_get_mover (get_private (self)->match)) &&
         !boards_game_model_is_looking_back (self);
}

void
boards_match_model_speak_turn (gpointer self)
{
  g_autofree char *introduction = boards_turn_introduce (boards_match_model_get_data (self));

  if (get_state (self) == BOARDS_MATCH_PLAYING)
    boards_page_model_speak (self, introduction);
}

static void
on_resign_answered (gpointer self, BoardsAnswer answer)
{
  if (answer == BOARDS_ANSWER_ACCEPT)
    BOARDS_MATCH_MODEL_GET_CLASS (self)->resign (self);
}

void
boards_match_model_ask_to_resign (BoardsMatchModel *self)
{
  const BoardsSetup *setup = &boards_match_model_get_data (self)->setup;
  BoardsSide side = boards_match_get_acting_side (get_private (self)->match);
  const BoardsAlert alert = {
    .heading = _ ("Resign This Game?"),
    .body = setup->online ? _ ("Your opponent will win.")
                          : _ (boards_rules_get_info (setup->rules)->resign_texts[side]),
    .decline = _ ("_Play On"),
    .accept = _ ("_Resign"),
    .destructive = TRUE,
  };

  boards_navigator_ask (boards_page_model_get_navigator (self), &alert, on_resign_answered);
}

void
boards_match_model_review (BoardsMatchModel *self)
{
  g_autoptr (GPtrArray) rounds = boards_match_data_write (boards_match_model_get_data (self));

  boards_navigator_open (boards_page_model_get_navigator (self),
                         &(BoardsRoute){ BOARDS_ROUTE_REVIEW, .rounds = rounds });
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-endgame-model.h"

#include <glib/gi18n.h>

#include "boards-advice.h"
#include "boards-attempt-text.h"
#include "boards-endgame-play.h"
#include "boards-text.h"

struct _BoardsEndgameModel
{
  BoardsAttemptModel parent_instance;

  BoardsRules *rules;
  BoardsEngine *engine;
  const BoardsEndgame *endgame;
  BoardsGoal goal;
  BoardsEndgameStart start;
  GArray *turns;         /* Of BoardsLine: what remained of the solution at each turn so far */
  GCancellable *finding; /* While the next position is looked for */
};

enum
{
  PROP_CAN_UNDO = 1,
};

G_DEFINE_FINAL_TYPE (BoardsEndgameModel, boards_endgame_model, BOARDS_TYPE_ATTEMPT_MODEL)

static void
stop_finding (BoardsEndgameModel *self)
{
  g_cancellable_cancel (self->finding);
  g_clear_object (&self->finding);
}

static void
begin (BoardsAttemptModel *model)
{
  BoardsEndgameModel *self = BOARDS_ENDGAME_MODEL (model);
  g_autofree char *position = boards_rules_format_position (self->rules, &self->start.position);
  g_autofree char *best = boards_rules_format_move (self->rules, &self->start.position,
                                                    &self->start.best, BOARDS_NOTATION_FULL);
  const BoardsPuzzle puzzle = {
    .id = position,
    .position = position,
    .solution = best,
    .goal = self->goal,
    .task = self->goal == BOARDS_GOAL_WIN_ENDGAME ? N_ ("You can win. Play it to the end.")
                                                  : N_ ("You can draw. Do not let the Robot win."),
  };

  stop_finding (self);
  boards_attempt_model_begin (self, self->rules, &puzzle);
  boards_attempt_set_engine (boards_attempt_model_get_attempt (self), self->engine);
}

static void
on_found (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  BoardsEndgameModel *self = data;
  BoardsEndgameStart start;

  if (boards_endgame_find_finish (result, &start, &error))
    {
      self->start = start;
      begin (data);
    }
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      stop_finding (self);
      boards_page_model_update (self);
      boards_page_model_show_message (self, error->message, NULL);
    }
}

static void
boards_endgame_model_next (BoardsAttemptModel *model)
{
  BoardsEndgameModel *self = BOARDS_ENDGAME_MODEL (model);

  if (self->finding != NULL)
    return;

  self->finding = g_cancellable_new ();
  boards_endgame_find_async (self->rules, self->engine, self->endgame, self->goal, g_random_int (),
                             self->finding, on_found, self);
  boards_page_model_update (self);
}

static guint
count_turns (gpointer self)
{
  return boards_game_get_n_plies (boards_game_model_get_game (self)) / 2;
}

static gboolean
can_undo (gpointer self)
{
  return count_turns (self) > 0 &&
         !boards_attempt_is_solved (boards_attempt_model_get_attempt (self));
}

static void
boards_endgame_model_move (BoardsGameModel *model, const BoardsMove *move)
{
  GArray *turns = BOARDS_ENDGAME_MODEL (model)->turns;

  g_array_set_size (turns, count_turns (model));
  g_array_append_vals (turns,
                       boards_attempt_get_remaining (boards_attempt_model_get_attempt (model)), 1);
  BOARDS_GAME_MODEL_CLASS (boards_endgame_model_parent_class)->move (model, move);
}

/* Nothing is kept of a random position. */
static void
boards_endgame_model_solved (BoardsAttemptModel *model, guint stars)
{
}

static char *
describe_finish (BoardsEndgameModel *self)
{
  BoardsAttempt *attempt = boards_attempt_model_get_attempt (self);
  BoardsGame *game = boards_attempt_get_game (attempt);
  BoardsOutcome outcome = boards_game_get_final_outcome (game);

  if (outcome.result != BOARDS_RESULT_NONE)
    return boards_rules_describe_ending (self->rules, boards_game_get_final_position (game),
                                         outcome);

  return g_strdup (boards_game_get_n_plies (game) / 2 < BOARDS_MOVES_TO_HOLD
                       ? _ ("The Robot no longer has more pieces than you.")
                       : _ ("The Robot found no way through."));
}

static void
boards_endgame_model_complete_report (BoardsAttemptModel *model, BoardsReport *report)
{
  BoardsEndgameModel *self = BOARDS_ENDGAME_MODEL (model);

  report->possible_stars = 0;
  g_clear_pointer (&report->stars_reason, g_free);

  report->heading = g_strdup (self->goal == BOARDS_GOAL_WIN_ENDGAME ? _ ("You won the ending!")
                                                                    : _ ("You held the draw!"));
  report->ending = describe_finish (self);
  report->next_label = _ ("New Position");
  report->next_action = "endgame.next";
  report->other_label = _ ("Start Again");
  report->other_action = "endgame.again";
}

static char *
describe_slip (BoardsSlip slip, const char *move)
{
  switch (slip)
    {
    case BOARDS_SLIP_LOSES:
      /* Translators: %s is a move, such as “22-18”. */
      return g_strdup_printf (_ ("The move %s loses the game."), move);
    case BOARDS_SLIP_DRAWS:
      /* Translators: %s is a move, such as “22-18”. */
      return g_strdup_printf (_ ("The move %s lets the win slip: it only draws."), move);
    case BOARDS_SLIP_TOO_SLOW:
      /* Translators: %s is a move, such as “22-18”. */
      return g_strdup_printf (_ ("The move %s is too slow: the move limit brings a draw."), move);
    case BOARDS_SLIP_REPEATS:
      /* Translators: %s is a move, such as “22-18”. */
      return g_strdup_printf (_ ("The move %s allows a draw by repeating a position."), move);
    default:
      return g_strdup (boards_endgame_describe_missing_tables ());
    }
}

static void
boards_endgame_model_handle_wrong_move (BoardsAttemptModel *model)
{
  BoardsRules *rules = BOARDS_ENDGAME_MODEL (model)->rules;
  const BoardsLine *line = boards_attempt_get_refutation (boards_attempt_model_get_attempt (model));
  const BoardsPosition *position = boards_board_model_get_position (BOARDS_BOARD_MODEL (model));
  BoardsSlip slip = boards_endgame_explain_slip (line);
  g_autofree char *move = boards_advice_list_moves (rules, position, line, 0, 1);
  g_autofree char *reply = boards_advice_list_moves (rules, position, line, 1, 1);
  g_autofree char *verdict = describe_slip (slip, move);
  g_autoptr (GString) message = g_string_new (verdict);

  if (line->n_moves > 1)
    {
      /* Translators: %s is the other side’s move, such as “13x22”. */
      g_autofree char *sentence = g_strdup_printf (_ ("The other side then plays %s."), reply);

      boards_text_append_sentence (message, sentence);
    }

  /* Earlier repetitions may have left no move that wins. */
  if (slip == BOARDS_SLIP_REPEATS || slip == BOARDS_SLIP_TOO_SLOW)
    boards_text_append_sentence (message, _ ("Try another move, or start again."));
  else if (slip != BOARDS_SLIP_NO_TABLES)
    boards_text_append_sentence (message, _ ("Try another move."));

  g_signal_emit_by_name (model, "jumped");
  boards_attempt_model_draw_refutation (model);
  boards_board_model_say (model, message->str);
}

static char *
boards_endgame_model_describe_counter (BoardsGameModel *model, double *fraction)
{
  BoardsEndgameModel *self = BOARDS_ENDGAME_MODEL (model);
  BoardsAttempt *attempt = boards_attempt_model_get_attempt (model);
  guint n_moves = boards_attempt_count_moves (attempt);

  if (self->goal == BOARDS_GOAL_WIN_ENDGAME)
    return boards_rules_describe_counter (
        self->rules, boards_game_get_position (boards_attempt_get_game (attempt)), fraction);

  *fraction = (double) n_moves / BOARDS_MOVES_TO_HOLD;
  /* Translators: The first %u is how many moves the player has made in a puzzle or a lesson. The
   * second is how many it takes. */
  return g_strdup_printf (_ ("Moves: %u of %u"), n_moves, BOARDS_MOVES_TO_HOLD);
}

static const char *
name_slip (BoardsSlip slip)
{
  if (slip == BOARDS_SLIP_NO_TABLES)
    return _ ("Your last try could not be judged");
  return slip == BOARDS_SLIP_LOSES ? _ ("Your last try would lose")
                                   : _ ("Your last try would only draw");
}

static BoardsStatus
boards_endgame_model_dup_status (BoardsBoardModel *model)
{
  BoardsAttempt *attempt = boards_attempt_model_get_attempt (model);
  BoardsStatus status =
      BOARDS_BOARD_MODEL_CLASS (boards_endgame_model_parent_class)->dup_status (model);

  if (boards_game_model_is_looking_back (model))
    return status;

  if (boards_attempt_get_last_try (attempt) == BOARDS_TRY_WRONG)
    {
      g_free (status.heading);
      g_free (status.detail);
      status.heading = g_strdup (
          name_slip (boards_endgame_explain_slip (boards_attempt_get_refutation (attempt))));
      status.detail = g_strdup (_ ("Try another move."));
    }
  else if (boards_attempt_count_moves (attempt) > 0)
    {
      g_free (status.detail);
      status.detail = boards_attempt_describe_last_try (attempt);
    }

  return status;
}

static void
boards_endgame_model_introduce_game (BoardsGameModel *model)
{
  double fraction;
  g_autofree char *counter = boards_endgame_model_describe_counter (model, &fraction);

  BOARDS_GAME_MODEL_CLASS (boards_endgame_model_parent_class)->introduce_game (model);
  boards_page_model_speak (model, counter);
}

static char *
boards_endgame_model_dup_title (BoardsPageModel *page)
{
  return g_strdup (_ (BOARDS_ENDGAME_MODEL (page)->endgame->name));
}

static char *
boards_endgame_model_dup_subtitle (BoardsPageModel *page)
{
  BoardsEndgameModel *self = BOARDS_ENDGAME_MODEL (page);

  if (self->finding != NULL)
    return g_strdup (_ ("Finding a position…"));
  return g_strdup (self->goal == BOARDS_GOAL_WIN_ENDGAME ? _ ("Play to Win") : _ ("Hold the Draw"));
}

static void
boards_endgame_model_hide (BoardsPageModel *page)
{
  stop_finding (BOARDS_ENDGAME_MODEL (page));
  BOARDS_PAGE_MODEL_CLASS (boards_endgame_model_parent_class)->hide (page);
  boards_page_model_update (page);
}

static void
boards_endgame_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_CAN_UNDO)
    g_value_set_boolean (value, can_undo (object));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_endgame_model_finalize (GObject *object)
{
  stop_finding (BOARDS_ENDGAME_MODEL (object));
  g_object_unref (BOARDS_ENDGAME_MODEL (object)->engine);
  g_array_unref (BOARDS_ENDGAME_MODEL (object)->turns);

  G_OBJECT_CLASS (boards_endgame_model_parent_class)->finalize (object);
}

static void
boards_endgame_model_class_init (BoardsEndgameModelClass *klass)
{
  BoardsPageModelClass *page_class = BOARDS_PAGE_MODEL_CLASS (klass);
  BoardsAttemptModelClass *attempt_class = BOARDS_ATTEMPT_MODEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = boards_endgame_model_get_property;
  G_OBJECT_CLASS (klass)->finalize = boards_endgame_model_finalize;
  page_class->dup_title = boards_endgame_model_dup_title;
  page_class->dup_subtitle = boards_endgame_model_dup_subtitle;
  page_class->hide = boards_endgame_model_hide;
  BOARDS_BOARD_MODEL_CLASS (klass)->dup_status = boards_endgame_model_dup_status;
  BOARDS_GAME_MODEL_CLASS (klass)->move = boards_endgame_model_move;
  BOARDS_GAME_MODEL_CLASS (klass)->introduce_game = boards_endgame_model_introduce_game;
  BOARDS_GAME_MODEL_CLASS (klass)->describe_counter = boards_endgame_model_describe_counter;
  attempt_class->start_again = begin;
  attempt_class->next = boards_endgame_model_next;
  attempt_class->solved = boards_endgame_model_solved;
  attempt_class->complete_report = boards_endgame_model_complete_report;
  attempt_class->handle_wrong_move = boards_endgame_model_handle_wrong_move;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_CAN_UNDO,
      g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, BOARDS_PARAM_READABLE));
}

static void
boards_endgame_model_init (BoardsEndgameModel *self)
{
  self->turns = g_array_new (FALSE, FALSE, sizeof (BoardsLine));
}

BoardsEndgameModel *
boards_endgame_model_new (BoardsNavigator *navigator,
                          BoardsRules *rules,
                          BoardsEngine *engine,
                          const BoardsEndgame *endgame,
                          BoardsGoal goal,
                          const BoardsEndgameStart *start)
{
  BoardsEndgameModel *self;

  g_return_val_if_fail (BOARDS_IS_ENGINE (engine) && boards_goal_is_endgame (goal), NULL);

  self = boards_page_model_new (BOARDS_TYPE_ENDGAME_MODEL, navigator);
  self->rules = rules;
  self->engine = g_object_ref (engine);
  self->endgame = endgame;
  self->goal = goal;
  self->start = *start;
  begin (BOARDS_ATTEMPT_MODEL (self));
  return self;
}

void
boards_endgame_model_undo (BoardsEndgameModel *self)
{
  g_return_if_fail (BOARDS_IS_ENDGAME_MODEL (self) && can_undo (self));

  boards_attempt_take_back (boards_attempt_model_get_attempt (self),
                            &g_array_index (self->turns, BoardsLine, count_turns (self) - 1));
  boards_page_model_update (self);
  boards_page_model_stop_speech (self);
  boards_page_model_speak (self, _ ("The move was taken back."));
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-attempt-model.h"

#include <glib/gi18n.h>

#include "boards-advice.h"
#include "boards-art-names.h"
#include "boards-attempt-text.h"
#include "boards-hint.h"
#include "boards-text.h"

typedef struct
{
  BoardsAttempt *attempt;
  char *id;
  GHashTable *hints; /* How many were taken, by the id of the puzzle */
} BoardsAttemptModelPrivate;

enum
{
  PROP_STARS = 1,
  PROP_UNSOLVED,
  PROP_SOLVED,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint narrate_signal;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (BoardsAttemptModel,
                                     boards_attempt_model,
                                     BOARDS_TYPE_GAME_MODEL)

static BoardsAttemptModelPrivate *
get_private (gpointer self)
{
  return boards_attempt_model_get_instance_private (BOARDS_ATTEMPT_MODEL (self));
}

static const char *
name_turn (gpointer self)
{
  const BoardsParsedPuzzle *puzzle = boards_attempt_get_puzzle (get_private (self)->attempt);

  return _ (boards_rules_get_info (puzzle->rules)->turn_texts[puzzle->start.turn]);
}

static void
boards_attempt_model_introduce_game (BoardsGameModel *model)
{
  g_autofree char *task = boards_attempt_describe_task (get_private (model)->attempt);

  boards_page_model_speak (model, name_turn (model));
  boards_page_model_speak (model, task);
}

static void
boards_attempt_model_handle_wrong_move (BoardsAttemptModel *self)
{
  const BoardsLine *refutation = boards_attempt_get_refutation (get_private (self)->attempt);
  const BoardsPosition *position = boards_board_model_get_position (BOARDS_BOARD_MODEL (self));
  BoardsRules *rules = boards_page_model_get_rules (self);
  g_autofree char *move = boards_advice_list_moves (rules, position, refutation, 0, 1);
  g_autofree char *reason = boards_advice_warn (rules, position, refutation);
  g_autoptr (GString) message = g_string_new (NULL);

  /* Translators: %s is a wrong move in a puzzle, such as “22-18”. */
  g_string_printf (message, _ ("%s is not the solution."), move);
  boards_text_append_sentence (message, reason);
  boards_text_append_sentence (message, _ ("Try another move."));

  g_signal_emit_by_name (self, "jumped");
  boards_attempt_model_draw_refutation (self);
  boards_board_model_say (self, message->str);
}

static void
on_judged (BoardsAttemptModel *self, BoardsAttempt *attempt)
{
  g_autofree char *feedback = boards_attempt_describe_last_try (attempt);

  if (boards_attempt_get_last_try (attempt) == BOARDS_TRY_WRONG)
    {
      BOARDS_ATTEMPT_MODEL_GET_CLASS (self)->handle_wrong_move (self);
      boards_page_model_play_sound (self, BOARDS_SOUND_REFUSE);
    }
  else if (boards_attempt_is_solved (attempt))
    {
      BOARDS_ATTEMPT_MODEL_GET_CLASS (self)->solved (self, boards_attempt_get_stars (attempt));
      boards_game_model_update_report (self);
    }
  else
    boards_page_model_speak (self, feedback);

  boards_page_model_update (self);
  if (feedback != NULL)
    g_signal_emit (self, narrate_signal, 0);
}

static gboolean
boards_attempt_model_can_move (BoardsGameModel *model)
{
  BoardsAttempt *attempt = get_private (model)->attempt;

  return !boards_attempt_is_solved (attempt) && !boards_attempt_is_showing (attempt) &&
         !boards_game_model_is_looking_back (model);
}

static void
boards_attempt_model_move (BoardsGameModel *model, const BoardsMove *move)
{
  boards_attempt_try (get_private (model)->attempt, move);
}

static void
boards_attempt_model_refuse_input (BoardsGameModel *model)
{
  boards_attempt_stop_showing (get_private (model)->attempt);
}

static void
boards_attempt_model_position_changed (BoardsGameModel *model)
{
  boards_attempt_cancel (get_private (model)->attempt);
}

static char *
boards_attempt_model_describe_counter (BoardsGameModel *model, double *fraction)
{
  return boards_attempt_describe_count (get_private (model)->attempt, fraction);
}

static BoardsReport *
boards_attempt_model_make_report (BoardsGameModel *model)
{
  BoardsAttempt *attempt = get_private (model)->attempt;
  GListModel *plies = G_LIST_MODEL (boards_attempt_get_game (attempt));
  g_autoptr (BoardsPly) last = NULL;
  BoardsReport *report;

  if (!boards_attempt_is_solved (attempt))
    return NULL;

  last = g_list_model_get_item (plies, g_list_model_get_n_items (plies) - 1);
  report = g_new (BoardsReport, 1);
  *report = (BoardsReport){
    .art = g_strdup ("faces/robot-happy"),
    .last_move = boards_ply_describe (last),
    .happy = TRUE,
    .stars = boards_attempt_get_stars (attempt),
    .possible_stars = BOARDS_PUZZLE_STARS,
    .stars_reason = boards_attempt_describe_lost_stars (attempt),
  };
  BOARDS_ATTEMPT_MODEL_GET_CLASS (model)->complete_report (BOARDS_ATTEMPT_MODEL (model), report);
  return report;
}

static BoardsStatus
boards_attempt_model_dup_status (BoardsBoardModel *model)
{
  BoardsAttempt *attempt = get_private (model)->attempt;
  const BoardsParsedPuzzle *puzzle = boards_attempt_get_puzzle (attempt);
  g_autofree char *art = boards_art_name_side (puzzle->rules, puzzle->start.turn);
  g_autofree char *task = boards_attempt_describe_task (attempt);

  if (boards_game_model_is_looking_back (model))
    return boards_status_make (art, _ ("An earlier position"),
                               _ ("Choose any square to return to the game."));

  return boards_status_make (art, task,
                             boards_attempt_count_moves (attempt) > 0 ? _ ("Good move! Keep going.")
                                                                      : name_turn (model));
}

static void
boards_attempt_model_hide (BoardsPageModel *page)
{
  boards_attempt_cancel (get_private (page)->attempt);
  boards_attempt_stop_showing (get_private (page)->attempt);
}

static void
boards_attempt_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BoardsAttempt *attempt = get_private (object)->attempt;

  if (id == PROP_STARS)
    g_value_set_uint (value, boards_attempt_get_stars (attempt));
  else if (id == PROP_UNSOLVED)
    g_value_set_boolean (value, !boards_attempt_is_solved (attempt));
  else if (id == PROP_SOLVED)
    g_value_set_boolean (value, boards_attempt_is_solved (attempt));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_attempt_model_finalize (GObject *object)
{
  BoardsAttemptModelPrivate *priv = get_private (object);

  g_clear_object (&priv->attempt);
  g_free (priv->id);
  g_hash_table_unref (priv->hints);

  G_OBJECT_CLASS (boards_attempt_model_parent_class)->finalize (object);
}

static void
boards_attempt_model_class_init (BoardsAttemptModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  BoardsGameModelClass *game_class = BOARDS_GAME_MODEL_CLASS (klass);

  object_class->get_property = boards_attempt_model_get_property;
  object_class->finalize = boards_attempt_model_finalize;
  BOARDS_PAGE_MODEL_CLASS (klass)->hide = boards_attempt_model_hide;
  BOARDS_BOARD_MODEL_CLASS (klass)->dup_status = boards_attempt_model_dup_status;
  game_class->introduce_game = boards_attempt_model_introduce_game;
  game_class->can_move = boards_attempt_model_can_move;
  game_class->move = boards_attempt_model_move;
  game_class->refuse_input = boards_attempt_model_refuse_input;
  game_class->position_changed = boards_attempt_model_position_changed;
  game_class->describe_counter = boards_attempt_model_describe_counter;
  game_class->make_report = boards_attempt_model_make_report;
  klass->handle_wrong_move = boards_attempt_model_handle_wrong_move;

  properties[PROP_STARS] =
      g_param_spec_uint ("stars", NULL, NULL, 0, G_MAXUINT, 0, BOARDS_PARAM_READABLE);
  properties[PROP_UNSOLVED] =
      g_param_spec_boolean ("unsolved", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_SOLVED] =
      g_param_spec_boolean ("solved", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  narrate_signal = g_signal_new ("narrate", BOARDS_TYPE_ATTEMPT_MODEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
boards_attempt_model_init (BoardsAttemptModel *self)
{
  get_private (self)->hints = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

void
boards_attempt_model_begin (gpointer self, BoardsRules *rules, const BoardsPuzzle *puzzle)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BoardsAttempt) attempt = boards_attempt_new (rules, puzzle, &error);

  g_assert_no_error (error);

  if (puzzle->shown)
    boards_attempt_show_example (attempt);
  boards_attempt_model_begin_attempt (self, attempt, puzzle->id);
}

void
boards_attempt_model_begin_attempt (gpointer self, BoardsAttempt *attempt, const char *id)
{
  BoardsAttemptModelPrivate *priv = get_private (self);
  BoardsSide side;

  g_free (priv->id);
  priv->id = g_strdup (id);
  g_set_object (&priv->attempt, attempt);
  g_signal_connect_object (attempt, "judged", G_CALLBACK (on_judged), self, G_CONNECT_SWAPPED);
  boards_attempt_set_hints (attempt,
                            GPOINTER_TO_UINT (g_hash_table_lookup (priv->hints, priv->id)));

  side = boards_attempt_get_puzzle (attempt)->start.turn;
  boards_game_model_set_game (self, boards_attempt_get_game (attempt), side);
  boards_board_model_orient (self, side);
  boards_page_model_request_focus (self);
  boards_page_model_introduce (self, TRUE);
  g_signal_emit (self, narrate_signal, 0);
}

BoardsAttempt *
boards_attempt_model_get_attempt (gpointer self)
{
  return get_private (self)->attempt;
}

void
boards_attempt_model_draw_refutation (gpointer self)
{
  const BoardsLine *refutation = boards_attempt_get_refutation (get_private (self)->attempt);
  BoardsMarks marks = { 0 };

  boards_marks_add_arrow (&marks, &refutation->moves[0].path, BOARDS_ARROW_REFUSED);
  if (refutation->n_moves > 1)
    boards_marks_add_arrow (&marks, &refutation->moves[1].path, BOARDS_ARROW_ALTERNATIVE);
  boards_game_model_set_marks (self, &marks);
}

/* Where the other side stands still, there is nothing to tell but the move. */
static void
show_solo_hint (BoardsAttemptModel *self)
{
  BoardsAttempt *attempt = get_private (self)->attempt;
  BoardsMarks marks;
  g_autofree char *text = boards_hint_name_move (
      boards_attempt_get_game (attempt), &boards_attempt_get_remaining (attempt)->moves[0], &marks);

  boards_attempt_take_hint (attempt, 1);
  boards_game_model_set_marks (self, &marks);
  boards_board_model_say (self, text);
}

void
boards_attempt_model_hint (BoardsAttemptModel *self)
{
  BoardsAttemptModelPrivate *priv;
  BoardsGoal goal;

  g_return_if_fail (BOARDS_IS_ATTEMPT_MODEL (self));
  g_return_if_fail (!boards_attempt_is_solved (get_private (self)->attempt));

  priv = get_private (self);
  goal = boards_attempt_get_puzzle (priv->attempt)->goal;
  boards_attempt_stop_showing (priv->attempt);
  boards_game_model_stop_looking_back (BOARDS_GAME_MODEL (self));

  if (boards_goal_is_solo (goal) || goal == BOARDS_GOAL_EVERY_MOVE)
    show_solo_hint (self);
  else
    boards_game_model_show_hint (self, boards_attempt_get_remaining (priv->attempt),
                                 boards_attempt_take_hint (priv->attempt, BOARDS_HINT_STEPS));

  g_hash_table_insert (priv->hints, g_strdup (priv->id),
                       GUINT_TO_POINTER (boards_attempt_get_hints (priv->attempt)));
  g_signal_emit (self, narrate_signal, 0);
}

void
boards_attempt_model_start_again (BoardsAttemptModel *self)
{
  g_return_if_fail (BOARDS_IS_ATTEMPT_MODEL (self));

  BOARDS_ATTEMPT_MODEL_GET_CLASS (self)->start_again (self);
}

void
boards_attempt_model_refuse_undo (BoardsAttemptModel *self)
{
  g_return_if_fail (BOARDS_IS_ATTEMPT_MODEL (self));

  boards_page_model_show_message (self, _ ("A move cannot be undone here."), NULL);
}

void
boards_attempt_model_next (BoardsAttemptModel *self)
{
  g_return_if_fail (BOARDS_IS_ATTEMPT_MODEL (self));

  BOARDS_ATTEMPT_MODEL_GET_CLASS (self)->next (self);
}

void
boards_report_offer_analysis (BoardsReport *report)
{
  /* Translators: a button, after a puzzle has been solved. */
  report->challenge_label = g_strdup (_ ("Open in Analysis"));
  report->challenge_art = g_strdup ("goals/search");
  report->challenge_action = "puzzle.analyse";
}

void
boards_attempt_model_analyse (BoardsAttemptModel *self)
{
  g_autoptr (GPtrArray) rounds = NULL;
  BoardsRoute route = { BOARDS_ROUTE_ANALYSIS };

  g_return_if_fail (BOARDS_IS_ATTEMPT_MODEL (self));
  g_return_if_fail (boards_attempt_is_solved (get_private (self)->attempt));

  route.rounds = rounds = boards_record_array_new ();
  g_ptr_array_add (rounds,
                   boards_record_copy (boards_game_get_record (boards_game_model_get_game (self))));
  route.flipped = boards_board_model_get_flipped (BOARDS_BOARD_MODEL (self));
  boards_navigator_open (boards_page_model_get_navigator (self), &route);
}

void
boards_attempt_model_note_refusal (BoardsAttemptModel *self, const BoardsPath *path)
{
  g_return_if_fail (BOARDS_IS_ATTEMPT_MODEL (self) && path != NULL);

  boards_attempt_note_refusal (get_private (self)->attempt, path);
  boards_page_model_update (self);
  g_signal_emit (self, narrate_signal, 0);
}

char *
boards_attempt_model_dup_narration (BoardsAttemptModel *self)
{
  g_autofree char *message = NULL;
  g_autofree char *task = NULL;
  g_autofree char *detail = NULL;
  g_autofree char *feedback = NULL;
  const BoardsReport *report;
  BoardsAttempt *attempt;
  GString *text;

  g_return_val_if_fail (BOARDS_IS_ATTEMPT_MODEL (self), NULL);

  g_object_get (self, "report", &report, "message", &message, "status-heading", &task,
                "status-detail", &detail, NULL);
  attempt = get_private (self)->attempt;
  feedback = boards_attempt_describe_last_try (attempt);
  text = g_string_new (NULL);

  if (report != NULL)
    {
      boards_text_append_sentence (text, report->heading);
      boards_text_append_sentence (text, report->stars_reason);
    }
  else if (message != NULL)
    boards_text_append_sentence (text, message);
  else if (boards_attempt_is_showing (attempt))
    boards_text_append_sentence (text, feedback);
  else
    {
      if (boards_attempt_get_last_try (attempt) <= BOARDS_TRY_EXAMPLE)
        boards_text_append_sentence (text, task);
      boards_text_append_sentence (text, detail);
    }

  return g_string_free (text, FALSE);
}

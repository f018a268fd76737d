/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-move-input.h"

#include <glib/gi18n.h>

#include "boards-keys.h"
#include "boards-narration.h"
#include "boards-reading.h"
#include "boards-settings.h"
#include "boards-sound.h"
#include "boards-speech.h"

struct _BoardsMoveInput
{
  GObject parent_instance;

  BoardsPlayableBoard *playable;
  BoardsBoard *board;
  BoardsSelection selection;
  gboolean enabled;
  gboolean picks_up;
  gboolean hides_moves;

  BoardsPath last_path;
  BoardsMarks extra_marks;
  BoardsMarks message_marks; /* What the latest message points at */

  /* A move that was made, and is not on the board yet */
  gboolean awaiting;
  BoardsMove awaited;
  guint steps_shown;
  GPtrArray *early_input; /* Of GVariant: a chosen square or a typed move */
  guint early_source;
};

enum
{
  MOVE,
  MESSAGE,
  REFUSED,
  BLOCKED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (BoardsMoveInput, boards_move_input, G_TYPE_OBJECT)

static void
add_marks (BoardsMarks *marks, const BoardsMarks *more)
{
  for (BoardsMark mark = 0; mark < BOARDS_N_MARKS; mark++)
    marks->squares[mark] |= more->squares[mark];
  for (guint i = 0; i < more->n_arrows; i++)
    boards_marks_add_arrow (marks, &more->arrows[i].path, more->arrows[i].kind);
}

static void
update_marks (BoardsMoveInput *self)
{
  const BoardsSelection *selection = &self->selection;
  const BoardsMoveList *choices = &selection->choices;
  BoardsSquare selected = boards_selection_get_square (selection);
  BoardsMarks marks = self->extra_marks;

  if (selection->rules == NULL)
    return;

  add_marks (&marks, &self->message_marks);
  boards_marks_add_path (&marks, &self->last_path, BOARDS_MARK_LAST_MOVE);

  if (selected != BOARDS_NO_SQUARE)
    {
      marks.squares[BOARDS_MARK_SELECTED] |= boards_square_bit (selected);
      marks.squares[BOARDS_MARK_TARGET] |= boards_selection_get_targets (selection, FALSE);
      marks.squares[BOARDS_MARK_CAPTURE] |= boards_selection_get_targets (selection, TRUE);
      marks.squares[BOARDS_MARK_JUMPED] |= boards_selection_get_jumped (selection);
    }
  else if (self->enabled && choices->length > 0 && choices->moves[0].n_captured > 0 &&
           boards_rules_get_info (selection->rules)->compulsory_captures)
    marks.squares[BOARDS_MARK_MUST_CAPTURE] |= boards_move_list_get_origins (choices);

  if (self->hides_moves)
    marks.squares[BOARDS_MARK_TARGET] = marks.squares[BOARDS_MARK_CAPTURE] =
        marks.squares[BOARDS_MARK_MUST_CAPTURE] = 0;

  boards_board_set_unseen_marks (self->board,
                                 g_settings_get_boolean (boards_settings_get (), "show-legal-moves")
                                     ? 0
                                     : 1u << BOARDS_MARK_TARGET | 1u << BOARDS_MARK_CAPTURE);
  boards_board_set_marks (self->board, &marks);
}

/* Part of the way through a capture, the piece stands where it last landed. */
static void
show_selection (BoardsMoveInput *self)
{
  const BoardsPath *path = &self->selection.path;
  BoardsPosition shown = self->selection.position;

  if (path->length > 1)
    {
      BoardsPiece piece = shown.squares[boards_path_first (path)];

      shown.squares[boards_path_first (path)] = BOARDS_NO_PIECE;
      shown.squares[boards_path_last (path)] = piece;
    }

  boards_board_set_position (self->board, self->selection.rules, &shown);
  update_marks (self);
}

static void
speak (BoardsMoveInput *self, const char *text)
{
  boards_speak (GTK_WIDGET (self->playable), text);
}

/* Says something, and draws the moves that it is about. */
static void
show_message (BoardsMoveInput *self, const char *sentence, const BoardsMoveList *moves)
{
  self->message_marks = (BoardsMarks){ 0 };
  for (guint i = 0; moves != NULL && i < moves->length; i++)
    {
      if (moves->moves[i].n_captured > 0)
        boards_marks_add_arrow (&self->message_marks, &moves->moves[i].path, BOARDS_ARROW_MOVE);
      else
        self->message_marks.squares[BOARDS_MARK_POINTED] |=
            boards_square_bit (boards_path_last (&moves->moves[i].path));
    }

  speak (self, sentence);
  g_signal_emit (self, signals[MESSAGE], 0, sentence);
}

static void
refuse (BoardsMoveInput *self, const BoardsPath *attempt, const BoardsRefusal *refusal)
{
  show_message (self, refusal->sentence, &refusal->required);
  if (refusal->required.length > 0 && refusal->required.moves[0].n_captured > 0)
    boards_speak_moves (self->playable, &self->selection, &refusal->required);

  boards_sound_play (BOARDS_SOUND_REFUSE);
  show_selection (self);
  g_signal_emit (self, signals[REFUSED], 0, attempt);
}

static void
submit (BoardsMoveInput *self, const BoardsMove *move, guint steps_shown)
{
  self->awaiting = TRUE;
  self->awaited = *move;
  self->steps_shown = steps_shown;
  show_message (self, NULL, NULL);
  g_signal_emit (self, signals[MOVE], 0, &self->awaited);
}

static BoardsStep
take_step (BoardsMoveInput *self, BoardsSquare square, gboolean dragged)
{
  BoardsPath attempt = self->selection.path;
  guint steps_before = MAX (attempt.length, 1) - 1;
  BoardsRefusal refusal;
  BoardsStep step = boards_selection_step (&self->selection, square, &refusal);

  switch (step)
    {
    case BOARDS_STEP_COMPLETE:
      submit (self, &self->selection.choices.moves[0],
              dragged && self->selection.path.length > attempt.length ? BOARDS_MAX_PATH
                                                                      : steps_before);
      return step;
    case BOARDS_STEP_REFUSED:
      attempt.length = self->selection.path.length;
      boards_path_append (&attempt, square);
      refuse (self, &attempt, &refusal);
      return step;
    case BOARDS_STEP_AMBIGUOUS:
      show_message (self, _ ("More than one capture ends there. Choose your way, jump by jump."),
                    &self->selection.choices);
      boards_speak_moves (self->playable, &self->selection, &self->selection.choices);
      break;
    case BOARDS_STEP_PUT_BACK:
      show_message (self, NULL, NULL);
      speak (self, _ ("Put back."));
      break;
    default:
      show_message (self, NULL, NULL);
      boards_speak_selection (self->playable, &self->selection);
    }

  show_selection (self);
  return step;
}

static gboolean
is_early (BoardsMoveInput *self)
{
  return self->awaiting || self->early_source != 0;
}

/* Whether the player may move. In an exercise, the answer to "blocked" can let them. */
static gboolean
check_enabled (BoardsMoveInput *self)
{
  if (self->enabled)
    return TRUE;

  g_signal_emit (self, signals[BLOCKED], 0);
  return self->picks_up && self->enabled;
}

static void
on_choose (BoardsMoveInput *self, guint square)
{
  if (is_early (self))
    g_ptr_array_add (self->early_input, g_variant_ref_sink (g_variant_new_uint32 (square)));
  else if (check_enabled (self))
    {
      if (self->picks_up)
        boards_selection_pick_up_for (&self->selection, square);
      take_step (self, square, FALSE);
    }
}

static gboolean take_text (BoardsMoveInput *self, const char *text);

static void
take_early_input (gpointer data)
{
  BoardsMoveInput *self = data;
  g_autoptr (GPtrArray) input = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);

  self->early_source = 0;
  while (self->early_input->len > 0)
    g_ptr_array_add (input, g_ptr_array_steal_index (self->early_input, 0));

  for (guint i = 0; i < input->len; i++)
    {
      if (g_variant_is_of_type (input->pdata[i], G_VARIANT_TYPE_STRING))
        take_text (self, g_variant_get_string (input->pdata[i], NULL));
      else
        on_choose (self, g_variant_get_uint32 (input->pdata[i]));
    }
}

static gboolean
on_lift (BoardsMoveInput *self, guint square)
{
  BoardsMoveList moves;

  if (self->awaiting || !(self->picks_up ? check_enabled (self) : self->enabled))
    return FALSE;
  if (square == boards_selection_get_square (&self->selection))
    return TRUE;

  /* A drag that cannot begin ends as a click, which says why. */
  boards_rules_list_moves (self->selection.rules, &self->selection.position, &moves);
  if (!boards_square_set_has (boards_move_list_get_origins (&moves), square))
    return FALSE;

  boards_selection_clear (&self->selection);
  return take_step (self, square, FALSE) == BOARDS_STEP_PICKED_UP;
}

static void
on_drop (BoardsMoveInput *self, guint from, guint to)
{
  BoardsPath attempt = self->selection.path;
  BoardsMoveList fitting;

  if (self->awaiting)
    return;

  if (to == from || to == BOARDS_NO_SQUARE ||
      from != boards_selection_get_square (&self->selection) || !boards_path_append (&attempt, to))
    {
      show_selection (self);
      return;
    }

  /* A click on another piece picks it up, but dropping a piece on it is an attempt to move there.
   */
  boards_rules_find_moves (self->selection.rules, &self->selection.position, &attempt, &fitting);
  if (fitting.length == 0 && to != boards_path_first (&attempt) &&
      self->selection.position.squares[to] != BOARDS_NO_PIECE)
    {
      BoardsRefusal refusal;

      boards_rules_explain (self->selection.rules, &self->selection.position, &attempt, &refusal);
      refuse (self, &attempt, &refusal);
    }
  else
    take_step (self, to, TRUE);
}

static gboolean
on_cancel (BoardsMoveInput *self)
{
  if (self->awaiting || self->selection.path.length == 0)
    return FALSE;

  boards_selection_clear (&self->selection);
  show_message (self, NULL, NULL);
  speak (self, _ ("Put back."));
  show_selection (self);

  return TRUE;
}

/* Letter keys */

static void
cycle_forwards (gpointer data)
{
  BoardsMoveInput *self = data;

  boards_cycle_cursor (self->playable, &self->selection, FALSE);
}

static void
cycle_backwards (gpointer data)
{
  BoardsMoveInput *self = data;

  boards_cycle_cursor (self->playable, &self->selection, TRUE);
}

static void
list_moves (gpointer data)
{
  BoardsMoveInput *self = data;

  boards_speak_choices (self->playable, &self->selection);
}

static const BoardsKey keys[] = {
  { "n", cycle_forwards },
  { "<Shift>n", cycle_backwards },
  { "m", list_moves },
};

static void
boards_move_input_finalize (GObject *object)
{
  BoardsMoveInput *self = BOARDS_MOVE_INPUT (object);

  g_clear_handle_id (&self->early_source, g_source_remove);
  g_ptr_array_unref (self->early_input);
  g_object_unref (self->playable);

  G_OBJECT_CLASS (boards_move_input_parent_class)->finalize (object);
}

static void
boards_move_input_class_init (BoardsMoveInputClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_move_input_finalize;

  signals[MOVE] = g_signal_new ("move", BOARDS_TYPE_MOVE_INPUT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[MESSAGE] = g_signal_new ("message", BOARDS_TYPE_MOVE_INPUT, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[REFUSED] = g_signal_new ("refused", BOARDS_TYPE_MOVE_INPUT, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[BLOCKED] = g_signal_new ("blocked", BOARDS_TYPE_MOVE_INPUT, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
boards_move_input_init (BoardsMoveInput *self)
{
  self->enabled = TRUE;
  self->early_input = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);
}

BoardsMoveInput *
boards_move_input_new (BoardsPlayableBoard *playable)
{
  BoardsMoveInput *self = g_object_new (BOARDS_TYPE_MOVE_INPUT, NULL);

  self->playable = g_object_ref (playable);
  self->board = boards_playable_board_get_board (playable);

  g_signal_connect_object (playable, "choose", G_CALLBACK (on_choose), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (playable, "lift", G_CALLBACK (on_lift), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (playable, "drop", G_CALLBACK (on_drop), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (playable, "cancel", G_CALLBACK (on_cancel), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (boards_settings_get (), "changed::show-legal-moves",
                           G_CALLBACK (update_marks), self, G_CONNECT_SWAPPED);
  boards_keys_add (GTK_WIDGET (playable), keys, G_N_ELEMENTS (keys), G_OBJECT (self));

  return self;
}

static void
begin_turn (BoardsMoveInput *self,
            BoardsRules *rules,
            const BoardsPosition *position,
            const BoardsMove *last_move)
{
  self->last_path = last_move != NULL ? last_move->path : (BoardsPath){ 0 };
  self->message_marks = (BoardsMarks){ 0 };
  self->awaiting = FALSE;
  boards_selection_init (&self->selection, rules, position);

  /* Later, when our owner has said whose turn it is, but before any newer input */
  if (self->early_input->len > 0 && self->early_source == 0)
    {
      self->early_source = g_idle_add_once (take_early_input, self);
      g_source_set_priority (g_main_context_find_source_by_id (NULL, self->early_source),
                             G_PRIORITY_HIGH);
    }
}

void
boards_move_input_set_position (BoardsMoveInput *self,
                                BoardsRules *rules,
                                const BoardsPosition *position,
                                const BoardsMove *last_move)
{
  g_return_if_fail (BOARDS_IS_MOVE_INPUT (self));

  begin_turn (self, rules, position, last_move);
  show_selection (self);
  boards_playable_board_release_focus (self->playable);
}

void
boards_move_input_play_to (BoardsMoveInput *self,
                           const BoardsMove *move,
                           const BoardsPosition *after)
{
  gboolean by_hand = self->awaiting && boards_move_equal (move, &self->awaited);

  boards_board_play (self->board, &self->selection.position, move, by_hand ? self->steps_shown : 0);
  begin_turn (self, self->selection.rules, after, move);
  update_marks (self);
  boards_playable_board_release_focus (self->playable);
}

void
boards_move_input_play (BoardsMoveInput *self, const BoardsMove *move)
{
  BoardsPosition after = self->selection.position;

  boards_rules_apply (self->selection.rules, &after, move);
  boards_move_input_play_to (self, move, &after);
}

void
boards_move_input_set_enabled (BoardsMoveInput *self, gboolean enabled)
{
  g_return_if_fail (BOARDS_IS_MOVE_INPUT (self));

  if (self->enabled == !!enabled)
    return;

  self->enabled = !!enabled;
  if (!self->awaiting && self->selection.path.length > 0)
    {
      boards_selection_clear (&self->selection);
      show_selection (self);
    }
  else
    update_marks (self);
}

void
boards_move_input_set_extra_marks (BoardsMoveInput *self, const BoardsMarks *marks)
{
  g_return_if_fail (BOARDS_IS_MOVE_INPUT (self));

  self->extra_marks = marks != NULL ? *marks : (BoardsMarks){ 0 };
  update_marks (self);
}

void
boards_move_input_pick_up_by_itself (BoardsMoveInput *self)
{
  g_return_if_fail (BOARDS_IS_MOVE_INPUT (self));

  self->picks_up = TRUE;
}

void
boards_move_input_hide_moves (BoardsMoveInput *self, gboolean hide)
{
  g_return_if_fail (BOARDS_IS_MOVE_INPUT (self));

  self->hides_moves = hide;
  update_marks (self);
}

static gboolean
take_text (BoardsMoveInput *self, const char *text)
{
  BoardsRules *rules = self->selection.rules;
  const BoardsPosition *position = &self->selection.position;
  g_autoptr (GError) error = NULL;
  BoardsRefusal refusal = { 0 };
  BoardsMove move;
  BoardsPath path;

  if (is_early (self))
    {
      g_ptr_array_add (self->early_input, g_variant_ref_sink (g_variant_new_string (text)));
      return TRUE;
    }

  if (!check_enabled (self))
    return FALSE;

  boards_selection_clear (&self->selection);

  if (boards_rules_parse_move (rules, position, text, &move, &error))
    {
      show_selection (self);
      boards_playable_board_set_cursor (self->playable, boards_path_last (&move.path));
      submit (self, &move, 0);
      return TRUE;
    }

  if (boards_rules_parse_path (rules, position, text, &path, NULL))
    {
      boards_rules_find_moves (rules, position, &path, &refusal.required);
      if (refusal.required.length == 0)
        {
          boards_rules_explain (rules, position, &path, &refusal);
          boards_playable_board_set_cursor (self->playable, boards_path_first (&path));
          refuse (self, &path, &refusal);
          return FALSE;
        }
    }

  show_message (self, error->message, &refusal.required);
  boards_sound_play (BOARDS_SOUND_REFUSE);
  show_selection (self);

  return FALSE;
}

gboolean
boards_move_input_type_next (BoardsMoveInput *self, const char *text)
{
  g_return_val_if_fail (BOARDS_IS_MOVE_INPUT (self) && text != NULL, FALSE);

  return *text == '\0' || *text == '?' ? boards_move_input_type (self, text)
                                       : take_text (self, text);
}

gboolean
boards_move_input_type (BoardsMoveInput *self, const char *text)
{
  BoardsSquare square;
  gboolean accepted = TRUE;

  g_return_val_if_fail (BOARDS_IS_MOVE_INPUT (self) && text != NULL, FALSE);

  /* First, since the move may end the game and send the focus on from the board. No square has it
   * until the move is shown, or a screen reader would read one that has nothing to do with it. */
  boards_playable_board_hold_focus (self->playable);

  square = boards_find_asked_square (self->selection.rules, &self->selection.position, text);
  if (square != BOARDS_NO_SQUARE)
    boards_playable_board_set_cursor (self->playable, square);
  else if (*text == '?')
    {
      show_message (self, _ ("The board has no square of that name."), NULL);
      accepted = FALSE;
    }
  else if (*text != '\0')
    accepted = take_text (self, text);

  if (!self->awaiting)
    boards_playable_board_release_focus (self->playable);
  return accepted;
}

void
boards_move_input_point_at_side (BoardsMoveInput *self, BoardsSide side)
{
  BoardsPosition position = self->selection.position;
  BoardsMoveList moves;

  position.turn = side;
  boards_rules_list_moves (self->selection.rules, &position, &moves);
  if (moves.length > 0)
    boards_playable_board_set_cursor (self->playable,
                                      boards_path_first (&moves.moves[moves.length / 2].path));
}

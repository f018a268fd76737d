/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-puzzle-model.h"

#include <glib/gi18n.h>

#include "boards-advice.h"
#include "boards-art-names.h"
#include "boards-attempt.h"
#include "boards-puzzle-stars.h"
#include "boards-text.h"

struct _BoardsPuzzleModel
{
  BoardsGameModel parent_instance;

  BoardsRules *rules;
  guint index;
  BoardsAttempt *attempt;
  GCancellable *cancellable; /* While a move is being checked */
  guint hint_step;
};

enum
{
  PROP_STARS = 1,
  PROP_UNSOLVED,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsPuzzleModel, boards_puzzle_model, BOARDS_TYPE_GAME_MODEL)

static BoardsSide
get_side (BoardsPuzzleModel *self)
{
  return boards_game_get_history (boards_attempt_get_game (self->attempt))->turn;
}

static gboolean
is_last (BoardsPuzzleModel *self)
{
  return self->index + 1 == boards_rules_get_info (self->rules)->n_puzzles;
}

static void
stop_checking (BoardsPuzzleModel *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
}

static void
introduce (BoardsGameModel *model)
{
  BoardsPuzzleModel *self = BOARDS_PUZZLE_MODEL (model);
  g_autofree char *task = boards_attempt_describe_task (self->attempt);

  boards_page_model_speak (self,
                           _ (boards_rules_get_info (self->rules)->turn_texts[get_side (self)]));
  boards_page_model_speak (self, task);
}

static void
begin (BoardsPuzzleModel *self, guint index)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BoardsAttempt) attempt = boards_attempt_new (
      self->rules, &boards_rules_get_info (self->rules)->puzzles[index], &error);

  /* The puzzles are constant data, and a test plays them all. */
  g_assert_no_error (error);

  self->index = index;
  g_set_object (&self->attempt, attempt);
  boards_game_model_set_game (self, boards_attempt_get_game (attempt), get_side (self));
  boards_board_model_orient (BOARDS_BOARD_MODEL (self), get_side (self));
  boards_page_model_request_focus (self);
  boards_page_model_introduce (self, TRUE);
}

static void
take_back (BoardsPuzzleModel *self, const BoardsLine *refutation)
{
  const BoardsPosition *position = boards_board_model_get_position (BOARDS_BOARD_MODEL (self));
  g_autofree char *move = boards_advice_list_moves (self->rules, position, refutation, 0, 1);
  g_autofree char *reason = boards_advice_warn (self->rules, position, refutation);
  g_autoptr (GString) message = g_string_new (NULL);
  BoardsMarks marks = { 0 };

  /* Translators: %s is a wrong move in a puzzle, such as “22-18”. */
  g_string_printf (message, _ ("%s is not the solution."), move);
  boards_text_append_sentence (message, reason);
  boards_text_append_sentence (message, _ ("Try another move."));
  boards_marks_add_arrow (&marks, &refutation->moves[0].path, BOARDS_ARROW_REFUSED);
  if (refutation->n_moves > 1)
    boards_marks_add_arrow (&marks, &refutation->moves[1].path, BOARDS_ARROW_ALTERNATIVE);

  g_signal_emit_by_name (self, "jumped");
  boards_game_model_set_marks (self, &marks);
  boards_board_model_say (self, message->str);
  boards_page_model_play_sound (self, BOARDS_SOUND_REFUSE);
}

static void
on_checked (GObject *attempt, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  BoardsPuzzleModel *self = data;
  BoardsLine refutation;
  gboolean right =
      boards_attempt_try_finish (BOARDS_ATTEMPT (attempt), result, &refutation, &error);

  if (error != NULL)
    return;

  g_clear_object (&self->cancellable);
  if (!right)
    take_back (self, &refutation);
  else if (!boards_attempt_is_solved (self->attempt))
    boards_page_model_speak (self, _ ("Good move! Keep going."));
  else
    {
      boards_puzzle_stars_submit (self->rules, self->index,
                                  boards_attempt_get_stars (self->attempt));
      boards_game_model_update_report (self);
    }
}

static gboolean
boards_puzzle_model_can_move (BoardsGameModel *model)
{
  return !boards_attempt_is_solved (BOARDS_PUZZLE_MODEL (model)->attempt) &&
         !boards_game_model_is_looking_back (model);
}

static void
boards_puzzle_model_move (BoardsGameModel *model, const BoardsMove *move)
{
  BoardsPuzzleModel *self = BOARDS_PUZZLE_MODEL (model);

  stop_checking (self);
  self->cancellable = g_cancellable_new ();
  boards_attempt_try_async (self->attempt, move, self->cancellable, on_checked, self);
}

static void
boards_puzzle_model_position_changed (BoardsGameModel *model)
{
  stop_checking (BOARDS_PUZZLE_MODEL (model));
  BOARDS_PUZZLE_MODEL (model)->hint_step = 0;
}

static BoardsReport *
boards_puzzle_model_make_report (BoardsGameModel *model)
{
  BoardsPuzzleModel *self = BOARDS_PUZZLE_MODEL (model);
  GListModel *plies = G_LIST_MODEL (boards_game_model_get_game (self));
  guint stars = boards_attempt_get_stars (self->attempt);
  g_autoptr (BoardsPly) last = NULL;
  BoardsReport *report;

  if (!boards_attempt_is_solved (self->attempt))
    return NULL;

  last = g_list_model_get_item (plies, g_list_model_get_n_items (plies) - 1);
  report = g_new (BoardsReport, 1);
  *report = (BoardsReport){
    .art = g_strdup ("faces/robot-happy"),
    .last_move = boards_ply_describe (last),
    .heading = g_strdup (_ ("Puzzle solved!")),
    .happy = TRUE,
    .stars = stars,
    .possible_stars = BOARDS_PUZZLE_STARS,
    .next_label = is_last (self) ? _ ("Puzzles") : _ ("Next Puzzle"),
    .next_action = "puzzle.next",
    .other_label = _ ("Start Again"),
    .other_action = "puzzle.again",
  };
  if (stars < BOARDS_PUZZLE_STARS)
    report->stars_reason =
        g_strdup (_ ("For three stars, solve it with no hint and no wrong move."));
  return report;
}

static BoardsStatus
boards_puzzle_model_dup_status (BoardsBoardModel *model)
{
  BoardsPuzzleModel *self = BOARDS_PUZZLE_MODEL (model);
  g_autofree char *art = boards_art_name_side (self->rules, get_side (self));
  g_autofree char *task = boards_attempt_describe_task (self->attempt);

  if (boards_game_model_is_looking_back (self))
    return boards_status_make (art, _ ("An earlier position"),
                               _ ("Choose any square to return to the game."));
  if (boards_game_get_ply (boards_game_model_get_game (self)) > 0)
    return boards_status_make (art, task, _ ("Good move! Keep going."));
  return boards_status_make (art, task,
                             _ (boards_rules_get_info (self->rules)->turn_texts[get_side (self)]));
}

static char *
boards_puzzle_model_dup_title (BoardsPageModel *page)
{
  return boards_name_puzzle (BOARDS_PUZZLE_MODEL (page)->index);
}

static char *
boards_puzzle_model_dup_subtitle (BoardsPageModel *page)
{
  BoardsPuzzleModel *self = BOARDS_PUZZLE_MODEL (page);

  return g_strdup (
      boards_name_grade (boards_rules_get_info (self->rules)->puzzles[self->index].grade));
}

static void
boards_puzzle_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BoardsAttempt *attempt = BOARDS_PUZZLE_MODEL (object)->attempt;

  if (id == PROP_STARS)
    g_value_set_uint (value, boards_attempt_get_stars (attempt));
  else if (id == PROP_UNSOLVED)
    g_value_set_boolean (value, !boards_attempt_is_solved (attempt));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_puzzle_model_finalize (GObject *object)
{
  stop_checking (BOARDS_PUZZLE_MODEL (object));
  g_object_unref (BOARDS_PUZZLE_MODEL (object)->attempt);

  G_OBJECT_CLASS (boards_puzzle_model_parent_class)->finalize (object);
}

static void
boards_puzzle_model_class_init (BoardsPuzzleModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  BoardsPageModelClass *page_class = BOARDS_PAGE_MODEL_CLASS (klass);
  BoardsGameModelClass *game_class = BOARDS_GAME_MODEL_CLASS (klass);

  object_class->get_property = boards_puzzle_model_get_property;
  object_class->finalize = boards_puzzle_model_finalize;
  page_class->dup_title = boards_puzzle_model_dup_title;
  page_class->dup_subtitle = boards_puzzle_model_dup_subtitle;
  BOARDS_BOARD_MODEL_CLASS (klass)->dup_status = boards_puzzle_model_dup_status;
  game_class->introduce_game = introduce;
  game_class->can_move = boards_puzzle_model_can_move;
  game_class->move = boards_puzzle_model_move;
  game_class->position_changed = boards_puzzle_model_position_changed;
  game_class->make_report = boards_puzzle_model_make_report;

  properties[PROP_STARS] =
      g_param_spec_uint ("stars", NULL, NULL, 0, G_MAXUINT, 0, BOARDS_PARAM_READABLE);
  properties[PROP_UNSOLVED] =
      g_param_spec_boolean ("unsolved", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
boards_puzzle_model_init (BoardsPuzzleModel *self)
{
}

BoardsPuzzleModel *
boards_puzzle_model_new (BoardsNavigator *navigator, BoardsRules *rules, guint index)
{
  BoardsPuzzleModel *self;

  g_return_val_if_fail (index < boards_rules_get_info (rules)->n_puzzles, NULL);

  self = boards_page_model_new (BOARDS_TYPE_PUZZLE_MODEL, navigator);
  self->rules = rules;
  begin (self, index);
  return self;
}

void
boards_puzzle_model_hint (BoardsPuzzleModel *self)
{
  boards_game_model_stop_looking_back (BOARDS_GAME_MODEL (self));
  boards_game_model_show_hint (self, boards_attempt_take_hint (self->attempt), ++self->hint_step);
}

void
boards_puzzle_model_start_again (BoardsPuzzleModel *self)
{
  begin (self, self->index);
}

void
boards_puzzle_model_next (BoardsPuzzleModel *self)
{
  if (is_last (self))
    boards_navigator_remove (boards_page_model_get_navigator (self), self);
  else
    begin (self, self->index + 1);
}

char *
boards_name_puzzle (guint index)
{
  /* Translators: %u is the number of a puzzle. */
  return g_strdup_printf (_ ("Puzzle %u"), index + 1);
}

const char *
boards_name_grade (guint grade)
{
  static const char *const names[BOARDS_PUZZLE_MAX_GRADE] = {
    NC_ ("puzzle", "Very Easy"), NC_ ("puzzle", "Easy"),      NC_ ("puzzle", "Medium"),
    NC_ ("puzzle", "Hard"),      NC_ ("puzzle", "Very Hard"),
  };

  return g_dpgettext2 (NULL, "puzzle", names[CLAMP (grade, 1, BOARDS_PUZZLE_MAX_GRADE) - 1]);
}

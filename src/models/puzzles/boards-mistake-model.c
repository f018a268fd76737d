/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-mistake-model.h"

#include <glib/gi18n.h>

#include "boards-mistakes.h"

struct _BoardsMistakeModel
{
  BoardsAttemptModel parent_instance;

  BoardsRules *rules;
  GPtrArray *puzzles; /* As they were when the page opened */
  guint index;
};

G_DEFINE_FINAL_TYPE (BoardsMistakeModel, boards_mistake_model, BOARDS_TYPE_ATTEMPT_MODEL)

static const BoardsPuzzle *
get_puzzle (gpointer self)
{
  return BOARDS_MISTAKE_MODEL (self)->puzzles->pdata[BOARDS_MISTAKE_MODEL (self)->index];
}

static gboolean
is_last (BoardsMistakeModel *self)
{
  return self->index + 1 == self->puzzles->len;
}

static void
begin (BoardsAttemptModel *model)
{
  boards_attempt_model_begin (model, BOARDS_MISTAKE_MODEL (model)->rules, get_puzzle (model));
}

static void
boards_mistake_model_next (BoardsAttemptModel *model)
{
  BoardsMistakeModel *self = BOARDS_MISTAKE_MODEL (model);

  if (is_last (self))
    {
      boards_navigator_remove (boards_page_model_get_navigator (self), self);
      return;
    }

  self->index++;
  begin (model);
}

static void
boards_mistake_model_solved (BoardsAttemptModel *model, guint stars)
{
  boards_mistakes_remove (get_puzzle (model)->id);
}

static void
boards_mistake_model_complete_report (BoardsAttemptModel *model, BoardsReport *report)
{
  /* No stars are kept for these. */
  report->possible_stars = 0;
  g_clear_pointer (&report->stars_reason, g_free);

  report->heading = g_strdup (_ ("Puzzle solved!"));
  report->next_label = is_last (BOARDS_MISTAKE_MODEL (model)) ? _ ("Puzzles") : _ ("Next Puzzle");
  report->next_action = "puzzle.next";
  boards_report_offer_analysis (report);
}

static void
boards_mistake_model_add_marks (BoardsGameModel *model, BoardsMarks *marks)
{
  BoardsAttempt *attempt = boards_attempt_model_get_attempt (model);

  if (!boards_attempt_is_solved (attempt))
    boards_marks_add_arrow (marks, &boards_attempt_get_puzzle (attempt)->mistake.path,
                            BOARDS_ARROW_REFUSED);
}

static char *
describe_mistake (gpointer self)
{
  const BoardsParsedPuzzle *puzzle =
      boards_attempt_get_puzzle (boards_attempt_model_get_attempt (self));
  g_autofree char *move = boards_rules_format_move (puzzle->rules, &puzzle->start, &puzzle->mistake,
                                                    BOARDS_NOTATION_DISPLAY);

  /* Translators: %s is a move, such as “22-18”. */
  return g_strdup_printf (_ ("In your game you played %s."), move);
}

static void
boards_mistake_model_introduce_game (BoardsGameModel *model)
{
  g_autofree char *mistake = describe_mistake (model);

  BOARDS_GAME_MODEL_CLASS (boards_mistake_model_parent_class)->introduce_game (model);
  boards_page_model_speak (model, mistake);
}

static BoardsStatus
boards_mistake_model_dup_status (BoardsBoardModel *model)
{
  BoardsStatus status =
      BOARDS_BOARD_MODEL_CLASS (boards_mistake_model_parent_class)->dup_status (model);

  g_free (status.detail);
  status.detail = describe_mistake (model);
  return status;
}

static char *
boards_mistake_model_dup_title (BoardsPageModel *page)
{
  return g_strdup (_ ("Your Mistakes"));
}

static char *
boards_mistake_model_dup_subtitle (BoardsPageModel *page)
{
  BoardsMistakeModel *self = BOARDS_MISTAKE_MODEL (page);

  /* Translators: The first %u is the number of a puzzle, and the second how many there are. */
  return g_strdup_printf (_ ("Puzzle %u of %u"), self->index + 1, self->puzzles->len);
}

static void
boards_mistake_model_finalize (GObject *object)
{
  g_ptr_array_unref (BOARDS_MISTAKE_MODEL (object)->puzzles);

  G_OBJECT_CLASS (boards_mistake_model_parent_class)->finalize (object);
}

static void
boards_mistake_model_class_init (BoardsMistakeModelClass *klass)
{
  BoardsPageModelClass *page_class = BOARDS_PAGE_MODEL_CLASS (klass);
  BoardsGameModelClass *game_class = BOARDS_GAME_MODEL_CLASS (klass);
  BoardsAttemptModelClass *attempt_class = BOARDS_ATTEMPT_MODEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = boards_mistake_model_finalize;
  page_class->dup_title = boards_mistake_model_dup_title;
  page_class->dup_subtitle = boards_mistake_model_dup_subtitle;
  BOARDS_BOARD_MODEL_CLASS (klass)->dup_status = boards_mistake_model_dup_status;
  game_class->introduce_game = boards_mistake_model_introduce_game;
  game_class->add_marks = boards_mistake_model_add_marks;
  attempt_class->start_again = begin;
  attempt_class->next = boards_mistake_model_next;
  attempt_class->solved = boards_mistake_model_solved;
  attempt_class->complete_report = boards_mistake_model_complete_report;
}

static void
boards_mistake_model_init (BoardsMistakeModel *self)
{
}

BoardsMistakeModel *
boards_mistake_model_new (BoardsNavigator *navigator, BoardsRules *rules)
{
  g_autoptr (GPtrArray) puzzles = boards_mistakes_list (rules);
  BoardsMistakeModel *self;

  if (puzzles->len == 0)
    return NULL;

  self = boards_page_model_new (BOARDS_TYPE_MISTAKE_MODEL, navigator);
  self->rules = rules;
  self->puzzles = g_steal_pointer (&puzzles);
  begin (BOARDS_ATTEMPT_MODEL (self));
  return self;
}

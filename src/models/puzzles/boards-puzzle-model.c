/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-puzzle-model.h"

#include <glib/gi18n.h>

#include "boards-puzzle-stars.h"

struct _BoardsPuzzleModel
{
  BoardsAttemptModel parent_instance;

  BoardsRules *rules;
  guint index;
};

G_DEFINE_FINAL_TYPE (BoardsPuzzleModel, boards_puzzle_model, BOARDS_TYPE_ATTEMPT_MODEL)

static gboolean
is_last (BoardsPuzzleModel *self)
{
  return self->index + 1 == boards_rules_get_info (self->rules)->n_puzzles;
}

static void
begin (BoardsPuzzleModel *self, guint index)
{
  BoardsPuzzle puzzle = boards_rules_get_info (self->rules)->get_puzzle (index);

  self->index = index;
  boards_attempt_model_begin (self, self->rules, &puzzle);
}

static void
boards_puzzle_model_start_again (BoardsAttemptModel *model)
{
  begin (BOARDS_PUZZLE_MODEL (model), BOARDS_PUZZLE_MODEL (model)->index);
}

static void
boards_puzzle_model_next (BoardsAttemptModel *model)
{
  BoardsPuzzleModel *self = BOARDS_PUZZLE_MODEL (model);

  if (is_last (self))
    boards_navigator_remove (boards_page_model_get_navigator (self), self);
  else
    begin (self, self->index + 1);
}

static void
boards_puzzle_model_solved (BoardsAttemptModel *model, guint stars)
{
  BoardsPuzzleModel *self = BOARDS_PUZZLE_MODEL (model);

  boards_puzzle_stars_submit (self->rules, self->index, stars);
}

static void
boards_puzzle_model_complete_report (BoardsAttemptModel *model, BoardsReport *report)
{
  report->heading = g_strdup (_ ("Puzzle solved!"));
  report->next_label = is_last (BOARDS_PUZZLE_MODEL (model)) ? _ ("Puzzles") : _ ("Next Puzzle");
  report->next_action = "puzzle.next";
  report->other_label = _ ("Start Again");
  report->other_action = "puzzle.again";
  boards_report_offer_analysis (report);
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

  return g_strdup (boards_name_grade (
      self->rules, boards_rules_get_info (self->rules)->get_puzzle (self->index).grade));
}

static void
boards_puzzle_model_class_init (BoardsPuzzleModelClass *klass)
{
  BoardsPageModelClass *page_class = BOARDS_PAGE_MODEL_CLASS (klass);
  BoardsAttemptModelClass *attempt_class = BOARDS_ATTEMPT_MODEL_CLASS (klass);

  page_class->dup_title = boards_puzzle_model_dup_title;
  page_class->dup_subtitle = boards_puzzle_model_dup_subtitle;
  attempt_class->start_again = boards_puzzle_model_start_again;
  attempt_class->next = boards_puzzle_model_next;
  attempt_class->solved = boards_puzzle_model_solved;
  attempt_class->complete_report = boards_puzzle_model_complete_report;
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

char *
boards_name_puzzle (guint index)
{
  /* Translators: %u is the number of a puzzle. */
  return g_strdup_printf (_ ("Puzzle %u"), index + 1);
}

const char *
boards_name_grade (BoardsRules *rules, guint grade)
{
  g_return_val_if_fail (grade >= 1 && grade <= BOARDS_PUZZLE_MAX_GRADE, NULL);

  return g_dpgettext2 (NULL, "puzzle", boards_rules_get_info (rules)->grade_names[grade - 1]);
}

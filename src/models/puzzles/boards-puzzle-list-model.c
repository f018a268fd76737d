/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-puzzle-list-model.h"

#include <glib/gi18n.h>

#include "boards-mistake-model.h"
#include "boards-mistakes.h"
#include "boards-puzzle-model.h"
#include "boards-puzzle-stars.h"
#include "boards-settings.h"
#include "boards-wording.h"

#define SHORT_LIST 40

struct _BoardsPuzzleListModel
{
  BoardsPageModel parent_instance;

  BoardsRules *rules;
  guint toggled_grades; /* A bit for each grade that is not as it was at first */
};

enum
{
  PROP_MISTAKES = 1,
};

G_DEFINE_FINAL_TYPE (BoardsPuzzleListModel, boards_puzzle_list_model, BOARDS_TYPE_PAGE_MODEL)

static char *
boards_puzzle_list_model_dup_title (BoardsPageModel *page)
{
  return g_strdup (_ ("Puzzles"));
}

static char *
boards_puzzle_list_model_dup_subtitle (BoardsPageModel *page)
{
  BoardsRules *rules = BOARDS_PUZZLE_LIST_MODEL (page)->rules;
  BoardsPuzzleTally total = boards_puzzle_stars_add_up (rules, BOARDS_EVERY_GRADE);
  g_autofree char *stars = boards_stars_describe (total.stars, total.possible);

  return g_strjoin (" · ", _ (boards_rules_get_info (rules)->name), stars, NULL);
}

static BoardsRules *
boards_puzzle_list_model_get_rules (BoardsPageModel *page)
{
  return BOARDS_PUZZLE_LIST_MODEL (page)->rules;
}

static char *
describe_mistakes (BoardsPuzzleListModel *self)
{
  g_autoptr (GPtrArray) mistakes = boards_mistakes_list (self->rules);

  if (mistakes->len == 0)
    return NULL;

  return g_strdup_printf (ngettext ("%u position from your games to try again",
                                    "%u positions from your games to try again", mistakes->len),
                          mistakes->len);
}

static void
boards_puzzle_list_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_MISTAKES)
    g_value_take_string (value, describe_mistakes (BOARDS_PUZZLE_LIST_MODEL (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_puzzle_list_model_class_init (BoardsPuzzleListModelClass *klass)
{
  BoardsPageModelClass *page_class = BOARDS_PAGE_MODEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = boards_puzzle_list_model_get_property;
  page_class->dup_title = boards_puzzle_list_model_dup_title;
  page_class->dup_subtitle = boards_puzzle_list_model_dup_subtitle;
  page_class->get_rules = boards_puzzle_list_model_get_rules;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_MISTAKES,
      g_param_spec_string ("mistakes", NULL, NULL, NULL, BOARDS_PARAM_READABLE));
}

static void
boards_puzzle_list_model_init (BoardsPuzzleListModel *self)
{
}

BoardsPuzzleListModel *
boards_puzzle_list_model_new (BoardsNavigator *navigator, BoardsRules *rules)
{
  BoardsPuzzleListModel *self = boards_page_model_new (BOARDS_TYPE_PUZZLE_LIST_MODEL, navigator);

  self->rules = rules;
  g_signal_connect_object (boards_settings_get_player (), "changed::" BOARDS_PUZZLE_STARS_KEY,
                           G_CALLBACK (boards_page_model_update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (boards_settings_get_player (), "changed::" BOARDS_MISTAKES_KEY,
                           G_CALLBACK (boards_page_model_update), self, G_CONNECT_SWAPPED);
  return self;
}

guint
boards_puzzle_list_model_get_reached_grade (BoardsPuzzleListModel *self)
{
  const BoardsGameInfo *info = boards_rules_get_info (self->rules);
  guint index = boards_page_model_get_cursor (self);

  while (index + 1 < info->n_puzzles && boards_puzzle_stars_get (self->rules, index) > 0)
    index++;
  return info->puzzles[index].grade;
}

gboolean
boards_puzzle_list_model_is_expanded (BoardsPuzzleListModel *self, guint grade)
{
  gboolean at_first = boards_rules_get_info (self->rules)->n_puzzles <= SHORT_LIST ||
                      grade == boards_puzzle_list_model_get_reached_grade (self);

  return (self->toggled_grades & 1u << grade) != 0 ? !at_first : at_first;
}

void
boards_puzzle_list_model_set_expanded (BoardsPuzzleListModel *self, guint grade, gboolean expanded)
{
  if (expanded != boards_puzzle_list_model_is_expanded (self, grade))
    self->toggled_grades ^= 1u << grade;
}

char *
boards_puzzle_list_model_name_grade (BoardsPuzzleListModel *self, guint grade)
{
  const BoardsPuzzle *first = boards_rules_get_info (self->rules)->puzzles;
  char *task = NULL;

  while (first->grade < grade)
    first++;

  /* In a solved game, the grade of a winning line is the number of moves to find. */
  if (first->goal == BOARDS_GOAL_LINE)
    task = boards_rules_describe_task (self->rules, grade);

  return task != NULL ? task : g_strdup (boards_name_grade (self->rules, grade));
}

void
boards_puzzle_list_model_open (BoardsPuzzleListModel *self, guint index)
{
  BoardsNavigator *navigator = boards_page_model_get_navigator (self);
  g_autoptr (BoardsPuzzleModel) puzzle = NULL;

  if (index >= boards_rules_get_info (self->rules)->n_puzzles)
    return;

  boards_page_model_set_cursor (self, index);
  self->toggled_grades = 0;
  puzzle = boards_puzzle_model_new (navigator, self->rules, index);
  boards_navigator_push (navigator, puzzle, NULL);
}

void
boards_puzzle_list_model_open_mistakes (BoardsPuzzleListModel *self)
{
  BoardsNavigator *navigator = boards_page_model_get_navigator (self);
  g_autoptr (BoardsMistakeModel) page = boards_mistake_model_new (navigator, self->rules);

  if (page != NULL)
    boards_navigator_push (navigator, page, NULL);
}

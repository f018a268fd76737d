/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-puzzle-list-model.h"

#include <glib/gi18n.h>
#include <string.h>

#include "boards-mistake-model.h"
#include "boards-mistakes.h"
#include "boards-printable.h"
#include "boards-puzzle-exercise.h"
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
  guint turned_pages[BOARDS_PUZZLE_MAX_GRADE]; /* From 1, or 0 for the page that shows at first */
  gboolean choosing;
  GHashTable *chosen; /* A set of indices */
};

enum
{
  PROP_MISTAKES = 1,
  PROP_CHOOSING,
  PROP_CHOSEN,
};

static void printable_init (BoardsPrintableInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (BoardsPuzzleListModel,
                               boards_puzzle_list_model,
                               BOARDS_TYPE_PAGE_MODEL,
                               G_IMPLEMENT_INTERFACE (BOARDS_TYPE_PRINTABLE, printable_init))

static void
set_choosing (BoardsPuzzleListModel *self, gboolean choosing)
{
  self->choosing = choosing;
  if (!choosing)
    g_hash_table_remove_all (self->chosen);
  boards_page_model_update (self);
}

static char *
describe_chosen (BoardsPuzzleListModel *self)
{
  guint count = g_hash_table_size (self->chosen);

  if (count == 0)
    return g_strdup (_ ("Choose the puzzles for a worksheet or for homework."));

  return g_strdup_printf (ngettext ("%u puzzle is chosen.", "%u puzzles are chosen.", count),
                          count);
}

/* Returns FALSE, and asks for some, if no puzzle is chosen. */
static gboolean
check_chosen (BoardsPuzzleListModel *self)
{
  g_autofree char *advice = NULL;

  if (g_hash_table_size (self->chosen) > 0)
    return TRUE;

  advice = describe_chosen (self);
  set_choosing (self, TRUE);
  boards_page_model_speak (self, advice);
  return FALSE;
}

static BoardsPrintSource *
boards_puzzle_list_model_dup_source (BoardsPrintable *printable)
{
  BoardsPuzzleListModel *self = BOARDS_PUZZLE_LIST_MODEL (printable);
  BoardsPrintSource *source;

  if (!check_chosen (self))
    return NULL;

  source = boards_print_source_new ();
  for (guint i = 0; i < boards_rules_get_info (self->rules)->n_puzzles; i++)
    if (boards_puzzle_list_model_is_chosen (self, i))
      g_ptr_array_add (source->exercises, boards_exercise_new_for_puzzle (self->rules, i));
  return source;
}

static void
printable_init (BoardsPrintableInterface *iface)
{
  iface->dup_source = boards_puzzle_list_model_dup_source;
}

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
  BoardsPuzzleListModel *self = BOARDS_PUZZLE_LIST_MODEL (object);

  switch (id)
    {
    case PROP_MISTAKES:
      g_value_take_string (value, describe_mistakes (self));
      break;
    case PROP_CHOOSING:
      g_value_set_boolean (value, self->choosing);
      break;
    case PROP_CHOSEN:
      g_value_take_string (value, describe_chosen (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
boards_puzzle_list_model_set_property (GObject *object,
                                       guint id,
                                       const GValue *value,
                                       GParamSpec *pspec)
{
  if (id == PROP_CHOOSING)
    set_choosing (BOARDS_PUZZLE_LIST_MODEL (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_puzzle_list_model_finalize (GObject *object)
{
  g_hash_table_unref (BOARDS_PUZZLE_LIST_MODEL (object)->chosen);

  G_OBJECT_CLASS (boards_puzzle_list_model_parent_class)->finalize (object);
}

static void
boards_puzzle_list_model_class_init (BoardsPuzzleListModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  BoardsPageModelClass *page_class = BOARDS_PAGE_MODEL_CLASS (klass);

  object_class->get_property = boards_puzzle_list_model_get_property;
  object_class->set_property = boards_puzzle_list_model_set_property;
  object_class->finalize = boards_puzzle_list_model_finalize;
  page_class->dup_title = boards_puzzle_list_model_dup_title;
  page_class->dup_subtitle = boards_puzzle_list_model_dup_subtitle;
  page_class->get_rules = boards_puzzle_list_model_get_rules;

  g_object_class_install_property (
      object_class, PROP_MISTAKES,
      g_param_spec_string ("mistakes", NULL, NULL, NULL, BOARDS_PARAM_READABLE));
  g_object_class_install_property (
      object_class, PROP_CHOOSING,
      g_param_spec_boolean ("choosing", NULL, NULL, FALSE, BOARDS_PARAM_WRITABLE));
  g_object_class_install_property (
      object_class, PROP_CHOSEN,
      g_param_spec_string ("chosen", NULL, NULL, NULL, BOARDS_PARAM_READABLE));
}

static void
boards_puzzle_list_model_init (BoardsPuzzleListModel *self)
{
  self->chosen = g_hash_table_new (NULL, NULL);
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

BoardsPuzzleListModel *
boards_puzzle_list_model_new_for_homework (BoardsNavigator *navigator, BoardsRules *rules)
{
  BoardsPuzzleListModel *self = boards_puzzle_list_model_new (navigator, rules);

  self->choosing = TRUE;
  return self;
}

/* The first unsolved puzzle from `index` up to `end`, or else `end`. */
static guint
skip_solved (const guint8 *stars, guint index, guint end)
{
  while (index < end && stars[index] > 0)
    index++;
  return index;
}

static guint
find_reached (BoardsPuzzleListModel *self, const guint8 *stars)
{
  return skip_solved (stars, boards_page_model_get_cursor (self),
                      boards_rules_get_info (self->rules)->n_puzzles - 1);
}

/* Where to carry on among the puzzles from `first` up to `end`. */
static guint
suggest_puzzle (BoardsPuzzleListModel *self, const guint8 *stars, guint first, guint end)
{
  guint index = find_reached (self, stars);

  if (index < first || index >= end)
    index = skip_solved (stars, first, end);
  return index < end ? index : first;
}

/* The index of the first puzzle that is not below `grade`. */
static guint
find_grade (BoardsPuzzleListModel *self, guint grade)
{
  const BoardsGameInfo *info = boards_rules_get_info (self->rules);
  guint index = 0;

  while (index < info->n_puzzles && info->get_puzzle (index).grade < grade)
    index++;
  return index;
}

guint
boards_puzzle_list_model_get_reached_grade (BoardsPuzzleListModel *self)
{
  g_autofree guint8 *stars = boards_puzzle_stars_list (self->rules);

  return boards_rules_get_info (self->rules)->get_puzzle (find_reached (self, stars)).grade;
}

BoardsPuzzleRange
boards_puzzle_list_model_get_page (BoardsPuzzleListModel *self, guint grade)
{
  g_autofree guint8 *stars = boards_puzzle_stars_list (self->rules);
  guint first = find_grade (self, grade);
  guint end = find_grade (self, grade + 1);
  BoardsPuzzleRange range = { 0 };

  g_return_val_if_fail (first < end, range);

  range.n_pages = (end - first + BOARDS_PUZZLES_PER_PAGE - 1) / BOARDS_PUZZLES_PER_PAGE;
  range.page = self->turned_pages[grade - 1] > 0
                   ? self->turned_pages[grade - 1] - 1
                   : (suggest_puzzle (self, stars, first, end) - first) / BOARDS_PUZZLES_PER_PAGE;
  range.first = first + range.page * BOARDS_PUZZLES_PER_PAGE;
  range.end = MIN (range.first + BOARDS_PUZZLES_PER_PAGE, end);
  range.suggested = suggest_puzzle (self, stars, range.first, range.end);
  return range;
}

char *
boards_puzzle_list_model_describe_page (BoardsPuzzleListModel *self, guint grade)
{
  BoardsPuzzleRange range = boards_puzzle_list_model_get_page (self, grade);

  /* Translators: a page of the list of puzzles, as in “Page 2 of 7: puzzles 55–84”. */
  return g_strdup_printf (_ ("Page %u of %u: puzzles %u–%u"), range.page + 1, range.n_pages,
                          range.first + 1, range.end);
}

void
boards_puzzle_list_model_turn_page (BoardsPuzzleListModel *self, guint grade, gboolean forward)
{
  BoardsPuzzleRange range = boards_puzzle_list_model_get_page (self, grade);
  g_autofree char *text = NULL;

  g_return_if_fail (range.n_pages > 0);

  self->turned_pages[grade - 1] =
      (range.page + (forward ? 1 : range.n_pages - 1)) % range.n_pages + 1;
  text = boards_puzzle_list_model_describe_page (self, grade);
  boards_page_model_speak (self, text);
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
  BoardsPuzzle first = boards_rules_get_info (self->rules)->get_puzzle (find_grade (self, grade));
  char *task = NULL;

  /* In a solved game, the grade of a winning line is the number of moves to find. */
  if (first.goal == BOARDS_GOAL_LINE)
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
  memset (self->turned_pages, 0, sizeof self->turned_pages);
  puzzle = boards_puzzle_model_new (navigator, self->rules, index);
  boards_navigator_push (navigator, puzzle, NULL);
}

void
boards_puzzle_list_model_toggle_chosen (BoardsPuzzleListModel *self, guint index)
{
  if (!self->choosing || index >= boards_rules_get_info (self->rules)->n_puzzles)
    return;

  if (!g_hash_table_remove (self->chosen, GUINT_TO_POINTER (index)))
    g_hash_table_add (self->chosen, GUINT_TO_POINTER (index));
  boards_page_model_update (self);
}

gboolean
boards_puzzle_list_model_is_choosing (BoardsPuzzleListModel *self)
{
  return self->choosing;
}

gboolean
boards_puzzle_list_model_is_chosen (BoardsPuzzleListModel *self, guint index)
{
  return g_hash_table_contains (self->chosen, GUINT_TO_POINTER (index));
}

void
boards_puzzle_list_model_add_to_homework (BoardsPuzzleListModel *self)
{
  g_autoptr (GArray) indices = g_array_new (FALSE, FALSE, sizeof (guint));

  if (!check_chosen (self))
    return;

  for (guint i = 0; i < boards_rules_get_info (self->rules)->n_puzzles; i++)
    if (boards_puzzle_list_model_is_chosen (self, i))
      g_array_append_val (indices, i);
  boards_navigator_open (
      boards_page_model_get_navigator (self),
      &(BoardsRoute){ BOARDS_ROUTE_ADD_PUZZLES, self->rules, .indices = indices });
}

void
boards_puzzle_list_model_open_mistakes (BoardsPuzzleListModel *self)
{
  BoardsNavigator *navigator = boards_page_model_get_navigator (self);
  g_autoptr (BoardsMistakeModel) page = boards_mistake_model_new (navigator, self->rules);

  if (page != NULL)
    boards_navigator_push (navigator, page, NULL);
}

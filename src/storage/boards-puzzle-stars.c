/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-puzzle-stars.h"

#include "boards-attempt.h"
#include "boards-settings.h"

static char *
name_entry (BoardsRules *rules, const BoardsPuzzle *puzzle)
{
  return g_strjoin ("-", boards_rules_get_info (rules)->id, puzzle->id, NULL);
}

static guint
get_stars (const char *key, BoardsRules *rules, const BoardsPuzzle *puzzle)
{
  g_autofree char *name = name_entry (rules, puzzle);
  guint stars;

  return boards_settings_get_score (key, name, &stars) ? MIN (stars, BOARDS_PUZZLE_STARS) : 0;
}

static void
submit_stars (const char *key, BoardsRules *rules, const BoardsPuzzle *puzzle, guint stars)
{
  g_autofree char *name = name_entry (rules, puzzle);

  boards_settings_raise_score (key, name, stars);
}

/* Read once, since the home page adds up hundreds of puzzles at every start. */
static GVariantDict *
read_entries (const char *key)
{
  g_autoptr (GVariant) stored = g_settings_get_value (boards_settings_get_player (), key);
  GVariantDict *entries = g_variant_dict_new (NULL);
  GVariantIter iter;
  const char *name;
  guint stars;

  g_variant_iter_init (&iter, stored);
  while (g_variant_iter_next (&iter, "{&su}", &name, &stars))
    g_variant_dict_insert (entries, name, "u", stars);

  return entries;
}

static void
add_to_tally (BoardsPuzzleTally *tally,
              GVariantDict *entries,
              BoardsRules *rules,
              const BoardsPuzzle *puzzle)
{
  g_autofree char *name = name_entry (rules, puzzle);
  guint stars = 0;

  g_variant_dict_lookup (entries, name, "u", &stars);
  tally->stars += MIN (stars, BOARDS_PUZZLE_STARS);
  tally->possible += BOARDS_PUZZLE_STARS;
  tally->n_solved += stars > 0;
  tally->n_all++;
}

guint
boards_puzzle_stars_get (BoardsRules *rules, guint index)
{
  return get_stars (BOARDS_PUZZLE_STARS_KEY, rules, &boards_rules_get_info (rules)->puzzles[index]);
}

void
boards_puzzle_stars_submit (BoardsRules *rules, guint index, guint stars)
{
  submit_stars (BOARDS_PUZZLE_STARS_KEY, rules, &boards_rules_get_info (rules)->puzzles[index],
                stars);
}

BoardsPuzzleTally
boards_puzzle_stars_add_up (BoardsRules *rules, guint grade)
{
  const BoardsGameInfo *info = boards_rules_get_info (rules);
  g_autoptr (GVariantDict) entries = read_entries (BOARDS_PUZZLE_STARS_KEY);
  BoardsPuzzleTally tally = { 0 };

  for (guint i = 0; i < info->n_puzzles; i++)
    if (grade == BOARDS_EVERY_GRADE || info->puzzles[i].grade == grade)
      add_to_tally (&tally, entries, rules, &info->puzzles[i]);

  return tally;
}

guint
boards_lesson_stars_get (BoardsRules *rules, const BoardsPuzzle *step)
{
  return get_stars (BOARDS_LESSON_STARS_KEY, rules, step);
}

void
boards_lesson_stars_submit (BoardsRules *rules, const BoardsPuzzle *step, guint stars)
{
  submit_stars (BOARDS_LESSON_STARS_KEY, rules, step, stars);
}

BoardsPuzzleTally
boards_lesson_stars_add_up (BoardsRules *rules, const BoardsLesson *lesson)
{
  const BoardsCourse *course = boards_rules_get_info (rules)->course;
  const BoardsLesson *first = lesson != NULL ? lesson : course->lessons;
  guint n_lessons = lesson != NULL ? 1 : course->n_lessons;
  g_autoptr (GVariantDict) entries = read_entries (BOARDS_LESSON_STARS_KEY);
  BoardsPuzzleTally tally = { 0 };

  for (guint i = 0; i < n_lessons; i++)
    for (guint j = 0; j < first[i].n_steps; j++)
      add_to_tally (&tally, entries, rules, &first[i].steps[j]);

  return tally;
}

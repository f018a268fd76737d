/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-puzzle-stars.h"

#include <string.h>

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

/* A game's stars by id. Read once, since the home page adds up every puzzle at each start. */
static GHashTable *
read_entries (const char *key, BoardsRules *rules)
{
  g_autoptr (GVariant) stored = g_settings_get_value (boards_settings_get_player (), key);
  g_autofree char *prefix = g_strconcat (boards_rules_get_info (rules)->id, "-", NULL);
  GHashTable *entries = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GVariantIter iter;
  const char *name;
  guint stars;

  g_variant_iter_init (&iter, stored);
  while (g_variant_iter_next (&iter, "{&su}", &name, &stars))
    if (g_str_has_prefix (name, prefix))
      g_hash_table_insert (entries, g_strdup (name + strlen (prefix)),
                           GUINT_TO_POINTER (MIN (stars, BOARDS_PUZZLE_STARS)));

  return entries;
}

static void
add_to_tally (BoardsPuzzleTally *tally, GHashTable *entries, const char *id)
{
  guint stars = GPOINTER_TO_UINT (g_hash_table_lookup (entries, id));

  tally->stars += stars;
  tally->possible += BOARDS_PUZZLE_STARS;
  tally->n_solved += stars > 0;
  tally->n_all++;
}

guint
boards_puzzle_stars_get (BoardsRules *rules, guint index)
{
  BoardsPuzzle puzzle = boards_rules_get_info (rules)->get_puzzle (index);

  return get_stars (BOARDS_PUZZLE_STARS_KEY, rules, &puzzle);
}

guint8 *
boards_puzzle_stars_list (BoardsRules *rules)
{
  const BoardsGameInfo *info = boards_rules_get_info (rules);
  g_autoptr (GHashTable) entries = read_entries (BOARDS_PUZZLE_STARS_KEY, rules);
  guint8 *stars = g_new (guint8, info->n_puzzles);

  for (guint i = 0; i < info->n_puzzles; i++)
    stars[i] = (guint8) GPOINTER_TO_UINT (g_hash_table_lookup (entries, info->get_puzzle (i).id));

  return stars;
}

void
boards_puzzle_stars_submit (BoardsRules *rules, guint index, guint stars)
{
  BoardsPuzzle puzzle = boards_rules_get_info (rules)->get_puzzle (index);

  submit_stars (BOARDS_PUZZLE_STARS_KEY, rules, &puzzle, stars);
}

BoardsPuzzleTally
boards_puzzle_stars_add_up (BoardsRules *rules, guint grade)
{
  const BoardsGameInfo *info = boards_rules_get_info (rules);
  g_autoptr (GHashTable) entries = read_entries (BOARDS_PUZZLE_STARS_KEY, rules);
  BoardsPuzzleTally tally = { 0 };

  for (guint i = 0; i < info->n_puzzles; i++)
    {
      BoardsPuzzle puzzle = info->get_puzzle (i);

      if (grade == BOARDS_EVERY_GRADE || puzzle.grade == grade)
        add_to_tally (&tally, entries, puzzle.id);
    }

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
  g_autoptr (GHashTable) entries = read_entries (BOARDS_LESSON_STARS_KEY, rules);
  BoardsPuzzleTally tally = { 0 };

  for (guint i = 0; i < n_lessons; i++)
    for (guint j = 0; j < first[i].n_steps; j++)
      add_to_tally (&tally, entries, first[i].steps[j].id);

  return tally;
}

void
boards_homework_stars_submit (BoardsRules *rules, const char *id, guint stars)
{
  submit_stars (BOARDS_HOMEWORK_STARS_KEY, rules, &(BoardsPuzzle){ .id = id }, stars);
}

char *
boards_stars_name_exercise (const char *key, BoardsRules *rules, const char *id)
{
  g_autofree char *name = name_entry (rules, &(BoardsPuzzle){ .id = id });

  return g_strjoin ("/", key, name, NULL);
}

guint8 *
boards_stars_look_up (GSettings *settings, const char *const *exercises)
{
  static const char *const keys[] = { BOARDS_PUZZLE_STARS_KEY, BOARDS_LESSON_STARS_KEY,
                                      BOARDS_HOMEWORK_STARS_KEY };
  g_autoptr (GHashTable) entries = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint8 *found = g_new0 (guint8, g_strv_length ((GStrv) exercises) + 1);

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autoptr (GVariant) stored = g_settings_get_value (settings, keys[i]);
      GVariantIter iter;
      const char *name;
      guint stars;

      g_variant_iter_init (&iter, stored);
      while (g_variant_iter_next (&iter, "{&su}", &name, &stars))
        g_hash_table_insert (entries, g_strjoin ("/", keys[i], name, NULL),
                             GUINT_TO_POINTER (MIN (stars, BOARDS_PUZZLE_STARS)));
    }

  for (guint i = 0; exercises[i] != NULL; i++)
    found[i] = (guint8) GPOINTER_TO_UINT (g_hash_table_lookup (entries, exercises[i]));

  return found;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-rules.h"

G_BEGIN_DECLS

/* The most stars earned in each puzzle and each step of a lesson, kept in the player's settings. */

#define BOARDS_PUZZLE_STARS_KEY "puzzle-stars"
#define BOARDS_LESSON_STARS_KEY "lesson-stars"
#define BOARDS_HOMEWORK_STARS_KEY "homework-stars"
#define BOARDS_EVERY_GRADE 0

typedef struct
{
  guint stars;
  guint possible;
  guint n_solved; /* Puzzles or steps */
  guint n_all;
} BoardsPuzzleTally;

/* `index` is into the game's puzzles. 0 means unsolved. */
guint boards_puzzle_stars_get (BoardsRules *rules, guint index);

/* Those of every puzzle at once, by index, for the caller to free. */
guint8 *boards_puzzle_stars_list (BoardsRules *rules);

/* Stores them if they are the best so far. */
void boards_puzzle_stars_submit (BoardsRules *rules, guint index, guint stars);

BoardsPuzzleTally boards_puzzle_stars_add_up (BoardsRules *rules, guint grade);

/* The same for the steps of a game's course. A NULL `lesson` adds up the whole course. */
guint boards_lesson_stars_get (BoardsRules *rules, const BoardsPuzzle *step);
void boards_lesson_stars_submit (BoardsRules *rules, const BoardsPuzzle *step, guint stars);
BoardsPuzzleTally boards_lesson_stars_add_up (BoardsRules *rules, const BoardsLesson *lesson);

/* The puzzles of files have stars of their own, which count towards no total. */
void boards_homework_stars_submit (BoardsRules *rules, const char *id, guint stars);

/* A name for a puzzle or a step that is unique among all three keys, for the caller to free. */
char *boards_stars_name_exercise (const char *key, BoardsRules *rules, const char *id);

/* Those of any player's settings for each of those names, for the caller to free. */
guint8 *boards_stars_look_up (GSettings *settings, const char *const *exercises);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-attempt-model.h"
#include "boards-editor-model.h"
#include "boards-homework-access.h"
#include "boards-homework-commands.h"
#include "boards-homework-list-model.h"
#include "boards-lesson-choice-model.h"
#include "boards-lesson-model.h"
#include "boards-puzzle-list-model.h"
#include "boards-settings.h"
#include "boards-solution-model.h"
#include "homework-fixture.h"

static void
test_solve (Fixture *self, gconstpointer data)
{
  gpointer set = solve_text (self, BLOCK CATCH ONE_GAME);
  const BoardsReport *report;

  assert_text (set, "title", "Forks");
  assert_text (set, "left-out",
               "1 game of the file is left out.\nNumber 3: It begins like a whole "
               "game, and no move in it is marked with “!”.");
  boards_homework_model_solve (set, 0);
  assert_text (get_page (self), "status-heading", "Find the winning moves.");
  g_assert_null (boards_game_get_record (boards_game_model_get_game (get_page (self)))->root->next);
  g_assert_false (try_moves (self, "15-12"));
  g_assert_true (try_moves (self, "15-11 11x2"));
  g_object_get (get_page (self), "report", &report, NULL);
  g_assert_cmpuint (report->stars, ==, 2);
  g_assert_cmpstr (report->ending, ==, "No man is left.");

  boards_attempt_model_next (get_page (self));
  assert_text (get_page (self), "status-heading", "Catch the knight in 1 move.");
  g_assert_true (try_moves (self, "e5e3"));
  boards_attempt_model_next (get_page (self));
  g_assert_true (get_page (self) == set);
  assert_text (set, "subtitle", "Solved: 2 of 2");

  /* Both are also among the games' own puzzles. */
  g_assert_cmpuint (boards_puzzle_stars_add_up (italian (), BOARDS_EVERY_GRADE).stars, ==, 0);
  g_assert_cmpuint (boards_puzzle_stars_add_up (queen_knight (), BOARDS_EVERY_GRADE).stars, ==, 0);

  restart (self);
  boards_homework_list_model_choose (open_list (self), 0);
  assert_text (get_page (self), "subtitle", "Solved: 2 of 2");
  change_player (self, "Ion");
  boards_homework_list_model_choose (open_list (self), 0);
  assert_text (get_page (self), "subtitle", "Solved: 0 of 2");
}

static void
test_defences (Fixture *self, gconstpointer data)
{
  const BoardsReport *report;

  boards_homework_model_solve (
      solve_text (self, DRAUGHTS ("W:W15:B3", "1. 15-11 3-6 (1... 3-7 2. 11x4) 2. 11x2 *")), 0);
  g_assert_true (try_moves (self, "15-11 11x2"));
  g_object_get (get_page (self), "report", &report, NULL);
  g_assert_cmpstr (report->other_label, ==, "Another Defence");
  boards_attempt_model_start_again (get_page (self));
  g_assert_true (try_moves (self, "15-11 11x4"));
  g_assert_true (get_boolean (get_page (self), "solved"));
}

/* Whether a first move is taken as right */
static gboolean
accepts (Fixture *self, const char *text, const char *move)
{
  boards_homework_model_solve (solve_text (self, text), 0);
  return try_moves (self, move);
}

static void
test_other_moves (Fixture *self, gconstpointer data)
{
  /* A variation without a mark is judged, and one with a mark is believed. */
  g_assert_false (accepts (self, DRAUGHTS (TRAP, "1. 22-18 (1. 22-19 15x22) *"), "22-19"));
  g_assert_true (accepts (self, DRAUGHTS (TRAP, "1. 22-18 (1. 22-19!) *"), "22-19"));
  g_assert_true (accepts (self, DRAUGHTS ("W:WK29:BK4", "1. 29-25 (1. 29-26) *"), "29-26"));
  g_assert_false (accepts (self, DRAUGHTS ("W:WK29:BK4", "1. 29-25 *"), "29-26"));

  /* A move that the file lacks has to win as quickly. */
  g_assert_true (accepts (self, DRAUGHTS ("W:W21,22:B18", "1. 22x13 *"), "21x14"));
  g_assert_false (accepts (self, DRAUGHTS ("W:W21,22:B18", "1. 22x13 (1. 21x14?) *"), "21x14"));
  g_assert_false (accepts (self, DRAUGHTS ("W:W15,K30,K31:B3", "1. 15-11 3-6 2. 11x2 *"), "30-26"));
  g_assert_false (accepts (self, DRAUGHTS ("W:W15,K30,K32:B3", "1. 15-11 *"), "30-26"));
  g_assert_false (accepts (self, CATCH, "e5e6"));
}

static void
test_longer_line_keeps_stars (Fixture *self, gconstpointer data)
{
  g_assert_true (
      accepts (self, DRAUGHTS ("W:W15:B3", "1. 15-12 (1. 15-11! 3-6 2. 11x2) *"), "15-11 11x2"));
  g_assert_cmpuint (get_uint (get_page (self), "stars"), ==, 3);
}

static void
test_no_puzzle (Fixture *self, gconstpointer data)
{
  g_assert_false (BOARDS_IS_HOMEWORK_MODEL (solve_text (self, TWO_GAMES)));
  g_assert_true (
      is_logged (self, "There is no puzzle in it. 2 games of the file are left out. Number 1:"));
  g_assert_false (g_settings_get_boolean (boards_settings_get (), "has-homework"));
}

static gpointer
enter_solution (Fixture *self, const char *position, const char *moves)
{
  const BoardsPosition start = position_of (italian (), position);

  boards_editor_model_set_position (open_route (self, (BoardsRoute){ BOARDS_ROUTE_EDITOR }),
                                    italian (), &start);
  boards_editor_model_make_puzzle (get_page (self));
  make_moves (self, moves);
  return get_page (self);
}

static void
add_solution (Fixture *self)
{
  boards_solution_model_accept (get_page (self));
  WAIT_UNTIL (!BOARDS_IS_SOLUTION_MODEL (get_page (self)));
}

static void
test_make_and_hand_out (Fixture *self, gconstpointer data)
{
  g_autoptr (GFile) file = make_file ("week.pdn", "");
  const BoardsLesson *lesson = &boards_rules_get_info (italian ())->course->lessons[0];
  gpointer set;

  boards_homework_list_model_make (open_list (self));
  set = get_page (self);
  g_object_set (set, "name", "Week 1/2", NULL);

  g_object_set (enter_solution (self, "W:W15:B3", "15-11 3-7"), "task", "Stop him!", NULL);
  boards_solution_model_undo (get_page (self));
  make_moves (self, "3-6 11x2");
  add_solution (self);
  g_assert_true (get_page (self) == set);

  open_route (self, (BoardsRoute){ BOARDS_ROUTE_CHOOSE_PUZZLES, queen_knight () });
  boards_puzzle_list_model_toggle_chosen (get_page (self), 0);
  boards_puzzle_list_model_toggle_chosen (get_page (self), 25);
  boards_puzzle_list_model_add_to_homework (get_page (self));
  boards_homework_choose_lessons (set);
  boards_lesson_choice_model_toggle (get_page (self), italian (), lesson);
  go_back (self);
  assert_text (set, "subtitle", "1 lesson · 3 puzzles");

  boards_homework_model_remove (set, 0);
  boards_homework_model_restore (set);
  boards_homework_model_remove (set, 1);
  assert_notified (self);
  boards_homework_save (set);
  g_assert_true (is_logged (self, "choose-file: Week 1 2.pdn"));
  boards_navigator_give_file (self->navigator, file);
  WAIT_UNTIL (is_logged (self, "Saved as “week.pdn”."));

  restart (self);
  boards_homework_list_model_choose (open_list (self), 0);
  g_assert_true (get_boolean (get_page (self), "own"));
  assert_text (get_page (self), "subtitle", "1 lesson · 2 puzzles");

  change_player (self, "Ion");
  open_route (self, (BoardsRoute){ BOARDS_ROUTE_FILE, .file = file });
  WAIT_UNTIL (BOARDS_IS_HOMEWORK_MODEL (get_page (self)));
  set = get_page (self);
  assert_text (set, "title", "Week 1/2");
  g_assert_false (get_boolean (set, "own") || get_boolean (set, "can-delete"));
  boards_homework_model_solve (set, 0);
  assert_text (get_page (self), "status-heading", "Stop him!");
  boards_attempt_model_next (get_page (self));
  assert_text (get_page (self), "status-heading", "Keep the knight safe.");
  boards_attempt_model_next (get_page (self));

  /* A lesson does not lead on to the next, and nothing lies below the homework. */
  boards_homework_model_solve (set, boards_page_model_get_cursor (set));
  boards_lesson_model_go_to_step (get_page (self), lesson->n_steps - 1);
  boards_attempt_model_next (get_page (self));
  g_assert_true (get_page (self) == set);
  go_back (self);
  g_assert_false (boards_navigator_can_go_back (self->navigator));
}

static void
test_editor_asks_which (Fixture *self, gconstpointer data)
{
  boards_solution_model_accept (enter_solution (self, "W:WK29:BK4", ""));
  WAIT_UNTIL (is_logged (self, "Play the solution yourself."));
  go_back (self);

  enter_solution (self, "W:W15:B3", "");
  add_solution (self);
  assert_text (get_page (self), "title", "Add to Homework");
  boards_homework_list_model_make (get_page (self));
  assert_text (get_page (self), "subtitle", "1 puzzle");
  g_assert_true (BOARDS_IS_EDITOR_MODEL (go_back (self)));
  wait_for_import (self);
}

static void
test_revision_and_deletion (Fixture *self, gconstpointer data)
{
#define HANDOUT(title) \
  "[BoardsHomework \"" title "\"]\n[BoardsHomeworkId \"0123456789abcdef0123456789abcdef\"]\n"
  const GPtrArray *sets = boards_homework_store_list (boards_get_homework_store (self->navigator));

  paste (self, HANDOUT ("Old") BLOCK);
  wait_for_import (self);
  paste (self, HANDOUT ("New") CATCH BLOCK);
  wait_for_import (self);
  g_assert_cmpuint (sets->len, ==, 1);
  g_assert_cmpstr (boards_homework_get_title (sets->pdata[0]), ==, "New");
  g_assert_true (g_settings_get_boolean (boards_settings_get (), "has-homework"));

  boards_homework_model_delete (get_page (self));
  boards_navigator_answer (self->navigator, BOARDS_ANSWER_ACCEPT);
  g_assert_false (g_settings_get_boolean (boards_settings_get (), "has-homework"));
  restart (self);
  open_list (self);
  g_assert_cmpuint (boards_homework_store_list (boards_get_homework_store (self->navigator))->len,
                    ==, 0);
}

static void
test_full_disk (Fixture *self, gconstpointer data)
{
  limit_file_size (10);
  solve_text (self, BLOCK CATCH);
  WAIT_UNTIL (is_logged (self, "error: "));
  limit_file_size (0);
  g_assert_true (is_logged (self, "“Forks”"));
  assert_text (get_page (self), "subtitle", "Solved: 0 of 2");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);

  add_test ("/homework-model/solve", test_solve);
  add_test ("/homework-model/defences", test_defences);
  add_test ("/homework-model/other-moves", test_other_moves);
  add_test ("/homework-model/longer-line-keeps-stars", test_longer_line_keeps_stars);
  add_test ("/homework-model/no-puzzle", test_no_puzzle);
  add_test ("/homework-model/make-and-hand-out", test_make_and_hand_out);
  add_test ("/homework-model/editor-asks-which", test_editor_asks_which);
  add_test ("/homework-model/revision-and-deletion", test_revision_and_deletion);
  add_test ("/homework-model/full-disk", test_full_disk);

  return g_test_run ();
}

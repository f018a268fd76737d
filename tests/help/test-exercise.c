/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-exercise.h"
#include "fixtures.h"

#define DIAGRAM(kind)                                                             \
  {                                                                               \
    .position = "W:W22,30:B1", .description = "Two men.", .moves = "22-18 22-19", \
    .exercise = (kind), .task = "Move the front man."                             \
  }

static const BoardsDiagram every_move = DIAGRAM (BOARDS_EXERCISE_EVERY_MOVE);
static const BoardsDiagram any_move = DIAGRAM (BOARDS_EXERCISE_ANY_MOVE);

static void
try_move (BoardsExercise *exercise, const char *text)
{
  BoardsMove move = move_of (italian (), &boards_exercise_get_diagram (exercise)->position, text);

  boards_exercise_try (exercise, &move);
}

static void
assert_text (BoardsExercise *exercise, const char *property, const char *expected)
{
  g_autofree char *text = NULL;

  g_object_get (exercise, property, &text, NULL);
  g_assert_cmpstr (text, ==, expected);
}

static gboolean
is_praised (BoardsExercise *exercise)
{
  gboolean praise;

  g_object_get (exercise, "praise", &praise, NULL);
  return praise;
}

static void
test_every_move (void)
{
  BoardsExercise *exercise = boards_exercise_new (italian (), &every_move);
  guint n_playing = 0, n_feedback = 0;

  assert_text (exercise, "caption", "Two men.");
  boards_exercise_start (exercise);
  assert_text (exercise, "caption", "Move the front man.");
  count_signal (exercise, "notify::playing", &n_playing);
  count_signal (exercise, "notify::feedback", &n_feedback);

  try_move (exercise, "22-18");
  assert_text (exercise, "feedback", "Good! 1 more move to find.");
  g_assert_true (is_praised (exercise));
  try_move (exercise, "22-18");
  assert_text (exercise, "feedback", "You found that one already. Look for another.");
  try_move (exercise, "30-26");
  assert_text (exercise, "feedback", "That move is allowed, but there is a better one. Try again.");
  g_assert_false (is_praised (exercise));
  g_assert_cmpuint (boards_exercise_get_found (exercise), ==,
                    boards_square_bit (square_of (italian (), "18")));
  g_assert_cmpuint (n_playing, ==, 0);

  try_move (exercise, "22-19");
  g_assert_cmpuint (n_playing, ==, 1);
  g_assert_cmpuint (n_feedback, ==, 4);
  g_assert_false (boards_exercise_is_playing (exercise));
  g_assert_true (boards_exercise_is_active (exercise));

  boards_exercise_stop (exercise);
  assert_text (exercise, "caption", "Two men.");
  assert_text (exercise, "feedback", "Well done!");
  g_assert_finalize_object (exercise);
}

static void
test_any_move_and_again (void)
{
  BoardsExercise *exercise = boards_exercise_new (italian (), &any_move);

  boards_exercise_start (exercise);
  try_move (exercise, "22-19");
  g_assert_false (boards_exercise_is_playing (exercise));

  boards_exercise_start (exercise);
  g_assert_true (boards_exercise_is_playing (exercise));
  g_assert_cmpuint (boards_exercise_get_found (exercise), ==, 0);
  assert_text (exercise, "feedback", NULL);
  g_assert_finalize_object (exercise);
}

static void
test_messages (void)
{
  BoardsExercise *exercise = boards_exercise_new (italian (), &every_move);

  boards_exercise_start (exercise);
  try_move (exercise, "22-18");
  boards_exercise_drop_message (exercise);
  assert_text (exercise, "feedback", "Good! 1 more move to find.");

  boards_exercise_set_message (exercise, "Not backwards.");
  assert_text (exercise, "feedback", "Not backwards.");
  g_assert_false (is_praised (exercise));
  boards_exercise_drop_message (exercise);
  assert_text (exercise, "feedback", NULL);

  boards_exercise_set_message (exercise, "Not backwards.");
  boards_exercise_stop (exercise);
  assert_text (exercise, "feedback", NULL);
  g_assert_finalize_object (exercise);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/exercise/every-move", test_every_move);
  g_test_add_func ("/exercise/any-move-and-again", test_any_move_and_again);
  g_test_add_func ("/exercise/messages", test_messages);

  return g_test_run ();
}

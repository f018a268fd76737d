/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-review.h"

#include <string.h>

#include "boards-review-lines.h"
#include "boards-review-notes.h"
#include "boards-review-text.h"
#include "boards-setup.h"
#include "coach-fixture.h"

#define NODES 5000

typedef struct
{
  GAsyncResult *result; /* First, for keep_result() */
  double fraction;
} ReviewState;

static void
on_progress (double fraction, gpointer data)
{
  ReviewState *state = data;

  g_assert_null (state->result);
  g_assert_cmpfloat (fraction, >=, state->fraction);
  g_assert_cmpfloat (fraction, <=, 1);
  state->fraction = fraction;
}

static BoardsReview *
review_record (const BoardsRecord *record)
{
  ReviewState state = { 0 };
  BoardsReview *review;

  boards_review_new_async (record, NODES, on_progress, NULL, keep_result, &state);
  wait_for_result (&state.result);
  review = boards_review_new_finish (state.result, NULL);
  g_object_unref (state.result);

  g_assert_cmpfloat (state.fraction, ==, 1);
  return review;
}

static BoardsReview *
review_moves (const char *position, const char *moves)
{
  Example example = example_read (position, moves);
  g_autoptr (BoardsRecord) record = example_make_record (&example);

  return review_record (record);
}

static void
test_first_moves_of_the_queen (void)
{
  static const char best[] = "d2 d4 d6";
  static const char fatal[] = "d3 d7 f3 g4";
  g_auto (GStrv) moves =
      g_strsplit ("d2 d4 d6 b1 c2 b3 a4 d5 d8 e1 g1 h1 e2 h5 a1 c1 f1 d3 d7 f3 g4", " ", -1);

  for (guint i = 0; moves[i] != NULL; i++)
    {
      g_autoptr (BoardsReview) review = review_moves (QUEEN_KNIGHT_START, moves[i]);
      const BoardsMistake *mistake = boards_review_find_mistake (review, 0, TRUE);

      g_assert_cmpint (mistake == NULL, ==, strstr (best, moves[i]) != NULL);
      g_assert_cmpint (mistake != NULL && mistake->severity == BOARDS_SEVERITY_GRAVE, ==,
                       strstr (fatal, moves[i]) != NULL);
    }
}

static void
test_best_play (void)
{
  g_autoptr (BoardsReview) review = review_moves (QUEEN_KNIGHT_START, "d2 f7 d5 h8 f5 g6 g6");

  g_assert_cmpuint (review->mistakes->len, ==, 0);
  g_assert_cmpuint (review->balances->len, ==, 8);
  g_assert_cmpfloat (g_array_index (review->balances, double, 7), ==, 1);

  for (guint ply = 1; ply < review->balances->len; ply++)
    g_assert_cmpfloat (g_array_index (review->balances, double, ply), >=,
                       g_array_index (review->balances, double, ply - 1));
}

static void
test_marks (void)
{
  Example example = example_read (QUEEN_KNIGHT_START, "d5 d7 c5");
  g_autoptr (BoardsRecord) record = NULL;
  g_autoptr (BoardsReview) review = NULL;
  g_autoptr (BoardsEdit) edit = NULL;
  BoardsNode *first;

  record = example_make_record (&example);
  first = record->root->next;
  first->next->marks = g_strdup ("!?");
  review = review_record (record);
  edit = boards_edit_new (record, record->root, NULL);
  boards_review_write_notes (review, edit);

  g_assert_cmpstr (first->marks, ==, "?");
  g_assert_cmpstr (first->next->marks, ==, "!?");
  g_assert_cmpstr (first->next->next->marks, ==, "??");

  g_assert_cmpuint (boards_review_find_mistake (review, 1, TRUE)->ply, ==, 1);
  g_assert_cmpuint (boards_review_find_mistake (review, 9, FALSE)->ply, ==, 2);
  g_assert_null (boards_review_find_mistake (review, 3, TRUE));
  g_assert_null (boards_review_find_mistake (review, -1, FALSE));
}

static void
test_robot_is_left_out (void)
{
  Example example = example_read (QUEEN_KNIGHT_START, "d5 d7");
  BoardsSetup setup;

  boards_setup_init (&setup, example.rules);

  for (guint round = 0; round < 2; round++)
    {
      g_autoptr (BoardsRecord) record = boards_setup_begin_round (&setup, round);
      g_autoptr (BoardsReview) review = NULL;

      boards_node_add (boards_node_add (record->root, &example.line.moves[0]),
                       &example.line.moves[1]);
      review = review_record (record);

      g_assert_cmpuint (review->mistakes->len, ==, 1);
      g_assert_cmpuint (boards_review_find_mistake (review, 0, TRUE)->ply, ==, round);
    }
}

static void
test_lost_man (void)
{
  g_autoptr (BoardsReview) review = review_moves (HANGING_MAN, "22-18 13x22");
  g_autofree char *course = boards_review_describe_course (review);
  const BoardsMistake *mistake = boards_review_find_mistake (review, 0, TRUE);

  g_assert_cmpuint (review->mistakes->len, ==, 1);
  g_assert_cmpuint (mistake->ply, ==, 0);
  g_assert_false (boards_move_equal (&mistake->played.moves[0], &mistake->better.moves[0]));

  /* Black's only move is evaluated like any other. */
  g_assert_cmpfloat (g_array_index (review->balances, double, 1), <, -BOARDS_EVEN_BALANCE);
  g_assert_cmpstr (course, ==, "At the start: The sides are even. From move 1: Black is ahead.");
}

/* The queen gives the round away on move 1, and the knight gives it back on the same move. */
static void
test_course_names_each_move_once (void)
{
  g_autoptr (BoardsReview) review = review_moves (QUEEN_KNIGHT_START, "d3 f7 f3");
  g_autoptr (BoardsReview) lost = review_moves (QUEEN_KNIGHT_START, "d3 d3");
  g_autofree char *course = boards_review_describe_course (review);
  g_autofree char *lost_course = boards_review_describe_course (lost);

  g_assert_cmpstr (course, ==, "At the start: The queen is ahead.");
  g_assert_cmpstr (lost_course, ==,
                   "At the start: The queen is ahead. From move 1: The knight is ahead.");
}

static void
test_sacrifice (void)
{
  g_autoptr (BoardsReview) review = review_moves (COMBINATION, "22-18 13x22 27x11");

  g_assert_cmpuint (review->mistakes->len, ==, 0);
}

/* The kings go to and fro once. Black, two kings up, has lost nothing by that. */
static void
test_repetition_is_no_draw_yet (void)
{
  g_autoptr (BoardsReview) review = review_moves ("W:WK29,K30:BK1,K2,K3,K4", "29-25 4-8 25-29 8-4");

  for (guint ply = 0; ply < review->balances->len; ply++)
    g_assert_cmpfloat (g_array_index (review->balances, double, ply), <, -BOARDS_EVEN_BALANCE);
}

static void
test_reasons (void)
{
  static const struct
  {
    const char *position, *played, *better, *text;
  } cases[] = {
    { "W:W22,31:B1,9", "31-28 1-5", "31-27",
      "This move costs no piece, but the position gets worse." },
    { "W:W22,31:B1,9", "31-28 1-5 22-18 5-10 18-13 9x18", "31-27",
      "This move costs 1 piece by move 3." },
    { "W:W22,31:B1,9", "31-28", "31-27 9-13 27-23 13-18 22x13",
      "This move misses a way to win 1 piece by move 3." },
    { "W:W24,31:B1,21", "24-20 21-25 20-16 25-29", "31-27",
      "This move lets the other side crown a king on move 2." },
    { "W:W22,31:B1,9", "31-28 1-5 22-18 5-10 18-13 9x18", "31-27 1-5 22-18 5-10 18-13 9x18",
      "Both lines give up pieces, but this one ends worse." },
    /* What the better line costs is not known, so nothing is compared. */
    { "W:W22,31:B1,9", "31-28 1-5 22-18 5-10 18-13 9x18", "31-27 1-5 22-18 5-10 18-13",
      "The other side then plays 1-5." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      Example played = example_read (cases[i].position, cases[i].played);
      Example better = example_read (cases[i].position, cases[i].better);
      g_autoptr (BoardsRecord) record = example_make_record (&played);
      g_autoptr (BoardsReview) review = boards_review_new_empty (record);
      const BoardsMistake mistake = { .played = played.line, .better = better.line };
      g_autofree char *text = boards_review_explain_mistake (review, &mistake);

      text[MIN (strlen (text), strlen (cases[i].text))] = '\0';
      g_assert_cmpstr (text, ==, cases[i].text);
    }
}

static void
test_length_of_lines (void)
{
  static const struct
  {
    const char *moves;
    guint length;
  } cases[] = {
    { "22-18 1-5 18-13", 4 },
    { "31-28 4-8 28-24 8-12 24-20 1-5 22-18 5-10 18-13 9x18 20-16", 10 },
    { "31-28 4-8 28-24 1-5 24-20 5-10 22-19 9-13 20-16 13-17", 8 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      Example example = example_read ("W:W22,31:B1,4,9", cases[i].moves);

      boards_line_shorten (&example.line, example.rules, &example.position);
      g_assert_cmpuint (example.line.n_moves, ==, cases[i].length);
    }
}

static void
test_no_moves (void)
{
  g_autoptr (BoardsReview) review = review_moves (QUEEN_KNIGHT_START, "");

  g_assert_cmpuint (review->balances->len, ==, 1);
  g_assert_cmpuint (review->mistakes->len, ==, 0);
}

/* With this many nodes it would never end by itself. */
static void
test_cancel (void)
{
  Example example = example_read ("start", "22-18 10-14");
  g_autoptr (BoardsRecord) record = example_make_record (&example);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  ReviewState state = { 0 };

  boards_review_new_async (record, G_MAXINT64 / 16, on_progress, cancellable, keep_result, &state);
  g_cancellable_cancel (cancellable);
  wait_for_result (&state.result);

  g_assert_null (boards_review_new_finish (state.result, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpfloat (state.fraction, ==, 0);
  g_object_unref (state.result);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/review/first-moves-of-the-queen", test_first_moves_of_the_queen);
  g_test_add_func ("/review/best-play", test_best_play);
  g_test_add_func ("/review/marks", test_marks);
  g_test_add_func ("/review/robot-is-left-out", test_robot_is_left_out);
  g_test_add_func ("/review/lost-man", test_lost_man);
  g_test_add_func ("/review/course-names-each-move-once", test_course_names_each_move_once);
  g_test_add_func ("/review/sacrifice", test_sacrifice);
  g_test_add_func ("/review/repetition-is-no-draw-yet", test_repetition_is_no_draw_yet);
  g_test_add_func ("/review/reasons", test_reasons);
  g_test_add_func ("/review/length-of-lines", test_length_of_lines);
  g_test_add_func ("/review/no-moves", test_no_moves);
  g_test_add_func ("/review/cancel", test_cancel);

  return g_test_run ();
}

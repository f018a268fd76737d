/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-endgame-play.h"
#include "coach-fixture.h"

#define MOVE_LIMIT 80
#define FAR_APART "W:WK29,K32:BK1"

typedef struct
{
  BoardsEngine *engine;
  BoardsEndgamePlay play;
} Fixture;

static void
begin_at (Fixture *self, BoardsGoal goal, const Example *example)
{
  self->engine = boards_rules_create_engine (example->rules);
  boards_endgame_play_init (&self->play, example->rules, self->engine, goal, &example->position, 1);
}

static void
finish (Fixture *self, gconstpointer data)
{
  boards_endgame_play_clear (&self->play);
  g_object_unref (self->engine);
}

/* Plays all of the moves but the last, which has to be a slip, and returns its line. */
static BoardsLine
slip_after (Fixture *self, BoardsGoal goal, const char *position, const char *moves)
{
  Example example = example_read (position, moves);
  guint last = example.line.n_moves - 1;
  BoardsLine line;

  begin_at (self, goal, &example);
  for (guint i = 0; i < last; i++)
    boards_endgame_play_push (&self->play, &example.line.moves[i]);

  g_assert_false (boards_endgame_play_judge (&self->play, &example.line.moves[last], &line));
  g_assert_cmpuint (self->play.history->len, ==, last + 1);
  return line;
}

static void
test_a_gift_only_draws (Fixture *self, gconstpointer data)
{
  BoardsLine line = slip_after (self, BOARDS_GOAL_WIN_ENDGAME, "W:WK14,K29:BK6", "14-10");

  g_assert_cmpint (boards_endgame_explain_slip (&line), ==, BOARDS_SLIP_DRAWS);
  g_assert_cmpuint (line.n_moves, ==, 2);
  g_assert_cmpuint (line.moves[1].n_captured, ==, 1);
}

static void
test_a_gift_loses (Fixture *self, gconstpointer data)
{
  BoardsLine line = slip_after (self, BOARDS_GOAL_DRAW_ENDGAME, "W:WK14:BK6", "14-10");

  g_assert_cmpint (boards_endgame_explain_slip (&line), ==, BOARDS_SLIP_LOSES);
}

static void
test_the_robot_would_repeat (Fixture *self, gconstpointer data)
{
  BoardsLine line =
      slip_after (self, BOARDS_GOAL_WIN_ENDGAME, FAR_APART, "32-28 1-5 28-32 5-1 32-28 1-5 28-32");

  g_assert_cmpint (boards_endgame_explain_slip (&line), ==, BOARDS_SLIP_REPEATS);
}

static void
test_no_tables (Fixture *self, gconstpointer data)
{
  BoardsLine line = slip_after (self, BOARDS_GOAL_WIN_ENDGAME, "W:WK29,K30,K32:BK1,K2", "32-28");

  g_assert_cmpint (boards_endgame_explain_slip (&line), ==, BOARDS_SLIP_NO_TABLES);
  g_assert_cmpuint (line.n_moves, ==, 1);
}

/* With no ply to spare, only the quickest moves win. */
static void
test_too_slow (Fixture *self, gconstpointer data)
{
  Example example = example_read ("W:WK14,K32:BK1", "");
  g_autoptr (BoardsEngine) engine = boards_rules_create_engine (example.rules);
  guint n_slow = 0, n_kept = 0;
  BoardsMoveList moves;
  BoardsLine line;

  example.position.quiet_plies =
      MOVE_LIMIT - boards_engine_solve (engine, &example.position).distance;
  begin_at (self, BOARDS_GOAL_WIN_ENDGAME, &example);
  boards_rules_list_moves (example.rules, &example.position, &moves);
  for (guint i = 0; i < moves.length; i++)
    if (boards_endgame_play_judge (&self->play, &moves.moves[i], &line))
      n_kept++;
    else
      n_slow += boards_endgame_explain_slip (&line) == BOARDS_SLIP_TOO_SLOW;

  g_assert_cmpuint (n_kept, >, 0);
  g_assert_cmpuint (n_slow, >, 0);
}

/* Returns the plies that best play takes. */
static guint
play_to_the_finish (Fixture *self)
{
  BoardsLine line = { 0 };

  boards_endgame_play_find_best (&self->play, &line.moves[2]);
  do
    {
      BoardsMove move = line.moves[2];

      g_assert_true (boards_endgame_play_judge (&self->play, &move, &line));
      for (guint i = 0; i < MIN (line.n_moves, 2); i++)
        boards_endgame_play_push (&self->play, &line.moves[i]);
    }
  while (line.n_moves == 3);

  return self->play.history->len - 1;
}

static void
test_the_longest_defence (Fixture *self, gconstpointer data)
{
  Example example = example_read ("W:WK29,K32:BK4", "");
  BoardsSolution solution;

  begin_at (self, BOARDS_GOAL_WIN_ENDGAME, &example);
  solution = boards_engine_solve (self->engine, &example.position);
  g_assert_cmpint (solution.verdict, ==, BOARDS_VERDICT_WIN);
  g_assert_cmpuint (play_to_the_finish (self), ==, solution.distance);
}

static void
test_a_draw_is_held (Fixture *self, gconstpointer data)
{
  Example example = example_read ("B:WK20,29:BK17", "");

  begin_at (self, BOARDS_GOAL_DRAW_ENDGAME, &example);
  g_assert_cmpuint (play_to_the_finish (self), ==, (guint64) 2 * BOARDS_MOVES_TO_HOLD);
}

static void
test_even_pieces_end_a_defence (Fixture *self, gconstpointer data)
{
  Example example = example_read ("W:WK18:BK14,K4", "");

  begin_at (self, BOARDS_GOAL_DRAW_ENDGAME, &example);
  g_assert_cmpuint (play_to_the_finish (self), ==, 2);
}

/* The Robot cannot free its kings. Only by giving one up could it avoid a repetition. */
static void
test_the_attacker_keeps_its_king (Fixture *self, gconstpointer data)
{
  Example example = example_read ("B:WK1,K9:BK6", "");

  begin_at (self, BOARDS_GOAL_DRAW_ENDGAME, &example);
  play_to_the_finish (self);
  g_assert_cmpint (boards_rules_get_outcome (example.rules,
                                             (BoardsPosition *) (gpointer) self->play.history->data,
                                             self->play.history->len)
                       .ending,
                   ==, BOARDS_ENDING_REPETITION);
}

static void
add_test (const char *path, void (*test) (Fixture *self, gconstpointer data))
{
  g_test_add (path, Fixture, NULL, NULL, test, finish);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  add_test ("/endgame-play/a-gift-only-draws", test_a_gift_only_draws);
  add_test ("/endgame-play/a-gift-loses", test_a_gift_loses);
  add_test ("/endgame-play/the-robot-would-repeat", test_the_robot_would_repeat);
  add_test ("/endgame-play/no-tables", test_no_tables);
  add_test ("/endgame-play/too-slow", test_too_slow);
  add_test ("/endgame-play/the-longest-defence", test_the_longest_defence);
  add_test ("/endgame-play/a-draw-is-held", test_a_draw_is_held);
  add_test ("/endgame-play/the-attacker-keeps-its-king", test_the_attacker_keeps_its_king);
  add_test ("/endgame-play/even-pieces-end-a-defence", test_even_pieces_end_a_defence);

  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-endgame-finder.h"
#include "boards-endgame-play.h"
#include "coach-fixture.h"

#define N_SEEDS 8
#define N_TURNS 4

static BoardsRules *
get_rules (void)
{
  return example_read (COMBINATION, "").rules;
}

static gboolean
find (BoardsEngine *engine,
      const BoardsEndgame *endgame,
      BoardsGoal goal,
      guint32 seed,
      BoardsEndgameStart *start,
      GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  boards_endgame_find_async (get_rules (), engine, endgame, goal, seed, NULL, keep_result, &result);
  wait_for_result (&result);
  return boards_endgame_find_finish (result, start, error);
}

static void
assert_material (const BoardsPosition *position, BoardsSide side, BoardsMaterial left)
{
  for (BoardsSquare square = 0; square < BOARDS_N_SQUARES; square++)
    {
      const BoardsPieceInfo *piece = boards_game_info_get_piece (
          boards_rules_get_info (get_rules ()), position->squares[square]);

      if (piece != NULL && piece->side == side)
        --*(piece->major ? &left.major : &left.basic);
    }

  g_assert_cmpuint (left.basic, ==, 0);
  g_assert_cmpuint (left.major, ==, 0);
}

static void
assert_worth_playing (BoardsEngine *engine, BoardsGoal goal, const BoardsEndgameStart *start)
{
  g_auto (BoardsEndgamePlay) play = { 0 };
  BoardsMove move = start->best, best;
  guint n_risky = 0;
  BoardsLine line;

  boards_endgame_play_init (&play, get_rules (), engine, goal, &start->position, 1);
  for (guint turn = 0; turn < N_TURNS; turn++)
    {
      n_risky += boards_endgame_play_find_best (&play, &best) > 0;
      g_assert_true (boards_endgame_play_judge (&play, &move, &line));
      g_assert_cmpuint (line.n_moves, ==, 3);
      g_assert_cmpuint (line.moves[0].n_captured + line.moves[1].n_captured, ==, 0);
      boards_endgame_play_push (&play, &line.moves[0]);
      boards_endgame_play_push (&play, &line.moves[1]);
      move = line.moves[2];
    }

  g_assert_cmpuint (n_risky, >=, N_TURNS - 1);
}

static void
check_endgame (BoardsEngine *engine, const BoardsEndgame *endgame, BoardsGoal goal)
{
  gboolean attacks = goal == BOARDS_GOAL_WIN_ENDGAME;
  guint n_white = 0;

  for (guint32 seed = 0; seed < N_SEEDS; seed++)
    {
      BoardsEndgameStart start;
      BoardsSide player;

      g_assert_true (find (engine, endgame, goal, seed, &start, NULL));
      player = start.position.turn;
      n_white += player == BOARDS_WHITE;
      assert_material (&start.position, player, attacks ? endgame->attacker : endgame->defender);
      assert_material (&start.position, boards_side_other (player),
                       attacks ? endgame->defender : endgame->attacker);
      g_assert_cmpint (boards_engine_solve (engine, &start.position).verdict, ==,
                       attacks ? BOARDS_VERDICT_WIN : BOARDS_VERDICT_DRAW);
      assert_worth_playing (engine, goal, &start);
    }

  g_assert_true (n_white > 0 && n_white < N_SEEDS);
}

static void
test_every_endgame (void)
{
  const BoardsGameInfo *info = boards_rules_get_info (get_rules ());
  g_autoptr (BoardsEngine) engine = boards_rules_create_engine (get_rules ());

  for (guint i = 0; i < info->n_endgames; i++)
    {
      const BoardsEndgame *endgame = &info->endgames[i];
      g_autoptr (GError) error = NULL;
      BoardsEndgameStart start;

      if (endgame->tables > 0)
        {
          g_assert_false (find (engine, endgame, BOARDS_GOAL_WIN_ENDGAME, 0, &start, &error));
          g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
          continue;
        }

      check_endgame (engine, endgame, BOARDS_GOAL_WIN_ENDGAME);
      check_endgame (engine, endgame, BOARDS_GOAL_DRAW_ENDGAME);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/endgame-finder/every-endgame", test_every_endgame);

  return g_test_run ();
}

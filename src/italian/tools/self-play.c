/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <stdlib.h>

#include "samples.h"
#include "tool.h"

/* Plays the engine against itself, and writes the positions for the trainer. A position's target is
 * the temporal-difference return: its own search's score, blended with what the rest of its game
 * showed. */

#define HASH_SIZE (1 << 17)
#define MAX_RANDOM_PLIES 10
#define ONE_RANDOM_MOVE_IN 40
#define MAX_QUIET_PLIES 10

/* Little is learned from a large lead, so such a game is soon given up. */
#define LARGE_LEAD 170
#define ONE_LARGE_LEAD_ENDS_IN 5

/* The evaluation also has to know the endings of tables that a player has not made. */
#define RANDOM_PLIES_IN_TABLES 16
#define TABLE_WIN_SCORE 260

#define TD_LAMBDA 0.8F /* The share of a target that comes from later in the game */

typedef struct
{
  ItalianBoard board;
  float expected;
  gboolean random_move; /* Whether one was played, so that the later result does not apply */
} Step;

static void
add_sample (GArray *samples, const ItalianBoard *board, float target)
{
  Sample sample = sample_new (board, target);

  /* The search evaluates no position with a capture. */
  if (!italian_board_must_capture (board))
    g_array_append_val (samples, sample);
}

/* `result` is for the side to move after the last step. */
static void
add_steps (GArray *samples, const GArray *steps, float result)
{
  for (guint i = steps->len; i-- > 0;)
    {
      const Step *step = &g_array_index (steps, Step, i);

      result = -result;
      if (!italian_board_must_capture (&step->board))
        result = step->random_move ? step->expected
                                   : TD_LAMBDA * result + (1 - TD_LAMBDA) * step->expected;
      add_sample (samples, &step->board, result);
    }
}

/* For a game that is decided. A quick win is worth more than a slow one. */
static float
get_final_result (const Tool *tool, const ItalianGame *game)
{
  BoardsSolution solution = italian_tables_solve (tool->config.tables, &game->board);
  float win = score_to_result ((float) (TABLE_WIN_SCORE - solution.distance));

  if (!italian_board_can_move (&game->board))
    return -1;
  if (solution.verdict == BOARDS_VERDICT_LOSS)
    return -win;

  return solution.verdict == BOARDS_VERDICT_WIN ? win : 0;
}

static void
add_solved_positions (Tool *tool, ItalianGame *game, GArray *samples)
{
  for (guint ply = 0; ply < RANDOM_PLIES_IN_TABLES && italian_board_can_move (&game->board) &&
                      !italian_game_is_drawn (game);
       ply++)
    {
      add_sample (samples, &game->board, get_final_result (tool, game));
      italian_game_play (game, tool_pick_random_move (tool, game));
    }
}

static gboolean
happens_once_in (Tool *tool, int n)
{
  return g_rand_int_range (tool->rand, 0, n) == 0;
}

static void
play_game (Tool *tool, guint64 nodes, GArray *samples)
{
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (Step));
  ItalianBoard start = italian_board_start ();
  ItalianGame game;

  italian_game_init (&game, &start);
  for (int n = g_rand_int_range (tool->rand, 2, MAX_RANDOM_PLIES + 1);
       n > 0 && !tool_is_decided (tool, &game); n--)
    italian_game_play (&game, tool_pick_random_move (tool, &game));

  while (!tool_is_decided (tool, &game))
    {
      Step step = { game.board };
      gboolean captures = italian_board_must_capture (&game.board);
      gboolean forced = italian_board_count_moves (&game.board) == 1;
      ItalianSearchResult result;

      tool_think (tool, &game, captures && forced ? 1 : nodes, 1, &result);
      step.expected = score_to_result ((float) result.lines[0].score);
      step.random_move = !captures && happens_once_in (tool, ONE_RANDOM_MOVE_IN);
      g_array_append_val (steps, step);

      italian_game_play (&game, step.random_move ? tool_pick_random_move (tool, &game)
                                                 : result.lines[0].variation.moves[0]);

      /* A long run of king moves would fill the samples with one position. */
      if (game.quiet_plies > MAX_QUIET_PLIES ||
          (!captures && ABS (result.lines[0].score) > LARGE_LEAD &&
           happens_once_in (tool, ONE_LARGE_LEAD_ENDS_IN)))
        {
          add_steps (samples, steps, -step.expected);
          return;
        }
    }

  add_steps (samples, steps, get_final_result (tool, &game));
  add_solved_positions (tool, &game, samples);
}

int
main (int argc, char **argv)
{
  int n_samples = 1000000, nodes = 500;
  const GOptionEntry options[] = {
    { "samples", 0, 0, G_OPTION_ARG_INT, &n_samples, "Positions to write", "N" },
    { "nodes", 0, 0, G_OPTION_ARG_INT, &nodes, "Nodes for each move", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (Tool) tool =
      tool_new (argv, "Writes positions from self-play for the trainer.", options, HASH_SIZE);
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (Sample));

  while ((int) samples->len < n_samples)
    play_game (tool, MAX (nodes, 1), samples);

  return tool_save (tool, samples->data, samples->len * sizeof (Sample));
}

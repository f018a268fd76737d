/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <stdlib.h>

#include "optimizer.h"
#include "tool.h"

/* Learns the evaluation's weights from nothing, in rounds. Each round plays games with the weights
 * so far, then fits them to the latest games. A position's target is the temporal-difference
 * return: its own search's score, blended with what the rest of its game showed. */

#define HASH_SIZE (1 << 17)
#define MAX_RANDOM_PLIES 12
#define ONE_RANDOM_MOVE_IN 40
#define MAX_QUIET_PLIES 24

/* Deeper searches are wasted on the poor weights of the first rounds. */
#define FIRST_NODES 250
#define MORE_NODES_PER_ROUND 15

#define TD_LAMBDA 0.8F    /* The share of a target that comes from later in the game */
#define DROPPED_SHARE 0.3 /* The share of all samples, the oldest, that a round leaves out */

typedef struct
{
  ItalianBoard board;
  float expected;
  gboolean
      random_move; /* Whether a random move was played, so that the later result does not apply */
} Step;

static float
get_final_result (const Tool *tool, const ItalianGame *game)
{
  BoardsVerdict verdict = italian_tables_solve (tool->tables, &game->board).verdict;

  if (verdict == BOARDS_VERDICT_LOSS || !italian_board_can_move (&game->board))
    return -1;

  return verdict == BOARDS_VERDICT_WIN ? 1 : 0;
}

static void
add_samples (GArray *samples, const GArray *steps, float result)
{
  for (guint i = steps->len; i-- > 0;)
    {
      const Step *step = &g_array_index (steps, Step, i);
      ItalianBoard white = italian_board_as_white (&step->board);

      result = -result;
      if (italian_board_must_capture (&white))
        continue;

      result = step->random_move ? step->expected
                                 : TD_LAMBDA * result + (1 - TD_LAMBDA) * step->expected;

      /* The search evaluates quiet positions only. */
      if (!italian_board_is_threatened (&white))
        {
          Sample sample = { italian_set_pack (white.own), italian_set_pack (white.other),
                            italian_set_pack (white.kings), result };

          g_array_append_val (samples, sample);
        }
    }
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
      ItalianSearchResult result;

      tool_think (tool, &game, captures ? nodes / 8 + 1 : nodes, 1, &result);
      step.expected = score_to_result ((float) result.lines[0].score);
      step.random_move = !captures && g_rand_int_range (tool->rand, 0, ONE_RANDOM_MOVE_IN) == 0;
      g_array_append_val (steps, step);

      italian_game_play (&game, step.random_move ? tool_pick_random_move (tool, &game)
                                                 : result.lines[0].variation.moves[0]);

      /* A long run of king moves would fill the samples with one position. */
      if (game.quiet_plies > MAX_QUIET_PLIES)
        {
          add_samples (samples, steps, -step.expected / 2);
          return;
        }
    }

  add_samples (samples, steps, get_final_result (tool, &game));
}

int
main (int argc, char **argv)
{
  int n_rounds = 13, n_games = 3000;
  const GOptionEntry options[] = {
    { "rounds", 0, 0, G_OPTION_ARG_INT, &n_rounds, "Rounds of play and learning", "N" },
    { "games", 0, 0, G_OPTION_ARG_INT, &n_games, "Games in a round", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (Tool) tool =
      tool_new (argv, "Learns the evaluation from self-play.", options, HASH_SIZE);
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (Sample));
  g_autoptr (Optimizer) optimizer = optimizer_new ();
  static ItalianWeight weights[ITALIAN_N_FEATURES];

  /* Pruning rests on the evaluation, which cannot be trusted yet. */
  tool->config.full_width = TRUE;
  tool->config.weights = weights;

  for (int round = 0; round < n_rounds; round++)
    {
      guint n_old = samples->len, n_dropped;

      for (int i = 0; i < n_games; i++)
        play_game (tool, FIRST_NODES + round * MORE_NODES_PER_ROUND, samples);
      g_printerr ("round %d: %u samples, error %.5f on the new ones\n", round + 1, samples->len,
                  optimizer_get_loss (optimizer, &g_array_index (samples, Sample, n_old),
                                      samples->len - n_old));

      n_dropped = (guint) (samples->len * DROPPED_SHARE);
      optimizer_run_epoch (optimizer, &g_array_index (samples, Sample, n_dropped),
                           samples->len - n_dropped, tool->rand);
      optimizer_export (optimizer, weights);

      if (tool_save (tool, weights, sizeof weights) != EXIT_SUCCESS)
        return EXIT_FAILURE;
    }

  return EXIT_SUCCESS;
}

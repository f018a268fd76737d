/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <stdlib.h>

#include "learner.h"
#include "workshop.h"

/* Learns the evaluation's weights from nothing, in rounds. Each round plays games with the weights
 * so far, then fits them to the latest games. A position's target is the temporal-difference
 * return: its own search's score, blended with what the rest of its game showed. */

#define HASH_SIZE (1 << 17)
#define MAX_RANDOM_PLIES 12
#define ONE_RANDOM_MOVE_IN 40
#define MAX_QUIET_PLIES 24

/* Deeper searches are wasted on the poor weights of the first rounds. */
#define FIRST_NODES 250
#define MORE_NODES_A_ROUND 15

#define LOOK_AHEAD 0.8F /* The share of a target that comes from later in the game */
#define FORGOTTEN 0.3   /* The share of all samples, the oldest, that a round leaves out */

typedef struct
{
  ItalianBoard board;
  float expected;
  gboolean strayed; /* Whether a random move was played, so that what follows says nothing */
} Step;

static float
get_final_result (const Workshop *shop, const ItalianGame *game)
{
  BoardsVerdict verdict = italian_tables_solve (shop->tables, &game->board).verdict;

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

      result =
          step->strayed ? step->expected : LOOK_AHEAD * result + (1 - LOOK_AHEAD) * step->expected;

      /* The search evaluates calm positions only. */
      if (!italian_board_is_threatened (&white))
        {
          Sample sample = { italian_set_pack (white.own), italian_set_pack (white.other),
                            italian_set_pack (white.kings), result };

          g_array_append_val (samples, sample);
        }
    }
}

static void
play_game (Workshop *shop, guint64 nodes, GArray *samples)
{
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (Step));
  ItalianBoard start = italian_board_start ();
  ItalianGame game;

  italian_game_init (&game, &start);
  for (int n = g_rand_int_range (shop->rand, 2, MAX_RANDOM_PLIES + 1);
       n > 0 && !workshop_is_decided (shop, &game); n--)
    italian_game_play (&game, workshop_pick_any_move (shop, &game));

  while (!workshop_is_decided (shop, &game))
    {
      Step step = { game.board };
      gboolean captures = italian_board_must_capture (&game.board);
      ItalianThought thought;

      workshop_think (shop, &game, captures ? nodes / 8 + 1 : nodes, 1, &thought);
      step.expected = expect_result ((float) thought.lines[0].score);
      step.strayed = !captures && g_rand_int_range (shop->rand, 0, ONE_RANDOM_MOVE_IN) == 0;
      g_array_append_val (steps, step);

      italian_game_play (&game, step.strayed ? workshop_pick_any_move (shop, &game)
                                             : thought.lines[0].variation.moves[0]);

      /* Kings that shuffle for long would fill the samples with one position. */
      if (game.quiet_plies > MAX_QUIET_PLIES)
        {
          add_samples (samples, steps, -step.expected / 2);
          return;
        }
    }

  add_samples (samples, steps, get_final_result (shop, &game));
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
  g_autoptr (Workshop) shop =
      workshop_new (argv, "Learns the evaluation from self-play.", options, HASH_SIZE);
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (Sample));
  g_autoptr (Learner) learner = learner_new ();
  static ItalianWeight weights[ITALIAN_N_FEATURES];

  /* Pruning rests on the evaluation, which cannot be trusted yet. */
  shop->mind.full_width = TRUE;
  shop->mind.weights = weights;

  for (int round = 0; round < n_rounds; round++)
    {
      guint n_old = samples->len, n_forgotten;

      for (int i = 0; i < n_games; i++)
        play_game (shop, FIRST_NODES + round * MORE_NODES_A_ROUND, samples);
      g_printerr (
          "round %d: %u samples, error %.5f on the new ones\n", round + 1, samples->len,
          learner_measure (learner, &g_array_index (samples, Sample, n_old), samples->len - n_old));

      n_forgotten = (guint) (samples->len * FORGOTTEN);
      learner_study (learner, &g_array_index (samples, Sample, n_forgotten),
                     samples->len - n_forgotten, shop->rand);
      learner_export (learner, weights);

      if (workshop_save (shop, weights, sizeof weights) != EXIT_SUCCESS)
        return EXIT_FAILURE;
    }

  return EXIT_SUCCESS;
}

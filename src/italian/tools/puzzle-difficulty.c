/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "puzzle-difficulty.h"

#define HASH_SIZE (1 << 14)
#define ROBOTS_PER_STRENGTH 12

typedef struct
{
  guint nodes;
  guint max_noise;
  guint skip_percent;
} Strength;

/* Like people, the weak ones misjudge positions and overlook replies. */
static const Strength strengths[] = {
  { 10, 120, 40 }, { 30, 90, 30 },  { 80, 70, 20 },  { 200, 50, 12 },
  { 500, 35, 8 },  { 1200, 25, 4 }, { 3000, 15, 2 },
};

static gboolean
solves (const Strength *strength,
        guint32 seed,
        const ItalianBoard *board,
        const ItalianVariation *solution)
{
  g_autoptr (ItalianHash) hash = italian_hash_new (HASH_SIZE);
  const ItalianSearchConfig config = { .weights = italian_get_weights (),
                                       .hash = hash,
                                       .max_noise = strength->max_noise,
                                       .skip_percent = strength->skip_percent,
                                       .seed = seed };
  ItalianGame game;

  italian_game_init (&game, board);
  for (guint ply = 0; ply < solution->length; ply++)
    {
      if (ply % 2 == 0 && italian_board_count_moves (&game.board) > 1)
        {
          ItalianSearchResult result;

          italian_think (&config, &game, &(ItalianSearchRequest){ .nodes = strength->nodes },
                         &result);
          if (result.lines[0].variation.moves[0] != solution->moves[ply])
            return FALSE;
        }

      italian_game_play (&game, solution->moves[ply]);
    }

  return TRUE;
}

guint
puzzle_measure_difficulty (const ItalianBoard *board, const ItalianVariation *solution)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed ((guint32) italian_board_hash (board));
  guint n_failed = 0;

  for (guint i = 0; i < G_N_ELEMENTS (strengths) * ROBOTS_PER_STRENGTH; i++)
    n_failed += !solves (&strengths[i / ROBOTS_PER_STRENGTH], g_rand_int (rand), board, solution);

  return n_failed;
}

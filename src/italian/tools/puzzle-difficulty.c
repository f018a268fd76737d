/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "puzzle-difficulty.h"

#define HASH_SIZE (1 << 14)
#define ROBOTS_PER_STRENGTH 12
#define WINNING_SCORE 60

typedef struct
{
  guint nodes;
  guint max_noise;
  guint skip_percent;
} Strength;

/* Like people, the weak ones misjudge positions and overlook replies. */
static const Strength strengths[] = {
  { 10, 70, 30 }, { 30, 55, 22 },  { 80, 40, 15 },  { 200, 30, 10 },
  { 500, 22, 6 }, { 1200, 16, 4 }, { 3000, 12, 2 },
};

static ItalianLine
think (const ItalianSearchConfig *config, const ItalianGame *game, guint nodes)
{
  ItalianSearchResult result;

  italian_think (config, game, &(ItalianSearchRequest){ .nodes = nodes }, &result);
  return result.lines[0];
}

/* A solver tries first each move that forces a capture, and plays one that is seen to win. */
static gboolean
finds (const ItalianSearchConfig *config, const ItalianGame *game, guint nodes, ItalianMove move)
{
  guint n_moves = italian_board_count_moves (&game->board);
  ItalianGame next = *game;

  italian_game_play (&next, move);
  if (n_moves <= 1 || (italian_board_must_capture (&next.board) &&
                       think (config, &next, MAX (nodes / n_moves, 1)).score <= -WINNING_SCORE))
    return TRUE;

  return think (config, game, nodes).variation.moves[0] == move;
}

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
      if (ply % 2 == 0 && !finds (&config, &game, strength->nodes, solution->moves[ply]))
        return FALSE;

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

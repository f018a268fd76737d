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

/* The evaluation also has to know the endings of tables that a player has not made, and the way to
 * win them. So a game goes on within the tables, with some random moves among the best ones. */
#define PLIES_IN_TABLES 24
#define ONE_RANDOM_TABLE_MOVE_IN 3
#define ONE_SMALL_ENDING_ENDS_IN 4 /* Every player has the tables of those */

#define TABLE_WIN_SCORE 240
#define SCORE_PER_PLY 2

#define TD_LAMBDA 0.8F /* The share of a target that comes from later in the game */

#define MOST_KING_SHARE 1.1 /* Over 1, so that some endings have only kings */

/* Packed as in a sample, for the side to move and the other */
static const guint32 crowning_squares[BOARDS_N_SIDES] = { 0x0000000f, 0xf0000000 };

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

/* For a game that is decided. A win is worth more when it is quick, and with more pieces ahead. */
static float
get_final_result (const Tool *tool, const ItalianGame *game)
{
  BoardsSolution solution = italian_tables_solve (tool->config.tables, &game->board);
  int win = TABLE_WIN_SCORE - SCORE_PER_PLY * solution.distance;
  int lead = italian_board_material (&game->board) / 3;

  if (!italian_board_can_move (&game->board))
    return score_to_result ((float) (lead - TABLE_WIN_SCORE));
  if (solution.verdict == BOARDS_VERDICT_LOSS)
    return score_to_result ((float) (lead - win));

  return solution.verdict == BOARDS_VERDICT_WIN ? score_to_result ((float) (lead + win)) : 0;
}

static gboolean
happens_once_in (Tool *tool, int n)
{
  return g_rand_int_range (tool->rand, 0, n) == 0;
}

/* Of equal moves, any one. */
static ItalianMove
pick_table_move (Tool *tool, const ItalianBoard *board)
{
  double best_score = -ITALIAN_SCORE_INFINITE;
  ItalianMove best = 0;
  ItalianMoves moves;
  ItalianGame game;

  italian_game_init (&game, board);
  italian_board_list_moves (board, &moves);
  for (guint i = 0; i < moves.length; i++)
    {
      BoardsSolution solution =
          italian_tables_solve_move (tool->config.tables, &game, moves.moves[i]);
      double score = italian_score_solution (solution, 0) + g_rand_double (tool->rand);

      if (score > best_score)
        {
          best_score = score;
          best = moves.moves[i];
        }
    }

  return best;
}

static void
add_solved_positions (Tool *tool, ItalianGame *game, GArray *samples)
{
  for (guint ply = 0; ply < PLIES_IN_TABLES && italian_board_can_move (&game->board); ply++)
    {
      add_sample (samples, &game->board, get_final_result (tool, game));
      if (italian_board_count (&game->board) <= ITALIAN_INSTALLED_PIECES &&
          happens_once_in (tool, ONE_SMALL_ENDING_ENDS_IN))
        return;

      italian_game_play (game, happens_once_in (tool, ONE_RANDOM_TABLE_MOVE_IN)
                                   ? tool_pick_random_move (tool, game)
                                   : pick_table_move (tool, &game->board));
    }
}

static void
start_with_opening (Tool *tool, ItalianGame *game)
{
  ItalianBoard start = italian_board_start ();

  italian_game_init (game, &start);
  for (int n = g_rand_int_range (tool->rand, 2, MAX_RANDOM_PLIES + 1);
       n > 0 && !tool_is_decided (tool, game); n--)
    italian_game_play (game, tool_pick_random_move (tool, game));
}

/* The sides get the pieces by turns. */
static void
start_with_ending (Tool *tool, int n_pieces, ItalianGame *game)
{
  double king_share = g_rand_double_range (tool->rand, 0, MOST_KING_SHARE);
  guint32 pieces[BOARDS_N_SIDES] = { 0 }, kings = 0;
  guint side = g_rand_boolean (tool->rand);
  ItalianBoard board;

  while (n_pieces > 0)
    {
      gboolean is_king = g_rand_double (tool->rand) < king_share;
      guint32 square = 1U << g_rand_int_range (tool->rand, 0, ITALIAN_N_SQUARES);

      if (((pieces[0] | pieces[1] | (is_king ? 0 : crowning_squares[side])) & square) != 0)
        continue;

      pieces[side] |= square;
      kings |= is_king ? square : 0;
      side = 1 - side;
      n_pieces--;
    }

  board = sample_get_board (&(Sample){ pieces[0], pieces[1], kings });
  italian_game_init (game, &board);
}

static void
play_game (Tool *tool, guint64 nodes, int n_pieces, GArray *samples)
{
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (Step));
  ItalianGame game;

  if (n_pieces > 1)
    start_with_ending (tool, n_pieces, &game);
  else
    start_with_opening (tool, &game);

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
  int n_samples = 1000000, nodes = 500, n_pieces = 0;
  const GOptionEntry options[] = {
    { "samples", 0, 0, G_OPTION_ARG_INT, &n_samples, "Positions to write", "N" },
    { "nodes", 0, 0, G_OPTION_ARG_INT, &nodes, "Nodes for each move", "N" },
    { "pieces", 0, 0, G_OPTION_ARG_INT, &n_pieces, "Begin with this many on random squares", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (Tool) tool =
      tool_new (argv, "Writes positions from self-play for the trainer.", options, HASH_SIZE);
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (Sample));

  while ((int) samples->len < n_samples)
    play_game (tool, MAX (nodes, 1), MIN (n_pieces, 2 * ITALIAN_MAX_PIECES), samples);

  return tool_save (tool, samples->data, samples->len * sizeof (Sample));
}

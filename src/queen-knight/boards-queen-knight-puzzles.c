/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-queen-knight-puzzles.h"

#include <glib/gi18n-lib.h>

#define ESCAPE BOARDS_GOAL_SURVIVE, N_ ("Keep the knight safe.")

/* An id is the queen's square and the knight's. */
static const BoardsPuzzle puzzles[] = {
  { "e5e3", "8/8/8/4Q3/8/4n3/8/8 w - - 0 1", "e5e3", 1 },
  { "d4g4", "8/8/8/8/3Q2n1/8/8/8 w - - 0 1", "d4g4", 1 },
  { "e6h6", "8/8/4Q2n/8/8/8/8/8 w - - 0 1", "e6h6", 1 },
  { "a4d1", "8/8/8/8/Q7/8/8/3n4 w - - 0 1", "a4d1", 1 },
  { "a3g3", "8/8/8/8/8/Q5n1/8/8 w - - 0 1", "a3g3", 1 },

  { "a2d1", "8/8/8/8/8/8/Q7/3n4 w - - 0 1", "a2d2 d1b2 d2b2", 2 },
  { "a3d2", "8/8/8/8/8/Q7/3n4/8 w - - 0 1", "a3d3 d2b1 d3b1", 2 },
  { "b2g1", "8/8/8/8/8/8/1Q6/6n1 w - - 0 1", "b2g2 g1e2 g2e2", 2 },
  { "f8a6", "5Q2/8/n7/8/8/8/8/8 w - - 0 1", "f8d6 a6b4 d6b4", 2 },
  { "h3b2", "8/8/8/8/8/7Q/1n6/8 w - - 0 1", "h3b3 b2a4 b3a4", 2 },

  { "e7d1", "8/4Q3/8/8/8/8/8/3n4 w - - 0 1", "e7c5 d1b2 c5c2 b2a4 c2a4", 3 },
  { "g3f6", "8/8/5n2/8/8/6Q1/8/8 w - - 0 1", "g3e5 f6d7 e5d6 d7b6 d6b6", 3 },
  { "g1d3", "8/8/8/8/8/3n4/8/6Q1 w - - 0 1", "g1d4 d3c1 d4c4 c1a2 c4a2", 3 },
  { "e7c2", "8/4Q3/8/8/8/8/2n5/8 w - - 0 1", "e7e4 c2a3 e4d3 a3b1 d3b1", 3 },
  { "b5g2", "8/8/8/1Q6/8/8/6n1/8 w - - 0 1", "b5e5 g2h4 e5e4 h4f3 e4f3", 3 },

  { "f8b7", "5Q2/1n6/8/8/8/8/8/8 w - - 0 1", "f8e7 b7a5 e7c5 a5b3 c5c3 b3a1 c3a1", 4 },
  { "h6b4", "8/8/7Q/8/1n6/8/8/8 w - - 0 1", "h6d2 b4c6 d2d5 c6b4 d5c4 b4a2 c4a2", 4 },
  { "g7e4", "8/6Q1/8/8/4n3/8/8/8 w - - 0 1", "g7d7 e4c5 d7d5 c5a4 d5d4 a4b2 d4b2", 4 },
  { "e8c5", "4Q3/8/8/2n5/8/8/8/8 w - - 0 1", "e8e5 c5d3 e5d4 d3c1 d4c4 c1a2 c4a2", 4 },
  { "f7b6", "8/5Q2/1n6/8/8/8/8/8 w - - 0 1", "f7e6 b6a4 e6c4 a4b6 c4c6 b6a4 c6a4", 4 },

  { "a6c5", "8/8/Q7/2n5/8/8/8/8 w - - 0 1", "a6a5 c5d3 a5d5 d3f4 d5e4 f4h3 e4e3 h3f2 e3f2", 5 },
  { "c1e4", "8/8/8/8/4n3/8/8/2Q5 w - - 0 1", "c1b1 e4c5 b1f5 c5b3 f5d5 b3c1 d5c4 c1a2 c4a2", 5 },
  { "h1f6", "8/8/5n2/8/8/8/8/7Q w - - 0 1", "h1f1 f6d5 f1e2 d5b6 e2b5 b6c8 b5c5 c8a7 c5a7", 5 },
  { "h1c3", "8/8/8/8/8/2n5/8/7Q w - - 0 1", "h1f1 c3d5 f1e2 d5b6 e2b5 b6c8 b5c5 c8a7 c5a7", 5 },
  { "h8f3", "7Q/8/8/8/8/5n2/8/8 w - - 0 1", "h8g7 f3d2 g7e5 d2c4 e5d4 c4a3 d4d3 a3b1 d3b1", 5 },

  { "d7c7-escape", "8/2nQ4/8/8/8/8/8/8 b - - 0 1", "c7a8", 6, ESCAPE },
  { "d5d4-escape", "8/8/8/3Q4/3n4/8/8/8 b - - 0 1", "d4c2", 6, ESCAPE },
  { "f1g2-escape", "8/8/8/8/8/8/6n1/5Q2 b - - 0 1", "g2h4", 6, ESCAPE },
  { "g2g3-escape", "8/8/8/8/8/6n1/6Q1/8 b - - 0 1", "g3f5", 6, ESCAPE },
  { "f5h3-escape", "8/8/8/5Q2/8/7n/8/8 b - - 0 1", "h3g1", 6, ESCAPE },
  { "h4g7-escape", "8/6n1/8/8/7Q/8/8/8 b - - 0 1", "g7e6 h4e7 e6d4", 6, ESCAPE },
  { "h2e8-escape", "4n3/8/8/8/8/8/7Q/8 b - - 0 1", "e8f6 h2h8 f6d7", 6, ESCAPE },
  { "b2h3-escape", "8/8/8/8/8/7n/1Q6/8 b - - 0 1", "h3g5 b2b7 g5e6", 6, ESCAPE },
  { "g2f7-escape", "8/5n2/8/8/8/8/6Q1/8 b - - 0 1", "f7d6 g2c6 d6f7", 6, ESCAPE },
  { "h7a2-escape", "8/7Q/8/8/8/8/n7/8 b - - 0 1", "a2b4 h7g6 b4d5", 6, ESCAPE },
  { "h3g3-escape", "8/8/8/8/8/6nQ/8/8 b - - 0 1", "g3e4 h3e3 e4d6 e3e6 d6b7", 6, ESCAPE },
  { "f2d6-escape", "8/8/3n4/8/8/8/5Q2/8 b - - 0 1", "d6e4 f2d4 e4g5 d4d7 g5e4", 6, ESCAPE },
  { "c3h2-escape", "8/8/8/8/8/2Q5/7n/8 b - - 0 1", "h2g4 c3h8 g4e3 h8c8 e3d5", 6, ESCAPE },
  { "a2c2-escape", "8/8/8/8/8/8/Q1n5/8 b - - 0 1", "c2d4 a2d5 d4e2 d5c5 e2f4 c5f5 f4e2", 6,
    ESCAPE },
  { "h1d3-escape", "8/8/8/8/8/3n4/8/7Q b - - 0 1", "d3e5 h1d5 e5g4 d5d6 g4e3 d6d3 e3g4", 6,
    ESCAPE },
};

G_STATIC_ASSERT (G_N_ELEMENTS (puzzles) == BOARDS_QUEEN_KNIGHT_N_PUZZLES);

BoardsPuzzle
boards_queen_knight_get_puzzle (guint index)
{
  g_return_val_if_fail (index < G_N_ELEMENTS (puzzles), puzzles[0]);

  return puzzles[index];
}

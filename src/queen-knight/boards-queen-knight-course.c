/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-queen-knight-course.h"

#include <glib/gi18n-lib.h>

#define JUMPS_TASK N_ ("Find every jump of the knight.")
#define CATCH_TASK N_ ("Catch the marked piece.")
#define KNIGHT_SAFE_TASK N_ ("Keep the knight safe.")
#define DRIVE_TASK N_ ("Drive the knight to the edge.")
#define TRAP_TASK N_ ("Leave the knight no safe jump.")

static const BoardsPuzzle queen_steps[] = {
  { "queen-1", "8/8/8/8/8/3Q4/8/8 w - - 0 1", "d3d6", .goal = BOARDS_GOAL_COLLECT, .squares = "d6",
    .shown = TRUE },
  { "queen-2", "8/8/8/8/1Q6/8/8/8 w - - 0 1", "b4g4", .goal = BOARDS_GOAL_COLLECT,
    .squares = "g4" },
  { "queen-3", "8/8/8/8/8/8/2Q5/8 w - - 0 1", "c2g6", .goal = BOARDS_GOAL_COLLECT,
    .squares = "g6" },
  { "queen-4", "8/8/8/8/8/8/1Q6/8 w - - 0 1", "b2b7 b7g7", .goal = BOARDS_GOAL_COLLECT,
    .squares = "b7 g7" },
  { "queen-5", "8/8/8/8/8/8/6Q1/8 w - - 0 1", "g2c6 c6c2", .goal = BOARDS_GOAL_COLLECT,
    .squares = "c6 c2" },
  { "queen-6", "8/8/8/8/8/8/8/3Q4 w - - 0 1", "d1d5 d5a8 a8g8", .goal = BOARDS_GOAL_COLLECT,
    .squares = "d5 g8 a8" },
};

static const BoardsPuzzle queen_stars_steps[] = {
  { "queen-stars-1", "8/8/8/8/8/2Q5/8/8 w - - 0 1", "c3c6 c6f6 f6f3", .goal = BOARDS_GOAL_COLLECT,
    .squares = "c6 f6 f3" },
  { "queen-stars-2", "8/8/8/8/3Q4/8/8/8 w - - 0 1", "d4d7 d7e6", .goal = BOARDS_GOAL_COLLECT,
    .squares = "e6" },
  { "queen-stars-3", "8/8/8/8/8/8/8/Q7 w - - 0 1", "a1e5 e5b2 b2h2", .goal = BOARDS_GOAL_COLLECT,
    .squares = "e5 h2 b2" },
  { "queen-stars-4", "8/8/8/8/8/8/8/4Q3 w - - 0 1", "e1e7 e7b7 b7b4 b4h4",
    .goal = BOARDS_GOAL_COLLECT, .squares = "b4 b7 h4 e7" },
  { "queen-stars-5", "8/8/8/8/8/8/8/7Q w - - 0 1", "h1h8 h8g7 g7c7 c7c3 c3g3",
    .goal = BOARDS_GOAL_COLLECT, .squares = "c3 c7 g7 g3" },
};

static const BoardsPuzzle knight_steps[] = {
  { "knight-1", "8/8/8/8/3n4/8/8/8 b - - 0 1", "d4e6", .goal = BOARDS_GOAL_COLLECT, .squares = "e6",
    .shown = TRUE },
  { "knight-2", "8/8/8/4n3/8/8/8/8 b - - 0 1", "e5c4", .goal = BOARDS_GOAL_COLLECT,
    .squares = "c4" },
  { "knight-3", "8/8/8/8/8/8/8/1n6 b - - 0 1", "b1c3 c3e4", .goal = BOARDS_GOAL_COLLECT,
    .squares = "c3 e4" },
  { "knight-4", "6n1/8/8/8/8/8/8/8 b - - 0 1", "g8f6 f6d5 d5b4", .goal = BOARDS_GOAL_COLLECT,
    .squares = "f6 d5 b4" },
  { "knight-5", "n7/8/8/8/8/8/8/7Q b - - 0 1", .goal = BOARDS_GOAL_EVERY_MOVE, .task = JUMPS_TASK },
  { "knight-6", "8/8/8/8/3n4/8/8/7Q b - - 0 1", .goal = BOARDS_GOAL_EVERY_MOVE,
    .task = JUMPS_TASK },
};

static const BoardsPuzzle knight_stars_steps[] = {
  { "knight-stars-1", "8/8/8/8/8/2n5/8/8 b - - 0 1", "c3d5 d5f4 f4e2", .goal = BOARDS_GOAL_COLLECT,
    .squares = "d5 f4 e2" },
  { "knight-stars-2", "8/8/8/8/8/8/1n6/8 b - - 0 1", "b2d3 d3f4", .goal = BOARDS_GOAL_COLLECT,
    .squares = "f4" },
  { "knight-stars-3", "8/8/8/8/3n4/8/8/8 b - - 0 1", "d4b5 b5d6", .goal = BOARDS_GOAL_COLLECT,
    .squares = "d6" },
  { "knight-stars-4", "8/8/8/8/8/8/2n5/8 b - - 0 1", "c2e3 e3g4 g4e5", .goal = BOARDS_GOAL_COLLECT,
    .squares = "e3 e5 g4" },
  { "knight-stars-5", "8/8/8/8/4n3/8/8/8 b - - 0 1", "e4d6 d6f7 f7e5", .goal = BOARDS_GOAL_COLLECT,
    .squares = "e5" },
  { "knight-stars-6", "8/8/8/8/8/8/8/n7 b - - 0 1", "a1b3 b3c5 c5e6 e6d4",
    .goal = BOARDS_GOAL_COLLECT, .squares = "b3 c5 d4 e6" },
};

static const BoardsPuzzle captures_steps[] = {
  { "captures-1", "8/8/5n2/8/8/2Q5/8/8 w - - 0 1", "c3f6", .goal = BOARDS_GOAL_WIN,
    .task = CATCH_TASK, .shown = TRUE },
  { "captures-2", "8/8/8/8/8/8/1n4Q1/8 w - - 0 1", "g2b2", .goal = BOARDS_GOAL_WIN,
    .task = CATCH_TASK },
  { "captures-3", "1n6/8/8/8/8/8/7Q/8 w - - 0 1", "h2b8", .goal = BOARDS_GOAL_WIN,
    .task = CATCH_TASK },
  { "captures-4", "8/8/5Q2/8/4n3/8/8/8 b - - 0 1", "e4f6", .goal = BOARDS_GOAL_WIN,
    .task = CATCH_TASK },
  { "captures-5", "8/8/3n4/1Q6/8/8/8/8 b - - 0 1", "d6b5", .goal = BOARDS_GOAL_WIN,
    .task = CATCH_TASK },
};

static const BoardsPuzzle queen_safe_steps[] = {
  { "queen-safe-1", "8/8/8/8/4n3/1Q6/8/8 w - - 0 1", "b3g8 g8h7", .goal = BOARDS_GOAL_COLLECT,
    .squares = "h7", .danger = TRUE },
  { "queen-safe-2", "8/8/8/8/3n4/8/6Q1/8 w - - 0 1", "g2g5 g5e3", .goal = BOARDS_GOAL_COLLECT,
    .squares = "e3", .danger = TRUE },
  { "queen-safe-3", "8/6Q1/8/8/5n2/8/8/8 w - - 0 1", "g7b7 b7e4 e4e1", .goal = BOARDS_GOAL_COLLECT,
    .squares = "e1 e4", .danger = TRUE },
  { "queen-safe-4", "8/8/8/4n3/8/8/8/7Q w - - 0 1", "h1d5 d5c5", .goal = BOARDS_GOAL_COLLECT,
    .squares = "c5" },
  { "queen-safe-5", "8/3Q4/8/8/5n2/8/8/8 w - - 0 1", "d7c8 c8f8 f8a3 a3g3",
    .goal = BOARDS_GOAL_COLLECT, .squares = "g3 a3 f8" },
};

static const BoardsPuzzle knight_safe_steps[] = {
  { "knight-safe-1", "8/5n2/8/3Q4/8/8/8/8 b - - 0 1", "f7h8", .goal = BOARDS_GOAL_SURVIVE,
    .task = KNIGHT_SAFE_TASK, .danger = TRUE },
  { "knight-safe-2", "8/8/8/8/1n2Q3/8/8/8 b - - 0 1", "b4a6", .goal = BOARDS_GOAL_SURVIVE,
    .task = KNIGHT_SAFE_TASK, .danger = TRUE },
  { "knight-safe-3", "5Q2/6n1/8/8/8/8/8/8 b - - 0 1", "g7e6", .goal = BOARDS_GOAL_SURVIVE,
    .task = KNIGHT_SAFE_TASK },
  { "knight-safe-4", "8/8/8/8/8/6Q1/8/4n3 b - - 0 1", "e1c2", .goal = BOARDS_GOAL_SURVIVE,
    .task = KNIGHT_SAFE_TASK },
  { "knight-safe-5", "8/8/2Q5/8/8/8/8/1n6 b - - 0 1", "b1d2 d2b3 b3d4", .goal = BOARDS_GOAL_COLLECT,
    .squares = "d4", .danger = TRUE },
  { "knight-safe-6", "8/8/8/5Q2/5n2/8/8/8 b - - 0 1", "f4e2", .goal = BOARDS_GOAL_SURVIVE,
    .task = KNIGHT_SAFE_TASK },
};

static const BoardsPuzzle edge_steps[] = {
  { "edge-1", "8/8/4n3/6Q1/8/8/8/8 w - - 0 1", "g5e5 e6d8", .goal = BOARDS_GOAL_TRAP,
    .task = DRIVE_TASK, .squares = "d8 f8", .shown = TRUE },
  { "edge-2", "8/8/6n1/2Q5/8/8/8/8 w - - 0 1", "c5c7 g6f8", .goal = BOARDS_GOAL_TRAP,
    .task = DRIVE_TASK, .squares = "f8 h4 h8" },
  { "edge-3", "8/2n5/8/8/8/8/4Q3/8 w - - 0 1", "e2e5 c7a8", .goal = BOARDS_GOAL_TRAP,
    .task = DRIVE_TASK, .squares = "a6 a8 e8" },
  { "edge-4", "8/4Q3/8/8/5n2/8/8/8 w - - 0 1", "e7e4 f4h5", .goal = BOARDS_GOAL_TRAP,
    .task = DRIVE_TASK, .squares = "h3 h5" },
  { "edge-5", "7Q/8/8/1n6/8/8/8/8 w - - 0 1", "h8e5 b5a7", .goal = BOARDS_GOAL_TRAP,
    .task = DRIVE_TASK, .squares = "a3 a7" },
};

static const BoardsPuzzle corner_trap_steps[] = {
  { "corner-trap-1", "7n/8/8/3Q4/8/8/8/8 w - - 0 1", "d5g8", .goal = BOARDS_GOAL_TRAP,
    .task = TRAP_TASK, .shown = TRUE },
  { "corner-trap-2", "n7/3Q4/8/8/8/8/8/8 w - - 0 1", "d7d8", .goal = BOARDS_GOAL_TRAP,
    .task = TRAP_TASK },
  { "corner-trap-3", "8/8/8/8/6Q1/8/8/n7 w - - 0 1", "g4a4", .goal = BOARDS_GOAL_TRAP,
    .task = TRAP_TASK },
  { "corner-trap-4", "8/8/1Q6/8/8/8/8/7n w - - 0 1", "b6e3", .goal = BOARDS_GOAL_TRAP,
    .task = TRAP_TASK },
};

static const BoardsPuzzle edge_trap_steps[] = {
  { "edge-trap-1", "8/8/8/8/4Q3/8/7n/8 w - - 0 1", "e4f5", .goal = BOARDS_GOAL_TRAP,
    .task = TRAP_TASK },
  { "edge-trap-2", "6Q1/8/7n/8/8/8/8/8 w - - 0 1", "g8e6", .goal = BOARDS_GOAL_TRAP,
    .task = TRAP_TASK },
  { "edge-trap-3", "8/8/n7/8/8/6Q1/8/8 w - - 0 1", "g3d6", .goal = BOARDS_GOAL_TRAP,
    .task = TRAP_TASK },
  { "edge-trap-4", "6n1/8/8/8/8/2Q5/8/8 w - - 0 1", "c3g7", .goal = BOARDS_GOAL_TRAP,
    .task = TRAP_TASK },
  { "edge-trap-5", "8/1n6/8/8/5Q2/8/8/8 w - - 0 1", "f4c7", .goal = BOARDS_GOAL_TRAP,
    .task = TRAP_TASK },
};

static const BoardsPuzzle chase_steps[] = {
  { "chase-1", "4n3/8/8/3Q4/8/8/8/8 w - - 0 1", "d5e5 e8c7 e5c7", .goal = BOARDS_GOAL_WIN,
    .spare_moves = 1 },
  { "chase-2", "5Q2/8/8/8/8/8/7n/8 w - - 0 1", "f8f5 h2g4 f5g4", .goal = BOARDS_GOAL_WIN,
    .spare_moves = 1 },
  { "chase-3", "2n5/8/8/8/8/8/8/7Q w - - 0 1", "h1c6 c8a7 c6e8 a7c8 e8c8", .goal = BOARDS_GOAL_WIN,
    .spare_moves = 2 },
  { "chase-4", "8/8/2Q5/8/8/7n/8/8 w - - 0 1", "c6f6 h3g1 f6f1 g1f3 f1f3", .goal = BOARDS_GOAL_WIN,
    .spare_moves = 2 },
  { "chase-5", "8/8/8/8/1n6/6Q1/8/8 w - - 0 1", "g3d6 b4c2 d6d3 c2b4 d3c4 b4a6 c4a6",
    .goal = BOARDS_GOAL_WIN, .spare_moves = 3 },
  { "chase-6", "8/8/8/4n3/8/8/8/3Q4 w - - 0 1", "d1d6 e5c4 d6d4 c4a5 d4d5 a5b7 d5b7",
    .goal = BOARDS_GOAL_WIN, .spare_moves = 3 },
};

static const BoardsPuzzle escape_steps[] = {
  { "escape-1", "8/8/3Q4/8/5n2/8/8/8 b - - 0 1", "f4e2 d6c7 e2d4", .goal = BOARDS_GOAL_SURVIVE,
    .task = KNIGHT_SAFE_TASK },
  { "escape-2", "8/8/7n/1Q6/8/8/8/8 b - - 0 1", "h6f7 b5b8 f7h6", .goal = BOARDS_GOAL_SURVIVE,
    .task = KNIGHT_SAFE_TASK },
  { "escape-3", "6n1/8/8/8/8/6Q1/8/8 b - - 0 1", "g8e7 g3g5 e7c8", .goal = BOARDS_GOAL_SURVIVE,
    .task = KNIGHT_SAFE_TASK },
  { "escape-4", "3n4/8/8/8/8/8/8/1Q6 b - - 0 1", "d8f7 b1b8 f7h6 b8c8 h6f7",
    .goal = BOARDS_GOAL_SURVIVE, .task = KNIGHT_SAFE_TASK },
  { "escape-5", "8/8/8/8/8/1n6/1Q6/8 b - - 0 1", "b3c5 b2b5 c5e6 b5e5 e6d8",
    .goal = BOARDS_GOAL_SURVIVE, .task = KNIGHT_SAFE_TASK },
  { "escape-6", "8/1Q6/8/8/4n3/8/8/8 b - - 0 1", "e4f6 b7f7 f6e4 f7f4 e4c5 f4c4 c5b7",
    .goal = BOARDS_GOAL_SURVIVE, .task = KNIGHT_SAFE_TASK },
};

static const BoardsLesson lessons[] = {
  {
      .id = "queen",
      .title = N_ ("How the Queen Moves"),
      .tip = N_ ("The queen moves in a straight line: along a row, a column or a diagonal."),
      BOARDS_LESSON_STEPS (queen_steps),
  },
  {
      .id = "queen-stars",
      .title = N_ ("The Queen’s Star Hunt"),
      .tip = N_ ("Look at all the stars first, then choose the shortest way."),
      BOARDS_LESSON_STEPS (queen_stars_steps),
  },
  {
      .id = "knight",
      .title = N_ ("How the Knight Jumps"),
      .tip = N_ ("The knight jumps in an L: two squares one way, then one to the side."),
      BOARDS_LESSON_STEPS (knight_steps),
  },
  {
      .id = "knight-stars",
      .title = N_ ("The Knight’s Star Hunt"),
      .tip = N_ ("Look at all the stars first, then choose the shortest way."),
      BOARDS_LESSON_STEPS (knight_stars_steps),
  },
  {
      .id = "captures",
      .title = N_ ("Captures"),
      .tip = N_ ("To capture the other piece, move onto its square."),
      BOARDS_LESSON_STEPS (captures_steps),
  },
  {
      .id = "queen-safe",
      .title = N_ ("A Careful Queen"),
      .tip = N_ ("Never stop where the knight can jump."),
      BOARDS_LESSON_STEPS (queen_safe_steps),
  },
  {
      .id = "knight-safe",
      .title = N_ ("A Careful Knight"),
      .tip = N_ ("Never stop on one of the queen’s lines."),
      BOARDS_LESSON_STEPS (knight_safe_steps),
  },
  {
      .id = "edge",
      .title = N_ ("To the Edge"),
      .tip = N_ ("Stand close to the knight, on the side of the middle."),
      BOARDS_LESSON_STEPS (edge_steps),
  },
  {
      .id = "corner-trap",
      .title = N_ ("The Corner Trap"),
      .tip = N_ ("In a corner the knight has only two jumps. Guard them both."),
      BOARDS_LESSON_STEPS (corner_trap_steps),
  },
  {
      .id = "edge-trap",
      .title = N_ ("The Edge Trap"),
      .tip = N_ ("Find every jump of the knight, then guard them all."),
      BOARDS_LESSON_STEPS (edge_trap_steps),
  },
  {
      .id = "chase",
      .title = N_ ("The Chase"),
      .tip = N_ ("First drive the knight to the edge. Then trap it."),
      BOARDS_LESSON_STEPS (chase_steps),
  },
  {
      .id = "escape",
      .title = N_ ("The Great Escape"),
      .tip = N_ ("Keep to the middle, where the knight has the most jumps."),
      BOARDS_LESSON_STEPS (escape_steps),
  },
};

const BoardsCourse boards_queen_knight_course = { lessons, G_N_ELEMENTS (lessons) };

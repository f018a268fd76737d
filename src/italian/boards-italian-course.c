/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-italian-course.h"

#include <glib/gi18n-lib.h>

#define EVERY_TASK N_ ("Find every move that you can make.")
#define MUST_TASK N_ ("Find the move that White must make.")
#define SAFE_TASK N_ ("Keep your pieces safe.")
#define CROWN_TASK N_ ("Make a king.")
#define SWAP_TASK N_ ("Give one piece and take one back.")
#define SHOT_TASK N_ ("Give something away, then take more.")
#define FORK_TASK N_ ("Attack two pieces at once, then take one.")
#define BLOCK_TASK N_ ("Leave Black with no move.")
#define CATCH_TASK N_ ("Catch the marked piece.")

#define FAR_ROW "1 2 3 4"

static const BoardsPuzzle moving_steps[] = {
  { "moving-1", "W:W22:B", "22-19", .goal = BOARDS_GOAL_COLLECT, .squares = "19", .shown = TRUE },
  { "moving-2", "W:W23:B", "23-19 19-14", .goal = BOARDS_GOAL_COLLECT, .squares = "19 14" },
  { "moving-3", "W:W30:B", "30-26 26-21 21-18", .goal = BOARDS_GOAL_COLLECT,
    .squares = "26 21 18" },
  { "moving-4", "W:W22,24:B1", .goal = BOARDS_GOAL_EVERY_MOVE, .task = EVERY_TASK },
  { "moving-5", "W:W31:B", "31-27 27-22 22-18 18-13", .goal = BOARDS_GOAL_COLLECT,
    .squares = "13" },
  { "moving-6", "W:W29,32:B", "29-25 25-21 21-18 32-28 28-23 23-20", .goal = BOARDS_GOAL_COLLECT,
    .squares = "18 20" },
  { "moving-7", "W:W30:B", "30-26 26-22 22-19 19-15 15-12 12-7 7-3", .goal = BOARDS_GOAL_COLLECT,
    .squares = "19 12 3" },
};

static const BoardsPuzzle capture_steps[] = {
  { "capture-1", "W:W22:B19", "22x15", .goal = BOARDS_GOAL_CLEAR, .shown = TRUE },
  { "capture-2", "W:W23:B19", "23x14", .goal = BOARDS_GOAL_CLEAR },
  { "capture-3", "W:W21,24:B20", "24x15", .goal = BOARDS_GOAL_CLEAR },
  { "capture-4", "W:W21:B13", "21-17 17x10", .goal = BOARDS_GOAL_CLEAR },
  { "capture-5", "W:W21,28:B18,23", "21x14 28x19", .goal = BOARDS_GOAL_CLEAR },
  { "capture-6", "W:W25,28:B13,20", "25-21 21-17 17x10 28-24 24x15", .goal = BOARDS_GOAL_CLEAR },
};

static const BoardsPuzzle many_steps[] = {
  { "many-1", "W:W27:B22,14", "27x18x11", .goal = BOARDS_GOAL_CLEAR, .shown = TRUE },
  { "many-2", "W:W26:B22,15", "26x19x12", .goal = BOARDS_GOAL_CLEAR },
  { "many-3", "W:W30:B26,18,11", "30x21x14x7", .goal = BOARDS_GOAL_CLEAR },
  { "many-4", "W:W31:B28,20,11", "31x24x15x6", .goal = BOARDS_GOAL_CLEAR },
  { "many-5", "W:W21:B13,6", "21-17 17x10x3", .goal = BOARDS_GOAL_CLEAR },
  { "many-6", "W:W25,32:B21,13,28,20", "25x18x9 32x23x16", .goal = BOARDS_GOAL_CLEAR },
};

static const BoardsPuzzle must_capture_steps[] = {
  { "must-capture-1", "W:W22,24:B19", .goal = BOARDS_GOAL_LEGAL_MOVE, .task = MUST_TASK,
    .shown = TRUE },
  { "must-capture-2", "W:W21,23,28:B9,20", .goal = BOARDS_GOAL_LEGAL_MOVE, .task = MUST_TASK },
  { "must-capture-3", "W:W18,27,30:B6,13,22", .goal = BOARDS_GOAL_LEGAL_MOVE, .task = MUST_TASK },
  { "must-capture-4", "W:W17,22,24,31:B7,12,13,15", .goal = BOARDS_GOAL_LEGAL_MOVE,
    .task = MUST_TASK },
  { "must-capture-5", "W:W21,23,26,27,32:B2,5,9,12,16,18", .goal = BOARDS_GOAL_LEGAL_MOVE,
    .task = MUST_TASK },
};

static const BoardsPuzzle safe_steps[] = {
  { "safe-1", "W:W22:B15", "22-18", .goal = BOARDS_GOAL_SURVIVE, .task = SAFE_TASK },
  { "safe-2", "W:W23:B14", "23-20", .goal = BOARDS_GOAL_SURVIVE, .task = SAFE_TASK },
  { "safe-3", "W:W19,24:B10,14", "19-15", .goal = BOARDS_GOAL_SURVIVE, .task = SAFE_TASK },
  { "safe-4", "W:W18,26:B9,13", "18-14", .goal = BOARDS_GOAL_SURVIVE, .task = SAFE_TASK },
  { "safe-5", "W:W15,21,26:B13,14,18", "21-17", .goal = BOARDS_GOAL_SURVIVE, .task = SAFE_TASK },
  { "safe-6", "W:W23,26:B10,15", "26-21 10-13 21-17", .goal = BOARDS_GOAL_SURVIVE,
    .task = SAFE_TASK },
};

static const BoardsPuzzle crowning_steps[] = {
  { "crowning-1", "W:W6:B12", "6-2", .goal = BOARDS_GOAL_PROMOTE, .task = CROWN_TASK,
    .squares = FAR_ROW, .shown = TRUE },
  { "crowning-2", "W:W11,24:B17", "11-6 17-21 6-2", .goal = BOARDS_GOAL_PROMOTE, .task = CROWN_TASK,
    .squares = FAR_ROW },
  { "crowning-3", "W:W11:B2", "11-7 2-5 7-3", .goal = BOARDS_GOAL_PROMOTE, .task = CROWN_TASK,
    .squares = FAR_ROW },
  { "crowning-4", "W:W14:B7", "14-10 7-11 10-5 11-14 5-1", .goal = BOARDS_GOAL_PROMOTE,
    .task = CROWN_TASK, .squares = FAR_ROW },
  { "crowning-5", "W:W15:B2,3", "15-12 2-5 12-8 3-6 8-4", .goal = BOARDS_GOAL_PROMOTE,
    .task = CROWN_TASK, .squares = FAR_ROW },
  { "crowning-6", "W:W13:B1,7", "13-10 7-11 10-6 1-5 6-2", .goal = BOARDS_GOAL_PROMOTE,
    .task = CROWN_TASK, .squares = FAR_ROW },
};

static const BoardsPuzzle king_steps[] = {
  { "king-1", "W:WK14:B", "14-19 19-15", .goal = BOARDS_GOAL_COLLECT, .squares = "19 15",
    .shown = TRUE },
  { "king-2", "W:WK19:B1", .goal = BOARDS_GOAL_EVERY_MOVE, .task = EVERY_TASK },
  { "king-3", "W:WK2:B", "2-6 6-11 11-7", .goal = BOARDS_GOAL_COLLECT, .squares = "6 11 7" },
  { "king-4", "W:WK22:B", "22-26 26-21 21-17 17-13", .goal = BOARDS_GOAL_COLLECT,
    .squares = "13 26" },
  { "king-5", "W:W10:B", "10-5 5-2 2-6 6-11", .goal = BOARDS_GOAL_COLLECT, .squares = "2 11" },
  { "king-6", "W:WK19:B", "19-15 15-11 11-6 6-10", .goal = BOARDS_GOAL_COLLECT,
    .squares = "10 11 15" },
};

static const BoardsPuzzle king_captures_steps[] = {
  { "king-captures-1", "W:WK14:B19", "14x23", .goal = BOARDS_GOAL_CLEAR, .shown = TRUE },
  { "king-captures-2", "W:WK18:B14,15", "18x11x20", .goal = BOARDS_GOAL_CLEAR },
  { "king-captures-3", "W:WK9:B13,22,23", "9x18x27x20", .goal = BOARDS_GOAL_CLEAR },
  { "king-captures-4", "W:WK26:B21,13,14,22", "26x17x10x19x26", .goal = BOARDS_GOAL_CLEAR },
  { "king-captures-5", "W:WK7:B19,20", "7-11 11-14 14x23x16", .goal = BOARDS_GOAL_CLEAR },
  { "king-captures-6", "W:WK2:BK6,15,K23,22", "2x11x20x27x18", .goal = BOARDS_GOAL_CLEAR },
};

static const BoardsPuzzle man_against_king_steps[] = {
  { "man-against-king-1", "W:W22:BK18,19", .goal = BOARDS_GOAL_LEGAL_MOVE, .task = MUST_TASK,
    .shown = TRUE },
  { "man-against-king-2", "W:W23:BK20", .goal = BOARDS_GOAL_LEGAL_MOVE, .task = MUST_TASK },
  { "man-against-king-3", "W:W21,24:BK18,20", .goal = BOARDS_GOAL_LEGAL_MOVE, .task = MUST_TASK },
  { "man-against-king-4", "W:W26:B22,K14", .goal = BOARDS_GOAL_LEGAL_MOVE, .task = MUST_TASK },
  { "man-against-king-5", "W:W23:BK14", "23-20", .goal = BOARDS_GOAL_SURVIVE, .task = SAFE_TASK },
  { "man-against-king-6", "W:W18,23:BK10", "23-20 10-13 18-14", .goal = BOARDS_GOAL_SURVIVE,
    .task = SAFE_TASK },
};

static const BoardsPuzzle most_pieces_steps[] = {
  { "most-pieces-1", "W:W27:B15,22,23", .goal = BOARDS_GOAL_LEGAL_MOVE, .task = MUST_TASK,
    .shown = TRUE },
  { "most-pieces-2", "W:W17,23:B5,13,19", .goal = BOARDS_GOAL_LEGAL_MOVE, .task = MUST_TASK },
  { "most-pieces-3", "W:W26,30:B6,14,20,22,27", .goal = BOARDS_GOAL_LEGAL_MOVE, .task = MUST_TASK },
  { "most-pieces-4", "W:WK20,22:B12,19,K23", .goal = BOARDS_GOAL_LEGAL_MOVE, .task = MUST_TASK },
  { "most-pieces-5", "W:W15,K26:B5,12,13,21,K22,K23", .goal = BOARDS_GOAL_LEGAL_MOVE,
    .task = MUST_TASK },
};

static const BoardsPuzzle with_king_steps[] = {
  { "with-king-1", "W:W21,K23:B18,20", .goal = BOARDS_GOAL_LEGAL_MOVE, .task = MUST_TASK,
    .shown = TRUE },
  { "with-king-2", "W:W10,K15:B6,20", .goal = BOARDS_GOAL_LEGAL_MOVE, .task = MUST_TASK },
  { "with-king-3", "W:WK7,26,31:B12,22,28", .goal = BOARDS_GOAL_LEGAL_MOVE, .task = MUST_TASK },
  { "with-king-4", "W:WK11,31:B5,6,18,27", .goal = BOARDS_GOAL_LEGAL_MOVE, .task = MUST_TASK },
  { "with-king-5", "W:WK10,24,K30:B12,13,18,20,26", .goal = BOARDS_GOAL_LEGAL_MOVE,
    .task = MUST_TASK },
};

static const BoardsPuzzle most_kings_steps[] = {
  { "most-kings-1", "W:WK22:BK18,19", .goal = BOARDS_GOAL_LEGAL_MOVE, .task = MUST_TASK,
    .shown = TRUE },
  { "most-kings-2", "W:WK7,K24:B12,K28", .goal = BOARDS_GOAL_LEGAL_MOVE, .task = MUST_TASK },
  { "most-kings-3", "W:WK20:BK6,15,22,23", .goal = BOARDS_GOAL_LEGAL_MOVE, .task = MUST_TASK },
  { "most-kings-4", "W:WK7,K30:B10,K11,K27,K28", .goal = BOARDS_GOAL_LEGAL_MOVE,
    .task = MUST_TASK },
  { "most-kings-5", "W:WK13:B10,K11,K12,K18,27,28", .goal = BOARDS_GOAL_LEGAL_MOVE,
    .task = MUST_TASK },
};

static const BoardsPuzzle king_first_steps[] = {
  { "king-first-1", "W:WK22:BK10,12,18,K19", .goal = BOARDS_GOAL_LEGAL_MOVE, .task = MUST_TASK,
    .shown = TRUE },
  { "king-first-2", "W:WK9:BK5,6,13,K21", .goal = BOARDS_GOAL_LEGAL_MOVE, .task = MUST_TASK },
  { "king-first-3", "W:WK13,K20:BK6,15,K18,27", .goal = BOARDS_GOAL_LEGAL_MOVE, .task = MUST_TASK },
  { "king-first-4", "W:WK26:BK5,7,13,K15,21,22", .goal = BOARDS_GOAL_LEGAL_MOVE,
    .task = MUST_TASK },
  { "king-first-5", "W:WK30:BK10,12,18,K20,K26,K27", .goal = BOARDS_GOAL_LEGAL_MOVE,
    .task = MUST_TASK },
};

static const BoardsPuzzle exchange_steps[] = {
  { "exchange-1", "W:W27,31:B18,21", "27-22 18x27 31x22", .goal = BOARDS_GOAL_GAIN,
    .task = SWAP_TASK, .shown = TRUE },
  { "exchange-2", "W:W27,30:B16,19", "27-22 19x26 30x21", .goal = BOARDS_GOAL_GAIN,
    .task = SWAP_TASK },
  { "exchange-3", "W:W21,27,31:B13,15", "21-18 13x22 27x18", .goal = BOARDS_GOAL_GAIN,
    .task = SWAP_TASK },
  { "exchange-4", "W:W19,20,23:B10,28", "19-14 10x19 23x14", .goal = BOARDS_GOAL_GAIN,
    .task = SWAP_TASK },
  { "exchange-5", "W:W16,26,31:B11,18", "26-22 18x27 31x22", .goal = BOARDS_GOAL_GAIN,
    .task = SWAP_TASK },
};

static const BoardsPuzzle two_for_one_steps[] = {
  { "two-for-one-1", "W:W26,30:B18,20", "26-22 18x27 30x23x16", .goal = BOARDS_GOAL_GAIN,
    .task = SHOT_TASK, .shown = TRUE },
  { "two-for-one-2", "W:W18,21,25:B9,11", "18-13 9x18 21x14x7", .goal = BOARDS_GOAL_GAIN,
    .task = SHOT_TASK },
  { "two-for-one-3", "W:W13,18,22:B5,7,21", "13-10 5x14 18x11x4", .goal = BOARDS_GOAL_GAIN,
    .task = SHOT_TASK },
  { "two-for-one-4", "W:W20,K23:B12,18", "20-15 12x19 23x14x21", .goal = BOARDS_GOAL_GAIN,
    .task = SHOT_TASK },
  { "two-for-one-5", "W:WK10,14:B7,23", "14-11 7x14 10x19x28", .goal = BOARDS_GOAL_GAIN,
    .task = SHOT_TASK },
  { "two-for-one-6", "W:W17,19,21:B5,10,13", "19-14 10x19 17x10x1", .goal = BOARDS_GOAL_GAIN,
    .task = SHOT_TASK },
  { "two-for-one-7", "W:W12,K18:B6,K11,14", "12-7 11x4 18x11x2", .goal = BOARDS_GOAL_GAIN,
    .task = SHOT_TASK },
};

static const BoardsPuzzle big_shots_steps[] = {
  { "big-shots-1", "W:W26,30:B12,18,20", "26-22 18x27 30x23x16x7", .goal = BOARDS_GOAL_GAIN,
    .task = SHOT_TASK },
  { "big-shots-2", "W:W26,27,29:B11,17,19", "26-21 17x26 29x22x15x6", .goal = BOARDS_GOAL_GAIN,
    .task = SHOT_TASK },
  { "big-shots-3", "W:W6,K10:B3,19,20", "10-5 3x10 5x14x23x16", .goal = BOARDS_GOAL_GAIN,
    .task = SHOT_TASK },
  { "big-shots-4", "W:W6,K11:B2,19,27", "11-7 2x11 7x14x23x30", .goal = BOARDS_GOAL_GAIN,
    .task = SHOT_TASK },
  { "big-shots-5", "W:W17,27,30:B9,11,19", "17-13 9x18 27-22 18x27 30x23x14x7",
    .goal = BOARDS_GOAL_GAIN, .task = SHOT_TASK },
};

static const BoardsPuzzle fork_steps[] = {
  { "fork-1", "W:WK18:B19,27", "18-22 19-23 22x31", .goal = BOARDS_GOAL_GAIN, .task = FORK_TASK,
    .shown = TRUE },
  { "fork-2", "W:WK14:B7,15", "14-11 7-12 11x20", .goal = BOARDS_GOAL_GAIN, .task = FORK_TASK },
  { "fork-3", "W:WK20:BK12,19", "20-15 12-7 15x22", .goal = BOARDS_GOAL_GAIN, .task = FORK_TASK },
  { "fork-4", "W:WK19:BK11,K20", "19-15 11-6 15x24", .goal = BOARDS_GOAL_GAIN, .task = FORK_TASK },
  { "fork-5", "W:W13,K19:B21,27,28", "19-23 21-25 23x30", .goal = BOARDS_GOAL_GAIN,
    .task = FORK_TASK },
};

static const BoardsPuzzle breakthrough_steps[] = {
  { "breakthrough-1", "W:W14,16:B7,12", "14-11 7x14 16x7 14-18 7-3", .goal = BOARDS_GOAL_PROMOTE,
    .task = CROWN_TASK, .squares = FAR_ROW, .shown = TRUE },
  { "breakthrough-2", "W:W14,17:B6,9", "14-10 6x13 17x10 9-13 10-5 13-17 5-1",
    .goal = BOARDS_GOAL_PROMOTE, .task = CROWN_TASK, .squares = FAR_ROW },
  { "breakthrough-3", "W:W10,22,23:B9,13,15", "22-19 15x22 10-5 13-17 5-1",
    .goal = BOARDS_GOAL_PROMOTE, .task = CROWN_TASK, .squares = FAR_ROW },
  { "breakthrough-4", "W:W9,19,21:B10,11,13", "19-14 11x18x25 9-5 10-14 5-1",
    .goal = BOARDS_GOAL_PROMOTE, .task = CROWN_TASK, .squares = FAR_ROW },
};

static const BoardsPuzzle blocking_steps[] = {
  { "blocking-1", "W:W13,22:B9", "22-18", .goal = BOARDS_GOAL_WIN, .task = BLOCK_TASK,
    .shown = TRUE },
  { "blocking-2", "W:W12,20:B8", "20-15", .goal = BOARDS_GOAL_WIN, .task = BLOCK_TASK },
  { "blocking-3", "W:WK18:B17", "18-21", .goal = BOARDS_GOAL_WIN, .task = BLOCK_TASK },
  { "blocking-4", "W:WK9,K10:BK1", "9-5", .goal = BOARDS_GOAL_WIN, .task = BLOCK_TASK },
  { "blocking-5", "W:W27,29:B21", "27-23 21-25 23-19", .goal = BOARDS_GOAL_WIN,
    .task = BLOCK_TASK },
  { "blocking-6", "W:W26,30:B13", "26-21 13-17 30-26", .goal = BOARDS_GOAL_WIN,
    .task = BLOCK_TASK },
};

static const BoardsPuzzle opposition_steps[] = {
  { "opposition-1", "W:W22:B11", "22-19 11-14 19x10", .goal = BOARDS_GOAL_WIN, .task = CATCH_TASK,
    .shown = TRUE },
  { "opposition-2", "W:W20:B7", "20-15 7-11 15x6", .goal = BOARDS_GOAL_WIN, .task = CATCH_TASK },
  { "opposition-3", "W:W27:B6", "27-22 6-10 22-18 10-13 18x9", .goal = BOARDS_GOAL_WIN,
    .task = CATCH_TASK },
  { "opposition-4", "W:WK6:B12", "6-11 12-16 11-15 16-20 15x24", .goal = BOARDS_GOAL_WIN,
    .task = CATCH_TASK, .spare_moves = 1 },
  { "opposition-5", "W:WK19:BK30", "19-22 30-26 22x29", .goal = BOARDS_GOAL_WIN, .task = CATCH_TASK,
    .spare_moves = 1 },
  { "opposition-6", "W:WK22:BK20", "22-19 20-16 19-15 16-12 15x8", .goal = BOARDS_GOAL_WIN,
    .task = CATCH_TASK, .spare_moves = 1 },
  { "opposition-7", "W:WK12:BK23", "12-15 23-27 15-19 27-30 19-22 30-26 22x29",
    .goal = BOARDS_GOAL_WIN, .task = CATCH_TASK, .spare_moves = 2 },
};

static const BoardsPuzzle two_kings_steps[] = {
  { "two-kings-1", "W:WK11,K12:BK4", "12-8 4-7 11x4", .goal = BOARDS_GOAL_WIN, .task = CATCH_TASK,
    .shown = TRUE },
  { "two-kings-2", "W:WK12,K13:BK3", "13-10 3-6 10x3", .goal = BOARDS_GOAL_WIN, .task = CATCH_TASK,
    .spare_moves = 1 },
  { "two-kings-3", "W:WK27,K30:BK18", "27-22 18x27 30x23", .goal = BOARDS_GOAL_WIN,
    .task = CATCH_TASK, .spare_moves = 1 },
  { "two-kings-4", "W:WK4,K14:BK6", "4-8 6-2 14-10 2-5 10x1", .goal = BOARDS_GOAL_WIN,
    .task = CATCH_TASK, .spare_moves = 2 },
  { "two-kings-5", "W:WK8,K19:BK11", "8-4 11-6 19-14 6-2 14-10 2-5 10x1", .goal = BOARDS_GOAL_WIN,
    .task = CATCH_TASK, .spare_moves = 2 },
  { "two-kings-6", "W:WK7,K26:BK19", "7-11 19-23 11-15 23-27 15-20 27-30 26-22 30-26 22x29",
    .goal = BOARDS_GOAL_WIN, .task = CATCH_TASK, .spare_moves = 2 },
  { "two-kings-7", "W:WK7,K11:BK8", "7-4 8-12 4-8 12-16 11-14 16-20 14-19 20-16 19-23 16-12 8x15",
    .goal = BOARDS_GOAL_WIN, .task = CATCH_TASK, .spare_moves = 2 },
};

static const BoardsLesson lessons[] = {
  {
      .id = "moving",
      .title = N_ ("How a Man Moves"),
      .tip = N_ ("A man moves one square forwards along a diagonal, onto an empty square. It never "
                 "goes back."),
      BOARDS_LESSON_STEPS (moving_steps),
  },
  {
      .id = "capture",
      .title = N_ ("Your First Capture"),
      .tip = N_ ("Jump over a piece, onto the empty square behind it."),
      BOARDS_LESSON_STEPS (capture_steps),
  },
  {
      .id = "many",
      .title = N_ ("Jump and Jump Again"),
      .tip = N_ ("The capture must go on while the piece can jump again."),
      BOARDS_LESSON_STEPS (many_steps),
  },
  {
      .id = "must-capture",
      .title = N_ ("You Must Capture"),
      .tip = N_ ("When you can capture, you must."),
      BOARDS_LESSON_STEPS (must_capture_steps),
  },
  {
      .id = "safe",
      .title = N_ ("Stay Safe"),
      .tip = N_ ("Before you move, look where Black could jump."),
      BOARDS_LESSON_STEPS (safe_steps),
  },
  {
      .id = "crowning",
      .title = N_ ("Crowning"),
      .tip = N_ ("A man that reaches the far row becomes a king."),
      BOARDS_LESSON_STEPS (crowning_steps),
  },
  {
      .id = "king",
      .title = N_ ("How a King Moves"),
      .tip = N_ ("A king can go backwards too."),
      BOARDS_LESSON_STEPS (king_steps),
  },
  {
      .id = "king-captures",
      .title = N_ ("A King Captures"),
      .tip = N_ ("A king captures backwards as well as forwards."),
      BOARDS_LESSON_STEPS (king_captures_steps),
  },
  {
      .id = "man-against-king",
      .title = N_ ("Men Against Kings"),
      .tip = N_ ("A man can never capture a king."),
      BOARDS_LESSON_STEPS (man_against_king_steps),
  },
  {
      .id = "most-pieces",
      .title = N_ ("Rule 1: The Most Pieces"),
      .tip = N_ ("You must choose the capture that takes the most pieces."),
      BOARDS_LESSON_STEPS (most_pieces_steps),
  },
  {
      .id = "with-king",
      .title = N_ ("Rule 2: With a King"),
      .tip = N_ ("If a king and a man can take the same number of pieces, you must capture with "
                 "the king."),
      BOARDS_LESSON_STEPS (with_king_steps),
  },
  {
      .id = "most-kings",
      .title = N_ ("Rule 3: The Most Kings"),
      .tip = N_ ("If there is still a choice, take as many kings as you can."),
      BOARDS_LESSON_STEPS (most_kings_steps),
  },
  {
      .id = "king-first",
      .title = N_ ("Rule 4: A King Sooner"),
      .tip = N_ ("If there is still a choice, go the way that meets a king sooner."),
      BOARDS_LESSON_STEPS (king_first_steps),
  },
  {
      .id = "exchange",
      .title = N_ ("A Fair Exchange"),
      .tip = N_ ("Black must capture too. Have a piece ready to capture back."),
      BOARDS_LESSON_STEPS (exchange_steps),
  },
  {
      .id = "two-for-one",
      .title = N_ ("Two for One"),
      .tip = N_ ("Make Black jump to where you can capture twice."),
      BOARDS_LESSON_STEPS (two_for_one_steps),
  },
  {
      .id = "big-shots",
      .title = N_ ("Bigger Shots"),
      .tip = N_ ("Look for black pieces with empty squares between them."),
      BOARDS_LESSON_STEPS (big_shots_steps),
  },
  {
      .id = "fork",
      .title = N_ ("Two at Once"),
      .tip = N_ ("Step between two pieces. Only one of them can run."),
      BOARDS_LESSON_STEPS (fork_steps),
  },
  {
      .id = "breakthrough",
      .title = N_ ("Breaking Through"),
      .tip = N_ ("Give a piece away to open the road to the far row."),
      BOARDS_LESSON_STEPS (breakthrough_steps),
  },
  {
      .id = "blocking",
      .title = N_ ("Blocking"),
      .tip = N_ ("A player who cannot move has lost."),
      BOARDS_LESSON_STEPS (blocking_steps),
  },
  {
      .id = "opposition",
      .title = N_ ("The Opposition"),
      .tip = N_ ("Face the other piece, with one square between. Then it has to give way."),
      BOARDS_LESSON_STEPS (opposition_steps),
  },
  {
      .id = "two-kings",
      .title = N_ ("Two Kings Against One"),
      .tip = N_ ("Bring both kings close, and push the black king to the edge."),
      BOARDS_LESSON_STEPS (two_kings_steps),
  },
};

const BoardsCourse boards_italian_course = { lessons, G_N_ELEMENTS (lessons) };

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-queen-knight-help.h"

#include <glib/gi18n-lib.h>

#include "boards-queen-knight-board.h"

static const BoardsDiagram pieces_diagrams[] = {
  {
      .position = "start",
      .description = N_ ("The queen starts on d1 and the knight on e5."),
  },
};

static const BoardsDiagram queen_diagrams[] = {
  {
      .position = "8/8/5n2/8/3Q4/8/8/8 w - - 0 2",
      .description = N_ ("From d4 the queen can go eight ways. The knight on f6 is in her path, so "
                         "she cannot reach h8."),
      .refused = "d4h8",
      .cause = "blocked",
      .reach_of = "d4",
  },
};

static const BoardsDiagram knight_diagrams[] = {
  {
      .position = "8/8/8/4n3/8/8/8/3Q4 b - - 0 1",
      .description = N_ ("From e5 the knight can jump to c4, c6, d3, d7, f3, f7, g4 and g6. For "
                         "f7, count two squares up and one to the right."),
      .moves = "e5c4 e5c6 e5d3 e5d7 e5f3 e5f7 e5g4 e5g6",
      .goal = BOARDS_GOAL_EVERY_MOVE,
      .task = N_ ("Jump to every square that the knight on e5 can reach."),
  },
};

static const BoardsDiagram capture_diagrams[] = {
  {
      .position = "8/6n1/8/8/8/8/1Q6/8 w - - 0 3",
      .description = N_ ("The queen on b2 captures the knight on g7, along the diagonal."),
      .moves = "b2g7",
      .goal = BOARDS_GOAL_WIN,
      .task = N_ ("The queen is on b2. Capture the knight."),
  },
  {
      .position = "8/8/8/4n3/8/3Q4/8/8 b - - 0 1",
      .description = N_ ("The queen stopped on d3, and the knight on e5 captures her. The Robot "
                         "never misses this."),
      .moves = "e5d3",
      .goal = BOARDS_GOAL_WIN,
      .task = N_ ("The knight is on e5. Capture the queen."),
  },
};

static const BoardsDiagram aim_diagrams[] = {
  {
      .position = "8/5n2/8/3Q4/8/8/8/8 b - - 0 2",
      .description =
          N_ ("The queen on d5 attacks all the striped squares. The knight on f7 has two "
              "safe jumps: h6 and h8."),
      .moves = "f7h6 f7h8",
      .danger = TRUE,
      .goal = BOARDS_GOAL_SURVIVE,
      .task = N_ ("The queen is on d5. Move the knight from f7 to a safe square."),
  },
};

static const BoardsDiagram winning_diagrams[] = {
  {
      .position = "8/8/8/8/2n5/8/8/2Q5 b - - 29 15",
      .description = N_ ("The queen’s 15th move took her to c1. She attacks the knight on c4, but "
                         "too late: the knight has won."),
      .ending = BOARDS_ENDING_MOVE_LIMIT,
  },
};

static const BoardsDiagram rounds_diagrams[] = {
  {
      .position = "start",
      .description = N_ ("Each round starts the same way, and the queen moves first. Here she goes "
                         "from d1 to d4."),
      .moves = "d1d4",
  },
};

static const BoardsHelpAward awards[] = {
  { BOARDS_QUEEN, 3, N_ ("Your queen catches the knight by move 4."),
    "8/8/6Q1/8/8/8/8/8 b - - 0 4" },
  { BOARDS_QUEEN, 2, N_ ("Your queen catches the knight on moves 5 to 8."),
    "8/8/6Q1/8/8/8/8/8 b - - 0 8" },
  { BOARDS_QUEEN, 1, N_ ("Your queen catches the knight on moves 9 to 15."),
    "8/8/6Q1/8/8/8/8/8 b - - 0 9" },
  { BOARDS_QUEEN, 0, N_ ("Your queen does not catch the knight."),
    "8/8/8/8/2n5/8/8/2Q5 b - - 29 15" },
  { BOARDS_KNIGHT, 3, N_ ("Your knight holds out to move 4 or longer, or captures the queen."),
    "8/8/6Q1/8/8/8/8/8 b - - 0 4" },
  { BOARDS_KNIGHT, 2, N_ ("Your knight is caught on move 3."), "8/8/6Q1/8/8/8/8/8 b - - 0 3" },
  { BOARDS_KNIGHT, 1, N_ ("Your knight is caught on move 1 or 2."), "8/8/6Q1/8/8/8/8/8 b - - 0 2" },
};

static const BoardsDiagram stars_diagrams[] = {
  {
      .position = "8/8/6n1/5Q2/8/8/8/8 w - - 6 4",
      .description = N_ ("On move 4, the queen on f5 catches the knight on g6. That is worth three "
                         "stars with either piece."),
      .moves = "f5g6",
  },
};

static const BoardsDiagram tip_diagrams[] = {
  {
      .position = "7n/8/8/3Q4/8/8/8/8 w - - 4 3",
      .description = N_ ("The knight on h8 can jump only to f7 and g6. The queen on d5 traps it by "
                         "going to e6, f5, g8 or h5."),
      .moves = "d5e6 d5f5 d5g8 d5h5",
      .marked = "f7 g6",
      .goal = BOARDS_GOAL_TRAP,
      .task =
          N_ ("The knight is on h8. Move the queen from d5 so that the knight has no safe jump."),
  },
};

static const BoardsHelpSection sections[] = {
  {
      .title = N_ ("The Pieces"),
      BOARDS_HELP_PARAGRAPHS (
          N_ ("This game is a chase on a chessboard. There are only two pieces: a white queen and "
              "a black knight."),
          N_ ("Each square has a name: the letter of its column and the number of its row.")),
      BOARDS_HELP_DIAGRAMS (pieces_diagrams),
  },
  {
      .title = N_ ("How the Queen Moves"),
      .lesson = "queen",
      BOARDS_HELP_PARAGRAPHS (
          N_ ("The queen moves in a straight line, as far as she likes: along a row, a column or a "
              "diagonal."),
          N_ ("She cannot pass the knight, but she can stop on its square and capture it.")),
      BOARDS_HELP_DIAGRAMS (queen_diagrams),
  },
  {
      .title = N_ ("How the Knight Jumps"),
      .lesson = "knight",
      BOARDS_HELP_PARAGRAPHS (
          N_ ("The knight jumps in an L: two squares one way, then one to the side."),
          N_ ("Only the knight can leap over other pieces. Every jump takes it from a dark square "
              "to a light one, or from a light square to a dark one.")),
      BOARDS_HELP_DIAGRAMS (knight_diagrams),
  },
  {
      .title = N_ ("Captures and Turns"),
      .lesson = "captures",
      BOARDS_HELP_PARAGRAPHS (
          N_ ("The queen moves first. Then you take turns, one move each. Nobody may skip a turn."),
          N_ ("To capture the other piece, move onto its square. The captured piece leaves the "
              "board, and the round is over."),
          N_ ("You may stop on a square where you can be captured, so look before you move. And "
              "watch for your own chance: the game will not capture for you!")),
      BOARDS_HELP_DIAGRAMS (capture_diagrams),
  },
  {
      .title = N_ ("What Each Side Wants"),
      .lesson = "knight-safe",
      BOARDS_HELP_PARAGRAPHS (
          N_ ("The queen is the hunter. She tries to capture the knight in as few moves as she "
              "can."),
          N_ ("The knight runs away. It looks for a square where the queen cannot capture it.")),
      BOARDS_HELP_DIAGRAMS (aim_diagrams),
  },
  {
      .title = N_ ("Who Wins"),
      BOARDS_HELP_PARAGRAPHS (
          N_ ("The queen has 15 moves. Above the board, “Queen’s moves” shows how many she has "
              "made."),
          N_ ("The queen wins if she captures the knight on her 15th move or sooner."),
          N_ ("The knight wins if it captures the queen, or if it is still free after her 15th "
              "move.")),
      BOARDS_HELP_DIAGRAMS (winning_diagrams),
  },
  {
      .title = N_ ("The Rounds"),
      BOARDS_HELP_PARAGRAPHS (
          N_ ("A match has two rounds. After the first one, the players swap pieces."),
          N_ ("Against the Robot, you have the queen first and then the knight.")),
      BOARDS_HELP_DIAGRAMS (rounds_diagrams),
  },
  {
      .title = N_ ("The Stars"),
      BOARDS_HELP_PARAGRAPHS (N_ ("When you play against the Robot, you earn up to three stars in "
                                  "each round. So a match can bring you six."),
                              N_ ("A queen that plays perfectly catches the knight by move 4, and "
                                  "the Perfect Robot always does. Nobody can hold out longer "
                                  "against it, so be proud if you reach move 4!")),
      BOARDS_HELP_AWARDS (awards),
      BOARDS_HELP_DIAGRAMS (stars_diagrams),
  },
  {
      .title = N_ ("A Tip"),
      .lesson = "edge",
      BOARDS_HELP_PARAGRAPHS (
          N_ ("In the middle of the board the knight has eight jumps. In a corner it has only two. "
              "The queen can trap it only on or near the edge."),
          N_ ("So when you have the knight, keep to the middle. When you have the queen, drive the "
              "knight to the edge.")),
      BOARDS_HELP_DIAGRAMS (tip_diagrams),
  },
};

const BoardsHelp boards_queen_knight_help = { sections, G_N_ELEMENTS (sections) };

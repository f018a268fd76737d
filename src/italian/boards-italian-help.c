/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-italian-help.h"

#include <glib/gi18n-lib.h>

static const BoardsDiagram board_diagrams[] = {
  {
      .position = "start",
      .description = N_ ("Black’s men start on squares 1 to 12, and White’s on 21 to 32."),
  },
};

static const BoardsDiagram man_diagrams[] = {
  {
      .position = "W:W22:B3",
      .description = N_ ("The white man on 22 can move to 18 or 19. It cannot go back to 26."),
      .moves = "22-18 22-19",
      .refused = "22-26",
      .cause = "backwards",
      .goal = BOARDS_GOAL_EVERY_MOVE,
      .task = N_ ("Make every move that the man on 22 can make."),
  },
};

static const BoardsDiagram king_diagrams[] = {
  {
      .position = "W:W6:B16",
      .description = N_ ("The white man on 6 moves to 2 or 3, and becomes a king."),
      .moves = "6-2 6-3",
      .marked = "1 2 3 4",
  },
  {
      .position = "W:WK19:B1",
      .description = N_ ("The white king on 19 can move to 14, 15, 22 or 23."),
      .moves = "19-14 19-15 19-22 19-23",
      .goal = BOARDS_GOAL_EVERY_MOVE,
      .task = N_ ("Make every move that the king on 19 can make."),
  },
};

static const BoardsDiagram capture_diagrams[] = {
  {
      .position = "W:W22,24:B1,19",
      .description = N_ ("The white man on 22 must jump over the black man on 19 and land on 15. "
                         "The man on 24 has to wait."),
      .moves = "22x15",
      .refused = "24-20",
      .cause = "must-capture",
      .goal = BOARDS_GOAL_LEGAL_MOVE,
      .task = N_ ("Find the move that White must make."),
  },
  {
      .position = "W:W30:B1,11,18,26",
      .description = N_ ("The white man on 30 jumps to 21, then to 14, then to 7. It captures "
                         "three men in one move."),
      .moves = "30x21x14x7",
      .goal = BOARDS_GOAL_LEGAL_MOVE,
      .task = N_ ("Find the move that White must make."),
  },
  {
      .position = "W:W22:BK18",
      .description =
          N_ ("The white man on 22 cannot capture the black king on 18. It can only move to 19."),
      .moves = "22-19",
      .refused = "22x13",
      .cause = "man-against-king",
  },
};

static const BoardsDiagram most_pieces_diagrams[] = {
  {
      .position = "W:W21,24:B10,18,20",
      .description = N_ ("The man on 21 can capture two men, and the man on 24 only one. White "
                         "must jump from 21 to 14 and on to 5."),
      .moves = "21x14x5",
      .refused = "24x15",
      .cause = "most-pieces",
      .goal = BOARDS_GOAL_LEGAL_MOVE,
      .task = N_ ("Find the move that White must make."),
  },
};

static const BoardsDiagram with_king_diagrams[] = {
  {
      .position = "W:W21,K24:B18,20",
      .description = N_ ("The man on 21 and the king on 24 can each capture one man. The king must "
                         "do it, and lands on 15."),
      .moves = "24x15",
      .refused = "21x14",
      .cause = "with-king",
      .goal = BOARDS_GOAL_LEGAL_MOVE,
      .task = N_ ("Find the move that White must make."),
  },
};

static const BoardsDiagram most_kings_diagrams[] = {
  {
      .position = "W:WK22:B18,K19",
      .description = N_ ("The white king on 22 is next to a man on 18 and a king on 19. It must "
                         "capture the king, and lands on 15."),
      .moves = "22x15",
      .refused = "22x13",
      .cause = "most-kings",
      .goal = BOARDS_GOAL_LEGAL_MOVE,
      .task = N_ ("Find the move that White must make."),
  },
};

static const BoardsDiagram king_first_diagrams[] = {
  {
      .position = "W:WK22:BK10,12,18,K19",
      .description = N_ ("The white king on 22 can capture a man and a king either way. It must "
                         "jump to 15 and on to 8, because that way takes the king first."),
      .moves = "22x15x8",
      .refused = "22x13x6",
      .cause = "king-first",
      .goal = BOARDS_GOAL_LEGAL_MOVE,
      .task = N_ ("Find the move that White must make."),
  },
};

static const BoardsDiagram winning_diagrams[] = {
  {
      .position = "B:W13,18:B9",
      .description = N_ ("Black’s last man is on 9. The white men on 13 and 18 leave it no move "
                         "and no jump, so White wins."),
      .marked = "9",
      .ending = BOARDS_ENDING_BLOCKED,
  },
};

static const BoardsDiagram draw_diagrams[] = {
  {
      .position = "W:WK32:BK1",
      .description = N_ ("A white king on 32 and a black king on 1. If both players are careful, "
                         "neither king is ever caught, and the game is a draw."),
  },
};

static const BoardsDiagram notation_diagrams[] = {
  {
      .position = "start",
      .description = N_ ("The move 22-18: the man on 22 goes to 18."),
      .moves = "22-18",
  },
};

static const BoardsHelpSection sections[] = {
  {
      .title = N_ ("Where the Game Comes From"),
      BOARDS_HELP_PARAGRAPHS (N_ ("Many countries have their own kind of draughts. This one comes "
                                  "from Italy, where it is called “dama”. People there play it "
                                  "beside the international game, which has a bigger board.")),
  },
  {
      .title = N_ ("The Board and the Pieces"),
      BOARDS_HELP_PARAGRAPHS (
          N_ ("The board has 8 rows of 8 squares, and you play on the dark ones only. Each player "
              "has a dark square in the near right corner."),
          N_ ("Each side starts with twelve pieces, called men. They stand on the three rows "
              "nearest to their player. White moves first, and then you take turns.")),
      BOARDS_HELP_DIAGRAMS (board_diagrams),
  },
  {
      .title = N_ ("How a Man Moves"),
      .lesson = "moving",
      BOARDS_HELP_PARAGRAPHS (N_ ("A man moves one square forwards along a diagonal, onto an empty "
                                  "square. It never goes back.")),
      BOARDS_HELP_DIAGRAMS (man_diagrams),
  },
  {
      .title = N_ ("Kings and Crowning"),
      .lesson = "crowning",
      BOARDS_HELP_PARAGRAPHS (N_ ("A man that reaches the far row is crowned: it becomes a king. "
                                  "Its move ends there, even in the middle of a capture."),
                              N_ ("A king also goes one square along a diagonal, but it can move "
                                  "and capture backwards as well as forwards.")),
      BOARDS_HELP_DIAGRAMS (king_diagrams),
  },
  {
      .title = N_ ("You Must Capture"),
      .lesson = "capture",
      BOARDS_HELP_PARAGRAPHS (
          N_ ("To capture, jump over a piece of the other side that is next to yours, onto the "
              "empty square behind it. If you can capture, you must."),
          N_ ("If the same piece can jump again, it must go on. The captured pieces leave the "
              "board when the move is over, and none can be jumped twice. A king may cross the "
              "square that it started from, or end on it."),
          N_ ("A man captures forwards only, and it can never capture a king.")),
      BOARDS_HELP_DIAGRAMS (capture_diagrams),
  },
  {
      .title = N_ ("Rule 1: The Most Pieces"),
      .lesson = "most-pieces",
      BOARDS_HELP_PARAGRAPHS (N_ ("Sometimes you can capture in more than one way. Four rules tell "
                                  "you which capture you must make. Go through them in order."),
                              N_ ("The first rule: take as many pieces as you can.")),
      BOARDS_HELP_DIAGRAMS (most_pieces_diagrams),
  },
  {
      .title = N_ ("Rule 2: With a King"),
      .lesson = "with-king",
      BOARDS_HELP_PARAGRAPHS (N_ ("If a king and a man can take the same number of pieces, you "
                                  "must capture with the king.")),
      BOARDS_HELP_DIAGRAMS (with_king_diagrams),
  },
  {
      .title = N_ ("Rule 3: The Most Kings"),
      .lesson = "most-kings",
      BOARDS_HELP_PARAGRAPHS (N_ ("If there is still a choice, take as many kings as you can.")),
      BOARDS_HELP_DIAGRAMS (most_kings_diagrams),
  },
  {
      .title = N_ ("Rule 4: A King Sooner"),
      .lesson = "king-first",
      BOARDS_HELP_PARAGRAPHS (
          N_ ("If there is still a choice, go the way that meets a king sooner. Compare the ways "
              "jump by jump, until one takes a king where the other takes a man."),
          N_ ("Do both ways meet their first king on the same jump? Then go on comparing. Boards "
              "plays it this way, but some programs stop at the first king."),
          N_ ("If the four rules leave more than one capture, choose the one you like.")),
      BOARDS_HELP_DIAGRAMS (king_first_diagrams),
  },
  {
      .title = N_ ("Who Wins"),
      .lesson = "blocking",
      BOARDS_HELP_PARAGRAPHS (N_ ("You win when it is the other player’s turn and they have no "
                                  "pieces left, or no move to make."),
                              N_ ("You also win if they resign, or if their time runs out. There "
                                  "are no stars in this game.")),
      BOARDS_HELP_DIAGRAMS (winning_diagrams),
  },
  {
      .title = N_ ("Drawn Games"),
      BOARDS_HELP_PARAGRAPHS (
          N_ ("In a draw, nobody wins. The two players can always agree to one."),
          N_ ("It is also a draw after 80 moves in a row with no capture and no move of a man. If "
              "the 80th move wins the game, the win counts."),
          N_ ("And it is a draw when the same position comes up for the third time, with the same "
              "player to move."),
          N_ ("Rule books differ on these two draws. In Boards, 80 moves means 40 for each side, "
              "and the game ends by itself when a position comes up for the third time.")),
      BOARDS_HELP_DIAGRAMS (draw_diagrams),
  },
  {
      .title = N_ ("Writing Moves Down"),
      BOARDS_HELP_PARAGRAPHS (N_ ("The dark squares have the numbers 1 to 32. They run like the "
                                  "words on a page, starting on Black’s side."),
                              N_ ("Write a move as its two squares with a dash between them: "
                                  "22-18. Write a capture with an x: 22x15. For a longer one you "
                                  "can name every square that you land on: 30x21x14.")),
      BOARDS_HELP_DIAGRAMS (notation_diagrams),
  },
  {
      .title = N_ ("If You Know Checkers"),
      .lesson = "man-against-king",
      BOARDS_HELP_PARAGRAPHS (N_ ("Checkers, or English draughts, is this game’s closest relative. "
                                  "In both, a king goes only one square at a time."),
                              N_ ("Three things matter most when you switch. The board is turned, "
                                  "so that your near right corner is dark. A man cannot capture a "
                                  "king. And the four rules tell you which capture to make.")),
  },
};

const BoardsHelp boards_italian_help = { sections, G_N_ELEMENTS (sections) };

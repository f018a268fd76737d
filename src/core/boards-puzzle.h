/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define BOARDS_PUZZLE_MAX_GRADE 6

/* As long as a move and its undoing, so a piece that can go back may wander for ever. */
#define BOARDS_MAX_DETOUR 2

/* What the side to move has to do. Where the other side plays, it defends as well as it can. */
typedef enum
{
  /* The engine compares each move with the solution's. */
  BOARDS_GOAL_LINE,        /* Play a winning line */
  BOARDS_GOAL_BETTER_MOVE, /* Make one move that is no mistake */
  BOARDS_GOAL_RECORDED,    /* Play a line of a file's solution, or one that wins as surely */

  /* These need no solution. */
  BOARDS_GOAL_LEGAL_MOVE, /* Make a move that the rules do not refuse */
  BOARDS_GOAL_EVERY_MOVE, /* Make each legal move, every time from the same position */

  /* The other side stands still. The solution has the fewest moves, and a move is wrong if the
   * way by it is more than BOARDS_MAX_DETOUR moves longer than the shortest from where it begins.
   */
  BOARDS_GOAL_COLLECT, /* Land on each of `squares`, and never stop where a piece can be captured */
  BOARDS_GOAL_CLEAR,   /* Capture every piece */

  /* In as many moves as the solution has, and `spare_moves` more */
  BOARDS_GOAL_WIN,
  BOARDS_GOAL_GAIN,    /* Capture, and keep as large a lead in pieces as the solution does */
  BOARDS_GOAL_PROMOTE, /* Get one more major piece, which cannot be captured at once */
  BOARDS_GOAL_TRAP,    /* Leave no reply that does not lose at once, but those to `squares` */
  BOARDS_GOAL_SURVIVE, /* Make all the moves, and lose neither the game nor the balance of pieces */

  /* The endgame tables judge each move, and reply to it. The solution is only the first move. */
  BOARDS_GOAL_WIN_ENDGAME,  /* Play a won position to the end */
  BOARDS_GOAL_DRAW_ENDGAME, /* Keep a drawn position from being lost */
} BoardsGoal;

/* A position with a goal, as constant data: a puzzle, a step of a lesson or an exercise of the
 * help. Squares and moves are in BOARDS_NOTATION_FULL, with spaces between them. */
typedef struct
{
  const char *id; /* Never changes, so that stars can be kept under it */
  const char *position;
  /* One best way, with the replies; any other that is as good is accepted. For BOARDS_GOAL_LINE in
   * a game that is not solved, no other first move may win. */
  const char *solution;
  guint grade; /* In the list of puzzles: from 1 to BOARDS_PUZZLE_MAX_GRADE */

  BoardsGoal goal;
  const char *task;    /* Message: what to do. NULL for the usual words of the goal. */
  const char *squares; /* The stars, or where the goal is reached */
  const char *mistake; /* For BOARDS_GOAL_BETTER_MOVE: the move to improve on */
  guint spare_moves;   /* They cost stars */
  gboolean shown;      /* Whether the solution is played first, for the player to copy */
  gboolean danger;     /* Whether the squares that are not safe are shaded */
} BoardsPuzzle;

static inline gboolean
boards_goal_is_solo (BoardsGoal goal)
{
  return goal == BOARDS_GOAL_COLLECT || goal == BOARDS_GOAL_CLEAR;
}

static inline gboolean
boards_goal_is_endgame (BoardsGoal goal)
{
  return goal == BOARDS_GOAL_WIN_ENDGAME || goal == BOARDS_GOAL_DRAW_ENDGAME;
}

G_END_DECLS

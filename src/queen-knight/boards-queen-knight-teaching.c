/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-queen-knight-teaching.h"

#include <glib/gi18n-lib.h>

#include "boards-queen-knight-board.h"

/* With best play on both sides, the queen captures on this move. */
#define BEST_PLAY_MOVES 4
#define QUEEN_TWO_STAR_MOVES 8
#define KNIGHT_TWO_STAR_MOVES 3

void
boards_queen_knight_explain (BoardsRules *rules,
                             const BoardsPosition *position,
                             const BoardsPath *attempt,
                             BoardsRefusal *refusal)
{
  BoardsSquareSet open_reach =
      boards_queen_knight_reach (position->turn, boards_path_first (attempt), BOARDS_NO_SQUARE);

  boards_queen_knight_list_moves (position, &refusal->required);

  if (boards_queen_knight_is_over (position))
    {
      refusal->cause = "game-over";
      refusal->sentence = _ ("The round is over.");
    }
  else if (position->turn == BOARDS_KNIGHT)
    {
      refusal->cause = "wrong-way";
      refusal->sentence =
          _ ("The knight jumps in an L: two squares one way, then one to the side.");
    }
  else if (attempt->length == 2 && boards_square_set_has (open_reach, boards_path_last (attempt)))
    {
      refusal->cause = "blocked";
      refusal->sentence = _ ("The queen cannot pass the knight, but she can capture it.");
    }
  else
    {
      refusal->cause = "wrong-way";
      refusal->sentence =
          _ ("The queen moves in a straight line: along a row, a column or a diagonal.");
    }
}

char *
boards_queen_knight_describe_move (BoardsRules *rules,
                                   const BoardsPosition *position,
                                   const BoardsMove *move)
{
  const char *from = boards_rules_get_square_name (rules, boards_path_first (&move->path));
  const char *to = boards_rules_get_square_name (rules, boards_path_last (&move->path));
  gboolean queen = position->turn == BOARDS_QUEEN;

  if (queen && move->n_captured > 0)
    /* Translators: Each %s is a square, such as “d1”. */
    return g_strdup_printf (_ ("The queen moves from %s and captures the knight on %s."), from, to);

  if (queen)
    /* Translators: Each %s is a square, such as “d1”. */
    return g_strdup_printf (_ ("The queen moves from %s to %s."), from, to);

  if (move->n_captured > 0)
    /* Translators: Each %s is a square, such as “d1”. */
    return g_strdup_printf (_ ("The knight jumps from %s and captures the queen on %s."), from, to);

  /* Translators: Each %s is a square, such as “d1”. */
  return g_strdup_printf (_ ("The knight jumps from %s to %s."), from, to);
}

char *
boards_queen_knight_describe_ending (BoardsRules *rules,
                                     const BoardsPosition *position,
                                     BoardsOutcome outcome)
{
  guint moves = boards_queen_knight_count_moves (position);

  if (outcome.ending == BOARDS_ENDING_MOVE_LIMIT)
    return g_strdup (_ ("The queen has used all 15 moves, and the knight is still free."));

  if (outcome.result == boards_result_win_for (BOARDS_KNIGHT))
    /* Translators: %u is the number of a move, 1 to 15. */
    return g_strdup_printf (_ ("The knight captured the queen on move %u."), moves);

  /* Translators: %u is the number of a move, 1 to 15. */
  return g_strdup_printf (_ ("The queen caught the knight on move %u."), moves);
}

char *
boards_queen_knight_describe_counter (BoardsRules *rules,
                                      const BoardsPosition *position,
                                      double *fraction)
{
  guint moves = boards_queen_knight_count_moves (position);

  *fraction = (double) moves / BOARDS_QUEEN_MOVE_LIMIT;

  /* Translators: The first %u is how many moves the queen has made. The second is 15. */
  return g_strdup_printf (_ ("Queen’s moves: %u of %u"), moves, BOARDS_QUEEN_MOVE_LIMIT);
}

typedef struct
{
  guint stars;
  const char *reason;
} Award;

static Award
award_queen (BoardsOutcome outcome, guint moves)
{
  if (outcome.ending == BOARDS_ENDING_MOVE_LIMIT)
    return (Award){ 0, _ ("The knight got away this time. Try driving it towards the edge.") };

  if (outcome.result != boards_result_win_for (BOARDS_QUEEN))
    return (Award){ 0, _ ("Look where the knight can jump before you move your queen.") };

  if (moves <= BEST_PLAY_MOVES)
    return (Award){ 3, _ ("Brilliant! You needed no more than 4 moves.") };

  if (moves <= QUEEN_TWO_STAR_MOVES)
    return (Award){ 2, _ ("Well done! Catch the knight by move 4 to earn three stars.") };

  return (Award){ 1, _ ("You did it! Catch the knight by move 8 to earn two stars.") };
}

static Award
award_knight (BoardsOutcome outcome, guint moves)
{
  if (outcome.ending == BOARDS_ENDING_MOVE_LIMIT)
    return (Award){ 3, _ ("Brilliant! The queen never caught you.") };

  if (outcome.result == boards_result_win_for (BOARDS_KNIGHT))
    return (Award){ 3, _ ("Brilliant! You saw your chance and took the queen.") };

  if (moves > BEST_PLAY_MOVES)
    return (Award){ 3, _ ("Brilliant! You held out for more than 4 moves.") };

  if (moves == BEST_PLAY_MOVES)
    return (Award){
      3, _ ("Brilliant! You held out to move 4. Against a perfect queen, nobody can do better.")
    };

  if (moves >= KNIGHT_TWO_STAR_MOVES)
    return (Award){ 2, _ ("Well done! Hold out one move longer to earn three stars.") };

  return (Award){ 1, _ ("Good try! Stay off the queen’s lines to earn more stars.") };
}

guint
boards_queen_knight_award_stars (BoardsRules *rules,
                                 const BoardsPosition *position,
                                 BoardsSide side,
                                 char **reason)
{
  BoardsOutcome outcome = boards_queen_knight_get_outcome (position);
  guint moves = boards_queen_knight_count_moves (position);
  Award award;

  if (outcome.result == BOARDS_RESULT_NONE)
    return 0;

  award = side == BOARDS_QUEEN ? award_queen (outcome, moves) : award_knight (outcome, moves);
  *reason = g_strdup (award.reason);
  return award.stars;
}

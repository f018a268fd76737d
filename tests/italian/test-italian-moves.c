/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-italian-moves.h"
#include "italian-fixtures.h"
#include "reference-moves.h"

/* The cases marked FID are the examples in the Federazione Italiana Dama's rules, by article, and
 * one is by Domenico Alioto. All these are recorded in the tests of rhalbersma/dctl. */
static void
test_known_positions (void)
{
  static const struct
  {
    const char *position;
    const char *moves;
  } cases[] = {
    { "W:W30:B27", "30x23" },                            /* FID 5.6 */
    { "W:W31:B12,20,28", "31x24x15x8" },                 /* FID 5.7 */
    { "W:WK22:B18,19,27", "22x13 22x15 22x31" },         /* FID 5.8 */
    { "W:WK27:B5,6,13,15,21,23", "27x20x11x2x9x18x25" }, /* FID 5.9 */
    { "W:WK21,31:B10,18,27", "31x22x13x6" },             /* FID 6.6 */
    { "W:WK23,31:B19,26,27", "23x30x21" },               /* FID 6.7 */
    { "W:WK23:B19,K28", "23x32" },                       /* FID 6.8 */
    { "W:WK30:B10,12,18,K20,K26,27", "30x21x14x5" },     /* FID 6.9 */
    { "W:WK31:B18,20,K27,K28", "31x22x13 31x24x15" },    /* FID 6.10 */
    { "W:WK30:B10,K12,K18,20,K26,K27", "30x21x14x5" },   /* Alioto */
    { "W:W24:B20,28", "24x15" },                         /* FID 5.3 */
    { "W:W30:BK26", "30-27" },                           /* FID 5.3 */
    { "W:WK24:B20,28", "24x15 24x31" },                  /* FID 5.3 */
    { "W:WK30:BK26", "30x21" },                          /* FID 5.3 */
    { "W:WK11:B5,6,K7,10,K13,14,K22,23", "11x18x9x2x11x4" },
    { "W:W10:B6,7", "10x3" },
    { "W:WK26:B13,14,21,22", "26x17x10x19x26 26x19x10x17x26" },
    { "W:W25:B18,21", "" },
    { "B:WK10:B5", "5-9" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      BoardsPosition position = read_position (cases[i].position);
      g_autofree char *text = NULL;
      BoardsMoveList moves;

      boards_rules_list_moves (get_rules (), &position, &moves);
      text = format_moves (&position, &moves);
      g_assert_cmpstr (text, ==, cases[i].moves);
    }
}

/* The published counts for the start, and three positions by Ed Gilbert from the same tests. */
static void
test_perft (void)
{
  static const struct
  {
    const char *position;
    guint64 leaves[14]; /* From depth 1 */
  } cases[] = {
    { "start", { 7, 49, 302, 1469, 7361, 36473, 177532, 828783, 3860875, 17761384 } },
    { "W:W17,18,20,22,23,24,26,27,30:B1,3,5,6,9,11,14,15,16",
      { 5, 13, 42, 107, 360, 1099, 3736, 12495, 43686, 164177, 628686, 2643623, 10833722 } },
    { "B:WK6,17,20,21,22,30:B1,3,5,9,25,28",
      { 6, 47, 271, 1916, 10810, 73137, 389809, 2469050, 12803372 } },
    { "W:W8,9,K12,17,20,K27,K28:B4,K11,K13,14,K19,21,24",
      { 13, 112, 828, 6756, 46241, 368908, 2468110, 19914763 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      BoardsPosition position = read_position (cases[i].position);

      g_assert_cmpuint (boards_rules_count_leaves (get_rules (), &position, 0), ==, 1);
      for (guint depth = 1; cases[i].leaves[depth - 1] != 0; depth++)
        g_assert_cmpuint (boards_rules_count_leaves (get_rules (), &position, depth), ==,
                          cases[i].leaves[depth - 1]);
    }
}

static void
assert_same_moves (const BoardsPosition *position)
{
  ItalianBoard board = italian_board_from_position (position);
  BoardsMoveList listed, reference;

  boards_rules_list_moves (get_rules (), position, &listed);
  list_reference_moves (position, &reference);

  g_assert_cmpmem (listed.moves, listed.length * sizeof (BoardsMove), reference.moves,
                   reference.length * sizeof (BoardsMove));
  g_assert_cmpuint (italian_board_count_moves (&board), ==, reference.length);
  g_assert_cmpint (italian_board_can_move (&board), ==, reference.length > 0);
}

/* The search plays moves on bitboards, and the rules on squares. */
static void
assert_same_effects (const BoardsPosition *position)
{
  ItalianBoard board = italian_board_from_position (position);
  ItalianMoves list;

  italian_board_list_moves (&board, &list);
  for (guint i = 0; i < list.length; i++)
    {
      ItalianBoard next = italian_board_play (&board, list.moves[i]);
      BoardsPosition applied = *position, played;
      BoardsMove move;

      italian_move_expand (list.moves[i], board.turn, &move);
      boards_rules_apply (get_rules (), &applied, &move);
      italian_board_to_position (&next, &played);

      g_assert_true (boards_position_same (&applied, &played));
      g_assert_cmphex (next.kings & italian_board_empty (&next), ==, 0);
      g_assert_cmpuint (applied.quiet_plies, ==,
                        italian_board_is_reversible (&board, list.moves[i]));
    }
}

static void
test_against_reference_generator (void)
{
  static const double king_shares[] = { 0.9, 0.7, 0.5, 0.1 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 100000; i++)
    {
      BoardsPosition position = make_random_position (rand, ITALIAN_MAX_PIECES,
                                                      king_shares[i % G_N_ELEMENTS (king_shares)]);

      assert_same_moves (&position);
      assert_same_effects (&position);
    }
}

static void
test_longest_capture (void)
{
  BoardsPosition position = read_position ("W:WK32:B5,6,7,13,14,15,21,22,23");
  guint longest = 0;

  /* Every inner square of one kind of row is taken, so some king can jump all that it can reach. */
  position.squares[italian_square_from_number (32)] = BOARDS_NO_PIECE;
  for (guint number = 1; number <= ITALIAN_N_SQUARES; number++)
    {
      BoardsPosition placed = position;
      BoardsMoveList moves;

      if (placed.squares[italian_square_from_number (number)] != BOARDS_NO_PIECE)
        continue;

      placed.squares[italian_square_from_number (number)] = ITALIAN_WHITE_KING;
      assert_same_moves (&placed);
      boards_rules_list_moves (get_rules (), &placed, &moves);
      if (moves.length > 0)
        longest = MAX (longest, moves.moves[0].n_captured);
    }

  g_assert_cmpuint (longest, ==, BOARDS_MAX_CAPTURES);
}

/* The squares that a piece on `start` can land on by jumping, and those that it can jump over. */
static void
find_lattice (ItalianSet start, ItalianSet *landings, ItalianSet *jumped)
{
  *landings = start;
  *jumped = 0;

  for (guint i = 0; i < BOARDS_SIZE * ITALIAN_N_DIRECTIONS; i++)
    {
      guint stride = italian_stride (BOARDS_WHITE, i % ITALIAN_N_DIRECTIONS);
      ItalianSet over = italian_set_step (*landings, stride) & ITALIAN_ALL_SQUARES;
      ItalianSet beyond = italian_set_step (over, stride) & ITALIAN_ALL_SQUARES;

      *jumped |= italian_set_step (beyond, -stride);
      *landings |= beyond;
    }
}

/* A man has no more captures than a king would in its place, and a piece that blocks a landing
 * square does the same as emptying the squares round it. So kings and victims are all to try. */
static guint
count_most_captures (ItalianSet landings, ItalianSet jumped)
{
  guint most = 0;

  for (ItalianSet kings = landings; kings != 0; kings = (kings - 1) & landings)
    for (ItalianSet victims = jumped; victims != 0; victims = (victims - 1) & jumped)
      {
        ItalianMoves list;

        italian_board_list_jumps (&(ItalianBoard){ kings, victims, kings, BOARDS_WHITE }, &list);
        most = MAX (most, list.length);
      }

  return most;
}

static void
test_list_cannot_overflow (void)
{
  guint total = 0;

  for (ItalianSet rest = ITALIAN_ALL_SQUARES; rest != 0;)
    {
      ItalianSet landings, jumped;

      find_lattice (rest & -rest, &landings, &jumped);
      g_assert_cmpuint (italian_set_count (landings), ==, 8);
      g_assert_cmpuint (italian_set_count (jumped), ==, BOARDS_MAX_CAPTURES);

      total += count_most_captures (landings, jumped);
      rest ^= landings;
    }

  g_test_message ("At most %u captures", total);
  g_assert_cmpuint (total, <=, BOARDS_MAX_MOVES);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/italian/moves/known-positions", test_known_positions);
  g_test_add_func ("/italian/moves/perft", test_perft);
  g_test_add_func ("/italian/moves/against-reference-generator", test_against_reference_generator);
  g_test_add_func ("/italian/moves/longest-capture", test_longest_capture);
  g_test_add_func ("/italian/moves/list-cannot-overflow", test_list_cannot_overflow);

  return g_test_run ();
}

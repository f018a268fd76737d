/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-reading.h"
#include "model-fixture.h"

#define MIXED "W:W21,22,K30:B13"

static void
assert_taken (char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
  g_free (text);
}

static void
test_sides (void)
{
  BoardsPosition position = position_of (italian (), MIXED);

  assert_taken (boards_describe_side (italian (), &position, BOARDS_WHITE),
                "White: 3 pieces. white man: 21, 22. white king: 30.");
  assert_taken (boards_describe_side (italian (), &position, BOARDS_BLACK),
                "Black: 1 piece. black man: 13.");
  assert_taken (boards_describe_position (italian (), &position),
                "white man: 21, 22. white king: 30. black man: 13. White to move.");

  position.squares[square_of (italian (), "13")] = BOARDS_NO_PIECE;
  assert_taken (boards_describe_side (italian (), &position, BOARDS_BLACK), "Black: 0 pieces.");
  position.turn = BOARDS_BLACK;
  assert_taken (boards_describe_position (italian (), &position),
                "white man: 21, 22. white king: 30. White wins.");
}

static char *
describe_line (const char *from, int columns, int rows)
{
  BoardsPosition position = position_of (italian (), MIXED);

  return boards_describe_line (italian (), &position, NULL, square_of (italian (), from), columns,
                               rows);
}

static void
test_lines (void)
{
  assert_taken (describe_line ("22", -1, -1), "18, empty. 13, black man. 9, empty.");
  assert_taken (describe_line ("22", -1, 0), "21, white man.");
  assert_taken (describe_line ("14", 0, 1), "22, white man. 30, white king.");
  assert_taken (describe_line ("21", -1, 0), NULL);
  assert_taken (describe_line ("30", 1, 1), NULL);
}

static void
assert_asks_for (BoardsRules *rules, const char *text, const char *square)
{
  BoardsPosition position = position_of (rules, "start");

  g_assert_cmpuint (boards_find_asked_square (rules, &position, text), ==,
                    square != NULL ? square_of (rules, square) : BOARDS_NO_SQUARE);
}

static void
test_asked_squares (void)
{
  assert_asks_for (italian (), "22", "22");
  assert_asks_for (italian (), "09", "9");
  assert_asks_for (italian (), "? 10", "10");
  assert_asks_for (italian (), "33", NULL);
  assert_asks_for (italian (), "0", NULL);
  assert_asks_for (italian (), "22-18", NULL);
  assert_asks_for (italian (), "", NULL);
  assert_asks_for (queen_knight (), "?E4", "e4");
  assert_asks_for (queen_knight (), "d2", NULL);
  assert_asks_for (queen_knight (), "e4", NULL);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);

  g_test_add_func ("/reading/sides", test_sides);
  g_test_add_func ("/reading/lines", test_lines);
  g_test_add_func ("/reading/asked-squares", test_asked_squares);

  return g_test_run ();
}

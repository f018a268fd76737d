/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "boards-italian-hub.h"
#include "italian-fixtures.h"

#define TWO_ROUTES "B:W6,7,14,15:B3"

static void
assert_error_says (const GError *error, BoardsError code, const char *words)
{
  g_assert_error (error, BOARDS_ERROR, (int) code);
  if (strstr (error->message, words) == NULL)
    g_test_fail_printf ("“%s” does not say “%s”", error->message, words);
}

static void
test_positions (void)
{
  static const char *const cases[][2] = {
    { "W:W21,22,K30:B1,K9", "W:W21,22,K30:B1,K9" },
    { "b:bk9,1:wk30,22,21.", "B:W21,22,K30:B1,K9" },
    { " W : W 21 - 23 , K 05 : B K1-2 . ", "W:WK5,21,22,23:BK1,K2" },
    { "W:W:B1", "W:W:B1" },
    { "B:W30:B", "B:W30:B" },
    { "W:W21", "W:W21:B" },
    { "B:BK1.", "B:W:BK1" },
    { "?:W21:B1", "W:W21:B1" },
    { "B:W21:B1:H0:F17", "B:W21:B1" },
    { "W:W21:f3", "W:W21:B" },
    { "start", "W:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      BoardsPosition position = read_position (cases[i][0]);
      g_autofree char *text = boards_rules_format_position (get_rules (), &position);

      g_assert_cmpstr (text, ==, cases[i][1]);
    }
}

static void
test_bad_positions (void)
{
  static const char *const cases[][2] = {
    { "", "begins with W or B" },
    { "X:W21:B1", "begins with W or B" },
    { "8/8/8/4n3/8/8/8/3Q4 w - - 0 1", "begins with W or B" },
    { "W:", "one list of White’s" },
    { "W:?21", "one list of White’s" },
    { "W:W21:B1:H", "extra text" },
    { "W:W21:W22", "one list of White’s" },
    { "W:W21,:B1", "commas" },
    { "W:W21 22:B1", "commas" },
    { "W:WK:B1", "commas" },
    { "W:W21\xff:B1", "commas" },
    { "W:W21:B1:B2", "extra text" },
    { "W:W21,21:B1", "Square 21 is listed twice" },
    { "W:W9-12:B1,K10", "Square 10 is listed twice" },
    { "W:W33:B1", "no square 33" },
    { "W:W0:B1", "no square 0" },
    { "W:W18446744073709551637:B1", "no square 184467440737…" },
    { "W:W32-21:B1", "low to high" },
    { "W:W3:B9", "man on 3 " },
    { "W:W21:B30", "man on 30 " },
    { "W:W20-32:B1", "White has more than 12" },
    { "W:W32:B1-13", "Black has more than 12" },
    { "W:W:B", "no pieces" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      BoardsPosition position;

      g_assert_false (boards_rules_parse_position (get_rules (), cases[i][0], &position, &error));
      assert_error_says (error, BOARDS_ERROR_BAD_POSITION, cases[i][1]);
    }
}

static void
test_moves (void)
{
  static const char *const spellings[] = {
    "31x24x15x8", "31x8",     "31X08", "31:24:15:8", "31×8", "31-8",
    "31 – 8",     "031x15x8", "31—8",  " 31 x 8 ",   "31 8", "31−8",
  };
  BoardsPosition position = read_position ("W:W31:B12,20,28");

  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      BoardsMove move;

      g_assert_true (boards_rules_parse_move (get_rules (), &position, spellings[i], &move, NULL));
      g_assert_cmpuint (move.n_captured, ==, 3);
    }
}

static void
test_bad_moves (void)
{
  static const struct
  {
    const char *text;
    BoardsError code;
    const char *words;
  } cases[] = {
    { "", BOARDS_ERROR_BAD_NOTATION, "22-18" },
    { "3", BOARDS_ERROR_BAD_NOTATION, "22-18" },
    { "3x", BOARDS_ERROR_BAD_NOTATION, "22-18" },
    { "3x10x", BOARDS_ERROR_BAD_NOTATION, "22-18" },
    { "3--10", BOARDS_ERROR_BAD_NOTATION, "22-18" },
    { "e2e4", BOARDS_ERROR_BAD_NOTATION, "22-18" },
    { "3\xe2\x80", BOARDS_ERROR_BAD_NOTATION, "22-18" },
    { "3-33", BOARDS_ERROR_BAD_NOTATION, "no square 33" },
    { "1x2x3x4x5x6x7x8x9x10x11", BOARDS_ERROR_BAD_NOTATION, "many squares" },
    { "3x19", BOARDS_ERROR_AMBIGUOUS_MOVE, "3x10x19, 3x12x19" },
    { "3x10", BOARDS_ERROR_ILLEGAL_MOVE, "go on" },
  };
  BoardsPosition position = read_position (TWO_ROUTES);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      BoardsMove move;

      g_assert_false (
          boards_rules_parse_move (get_rules (), &position, cases[i].text, &move, &error));
      assert_error_says (error, cases[i].code, cases[i].words);
    }
}

static void
test_written_forms (void)
{
  static const char *const cases[][3] = {
    { "start", "21-17", "21-17" },
    { "W:W31:B12,20,28", "31x8", "31x8x12x20x28" },
    { TWO_ROUTES, "3x10x19", "3x19x6x14" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      BoardsPosition position = read_position (cases[i][0]);
      g_autofree char *in_file = NULL, *in_hub = NULL;
      BoardsMoveList moves;

      boards_rules_list_moves (get_rules (), &position, &moves);
      in_file =
          boards_rules_format_move (get_rules (), &position, moves.moves, BOARDS_NOTATION_FILE);
      in_hub = italian_hub_format_move (moves.moves);
      g_assert_cmpstr (in_file, ==, cases[i][1]);
      g_assert_cmpstr (in_hub, ==, cases[i][2]);
    }
}

static void
assert_move_reads_back (const BoardsPosition *position, const BoardsMove *move)
{
  ItalianBoard board = italian_board_from_position (position);
  g_autofree char *in_hub = italian_hub_format_move (move);
  BoardsPosition expected = *position, reached;
  ItalianMove found;

  for (BoardsNotation notation = 0; notation <= BOARDS_NOTATION_DISPLAY; notation++)
    {
      g_autofree char *text = boards_rules_format_move (get_rules (), position, move, notation);
      BoardsMove read;

      g_assert_true (boards_rules_parse_move (get_rules (), position, text, &read, NULL));
      g_assert_true (boards_move_equal (&read, move));
    }

  g_assert_true (italian_hub_parse_move (&board, in_hub, &found));
  board = italian_board_play (&board, found);
  italian_board_to_position (&board, &reached);
  boards_rules_apply (get_rules (), &expected, move);
  g_assert_true (boards_position_same (&reached, &expected));
}

static void
test_round_trips (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint i = 0; i < 5000; i++)
    {
      BoardsPosition position = make_random_position (rand, ITALIAN_MAX_PIECES, 0.6);
      ItalianBoard board = italian_board_from_position (&position);
      g_autofree char *fen = boards_rules_format_position (get_rules (), &position);
      g_autofree char *squares = italian_hub_format_board (&board);
      BoardsPosition read = read_position (fen);
      BoardsMoveList moves;

      g_assert_true (boards_position_same (&read, &position));
      g_assert_true (italian_hub_parse_position (squares, &read));
      g_assert_true (boards_position_same (&read, &position));

      boards_rules_list_moves (get_rules (), &position, &moves);
      for (guint j = 0; j < moves.length; j++)
        assert_move_reads_back (&position, &moves.moves[j]);
    }
}

static void
test_bad_hub_moves (void)
{
  static const char *const texts[] = {
    "", "3", "3x19", "3x19x6", "3x19x6x15", "3x19x6x33", "3xx19"
  };
  ItalianBoard board = read_board (TWO_ROUTES);
  ItalianMove move;

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_false (italian_hub_parse_move (&board, texts[i], &move));

  g_assert_true (italian_hub_parse_move (&board, "03x19x14x06", &move));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/italian/notation/positions", test_positions);
  g_test_add_func ("/italian/notation/bad-positions", test_bad_positions);
  g_test_add_func ("/italian/notation/moves", test_moves);
  g_test_add_func ("/italian/notation/bad-moves", test_bad_moves);
  g_test_add_func ("/italian/notation/written-forms", test_written_forms);
  g_test_add_func ("/italian/notation/round-trips", test_round_trips);
  g_test_add_func ("/italian/notation/bad-hub-moves", test_bad_hub_moves);

  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "qk-fixture.h"

static gboolean italian_letters;

/* Stands in for GLib's function behind C_(), so that the test needs no locale and no catalogue. */
const char *
g_dpgettext (const char *domain, const char *key, gsize context_length)
{
  const char *message = key + context_length;

  if (!italian_letters)
    return message;

  return g_str_equal (message, "Q") ? "D" : "C";
}

static void
assert_position (const BoardsPosition *position, const char *expected)
{
  g_autofree char *text = boards_rules_format_position (qk_rules (), position);

  g_assert_cmpstr (text, ==, expected);
}

static void
assert_move (const BoardsPosition *position,
             const char *typed,
             BoardsNotation notation,
             const char *expected)
{
  BoardsMove move = qk_move (position, typed);
  g_autofree char *text = boards_rules_format_move (qk_rules (), position, &move, notation);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_positions (void)
{
  static const char *const cases[][3] = {
    { "start", "", "8/8/8/4n3/8/8/8/3Q4 w - - 0 1" },
    { " 8/8/8/4n3/8/8/8/3Q4 \t B\r\n", "", "8/8/8/4n3/8/8/8/3Q4 b - - 0 1" },
    { "start", "Qd2", "8/8/8/4n3/8/8/3Q4/8 b - - 1 1" },
    { "start", "Qd2 Nf7", "8/5n2/8/8/8/8/3Q4/8 w - - 2 2" },
    { "start", "Qd2 Nd7 Qxd7", "8/3Q4/8/8/8/8/8/8 b - - 0 2" },
    { "start", "Qd3 Nxd3", "8/8/8/8/8/3n4/8/8 w - - 0 2" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      BoardsPosition played = qk_play (cases[i][0], cases[i][1]);
      BoardsPosition read = qk_position (cases[i][2]);

      assert_position (&played, cases[i][2]);
      assert_position (&read, cases[i][2]);
    }
}

static void
check_round_trip (const BoardsPosition *position, gpointer data)
{
  g_autofree char *text = boards_rules_format_position (qk_rules (), position);
  BoardsPosition read = qk_position (text);

  g_assert_true (boards_position_same (&read, position));
  g_assert_cmpuint (read.move_number, ==, position->move_number);
}

static void
test_round_trip (void)
{
  qk_for_each_position (BOARDS_KNIGHT, 12, check_round_trip, NULL);
}

static void
test_bad_positions (void)
{
  static const char *const cases[][2] = {
    { "", "8 rows" },
    { "8/8/4n3/8/8/8/3Q4 w", "8 rows" },
    { "8/8/8/8/4n3/8/8/8/3Q4 w", "8 rows" },
    { "8/8/8/4n4/8/8/8/3Q4 w", "Row 5" },
    { "8/8/8/4n3/8/8/8/8Q w", "Row 1" },
    { "8//8/4n3/8/8/8/3Q4 w", "Row 7" },
    { "4k3/8/8/4n3/8/8/8/3Q4 w", "“k” is a king" },
    { "4r3/8/8/4n3/8/8/8/3Q4 w", "“r” is not a piece" },
    { "8/8/8/4♞3/8/8/8/3Q4 w", "“♞”" },
    { "8/8/8/4\x01n3/8/8/8/3Q4 w", "“\\x01”" },
    { "8/8/8/4n3/8/8/8/3Q4", "whose turn" },
    { "8/8/8/4n3/8/8/8/3Q4 white", "whose turn" },
    { "8/8/8/4n3/8/8/8/3Q4 w KQ - 0 1", "two dashes" },
    { "8/8/8/4n3/8/8/8/3Q4 w - e3 0 1", "two dashes" },
    { "8/8/8/4n3/8/8/8/3Q4 w - - -1 1", "two numbers" },
    { "8/8/8/4n3/8/8/8/3Q4 w - - 0 4294967297", "two numbers" },
    { "8/8/8/4n3/8/8/8/3Q4 w - - 0 1 1", "two numbers" },
    { "8/8/8/4n3/8/8/8/3Q4 w - - 0 0", "1 to 15" },
    { "8/8/8/4n3/8/8/8/3Q4 w - - 0 16", "1 to 15" },
    { "8/8/8/4n3/8/8/8/3QQ3 w", "only one" },
    { "8/8/8/3nn3/8/8/8/3Q4 w", "only one" },
    { "8/8/8/8/8/8/8/8 w - - 0 2", "missing" },
    { "8/8/8/8/8/8/8/3Q4 w - - 0 2", "knight is missing" },
    { "8/8/8/4n3/8/8/8/8 b - - 0 2", "queen is missing" },
    { "8/8/8/4n3/8/8/8/8 w - - 0 1", "queen is missing" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      BoardsPosition position;

      g_test_message ("%s", cases[i][1]);
      g_assert_false (boards_rules_parse_position (qk_rules (), cases[i][0], &position, &error));
      g_assert_error (error, BOARDS_ERROR, BOARDS_ERROR_BAD_POSITION);
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

static void
test_moves (void)
{
  static const char *const ways[] = {
    "d1d2",  "Qd2",    "qd2",     "QD2",  "d2",   "d1-d2",
    "d1–d2", "Qd1-d2", " d1 d2 ", "Qxd2", "Qd2+", "Qd2!?",
  };
  BoardsPosition start = qk_position ("start");
  BoardsPosition blunder = qk_play ("start", "Qd3");

  for (guint i = 0; i < G_N_ELEMENTS (ways); i++)
    assert_move (&start, ways[i], BOARDS_NOTATION_FULL, "d1d2");

  assert_move (&start, "d2", BOARDS_NOTATION_FILE, "Qd2");
  assert_move (&blunder, "nf7", BOARDS_NOTATION_DISPLAY, "Nf7");
  assert_move (&blunder, "d3", BOARDS_NOTATION_FILE, "Nxd3");
  assert_move (&blunder, "Ne5Xd3", BOARDS_NOTATION_FULL, "e5d3");
}

static void
test_bad_moves (void)
{
  static const struct
  {
    const char *text;
    BoardsError code;
  } cases[] = {
    { "", BOARDS_ERROR_BAD_NOTATION },       { "Q", BOARDS_ERROR_BAD_NOTATION },
    { "d9", BOARDS_ERROR_BAD_NOTATION },     { "Kd2", BOARDS_ERROR_BAD_NOTATION },
    { "d1d2d3", BOARDS_ERROR_BAD_NOTATION }, { "\xff\xfe", BOARDS_ERROR_BAD_NOTATION },
    { "d1", BOARDS_ERROR_ILLEGAL_MOVE },     { "Nd2", BOARDS_ERROR_ILLEGAL_MOVE },
    { "Nd1d2", BOARDS_ERROR_ILLEGAL_MOVE },  { "a1d4", BOARDS_ERROR_ILLEGAL_MOVE },
  };
  BoardsPosition start = qk_position ("start");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      BoardsMove move;

      g_assert_false (boards_rules_parse_move (qk_rules (), &start, cases[i].text, &move, &error));
      g_assert_error (error, BOARDS_ERROR, (int) cases[i].code);
    }
}

/* The Italian letters D and C are also those of two files. */
static void
test_local_letters (void)
{
  BoardsPosition start = qk_position ("start");
  BoardsPosition reply = qk_play ("start", "Qd2");

  italian_letters = TRUE;
  assert_move (&start, "Dd2", BOARDS_NOTATION_DISPLAY, "Dd2");
  assert_move (&start, "dd2", BOARDS_NOTATION_FILE, "Qd2");
  assert_move (&start, "d2", BOARDS_NOTATION_FULL, "d1d2");
  assert_move (&start, "Qd2", BOARDS_NOTATION_FULL, "d1d2");
  assert_move (&reply, "cc4", BOARDS_NOTATION_DISPLAY, "Cc4");
  italian_letters = FALSE;
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/queen-knight/notation/positions", test_positions);
  g_test_add_func ("/queen-knight/notation/round-trip", test_round_trip);
  g_test_add_func ("/queen-knight/notation/bad-positions", test_bad_positions);
  g_test_add_func ("/queen-knight/notation/moves", test_moves);
  g_test_add_func ("/queen-knight/notation/bad-moves", test_bad_moves);
  g_test_add_func ("/queen-knight/notation/local-letters", test_local_letters);
  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "helpers.h"

/* Games as courses, magazines, blogs and other programs write them. */

#define FORK "[FEN \"B:W6,7,14,15,K32:B1,3\"]\n"
#define CHESS_START "8/8/8/4n3/8/8/8/3Q4 w - - 0 1"
#define EXCHANGE "1. 22-18 10-13 2. 23-19 13x22 3. 27x18"

/* The moves of each game, with " | " between games, and the diagnostics of them all. */
static void
assert_read (const char *text, const char *expected_moves, const char *diagnostics_pattern)
{
  g_autoptr (GPtrArray) games = read_games (text, -1);
  g_autoptr (GString) moves = g_string_new (NULL);
  g_autoptr (GString) diagnostics = g_string_new (NULL);

  for (guint i = 0; i < games->len; i++)
    {
      const BoardsParsedGame *game = games->pdata[i];
      g_autofree char *written = game->record != NULL ? write_moves (game->record) : NULL;
      g_autofree char *listed = list_diagnostics (game);

      g_string_append_printf (moves, "%s%s", i > 0 ? " | " : "",
                              written != NULL ? g_strdelimit (written, "\n", ' ') : "refused");
      g_string_append (diagnostics, listed);
    }

  if (!g_str_equal (moves->str, expected_moves) ||
      !g_pattern_match_simple (diagnostics_pattern, diagnostics->str))
    {
      g_test_message ("%s\ngives %s\nand %s", text, moves->str, diagnostics->str);
      g_test_fail ();
    }
}

static void
assert_cases (const char *const cases[][3], guint n_cases)
{
  for (guint i = 0; i < n_cases; i++)
    assert_read (cases[i][0], cases[i][1], cases[i][2]);
}

static char *
load_case (const char *name)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "formats", "cases", name, NULL), &text, NULL, NULL));
  return text;
}

static void
test_files (void)
{
  static const char *const cases[][3] = {
    { "spaced-star.pdn", "1. 22-19 10-14 2. 19x10 5x14 3. 23-19 14x23 $7 4. 28x19 $7 11-14 *", "" },
    { "spaced-star-silent.pdn", "1. 22-18 10-13 $7 2. 21-17 *", "" },
    { "x-for-forced-captures.pdn", EXCHANGE " 5-10 4. 21-17 *", "" },
    { "diagram-number.pdn", "1. 22-18 10-13 2. 27-22 5-10 {(7)} 3. 23-20 1-5 4. 20-16 *", "" },
    { "note-letter.pdn", "1. 22-18 10-13 {a)} 2. 27-22 5-10 3. 23-20 *", "" },
    { "note-after-semicolon.pdn", "1. 22-18 10-13 {(a)} 2. 27-22 5-10 3. 23-20 1-5 *", "" },
    { "words-before-moves.txt", "1. 22-18 10-13 2. 27-22 5-10 *", "warning 1:1 *left out." },
    { "quoted-moves.txt", "1. 22-18 10-13 2. 27-22 5-10 *", "warning 1:1 *left out." },
    { "fen-with-counters.pdn", "1. 22-18 1-5 *", "" },
    { "from-position.pgn", "1. Qd2 Nf7 *", "" },
    { "chess-fen.pgn", "refused | refused | refused",
      "fault 1:1 *1 to 15.fault 5:1 *1 to 15.fault 9:1 “k” is a king*" },
    { "ordinary-chess.pgn", "refused | refused | 1. Qd4 Nc6 1/2-1/2",
      "fault 5:4 *: Chess.fault 11:4 *: Chess.warning 17:4 *could also be “Chess”." },
    { "other-draughts.pdn", "refused | refused | refused",
      "fault 3:4 *: International*fault 7:4 *: English*fault 11:4 *lettered squares." },
    { "move-numbers.pdn", "17... 10-14 18. 22-19 *", "" },
    { "clock-commands.pdn",
      "1. 22-18 {[%clk 0:09:58]} 1... 10-13 {[%eval 0.2] [%clk 0:09:50]} * | 1. 21-17 *", "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = load_case (cases[i][0]);

      assert_read (text, cases[i][1], cases[i][2]);
    }
}

static void
test_stars (void)
{
  static const char *const cases[][3] = {
    { "22-18 * 10-13", "1. 22-18 $7 10-13 *", "" },
    { "22-18 *\n10-13", "1. 22-18 $7 10-13 *", "" },
    { "22-18!*, 10-13", "1. 22-18! $7 10-13 *", "" },
    { "1. 22-18 * 1... 10-13", "1. 22-18 $7 10-13 *", "" },
    { "1) 22-18 10-13 *\n\n2) 21-17", "1. 22-18 10-13 $7 2. 21-17 *", "" },
    { "22-18 * {a} 10-13", "1. 22-18 $7 {a} 1... 10-13 *", "" },
    { "22-18 * (21-17 * 9-13) 10-13", "1. 22-18 $7 (1. 21-17 $7 9-13) 1... 10-13 *", "" },
    { "22-18 * 1-0", "1. 22-18 $7 *", "" },
    { "22-18 10-13 23-19 * X", "1. 22-18 10-13 2. 23-19 $7 13x22 3. 27x18 *", "" },
    { "22-18 10-13 * 21-17", "1. 22-18 10-13 $7 2. 21-17 *", "warning 1:13 This “*” was*" },
    { "22-18 * 10-15 * 2. 23-19", "1. 22-18 $7 {10-15 * 2. 23-19} *", "fault 1:9 *" },
    { FORK "3x19 * 2. 6-3", "1... 3x12x19 $7 2. 6-3 *", "" },

    { "22-18 10-13 *\n21-17 9-13 *", "1. 22-18 10-13 * | 1. 21-17 9-13 *", "" },
    { "22-18 * 21-17", "1. 22-18 * | 1. 21-17 *", "" },
    { "1. 22-18 10-13 * 1. 21-17", "1. 22-18 10-13 * | 1. 21-17 *", "" },
    { "1. 22-18 *\n2. 21-17 *", "1. 22-18 * | 1. 21-17 *", "" },
    { "22-18 * {a} [Event \"x\"] *", "1. 22-18 {a} * | *", "" },
  };

  assert_cases (cases, G_N_ELEMENTS (cases));
}

static void
test_captures (void)
{
  static const char *const cases[][3] = {
    { "22-18 10-13 23-19 X 5-10", EXCHANGE " 5-10 *", "" },
    { "22-18 10-13; 23-19; x; 5-10", EXCHANGE " 5-10 *", "" },
    { "1. 22-18 10-13 2. 23-19 ×\n3... 5-10", EXCHANGE " 5-10 *", "" },
    { "1. 22-18 10-13 2. 23-19 X 3. X 5-10", EXCHANGE " 5-10 *", "" },
    { "22-18 10-13 23-19 X 27x18", EXCHANGE " *", "" },
    { "22-18 10-13 23-19 13x22 X 5-10", EXCHANGE " 5-10 *", "" },
    { "22-18 10-13 23-19 X! {a}", EXCHANGE "! {a} *", "" },
    { "22-18 10-13 27-22 (23-19 X) 5-10",
      "1. 22-18 10-13 2. 27-22 (2. 23-19 13x22 3. 27x18) 2... 5-10 *", "" },
    { FORK "3 x 10 x 19 7-4", "1... 3x10x19 2. 7-4 *", "" },
    { "22-18, X, 21-17", "1. 22-18 {X, 21-17} *", "fault 1:8 The move “X” *only move*" },
    { FORK "X", "{X} *", "fault 2:1 The move “X” *" },
  };

  assert_cases (cases, G_N_ELEMENTS (cases));
}

static void
test_notes (void)
{
  static const char *const cases[][3] = {
    { "22-18 (12) 10-13 (2b)", "1. 22-18 {(12)} 1... 10-13 {(2b)} *", "" },
    { "22-18 (vedi diag. 3) 10-13 (D4)", "1. 22-18 {(vedi diag. 3)} 1... 10-13 {(D4)} *", "" },
    { "22-18 (21-17 (1) 9-13)", "1. 22-18 (1. 21-17 {(1)} 1... 9-13) *", "" },
    { "1) 22-18 (1) 21-17 9-13) 10-13", "1. 22-18 (1. 21-17 9-13) 1... 10-13 *", "" },
    { "22-18b) 10-13; C) 21-17", "1. 22-18 {b)} 1... 10-13 {C)} 2. 21-17 *", "" },
    { "22-18 forte a) 10-13", "1. 22-18 {forte a)} 1... 10-13 *", "warning 1:7 *" },
    { "22-18; {a} 10-13; (9-13) 21-17", "1. 22-18 {a} 1... 10-13 (1... 9-13) 2. 21-17 *", "" },
    { "22-18; poi 10-13", "1. 22-18 {poi 10-13} *", "warning 1:6 *remove the “;”." },
    { "22-18; not 21-17\n10-13", "1. 22-18 {not 21-17} 1... 10-13 *", "" },
    { "1. Qd2 (d4) Nf7", "1. Qd2 (1. Qd4) 1... Nf7 *", "" },
    { FORK "3x19 a) 6-3", "1... 3x12x19 {a)} 2. 6-3 *", "" },
  };

  assert_cases (cases, G_N_ELEMENTS (cases));
}

static void
test_words (void)
{
  static const char *const cases[][3] = {
    { "Rossi-Bianchi, 3-4 maggio:22-18! 10-13", "1. 22-18! 10-13 *", "warning 1:1 *" },
    { "Si giocò: 1) 22-18, 10-13", "1. 22-18 10-13 *", "warning 1:1 *" },
    { "Poi «22-18\n10-13».", "1. 22-18 10-13 *", "warning 1:1 *" },
    { "[Event \"x\"] \"22-18 10-13\"", "1. 22-18 10-13 *", "" },
    { "Partita: 22-18 forte 10-13, 21-17", "1. 22-18 {forte} 1... 10-13 2. 21-17 *",
      "warning 1:1 *warning 1:16 *" },
    { "Game: Qd2 Nf7", "1. Qd2 Nf7 *", "warning 1:1 *" },
    { "Serie A1, B1: Roma vince 22-18\n1. 21-17", "1. 21-17 *", "warning 1:1 *" },
  };

  assert_cases (cases, G_N_ELEMENTS (cases));
}

static char *
refuse (const char *text)
{
  g_autoptr (BoardsDecodedText) input = boards_decoded_text_new (text, strlen (text), NULL, NULL);
  g_autoptr (GError) error = NULL;
  BoardsReader reader;

  g_assert_false (boards_reader_init (&reader, input, &error));
  return g_strdup (error->message);
}

static void
test_position_in_words (void)
{
  g_autofree char *text = load_case ("position-in-words.txt");
  g_autofree char *listed = refuse (text);
  g_autofree char *lines = refuse ("Albul: damă 21\nNegrul: 5");
  g_autofree char *letter = refuse ("Campionato 2005, turno 3");

  assert_contains (listed, "like W:W21,22,K30:B1,K9.");
  assert_contains (lines, "like W:W21,22,K30:B1,K9.");
  g_assert_cmpstr (letter, ==, "There is no PDN or PGN game in this text.");
}

static void
test_setups (void)
{
  static const char *const cases[][3] = {
    { "/FEN \"B:W21:B9\"/ 9-13", "1... 9-13 *", "" },
    { "[Event \"x\"] {a} / fen “B:W21:B9” / {b} 5... 9-13", "{a b} 5... 9-13 *", "" },
    { "/FEN \"W:W22:B1\"/ /FEN \"B:W21:B9\"/ 01... 9-13", "1... 9-13 *", "" },
    { "Tiro 3 /FEN \"W:W22:B1\"/ 22-18 * /FEN \"W:W9:B1\"/ 9-5", "1. 22-18 * | 1. 9-5 *",
      "warning 1:1 *" },
    { "/FEN \"8/8/8/4n3/8/8/8/Q7 b\"/ Nf7", "1... Nf7 *", "" },
    { "22-18 /FEN \"B:W21:B9\"/ 9-13", "1. 22-18 {/FEN \"B:W21:B9\"/ 9-13} *",
      "fault 1:7 *only before the first move." },
    { "/FEN \"W:W50:B1\"/ *", "refused", "fault 1:1 There is no square 50*" },
    { "[FEN \"?:W21:B9\"] 21-17", "1. 21-17 *", "" },
    { "[FEN \"?:W21:B9\"] {a} 1. 9-13", "{a} 1... 9-13 *", "" },
    { "[FEN \"?:W21:B9\"] *", "*", "warning 1:1 *“White to move”." },
    { "[FEN \"W:W21,K22\"] 21-17", "1. 21-17 *", "" },
  };
  g_autoptr (BoardsRecord) record = read_record ("[FEN \"W:W22:B1\"]\n\n/FEN \"B:W21:B9\"/ 9-13");

  assert_cases (cases, G_N_ELEMENTS (cases));
  g_assert_cmpstr (boards_record_get_tag (record, "OriginalFEN"), ==, "W:W22:B1");
}

static void
test_move_numbers (void)
{
  static const char *const cases[][3] = {
    { "[FEN \"W:W22:B1\"] 17) 22-18 (21-17) 1-5 18-14", "17. 22-18 {21-17} 17... 1-5 18. 18-14 *",
      "fault *" },
    { "[FEN \"W:W22:B1\"] {a} 40 22-18 (22-19 1-5)", "{a} 40. 22-18 (40. 22-19 1-5) *", "" },
    { "[FEN \"B:W22:B1\"] 9. ... 1-5 22-18", "9... 1-5 10. 22-18 *", "" },
    { "[FEN \"W:W22:B1\"] 0. 22-18", "1. 22-18 *", "" },
    { "[FEN \"W:W22:B1\"] 4294967295. 22-18", "1. 22-18 *", "" },
    { "17. 22-18", "1. 22-18 *", "" },
    { "[FEN \"" CHESS_START "\"] 17. Qd2", "1. Qd2 *", "" },
  };

  assert_cases (cases, G_N_ELEMENTS (cases));
}

static void
test_other_games (void)
{
  static const char *const cases[][3] = {
    { "34-30 20-25", "refused", "fault 1:1 *: International draughts." },
    { "{a} 1. 09-14 22-18", "refused", "fault 1:8 *: English draughts (checkers)." },
    { "1. g3h4 b6a5", "refused", "fault 1:4 *: Draughts with lettered squares." },
    { "1. Cf3 d5", "refused", "fault 1:4 *: Chess." },
    { "1. e2-e4 e7-e5", "refused", "fault 1:4 *: Chess." },
    { "1. d4 Nf6 2. c4", "refused", "fault 1:4 *: Chess." },
    { "[Variant \"Standard\"] 1. Qd2", "refused", "fault 1:1 *: Standard." },
    { "[Variant \"Atomic\"] [FEN \"" CHESS_START "\"]", "refused", "fault 1:1 *: Atomic." },
    { "[Variant \"standard\"] [FEN \"" CHESS_START "\"] d4", "1. Qd4 *", "" },
    { "[Variant \"Queen vs Knight\"] 1. d4 c6", "1. Qd4 Nc6 *", "" },
    { "1. Qd4 Nc6", "1. Qd4 Nc6 *", "" },
    { "1... 10-14", "{10-14} *", "fault 1:6 The move*" },
    { "[GameType \"22\"] 1. 11-15", "{11-15} *", "fault 1:20 The move*" },
  };

  assert_cases (cases, G_N_ELEMENTS (cases));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/published/files", test_files);
  g_test_add_func ("/published/stars", test_stars);
  g_test_add_func ("/published/captures", test_captures);
  g_test_add_func ("/published/notes", test_notes);
  g_test_add_func ("/published/words", test_words);
  g_test_add_func ("/published/position-in-words", test_position_in_words);
  g_test_add_func ("/published/setups", test_setups);
  g_test_add_func ("/published/move-numbers", test_move_numbers);
  g_test_add_func ("/published/other-games", test_other_games);

  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "boards-limits.h"
#include "helpers.h"

#define TAGS "[White \"Anna\"]\n[Black \"Ion\"]\n"
#define MOVES "1. 22-18 10-14 2. 23-19 14x23 3. 28x19"
#define ITALIAN "[GameType \"22\"]\n"

/* Black's 3x19 takes 6 and 14, or else 7 and 15. */
#define FORK ITALIAN "[FEN \"B:W6,7,14,15,K32:B1,3\"]\n"

static void
assert_same_games (const char *clean, const char *const *texts, guint n_texts)
{
  g_autofree char *expected = convert (clean, -1);

  for (guint i = 0; i < n_texts; i++)
    {
      g_autofree char *actual = convert (texts[i], -1);

      g_test_message ("%s", texts[i]);
      g_assert_cmpstr (actual, ==, expected);
    }
}

static void
test_typed_moves (void)
{
  static const char *const texts[] = {
    "22-18 10-14 23-19 14x23 28x19",
    "1.22-18 10-14 2.23-19 14x23 3.28x19",
    "1) 22-18 10-14 2) 23-19 14x23 3) 28x19",
    "1 22-18 10-14\n2 23-19 14x23\n3 28x19",
    "01. 22-18 1... 10-14 02 . 23-19 2. ... 14x23 3… 28x19.",
    "1. 22–18 10—14 2. 23−19 14×23 3. 28✕19",
    "1. 22‑18 10--14 2. 23-19 14:23 3. 28X19",
    "1. 22-18 10-14 2. 23-19 14*23 3. 28х19",
    "1. 22-18 10-14 2. 23-19 14-23 3. 28-19",
    "1. 22 - 18 10 -14 2. 23- 19 14 x 23 3. 28 : 19",
    "1. 22-\n18 10-14 2. 23-19 14x\r\n23 3. 28x19",
    "1.\u00a022-18\t10-14\u202f2.\u200923-19\u200b 14x23\f3. 28x19",
    "1. 22-18, 10-14; 2. 23-19; 14x23;\n3. 28x19;",
    "> 1. 22-18 10-14\n> 2. 23-19 14x23\n> 3. 28x19",
    "| 1 | 22-18 | 10-14 |\n| 2 | 23-19 | 14x23 |\n| 3 | 28x19 |",
    "1. 2218 1014 2. 2319 1423 3. 2819",
    "Game 1: 1. 22-18 10-14 2. 23-19 14x23 3. 28x19",
  };

  assert_same_games (MOVES " *", texts, G_N_ELEMENTS (texts));
}

static void
test_typed_chess (void)
{
  static const char *const texts[] = {
    "1. Qd2 Nf7 2. Qd5",
    "d1d2 e5f7 d2d5",
    "1. d1-d2 e5 – f7 2. Qd2-d5+",
    "d2 f7 d5",
    "1. QD2 NF7 2. qd5#",
    "1. ♕d2 ♞f7 2. ♕d5",
    "[Variant \"queen vs. knight\"] Qd2 Nf7 Qd5",
    "[FEN \"8/8/8/4n3/8/8/8/3Q4 w\"] Qd2 Nf7 Qd5",
  };

  assert_same_games ("[Variant \"Queen vs Knight\"] 1. Qd2 Nf7 2. Qd5 *", texts,
                     G_N_ELEMENTS (texts));
}

static void
test_typed_tags (void)
{
  static const char *const texts[] = {
    "[White “Anna”]\n[Black „Ion“]\n" MOVES,
    "[White «Anna»]\n[Black 'Ion']\n" MOVES,
    "[ white  \"Anna\" ][BLACK\"Ion\"]" MOVES,
    "[White Anna]\n[Black: Ion]\n" MOVES,
    "[White \"Anna]\n[Black \"Ion\"\n" MOVES,
    "  [White\u00a0\"Anna\"]  \n\n\t[Black=\"Ion\"]\n\n\n" MOVES,
    "[White\n\"Anna\"]\n\ufeff[Black \"Ion\"]\n" MOVES,
    TAGS "[GameType \"22,W,8,8,N2,1\"] [Result \"\"] [FEN \"W:W21–32:B1-12.\"]" MOVES,
    TAGS "[GameType \"?\"] [Setup \"0\"]" MOVES,
    "Campionato 2005 (1-0, 3-4 maggio); {bozza\n==========\n\n" TAGS MOVES " *\n\nSaluti, Anna\n",
    "2005\n12-03-05\n1. Trofeo\n*****\n" TAGS MOVES,
    "```\n" TAGS MOVES " *\n```",
    "<pre>" TAGS MOVES " *</pre>",
  };

  assert_same_games (TAGS MOVES " *", texts, G_N_ELEMENTS (texts));
}

static void
test_tag_values (void)
{
  static const char *const cases[][2] = {
    { "[Event \"a \\\"b\\\" \\\\ c\"]", "a \"b\" \\ c" },
    { "[Event \"The \"Open\" [A]\"]", "The \"Open\" [A]" },
    { "[Event \"C:\\games\\\"]", "C:\\games\\" },
    { "[Event \"wrapped\nby mail\"]", "wrapped by mail" },
    { "[Event \"“quoted”] 100% {so}\"]", "“quoted”] 100% {so}" },
    { "[Event \"R&D &#10; &#0;\"]", "R&D \n &#0;" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (BoardsRecord) record = read_record (cases[i][0]);

      g_assert_cmpstr (boards_record_get_tag (record, "Event"), ==, cases[i][1]);
    }
}

static void
test_results (void)
{
  static const char *const cases[][2] = {
    { "1-0", "1-0" },         { "2-0", "1-0" },     { "1 – 0", "1-0" },   { "1:0", "1-0" },
    { "0-1", "0-1" },         { "0-2", "0-1" },     { "1-1", "1/2-1/2" }, { "½–½", "1/2-1/2" },
    { "0.5-0.5", "1/2-1/2" }, { "1/2", "1/2-1/2" }, { "0-0", "0-0" },     { "*", "*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *at_end = g_strconcat (MOVES " ", cases[i][0], NULL);
      g_autofree char *in_tag = g_strdup_printf ("[Risultato \"%s\"] " MOVES " *", cases[i][0]);
      g_autoptr (BoardsRecord) ended = read_record (at_end);
      g_autoptr (BoardsRecord) tagged = read_record (in_tag);

      g_assert_cmpstr (boards_result_to_string (ended->result), ==, cases[i][1]);
      g_assert_cmpstr (boards_result_to_string (tagged->result), ==, cases[i][1]);
    }
}

static void
test_game_boundaries (void)
{
  static const char *const untagged[] = {
    MOVES "\n\n1. 21-17 *",
    MOVES "*\n\n21-17",
    MOVES " *\n-----\nPartita 2\n1. 21-17",
  };
  static const char *const tagged[] = { TAGS "\n" TAGS MOVES "\n" TAGS, TAGS "*" TAGS MOVES TAGS };

  assert_same_games (MOVES " * 1. 21-17 *", untagged, G_N_ELEMENTS (untagged));
  assert_same_games (TAGS "*" TAGS MOVES " *" TAGS "*", tagged, G_N_ELEMENTS (tagged));
}

static void
test_annotations (void)
{
  static const char *const cases[][2] = {
    { "{ a } 22-18 {b} {c} 10-14", "{a} 1. 22-18 {b} {c} 1... 10-14 *" },
    { "% a\n[Event \"x\"] ; b\n[Site \"y\"] 22-18 ; c}\n", "{a b} 1. 22-18 {c&#125;} *" },
    { "22-18 ! 10-14(?) $14 23-19 ⁉ ±", "1. 22-18! 10-14(?) $14 2. 23-19!? $16 *" },
    { "22-18 ! ? 10-14* 23-19+=", "1. 22-18!? 10-14 $7 2. 23-19 $14 *" },
    { "22-18 ({a} 21-17 (23-19) 9-13 (9-13)) {b} 10-14",
      "1. 22-18 ({a} 1. 21-17 9-13 (1... 9-13)) (1. 23-19) {b} 1... 10-14 *" },
    { "22-18 (21-17 1-0) () 10-14 * {a}", "1. 22-18 (1. 21-17 {1-0}) 1... 10-14 {a} *" },
    { "1. {a} 22-18", "{} {a} 1. 22-18 *" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (BoardsRecord) record = read_record (cases[i][0]);
      g_autofree char *moves = write_moves (record);

      g_assert_cmpstr (moves, ==, cases[i][1]);
    }
}

/* `moves` is NULL for a game that is refused, and `diagnostics` is a pattern with stars. */
static void
assert_parsed (const BoardsParsedGame *game, const char *moves, const char *diagnostics)
{
  g_autofree char *listed = list_diagnostics (game);
  g_autofree char *written = game->record != NULL ? write_moves (game->record) : NULL;

  g_test_message ("%s", listed);
  g_assert_true (g_pattern_match_simple (diagnostics, listed));
  g_assert_cmpint (game->faulty, ==, strstr (diagnostics, "fault ") != NULL);
  g_assert_cmpstr (written, ==, moves);
}

static void
assert_cases (const char *const cases[][3], guint n_cases)
{
  for (guint i = 0; i < n_cases; i++)
    {
      g_autoptr (BoardsParsedGame) game = read_game (cases[i][0]);

      assert_parsed (game, cases[i][1], cases[i][2]);
    }
}

static void
test_faults (void)
{
  static const char *const cases[][3] = {
    { ITALIAN "{è} 22-18 10-14\r\n{€} 23-19 9-13 1-0", "{è} 1. 22-18 10-14 {€} 2. 23-19 {9-13} *",
      "fault 3:11 The move “9-13” cannot be played. *capture*" },
    { ITALIAN "22-18 (22-17 9-13) 10-14", "1. 22-18 {22-17 9-13} 1... 10-14 *", "fault 2:8 *" },
    { ITALIAN "22-18 1O-14", "1. 22-18 {1O-14} *", "fault 2:7 “1O-14” does not belong*" },
    { ITALIAN "22-18 10 14", "1. 22-18 {10 14} *", "fault 2:7 “10” does not belong*" },
    { ITALIAN "22-18 10-14)", "1. 22-18 10-14 {)} *", "fault 2:12 *" },
    { ITALIAN "(22-18) 21-17", "{22-18} 1. 21-17 *", "fault 2:2 *" },
    { ITALIAN "22-18 (21-17 *", "1. 22-18 (1. 21-17) *", "fault 2:7 This variation has no*" },
    { ITALIAN "22-18 {a 10-14", "1. 22-18 {a 10-14} *", "fault 2:7 This comment has no*" },
    { ITALIAN "22-18 {a {b} }", "1. 22-18 {a {b &#125;} *", "fault 2:14 This “}” closes no*" },
    { ITALIAN "22-18 \x1b[2J", "1. 22-18 {&#27;[2J} *", "fault 2:7 “\\x1b” *" },
    { "1. 32-29", "{32-29} *", "fault 1:4 *it was read as “Italian Draughts”." },
    { "[Event \"x\"]\n [FEN \"W:W50:B1\"] 22-18", NULL, "fault 2:2 There is no square 50*" },
    { "[GameType \"20,W,10,10,N2,0\"] 32-28", NULL, "fault 1:1 *: International draughts." },
    { "[GameType \"21\"] 11-15", NULL, "fault 1:1 *: English draughts (checkers)." },
    { "[GameType \"220\"] 22-18", NULL, "fault 1:1 *: 220." },
    { "[Variant \"Atomic\"] 1. d4", NULL, "fault 1:1 *: Atomic." },
  };

  assert_cases (cases, G_N_ELEMENTS (cases));
}

static void
test_warnings (void)
{
  static const char *const cases[][3] = {
    { "22-18 10-14 Nero abbandona 1-0", "1. 22-18 10-14 {Nero abbandona} *", "warning 1:13 *" },
    { "Title\n1. 22-18", "1. 22-18 *", "warning 1:1 *left out." },
    { "[Result \"1-0\"] 22-18 0-1", "1. 22-18 *", "warning 1:22 *kept: 1-0." },
    { "[Result \"4-6\"] 22-18", "1. 22-18 *", "warning 1:1 “4-6” is not a result*" },
    { "[White \"\xc8\xe2\xe0\xed\"] 22-18", "1. 22-18 *",
      "warning 1:1 *read as windows-1252.*--encoding*" },
  };

  assert_cases (cases, G_N_ELEMENTS (cases));
}

static void
test_short_captures (void)
{
  static const char *const cases[][3] = {
    { FORK "3x19 7-4", "1... 3x10x19 2. 7-4 *", "" },
    { FORK "3x19 32-28 1-5 6-3", "1... 3x12x19 2. 32-28 1-5 3. 6-3 *", "" },
    { FORK "3x19 32-28 (6-3)", "1... 3x12x19 2. 32-28 (2. 6-3) *", "" },
    { FORK "3x10x19 (3x19 6-3) 7-4", "1... 3x10x19 (1... 3x12x19 2. 6-3) 2. 7-4 *", "" },
    { FORK "3x19 6-3 1-2", "1... 3x12x19 2. 6-3 {1-2} *", "fault 3:10 *" },
    { FORK "3x19 32-28",
      "1... 3x10x19\n{More than one capture fits “3x19”: 3x10x19, 3x12x19. The first was chosen.}"
      "\n2. 32-28 *",
      "warning 3:1 More than one capture fits “3x19”: 3x10x19, 3x12x19. The first was chosen." },
  };

  assert_cases (cases, G_N_ELEMENTS (cases));
}

static void
test_bad_game_stops_no_other (void)
{
  static const char *const bad_games[] = {
    TAGS "22-17 10-14 1-0",
    TAGS "22-18 {open",
    TAGS "22-18 ((((",
    "[GameType \"25\"] c3-d4 f6:e5",
  };

  for (guint i = 0; i < G_N_ELEMENTS (bad_games); i++)
    {
      g_autofree char *text = g_strconcat (bad_games[i], "\n\n" TAGS "{a} " MOVES " *", NULL);
      g_autoptr (GPtrArray) games = read_games (text, -1);

      g_assert_cmpuint (games->len, ==, 2);
      g_assert_true (((BoardsParsedGame *) games->pdata[0])->faulty);
      assert_parsed (games->pdata[1], "{a} " MOVES " *", "");
    }
}

static void
test_no_game (void)
{
  static const char *const texts[] = { "", " \n", "Dear Anna,\n3-4 May is fine.", "{\"a\": [1]}" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (BoardsDecodedText) input =
          boards_decoded_text_new (texts[i], strlen (texts[i]), NULL, NULL);
      g_autoptr (GError) error = NULL;
      BoardsReader reader;

      g_assert_false (boards_reader_init (&reader, input, &error));
      g_assert_error (error, BOARDS_ERROR, BOARDS_ERROR_BAD_FILE);
    }
}

/* The game is `head`, `part` repeated, and `closer` repeated. Another game follows it. */
static void
assert_limit (const char *head, const char *part, const char *closer, guint most, const char *fault)
{
  for (guint times = most; times <= most + 1; times++)
    {
      g_autofree char *parts = repeat (part, times);
      g_autofree char *closers = repeat (closer, times);
      g_autofree char *text = g_strconcat (head, parts, closers, " *\n\n" TAGS MOVES, NULL);
      g_autoptr (GPtrArray) games = read_games (text, -1);
      g_autofree char *diagnostics = list_diagnostics (games->pdata[0]);

      g_assert_cmpuint (games->len, ==, 2);
      assert_parsed (games->pdata[1], MOVES " *", "");
      if (times == most)
        g_assert_cmpstr (diagnostics, ==, "");
      else
        assert_contains (diagnostics, fault);
    }
}

static void
test_limits (void)
{
  g_autofree char *filling = g_strnfill (BOARDS_MEGABYTE - 64, 'a');
  g_autofree char *comment = g_strconcat ("{", filling, "}", NULL);

  assert_limit ("22-18", "(22-18 ", ")", BOARDS_MAX_NESTING, "The limit is 100.");
  assert_limit ("", "[Note \"a\"]", "", BOARDS_MAX_TAGS, "The limit is 1000.");
  assert_limit ("22-18", comment, "", BOARDS_MAX_GAME_MEGABYTES, "The limit is 4 MB.");

  /* The kings go on long past the draw rules. */
  assert_limit ("[FEN \"W:WK32:BK1\"]", "32-28 1-5 28-32 5-1 ", "", BOARDS_MAX_GAME_MOVES / 4,
                "The limit is 100000.");
}

static void
test_endless_ambiguity (void)
{
  g_autofree char *variations = repeat ("(3x19 32-28) ", 5000);
  g_autofree char *text = g_strconcat (FORK "3x19 ", variations, "6-3 1-2", NULL);
  g_autoptr (BoardsParsedGame) game = read_game (text);

  g_assert_cmpuint (game->n_plies, ==, 2);
  g_assert_true (game->faulty);
  g_assert_cmpuint (game->diagnostics->len, ==, BOARDS_MAX_DIAGNOSTICS + 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/reader/typed-moves", test_typed_moves);
  g_test_add_func ("/reader/typed-chess", test_typed_chess);
  g_test_add_func ("/reader/typed-tags", test_typed_tags);
  g_test_add_func ("/reader/tag-values", test_tag_values);
  g_test_add_func ("/reader/results", test_results);
  g_test_add_func ("/reader/game-boundaries", test_game_boundaries);
  g_test_add_func ("/reader/annotations", test_annotations);
  g_test_add_func ("/reader/faults", test_faults);
  g_test_add_func ("/reader/warnings", test_warnings);
  g_test_add_func ("/reader/short-captures", test_short_captures);
  g_test_add_func ("/reader/bad-game-stops-no-other", test_bad_game_stops_no_other);
  g_test_add_func ("/reader/no-game", test_no_game);
  g_test_add_func ("/reader/limits", test_limits);
  g_test_add_func ("/reader/endless-ambiguity", test_endless_ambiguity);

  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-advice.h"
#include "coach-fixture.h"

typedef struct
{
  const char *position;
  const char *moves;
  const char *text;
} Case;

typedef char *(*AdviceFunc) (BoardsRules *rules,
                             const BoardsPosition *position,
                             const BoardsLine *line);

static void
check_cases (AdviceFunc advise, const Case *cases, guint n_cases)
{
  for (guint i = 0; i < n_cases; i++)
    {
      Example example = example_read (cases[i].position, cases[i].moves);
      g_autofree char *text = advise (example.rules, &example.position, &example.line);

      g_test_message ("%s: %s", cases[i].position, cases[i].moves);
      g_assert_cmpstr (text, ==, cases[i].text);
    }
}

static void
test_praise (void)
{
  static const Case cases[] = {
    { COMBINATION, "22-18 13x22 27x11", "This move wins two men for one." },
    /* The rest is forced. */
    { COMBINATION, "22-18", "This move wins two men for one." },
    { "W:W22,32:B1,18", "22x13", "No other move is allowed. This move wins 1 man." },
    { "W:WK22,32:B1,K18", "22x13", "No other move is allowed. This move wins 1 piece." },
    { "W:W31:B1,20,28", "31x15", "No other move is allowed. This move wins 2 men." },
    { "W:W5,32:B4", "5-1", "This move crowns a king." },
  };

  check_cases (boards_advice_praise, cases, G_N_ELEMENTS (cases));
}

static void
test_no_false_praise (void)
{
  static const Case cases[] = {
    { "start", "22-18 10-14", NULL },
    /* An even trade */
    { "W:W22,27,31:B1,4,13", "22-18 13x22 27x18", NULL },
    /* A king for two men */
    { "W:W21,K22,27,31:B1,4,K13,14", "22-18 13x22", NULL },
    /* The second man is taken back. */
    { "W:W21,22,27,31:B2,6,13,14", "22-18 13x22 27x11 6x15", NULL },
    /* Black's move was not forced. */
    { "W:W22,32:B1,14", "32-28 14-18 22x13", NULL },
    /* The line gives the gain back. */
    { "W:W21,22,27,31:B2,3,13,14", "22-18 13x22 27x11 2-5 11-6 3x10", NULL },
  };

  check_cases (boards_advice_praise, cases, G_N_ELEMENTS (cases));
}

static void
test_warn (void)
{
  static const Case cases[] = {
    { HANGING_MAN, "22-18 13x22", "This move loses 1 piece. The other side then plays 13x22." },
    { HANGING_MAN, "22-19", NULL },
    { COMBINATION, "22-18 13x22 27x11", "The other side then plays 13x22." },
  };

  check_cases (boards_advice_warn, cases, G_N_ELEMENTS (cases));
}

static void
test_proven (void)
{
  Example example = example_read (HANGING_MAN, "22-19");
  g_autofree char *praise = NULL;
  g_autofree char *assessment = NULL;

  example.line.solution.verdict = BOARDS_VERDICT_WIN;
  praise = boards_advice_praise (example.rules, &example.position, &example.line);
  g_assert_cmpstr (praise, ==, "With best play, this move wins the game.");

  example.line.solution.verdict = BOARDS_VERDICT_LOSS;
  assessment = boards_advice_assess (example.rules, &example.position, &example.line);
  g_assert_cmpstr (assessment, ==, "Black wins with best play.");
}

/* The last two moves give a man away, and so reach an ending that the tables know to be won. */
static void
test_sacrifice_in_a_won_line (void)
{
  static const struct
  {
    int score;
    const char *praise, *warning;
  } cases[] = {
    { 2 * BOARDS_SCORE_WIN,
      "This move wins two men for one. With best play, this move wins the game.",
      "The other side then plays 22-18." },
    { 200, NULL, "The other side then plays 22-18." },
    { -2 * BOARDS_SCORE_WIN, NULL,
      "This move loses the game if the other side plays perfectly. This move loses 1 piece. The "
      "other side then plays 22-18." },
  };
#define LINE "22-18 13x22 27x11 4-8 11-6 1-5 6-3 8-12 21-18 12-15 31-27 15-19 27-23 19x28"
  Example combination = example_read (COMBINATION, LINE);
  Example blunder = example_read ("B:W21,22,27,31:B1,4,10,13", "10-14 " LINE);
#undef LINE

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *praise = NULL;
      g_autofree char *warning = NULL;

      combination.line.score = blunder.line.score = cases[i].score;
      praise = boards_advice_praise (combination.rules, &combination.position, &combination.line);
      warning = boards_advice_warn (blunder.rules, &blunder.position, &blunder.line);
      g_assert_cmpstr (praise, ==, cases[i].praise);
      g_assert_cmpstr (warning, ==, cases[i].warning);
    }
}

static void
test_solved_game (void)
{
  static const Case cases[] = {
    { QUEEN_KNIGHT_START, "d4", "This way the queen needs 4 moves to catch the knight." },
    { QUEEN_KNIGHT_START, "a1", "This way the queen needs 6 moves to catch the knight." },
    { QUEEN_KNIGHT_START, "d3", "The knight can capture the queen there." },
    { "8/8/8/4n3/8/8/8/3Q4 w - - 0 13", "d4",
      "The queen has too few moves left to catch the knight." },
    { "8/8/8/4n3/8/8/8/4Q3 w - - 0 1", "e5", "This move captures the knight." },
    { "8/8/8/4n3/8/3Q4/8/8 b - - 0 1", "d3", "This move captures the queen." },
    { "8/8/8/4n3/8/8/3Q4/8 b - - 0 1", "f7", "No square is safer: the queen needs 3 more moves." },
    { "8/8/8/4n3/8/8/3Q4/8 b - - 0 1", "d7", "The queen can capture the knight there." },
    { "7n/8/8/5Q2/8/8/8/8 b - - 0 3", "g6", "The knight has no safe square left." },
  };

  check_cases (boards_advice_praise, cases, G_N_ELEMENTS (cases));
}

static void
test_compare (void)
{
  static const struct
  {
    const char *position, *played, *better, *text;
  } cases[] = {
    { QUEEN_KNIGHT_START, "d5", "d4",
      "By way of d5 the queen needs 5 moves. By way of d4 she needs only 4." },
    { "8/8/8/4n3/8/8/3Q4/8 b - - 0 1", "d7", "f7",
      "On d7 the knight lasts 1 move. On f7 the knight lasts 3 moves." },
    { "8/8/8/4n3/8/8/8/4Q3 w - - 0 1", "e2", "e5",
      "This way the queen needs 5 moves to catch the knight. A better move is Qxe5. This move "
      "captures the knight." },
    { QUEEN_KNIGHT_START, "d3", "d4",
      "The knight can capture the queen there. A better move is Qd4. This way the queen needs 4 "
      "moves to catch the knight." },
    { HANGING_MAN, "22-18 13x22", "22-19",
      "This move loses 1 piece. The other side then plays 13x22. A better move is 22-19." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      Example played = example_read (cases[i].position, cases[i].played);
      Example better = example_read (cases[i].position, cases[i].better);
      g_autofree char *text = boards_advice_compare (played.rules, &played.position, &played.line,
                                                     &better.line, BOARDS_NOTATION_DISPLAY);

      g_assert_cmpstr (text, ==, cases[i].text);
    }
}

static void
test_change_of_score (void)
{
  Example example = example_read ("B:W22:B1", "1-5");
  const BoardsLine played = { .score = -46 }, better = { .score = 12 };
  const BoardsLine lost = { .score = -2 * BOARDS_SCORE_WIN };
  g_autofree char *text = boards_advice_compare_scores (&example.position, &played, &better);

  g_assert_cmpstr (text, ==, "The score goes from −0.1 to +0.5.");
  g_assert_null (boards_advice_compare_scores (&example.position, &lost, &better));
}

static void
test_words_follow_the_number (void)
{
  Example example = example_read ("W:W22:B1", "22-18");

  for (example.line.score = -60; example.line.score <= 60; example.line.score++)
    {
      g_autofree char *text =
          boards_advice_format_score (example.rules, &example.position, &example.line);

      g_assert_cmpint (g_str_has_suffix (text, "The sides are even."), ==,
                       g_regex_match_simple ("0\\.[0-3]", text, 0, 0));
    }
}

static void
test_proven_scores (void)
{
  static const struct
  {
    const char *position, *move;
    int score;
    const char *text;
  } cases[] = {
    { "W:W22:B1", "22-18", 149, "+1.5 · White is ahead." },
    { "W:W22:B1", "22-18", BOARDS_SCORE_GAME_OVER - 1, "White wins in 1 move." },
    { "B:W22:B1", "1-5", BOARDS_SCORE_GAME_OVER - 5, "Black wins in 3 moves." },
    { "B:W22:B1", "1-5", 6 - BOARDS_SCORE_GAME_OVER, "White wins in 3 moves." },
    { "W:W22:B1", "22-18", 4 - BOARDS_SCORE_TABLE_WIN, "Black wins with best play." },
    { "W:WK22,K23,K27:BK1,K5", "22-18", BOARDS_SCORE_TABLE_WIN - 19,
      "White wins with best play. A capture comes within 10 moves." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      Example example = example_read (cases[i].position, cases[i].move);
      g_autofree char *text = NULL;

      example.line.score = cases[i].score;
      text = boards_advice_format_score (example.rules, &example.position, &example.line);
      g_assert_cmpstr (text, ==, cases[i].text);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/advice/praise", test_praise);
  g_test_add_func ("/advice/no-false-praise", test_no_false_praise);
  g_test_add_func ("/advice/warn", test_warn);
  g_test_add_func ("/advice/proven", test_proven);
  g_test_add_func ("/advice/sacrifice-in-a-won-line", test_sacrifice_in_a_won_line);
  g_test_add_func ("/advice/solved-game", test_solved_game);
  g_test_add_func ("/advice/compare", test_compare);
  g_test_add_func ("/advice/change-of-score", test_change_of_score);
  g_test_add_func ("/advice/words-follow-the-number", test_words_follow_the_number);
  g_test_add_func ("/advice/proven-scores", test_proven_scores);

  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Holds the help of every game to that game's rules, so that the two cannot disagree. */

#include "boards-parsed-diagram.h"
#include "boards-registry.h"

typedef struct
{
  BoardsRules *rules;
  const BoardsDiagram *diagram;
} Example;

static void
check_refusal (const Example *example, const BoardsParsedDiagram *parsed)
{
  BoardsMoveList fitting;
  BoardsRefusal refusal;

  g_assert_cmpint (example->diagram->refused != NULL, ==, example->diagram->cause != NULL);
  if (example->diagram->refused == NULL)
    return;

  boards_rules_find_moves (example->rules, &parsed->position, &parsed->refused, &fitting);
  g_assert_cmpuint (fitting.length, ==, 0);

  boards_rules_explain (example->rules, &parsed->position, &parsed->refused, &refusal);
  g_assert_cmpstr (refusal.cause, ==, example->diagram->cause);
}

/* For the side that makes the move: a quick win is the highest, and a quick loss the lowest. */
static int
rate_move (BoardsRules *rules, const BoardsPosition *position, const BoardsMove *move)
{
  g_autoptr (BoardsEngine) engine = boards_rules_create_engine (rules);
  BoardsPosition next = *position;
  BoardsSolution reply;
  int size;

  boards_rules_apply (rules, &next, move);
  reply = boards_engine_solve (engine, &next);
  g_assert_cmpint (reply.verdict, !=, BOARDS_VERDICT_UNKNOWN);
  if (reply.verdict == BOARDS_VERDICT_DRAW)
    return 0;

  size = BOARDS_SCORE_WIN - (int) reply.distance;
  return reply.verdict == BOARDS_VERDICT_LOSS ? size : -size;
}

static gboolean
is_accepted (const Example *example, const BoardsMove *move)
{
  g_autoptr (BoardsAttempt) attempt =
      boards_diagram_begin_exercise (example->diagram, example->rules);

  boards_attempt_try (attempt, move);
  while (boards_attempt_get_last_try (attempt) == BOARDS_TRY_NONE)
    g_main_context_iteration (NULL, TRUE);

  return boards_attempt_get_last_try (attempt) == BOARDS_TRY_GOOD;
}

/* An exercise must accept the moves that its diagram draws, which are all the right ones. */
static void
check_exercise (const Example *example, const BoardsParsedDiagram *parsed)
{
  BoardsMoveList legal;
  int best;

  if (example->diagram->task == NULL)
    return;

  g_assert_cmpuint (parsed->moves.length, >, 0);
  boards_rules_list_moves (example->rules, &parsed->position, &legal);
  for (guint i = 0; i < legal.length; i++)
    g_assert_cmpint (is_accepted (example, &legal.moves[i]), ==,
                     boards_move_list_contains (&parsed->moves, &legal.moves[i]));

  if (parsed->moves.length == legal.length)
    return;

  best = rate_move (example->rules, &parsed->position, &parsed->moves.moves[0]);
  for (guint i = 0; i < legal.length; i++)
    {
      int rating = rate_move (example->rules, &parsed->position, &legal.moves[i]);

      g_assert_cmpint (rating, <=, best);
      g_assert_cmpint (rating == best, ==,
                       boards_move_list_contains (&parsed->moves, &legal.moves[i]));
    }
}

static BoardsSquareSet
find_named_squares (BoardsRules *rules, const char *text)
{
  g_auto (GStrv) words = g_strsplit_set (text != NULL ? text : "", " ,.:-", -1);
  BoardsSquareSet named = 0;

  for (BoardsSquare square = 0; square < BOARDS_N_SQUARES; square++)
    {
      const char *name = boards_rules_get_square_name (rules, square);

      if (name != NULL && g_strv_contains ((const char *const *) words, name))
        named |= boards_square_bit (square);
    }

  return named;
}

static BoardsSquareSet
get_path_squares (const BoardsPath *path)
{
  BoardsSquareSet squares = 0;

  for (guint i = 0; i < path->length; i++)
    squares |= boards_square_bit (path->squares[i]);

  return squares;
}

/* The words name every square of an arrow, and no square on which the picture shows nothing. */
static void
check_words (const Example *example, const BoardsParsedDiagram *parsed)
{
  BoardsSquareSet described = find_named_squares (example->rules, example->diagram->description);
  BoardsSquareSet in_task = find_named_squares (example->rules, example->diagram->task);
  BoardsSquareSet arrows = 0;
  BoardsSquareSet shown = parsed->marked | get_path_squares (&parsed->refused);

  for (guint i = 0; i < parsed->moves.length; i++)
    arrows |= get_path_squares (&parsed->moves.moves[i].path);

  for (BoardsSquare square = 0; square < BOARDS_N_SQUARES; square++)
    if (parsed->position.squares[square] != BOARDS_NO_PIECE)
      shown |= boards_square_bit (square);

  g_assert_cmphex (described, !=, 0);
  g_assert_cmphex (arrows & ~described, ==, 0);
  g_assert_cmphex ((described | in_task) & ~(shown | arrows), ==, 0);
}

static void
test_diagram (gconstpointer data)
{
  const Example *example = data;
  const BoardsDiagram *diagram = example->diagram;
  g_autoptr (GError) error = NULL;
  BoardsParsedDiagram parsed;

  boards_parsed_diagram_init (&parsed, example->rules, diagram, &error);
  g_assert_no_error (error);

  g_assert_cmpint (boards_rules_get_outcome (example->rules, &parsed.position, 1).ending, ==,
                   diagram->ending);
  g_assert_cmpint (parsed.reach.length > 0, ==, diagram->reach_of != NULL);
  g_assert_cmpint (parsed.danger != 0, ==, diagram->danger);

  check_refusal (example, &parsed);
  check_exercise (example, &parsed);
  check_words (example, &parsed);
}

static void
check_award (BoardsRules *rules, const BoardsHelpAward *award)
{
  BoardsPosition position;

  g_assert_true (boards_rules_parse_position (rules, award->example, &position, NULL));
  g_assert_cmpint (boards_rules_get_outcome (rules, &position, 1).result, !=, BOARDS_RESULT_NONE);
  g_assert_cmpuint (boards_rules_award_stars (rules, &position, award->side, NULL), ==,
                    award->stars);
}

static void
test_sections (gconstpointer data)
{
  BoardsRules *rules = (BoardsRules *) data;
  const BoardsHelp *help = boards_rules_get_info (rules)->help;

  g_assert_cmpuint (help->n_sections, >, 0);
  for (guint i = 0; i < help->n_sections; i++)
    {
      guint lesson;

      g_assert_true (help->sections[i].lesson == NULL ||
                     boards_course_find_lesson (boards_rules_get_info (rules)->course,
                                                help->sections[i].lesson, &lesson));
      g_assert_nonnull (help->sections[i].title);
      g_assert_nonnull (help->sections[i].paragraphs[0]);

      for (guint j = 0; j < help->sections[i].n_awards; j++)
        check_award (rules, &help->sections[i].awards[j]);
    }
}

static void
test_wrong_diagrams_fail (void)
{
  static const BoardsDiagram diagrams[] = {
    { .position = "W:W33:B1" },
    { .position = "start", .moves = "22-18 22-17" },
    { .position = "start", .marked = "33" },
    { .position = "start", .reach_of = "e5" },
    { .position = "start", .refused = "forwards" },
  };
  BoardsRules *rules = boards_registry_find_game ("italian", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (diagrams); i++)
    {
      g_autoptr (GError) error = NULL;
      BoardsParsedDiagram parsed;

      g_assert_false (boards_parsed_diagram_init (&parsed, rules, &diagrams[i], &error));
      g_assert_nonnull (error);
    }
}

static void
assert_one_for_each_side (const char *const texts[BOARDS_N_SIDES])
{
  g_assert_nonnull (texts[BOARDS_WHITE]);
  g_assert_nonnull (texts[BOARDS_BLACK]);
  g_assert_cmpstr (texts[BOARDS_WHITE], !=, texts[BOARDS_BLACK]);
}

static void
test_wording (gconstpointer data)
{
  BoardsRules *rules = (BoardsRules *) data;
  const BoardsGameInfo *info = boards_rules_get_info (rules);

  g_assert_nonnull (info->board_name);
  assert_one_for_each_side (info->own_side_texts);
  assert_one_for_each_side (info->bottom_texts);
  assert_one_for_each_side (info->ahead_texts);
  assert_one_for_each_side (info->resigned_texts);
  assert_one_for_each_side (info->timeout_texts);
  assert_one_for_each_side (info->absent_texts);

  if (info->competitive)
    {
      assert_one_for_each_side (info->offer_texts);
      assert_one_for_each_side (info->resign_texts);
    }

  if (!boards_rules_is_solved (rules))
    {
      assert_one_for_each_side (info->forecast_texts);
      for (BoardsSide side = 0; side < BOARDS_N_SIDES; side++)
        g_assert_cmpstr (info->forecast_texts[side], !=, info->win_texts[side]);
    }
}

static void
add_game (BoardsRules *rules)
{
  const BoardsGameInfo *info = boards_rules_get_info (rules);
  g_autofree char *sections_path = g_strdup_printf ("/help/%s/sections", info->id);
  g_autofree char *wording_path = g_strdup_printf ("/help/%s/wording", info->id);

  g_test_add_data_func (sections_path, rules, test_sections);
  g_test_add_data_func (wording_path, rules, test_wording);

  for (guint i = 0; i < info->help->n_sections; i++)
    for (guint j = 0; j < info->help->sections[i].n_diagrams; j++)
      {
        g_autofree char *path =
            g_strdup_printf ("/help/%s/section-%u/diagram-%u", info->id, i + 1, j + 1);
        Example example = { rules, &info->help->sections[i].diagrams[j] };

        g_test_add_data_func_full (path, g_memdup2 (&example, sizeof example), test_diagram,
                                   g_free);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (guint i = 0; i < boards_registry_get_n_games (); i++)
    add_game (boards_registry_get_game (i));
  g_test_add_func ("/help/wrong-diagrams-fail", test_wrong_diagrams_fail);

  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plays every step of each course, and every puzzle with such a goal, against the rules. */

#include "boards-registry.h"
#include "coach-fixture.h"
#include "goal-oracle.h"

typedef struct
{
  BoardsRules *rules;
  BoardsPuzzle puzzle;
  const BoardsLesson *lesson; /* NULL for a puzzle of the list */
} Step;

/* An attempt in which the first `n_moves` of the solution have been made. */
static BoardsAttempt *
begin (const Step *step, guint n_moves)
{
  g_autoptr (GError) error = NULL;
  BoardsAttempt *attempt = boards_attempt_new (step->rules, &step->puzzle, &error);

  g_assert_no_error (error);
  for (guint i = 0; i < n_moves; i++)
    {
      g_assert_true (attempt_try (attempt, boards_attempt_get_remaining (attempt)->moves[0]));
      boards_attempt_stop_showing (attempt);
    }

  return attempt;
}

static void
finish (BoardsAttempt *attempt)
{
  while (!boards_attempt_is_solved (attempt))
    g_assert_true (attempt_try (attempt, boards_attempt_get_remaining (attempt)->moves[0]));
}

/* Tries each legal move after `n_made` moves of the solution. Returns how many are not best. */
static guint
check_answers (const Step *step, Oracle *oracle, guint n_made)
{
  g_autoptr (BoardsAttempt) base = begin (step, n_made);
  const BoardsParsedPuzzle *puzzle = boards_attempt_get_puzzle (base);
  const BoardsPosition *position = boards_game_get_position (boards_attempt_get_game (base));
  BoardsSquareSet stars = puzzle->squares & ~boards_attempt_get_visited (base);
  guint fewest = puzzle->n_moves - n_made;
  guint most =
      fewest + (boards_goal_is_solo (puzzle->goal) ? BOARDS_MAX_DETOUR : puzzle->spare_moves);
  guint n_worse = 0;
  BoardsMoveList moves;

  /* So the solution is a shortest one, and its replies are the most stubborn. */
  if (puzzle->goal != BOARDS_GOAL_SURVIVE)
    g_assert_false (oracle_can_reach (oracle, position, stars, fewest - 1));

  boards_rules_list_moves (step->rules, position, &moves);
  for (const BoardsMove *move = moves.moves; move < moves.moves + moves.length; move++)
    {
      g_autoptr (BoardsAttempt) attempt = begin (step, n_made);
      gboolean best = oracle_allows (oracle, position, stars, move, fewest);
      gboolean good = best || oracle_allows (oracle, position, stars, move, most);

      g_assert_cmpint (attempt_try (attempt, *move), ==, good);
      if (good)
        finish (attempt);
      g_assert_cmpint (boards_attempt_get_stars (attempt) == BOARDS_PUZZLE_STARS, ==, best);
      n_worse += !best;
    }

  return n_worse;
}

/* Whether the rules refuse, for this cause, a path of one or two steps or jumps that begins so. */
static gboolean
has_refusal (const BoardsParsedPuzzle *puzzle, BoardsPath path, const char *cause)
{
  static const int directions[][2] = { { -1, -1 }, { -1, 1 }, { 1, -1 }, { 1, 1 },
                                       { -2, -2 }, { -2, 2 }, { 2, -2 }, { 2, 2 } };

  for (guint i = 0; path.length < 3 && i < G_N_ELEMENTS (directions); i++)
    {
      BoardsSquare to =
          boards_square_step (boards_path_last (&path), directions[i][0], directions[i][1]);
      BoardsPath longer = path;
      BoardsMoveList fitting;
      BoardsRefusal refusal;

      if (to == BOARDS_NO_SQUARE)
        continue;

      boards_path_append (&longer, to);
      boards_rules_find_moves (puzzle->rules, &puzzle->start, &longer, &fitting);
      if (fitting.length == 0)
        boards_rules_explain (puzzle->rules, &puzzle->start, &longer, &refusal);
      if (fitting.length == 0 ? g_str_equal (refusal.cause, cause)
                              : has_refusal (puzzle, longer, cause))
        return TRUE;
    }

  return FALSE;
}

/* A lesson on a rule has the id of that rule's refusal, and each step has to offer it. */
static void
check_temptation (const Step *step, const BoardsParsedPuzzle *puzzle)
{
  gboolean found = FALSE;

  for (BoardsSquare square = 0; square < BOARDS_N_SQUARES; square++)
    found |= has_refusal (puzzle, (BoardsPath){ 1, { square } }, step->lesson->id);

  g_assert_true (found);
}

static void
test_step (gconstpointer data)
{
  const Step *step = data;
  g_autoptr (BoardsAttempt) start = begin (step, 0);
  const BoardsParsedPuzzle *puzzle = boards_attempt_get_puzzle (start);
  g_autoptr (BoardsAttempt) solved = begin (step, puzzle->n_moves);
  g_autoptr (Oracle) oracle = oracle_new (puzzle);
  guint n_worse = 0;

  g_assert_true (boards_attempt_is_solved (solved));
  g_assert_cmpuint (boards_attempt_get_stars (solved), ==, BOARDS_PUZZLE_STARS);

  if (puzzle->goal == BOARDS_GOAL_LEGAL_MOVE)
    check_temptation (step, puzzle);
  if (puzzle->goal < BOARDS_GOAL_COLLECT)
    return;

  for (guint n_made = 0; n_made < puzzle->n_moves; n_made++)
    n_worse += check_answers (step, oracle, n_made);

  /* Only a compulsory capture, or a step that is shown first, may leave no way to go wrong. */
  if (puzzle->goal != BOARDS_GOAL_CLEAR && !step->puzzle.shown)
    g_assert_cmpuint (n_worse, >, 0);
}

static void
test_course (gconstpointer data)
{
  const BoardsGameInfo *info = boards_rules_get_info ((BoardsRules *) data);
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  guint n_steps = 0;

  for (guint i = 0; i < info->course->n_lessons; i++)
    {
      const BoardsLesson *lesson = &info->course->lessons[i];

      g_assert_true (g_hash_table_add (ids, (gpointer) lesson->id));
      g_assert_cmpuint (lesson->n_steps, <=, BOARDS_MAX_STEPS);
      for (guint j = 0; j < lesson->n_steps; j++, n_steps++)
        g_assert_true (g_hash_table_add (ids, (gpointer) lesson->steps[j].id));
    }

  g_assert_cmpuint (n_steps, >=, g_str_equal (info->id, "italian") ? 100 : 40);
}

static void
add_step (Step step)
{
  g_autofree char *path =
      g_strjoin ("/", "/course", boards_rules_get_info (step.rules)->id, step.puzzle.id, NULL);

  g_test_add_data_func_full (path, g_memdup2 (&step, sizeof step), test_step, g_free);
}

static void
add_game (BoardsRules *rules)
{
  const BoardsGameInfo *info = boards_rules_get_info (rules);
  g_autofree char *path = g_strdup_printf ("/course/%s/ids-and-length", info->id);

  g_test_add_data_func (path, rules, test_course);
  for (guint i = 0; i < info->course->n_lessons; i++)
    for (guint j = 0; j < info->course->lessons[i].n_steps; j++)
      add_step ((Step){ rules, info->course->lessons[i].steps[j], &info->course->lessons[i] });

  for (guint i = 0; i < info->n_puzzles; i++)
    if (info->get_puzzle (i).goal != BOARDS_GOAL_LINE)
      add_step ((Step){ rules, info->get_puzzle (i) });
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (guint i = 0; i < boards_registry_get_n_games (); i++)
    add_game (boards_registry_get_game (i));

  return g_test_run ();
}

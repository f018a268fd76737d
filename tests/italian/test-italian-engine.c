/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-italian-tables.h"
#include "boards-paths.h"
#include "italian-fixtures.h"

#define TWO_KINGS_AGAINST_ONE "W:WK29,K30:BK1"
#define FIVE_PIECES "W:WK29,K30,K31:BK1,K5"

/* 23-19 gives one man and takes three. */
#define COMBINATION "W:W23,27,28,30,32:B3,4,7,14,16"

static const BoardsLevel *
get_level (guint number)
{
  return &boards_rules_get_info (get_rules ())->levels[number - 1];
}

static BoardsAnalysis
think_with (BoardsEngine *engine, GArray *history, BoardsLimits limits, GCancellable *cancellable)
{
  BoardsAnalysis analysis;

  boards_engine_think (engine, &g_array_index (history, BoardsPosition, 0), history->len, &limits,
                       NULL, NULL, cancellable, &analysis);
  return analysis;
}

static BoardsAnalysis
think (const char *fen, const char *moves, BoardsLimits limits)
{
  g_autoptr (BoardsEngine) engine = boards_rules_create_engine (get_rules ());
  g_autoptr (GArray) history = history_new (fen, moves);

  return think_with (engine, history, limits, NULL);
}

static void
assert_lines_legal (const char *fen, const BoardsAnalysis *analysis)
{
  g_assert_cmpuint (analysis->n_lines, >, 0);

  for (guint i = 0; i < analysis->n_lines; i++)
    {
      g_autoptr (GArray) history = history_new (fen, "");

      g_assert_cmpuint (analysis->lines[i].n_moves, >, 0);
      for (guint ply = 0; ply < analysis->lines[i].n_moves; ply++)
        history_play (history, &analysis->lines[i].moves[ply]);

      for (guint j = 0; j < i; j++)
        {
          g_assert_cmpint (analysis->lines[j].score, >=, analysis->lines[i].score);
          g_assert_false (boards_move_equal (analysis->lines[j].moves, analysis->lines[i].moves));
        }
    }
}

static guint
get_origin (const BoardsAnalysis *analysis)
{
  return italian_number_from_square (boards_path_first (&analysis->lines[0].moves[0].path));
}

static void
test_finds_combination (void)
{
  BoardsAnalysis analysis = think (COMBINATION, "", (BoardsLimits){ .depth = 8, .n_lines = 3 });

  assert_lines_legal (COMBINATION, &analysis);
  g_assert_cmpuint (analysis.n_lines, ==, 3);
  g_assert_cmpuint (analysis.depth, ==, 8);
  g_assert_cmpuint (get_origin (&analysis), ==, 23);
  g_assert_cmpint (analysis.lines[0].score, >, 100);
}

static void
test_no_move (void)
{
  g_assert_cmpuint (think ("W:W25:B18,21", "", (BoardsLimits){ 0 }).n_lines, ==, 0);
}

static void
test_any_position (void)
{
  g_autoptr (BoardsEngine) engine = boards_rules_create_engine (get_rules ());
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (guint i = 0; i < 300; i++)
    {
      BoardsPosition position = make_random_position (rand, 2 + i % 11, 0.5);
      g_autofree char *fen = boards_rules_format_position (get_rules (), &position);
      g_autoptr (GArray) history = history_new (fen, "");
      BoardsLimits limits = { .level = get_level (1 + i % 6), .nodes = 2000, .n_lines = i % 7 };
      BoardsAnalysis analysis;

      if (history_get_outcome (history).result != BOARDS_RESULT_NONE)
        continue;

      history_last (history)->quiet_plies = g_rand_int_range (rand, 0, 100);
      analysis = think_with (engine, history, limits, NULL);
      assert_lines_legal (fen, &analysis);
    }
}

static void
test_levels_go_by_nodes (void)
{
  guint64 nodes_below = 0;

  for (guint number = 1; number <= 5; number++)
    {
      BoardsLimits limits = { .level = get_level (number), .seed = 7 };
      BoardsAnalysis first = think ("start", "", limits), second;

      limits.threads = 4;
      limits.seconds = 1000;
      second = think ("start", "", limits);

      g_assert_cmpuint (first.nodes, ==, second.nodes);
      g_assert_cmpuint (first.nodes, >, nodes_below);
      g_assert_true (boards_move_equal (first.lines[0].moves, second.lines[0].moves));
      nodes_below = first.nodes;
    }
}

static void
test_book (void)
{
  guint origins = 0;

  for (guint32 seed = 0; seed < 20; seed++)
    {
      BoardsAnalysis analysis = think ("start", "", (BoardsLimits){ .book = TRUE, .seed = seed });

      assert_lines_legal ("start", &analysis);
      g_assert_cmpuint (analysis.nodes, ==, 0);
      origins |= 1U << get_origin (&analysis);
    }

  g_assert_cmpuint (italian_set_count (origins), >, 1);
  g_assert_cmpuint (think ("start", "", (BoardsLimits){ .nodes = 5000 }).nodes, ==, 5000);
}

/* Black is two kings down, and can only hope for a draw by the rules. */
static void
test_knows_draw_rules (void)
{
  static const char *const fen = "B:WK29,K30,K31,K32:BK1,K4";
  g_autoptr (BoardsEngine) engine = boards_rules_create_engine (get_rules ());
  g_autoptr (GArray) late = history_new (fen, "");
  BoardsLimits limits = { .depth = 6 };
  BoardsAnalysis repeating = think (fen, "1-5 32-28 5-1 28-32 1-5 32-28 5-1 28-32", limits);

  g_assert_cmpint (think (fen, "", limits).lines[0].score, <, -100);
  g_assert_cmpint (repeating.lines[0].score, ==, 0);
  g_assert_cmpuint (get_origin (&repeating), ==, 1);

  history_last (late)->quiet_plies = ITALIAN_DRAW_PLIES - 4;
  g_assert_cmpint (think_with (engine, late, limits, NULL).lines[0].score, ==, 0);
}

static void
cancel_when_deep (const BoardsAnalysis *analysis, gpointer cancellable)
{
  assert_lines_legal ("start", analysis);
  if (analysis->depth == 11)
    g_cancellable_cancel (cancellable);
}

/* The main test for ThreadSanitizer. */
static void
test_threads_and_cancelling (void)
{
  g_autoptr (BoardsEngine) engine = boards_rules_create_engine (get_rules ());
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GArray) history = history_new ("start", "");
  BoardsLimits limits = { .infinite = TRUE, .threads = 4, .n_lines = 2 };
  BoardsAnalysis analysis;

  boards_engine_think (engine, history_last (history), 1, &limits, cancel_when_deep, cancellable,
                       cancellable, &analysis);
  assert_lines_legal ("start", &analysis);
  g_assert_cmpuint (analysis.depth, >=, 11);

  analysis = think_with (engine, history, limits, cancellable);
  assert_lines_legal ("start", &analysis);
  g_assert_cmpuint (analysis.depth, ==, 1);
}

static void
play_out (BoardsEngine *engine, GArray *history, BoardsLimits winner, BoardsLimits loser)
{
  BoardsSide side = history_last (history)->turn;

  while (history_get_outcome (history).result == BOARDS_RESULT_NONE)
    {
      BoardsAnalysis analysis =
          think_with (engine, history, history_last (history)->turn == side ? winner : loser, NULL);

      history_play (history, analysis.lines[0].moves);
      winner.seed++;
    }
}

static void
test_converts_won_endings (void)
{
  g_autoptr (BoardsEngine) engine = boards_rules_create_engine (get_rules ());
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  BoardsLimits limits = { .nodes = 200 };

  for (guint n_played = 0; n_played < 12;)
    {
      BoardsPosition position = make_random_position (rand, 2, 0.7);
      BoardsSolution solution = boards_engine_solve (engine, &position);
      g_autoptr (GArray) history = g_array_new (FALSE, FALSE, sizeof (BoardsPosition));

      g_assert_cmpint (solution.verdict, !=, BOARDS_VERDICT_UNKNOWN);
      if (solution.verdict != BOARDS_VERDICT_WIN || solution.distance < 15)
        continue;

      /* Not one ply can be spared. */
      position.quiet_plies = ITALIAN_DRAW_PLIES - solution.distance;
      g_array_append_val (history, position);
      play_out (engine, history, limits, limits);
      g_assert_cmpint (history_get_outcome (history).result, ==,
                       boards_result_win_for (position.turn));
      n_played++;
    }
}

/* A weak level may blunder its win away, but it never draws a position that is still won. */
static void
test_wins_endings_beyond_its_tables (void)
{
  static const char *const wins[] = {
    FIVE_PIECES,
    "W:WK22,K23,K27:BK1,K5",
    "B:WK1,K32:BK4,K17,K29",
    "W:WK22,K23,30:BK1,K5",
    "W:WK21,K22,K23,K24:BK1,K5,K28",
    "W:WK25,K26,K27,K29,K30,K31,K32:BK1,K2,K5,K6",
  };

  for (guint i = 0; i < G_N_ELEMENTS (wins); i++)
    {
      g_autoptr (BoardsEngine) engine = boards_rules_create_engine (get_rules ());
      g_autoptr (GArray) history = history_new (wins[i], "");
      BoardsSide winner = g_array_index (history, BoardsPosition, 0).turn;
      BoardsLimits limits = { .nodes = 60000 };

      play_out (engine, history, limits, limits);
      if (history_get_outcome (history).result != boards_result_win_for (winner))
        g_test_fail_printf ("%s was not won", wins[i]);
    }
}

static void
test_weak_levels_make_progress (void)
{
  g_autoptr (BoardsEngine) engine = boards_rules_create_engine (get_rules ());

  for (guint number = 1; number <= 5; number++)
    {
      g_autoptr (GArray) history = history_new (TWO_KINGS_AGAINST_ONE, "");
      BoardsPosition last;

      play_out (engine, history, (BoardsLimits){ .level = get_level (number), .nodes = 2000 },
                (BoardsLimits){ .nodes = 200 });

      last = *history_last (history);
      last.quiet_plies = 0;
      if (history_get_outcome (history).result == BOARDS_RESULT_DRAW)
        g_assert_cmpint (boards_engine_solve (engine, &last).verdict, ==, BOARDS_VERDICT_DRAW);
      if (number >= 3)
        g_assert_cmpint (history_get_outcome (history).result, ==, BOARDS_RESULT_WHITE_WINS);
    }
}

static void
test_solve (void)
{
  static const struct
  {
    const char *position;
    BoardsSolution solution;
  } cases[] = {
    { "W:W30:B27", { BOARDS_VERDICT_WIN, 1 } },
    { "W:W25:B18,21", { BOARDS_VERDICT_LOSS, 0 } },
    { "W:W25:B1,2,3,4,18,21", { BOARDS_VERDICT_LOSS, 0 } },
    { "W:WK29:BK4", { BOARDS_VERDICT_DRAW, 0 } },
    { FIVE_PIECES, { BOARDS_VERDICT_UNKNOWN, 0 } },
  };
  g_autoptr (BoardsEngine) engine = boards_rules_create_engine (get_rules ());

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      BoardsPosition position = read_position (cases[i].position);
      BoardsSolution solution = boards_engine_solve (engine, &position);

      g_assert_cmpint (solution.verdict, ==, cases[i].solution.verdict);
      g_assert_cmpuint (solution.distance, ==, cases[i].solution.distance);
    }
}

static void
test_draw_offers (void)
{
  static const struct
  {
    const char *position;
    gboolean white_accepts, black_accepts;
  } cases[] = {
    { "start", FALSE, FALSE },
    { "W:WK29:BK4", TRUE, TRUE },
    { TWO_KINGS_AGAINST_ONE, FALSE, TRUE },
    { "B:W23-32:B1-12", TRUE, FALSE },
  };
  g_autoptr (BoardsEngine) engine = boards_rules_create_engine (get_rules ());

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      BoardsPosition position = read_position (cases[i].position);

      g_assert_cmpint (boards_engine_accepts_draw (engine, &position, 1, BOARDS_WHITE, NULL), ==,
                       cases[i].white_accepts);
      g_assert_cmpint (boards_engine_accepts_draw (engine, &position, 1, BOARDS_BLACK, NULL), ==,
                       cases[i].black_accepts);
    }
}

static void
test_damaged_extra_tables (void)
{
  g_autoptr (BoardsEngine) engine = boards_rules_create_engine (get_rules ());
  g_autofree char *folder = boards_dup_user_dir ();
  g_autofree char *path = g_build_filename (folder, ITALIAN_EXTRA_TABLES, NULL);
  BoardsPosition position = read_position (FIVE_PIECES);

  g_assert_true (g_file_set_contents (path, "Boards tables 1\n and no more", -1, NULL));
  g_assert_true (boards_engine_has_extra_tables (engine, ITALIAN_EXTRA_PIECES));

  g_test_expect_message (G_LOG_DOMAIN, G_LOG_LEVEL_MESSAGE, "*damaged*");
  g_assert_cmpint (boards_engine_solve (engine, &position).verdict, ==, BOARDS_VERDICT_UNKNOWN);
  g_test_assert_expected_messages ();
  g_assert_false (boards_engine_has_extra_tables (engine, ITALIAN_EXTRA_PIECES));
}

typedef struct
{
  GCancellable *cancellable;
  guint n_reports;
  GError *error;
} Build;

static void
cancel_build (double fraction, gpointer user_data)
{
  Build *build = user_data;

  g_assert_true (g_main_context_is_owner (NULL));
  g_assert_cmpfloat (fraction, >, 0);
  build->n_reports++;
  g_cancellable_cancel (build->cancellable);
}

static void
end_build (GObject *engine, GAsyncResult *result, gpointer user_data)
{
  Build *build = user_data;

  g_assert_false (
      boards_engine_build_extra_tables_finish (BOARDS_ENGINE (engine), result, &build->error));
}

static void
test_cancelled_build (void)
{
  g_autoptr (BoardsEngine) engine = boards_rules_create_engine (get_rules ());
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Build build = { cancellable };

  boards_engine_build_extra_tables_async (engine, ITALIAN_EXTRA_PIECES, cancel_build, cancellable,
                                          end_build, &build);
  while (build.error == NULL)
    g_main_context_iteration (NULL, TRUE);

  g_assert_error (build.error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpuint (build.n_reports, ==, 1);
  g_assert_false (boards_engine_has_extra_tables (engine, ITALIAN_EXTRA_PIECES));
  g_error_free (build.error);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/italian/engine/finds-combination", test_finds_combination);
  g_test_add_func ("/italian/engine/no-move", test_no_move);
  g_test_add_func ("/italian/engine/any-position", test_any_position);
  g_test_add_func ("/italian/engine/levels-go-by-nodes", test_levels_go_by_nodes);
  g_test_add_func ("/italian/engine/knows-draw-rules", test_knows_draw_rules);
  g_test_add_func ("/italian/engine/threads-and-cancelling", test_threads_and_cancelling);
  g_test_add_func ("/italian/engine/converts-won-endings", test_converts_won_endings);
  g_test_add_func ("/italian/engine/wins-endings-beyond-its-tables",
                   test_wins_endings_beyond_its_tables);
  g_test_add_func ("/italian/engine/weak-levels-make-progress", test_weak_levels_make_progress);
  g_test_add_func ("/italian/engine/solve", test_solve);
  g_test_add_func ("/italian/engine/draw-offers", test_draw_offers);
  g_test_add_func ("/italian/engine/damaged-extra-tables", test_damaged_extra_tables);
  g_test_add_func ("/italian/engine/cancelled-build", test_cancelled_build);
  g_test_add_func ("/italian/engine/book", test_book);

  return run_tests_with_empty_user_dir ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where a game was lost, by an engine that reads its scores from a script. It takes every move that
 * was played for an even one, so the review has only the last position to learn from. */

#include "boards-registry.h"
#include "boards-review-notes.h"
#include "boards-review-text.h"
#include "coach-fixture.h"

#define START "W:W29,30,31,32:B1,2,3,4"
#define MOVES "29-25 1-5 30-26 2-6 31-27 3-7 32-28 4-8"
#define N_PLIES 8

/* As the score of Black's best other move, it makes the played move the best. */
#define BAD 500

G_DECLARE_FINAL_TYPE (Script, script, TEST, SCRIPT, GObject)

/* Both the rules and their engine */
struct _Script
{
  GObject parent_instance;

  Example game;
  gboolean transposes; /* Whether the other first line only swaps White's first two moves */
  const int *scores; /* For White: of the best other move at each ply, then of the last position */
};

static void rules_iface_init (BoardsRulesInterface *iface);
static void engine_iface_init (BoardsEngineInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (Script,
                               script,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (BOARDS_TYPE_RULES, rules_iface_init)
                                   G_IMPLEMENT_INTERFACE (BOARDS_TYPE_ENGINE, engine_iface_init))

static BoardsEngine *
create_engine (BoardsRules *rules)
{
  return BOARDS_ENGINE (g_object_ref (rules));
}

static void
rules_iface_init (BoardsRulesInterface *iface)
{
  GTypeInterface own = iface->parent_iface;

  *iface = *BOARDS_RULES_GET_IFACE (boards_registry_find_game ("italian", NULL));
  iface->parent_iface = own;
  iface->create_engine = create_engine;
}

static void
think (BoardsEngine *engine,
       const BoardsPosition *history,
       guint n_positions,
       const BoardsLimits *limits,
       BoardsAnalysisFunc progress,
       gpointer progress_data,
       GCancellable *cancellable,
       BoardsAnalysis *analysis)
{
  Script *self = TEST_SCRIPT (engine);
  const BoardsPosition *position = &history[n_positions - 1];
  guint ply = 2 * (position->move_number - 1) + (position->turn == BOARDS_BLACK);
  BoardsLine played = { { self->game.line.moves[ply] }, 1 };
  BoardsLine other = { .n_moves = 1 };
  BoardsMoveList moves;
  gboolean other_is_best;

  boards_rules_list_moves (self->game.rules, position, &moves);
  other.moves[0] = moves.moves[boards_move_equal (&moves.moves[0], &played.moves[0]) ? 1 : 0];
  other.score = position->turn == BOARDS_WHITE ? self->scores[ply] : -self->scores[ply];
  if (self->transposes && ply == 0)
    {
      const BoardsMove *game = self->game.line.moves;

      other = (BoardsLine){ { game[2], game[1], game[0] }, 3, other.score };
    }
  other_is_best = ply == N_PLIES || other.score > 0;

  analysis->lines[0] = other_is_best ? other : played;
  analysis->lines[1] = other_is_best ? played : other;
  analysis->n_lines = MAX (limits->n_lines, 1);
}

static void
engine_iface_init (BoardsEngineInterface *iface)
{
  iface->think = think;
}

static void
script_class_init (ScriptClass *klass)
{
}

static void
script_init (Script *self)
{
  self->game = example_read (START, MOVES);
  self->game.rules = BOARDS_RULES (self);
}

/* `marks` has that of each move, with a dot for none. */
static void
assert_review (BoardsSide winner, const int *scores, const char *marks, const char *loss)
{
  g_autoptr (Script) script = g_object_new (script_get_type (), NULL);
  g_autoptr (BoardsRecord) record = example_make_record (&script->game);
  g_autoptr (BoardsEdit) edit = boards_edit_new (record, record->root, NULL);
  g_autoptr (GString) found = g_string_new (NULL);
  g_autoptr (BoardsReview) review = NULL;
  g_autofree char *text = NULL;

  script->scores = scores;
  record->result = winner < BOARDS_N_SIDES ? boards_result_win_for (winner) : BOARDS_RESULT_NONE;
  review = boards_review_new (record, 1, NULL, NULL, NULL);
  text = boards_review_describe_loss (review);
  boards_review_write_notes (review, edit);

  for (const BoardsNode *node = record->root->next; node != NULL; node = node->next)
    g_string_append_printf (found, "%s ", node->marks != NULL ? node->marks : ".");
  g_assert_cmpstr (g_strchomp (found->str), ==, marks);
  g_assert_cmpstr (text, ==, loss);
}

static void
test_slide (void)
{
  static const int scores[] = { 0, BAD, -15, BAD, -45, BAD, -50, BAD, -80 };

  assert_review (BOARDS_BLACK, scores, "?! . ? . . . ?! .",
                 "The game slipped away from move 1 to move 4, most of all on move 2, with 30-26.");
  assert_review (BOARDS_N_SIDES, scores, "?! . ?! . . . ?! .", NULL);
}

/* No later move could have saved the game. */
static void
test_hindsight (void)
{
  assert_review (BOARDS_BLACK, (const int[]){ 0, BAD, 0, BAD, -300, BAD, -300, BAD, -200 },
                 ". . ?? . . . . .", "The game was lost on move 2, with 30-26.");
}

/* Black gives back what White's first move lost. */
static void
test_only_the_last_decline_counts (void)
{
  assert_review (BOARDS_BLACK, (const int[]){ 0, -200, 0, BAD, 0, BAD, -100, BAD, -100 },
                 "?? ?? . . ?? . . .", "The game was lost on move 3, with 31-27.");
}

/* Moves 1 and 4 cost too little to be marked. */
static void
test_slide_names_marked_moves (void)
{
  assert_review (BOARDS_BLACK, (const int[]){ -10, BAD, -20, BAD, -50, BAD, -70, BAD, -80 },
                 ". . ? . ?! . . .",
                 "The game slipped away from move 2 to move 3, most of all on move 2, with 30-26.");
  assert_review (BOARDS_BLACK, (const int[]){ -10, BAD, -20, BAD, -60, BAD, -70, BAD, -80 },
                 ". . ? . . . . .",
                 "The game slipped away little by little, most of all on move 2, with 30-26.");
}

static void
test_transposition_is_no_mistake (void)
{
  g_autoptr (Script) script = g_object_new (script_get_type (), NULL);
  g_autoptr (BoardsRecord) record = example_make_record (&script->game);

  script->scores = (const int[]){ 100, BAD, -BAD, BAD, -BAD, BAD, -BAD, BAD, 0 };
  for (guint transposes = FALSE; transposes <= TRUE; transposes++)
    {
      g_autoptr (BoardsReview) review = NULL;

      script->transposes = (gboolean) transposes;
      review = boards_review_new (record, 1, NULL, NULL, NULL);
      g_assert_cmpuint (review->mistakes->len, ==, transposes ? 0 : 1);
    }
}

static void
test_black_loses (void)
{
  assert_review (BOARDS_WHITE, (const int[]){ -BAD, 0, -BAD, 0, -BAD, 60, -BAD, 60, 60 },
                 ". . . ? . . . .", "The game was lost on move 2, with 2-6.");
}

static void
test_no_move_lost (void)
{
  assert_review (BOARDS_BLACK, (const int[]){ 0, BAD, 0, BAD, -10, BAD, -20, BAD, -20 },
                 ". . . . . . . .", "The last position does not look lost.");
  assert_review (BOARDS_BLACK, (const int[]){ -200, BAD, -200, BAD, -200, BAD, -200, BAD, -200 },
                 ". . . . . . . .", "The game was lost from its first position.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/review-loss/slide", test_slide);
  g_test_add_func ("/review-loss/hindsight", test_hindsight);
  g_test_add_func ("/review-loss/only-the-last-decline-counts", test_only_the_last_decline_counts);
  g_test_add_func ("/review-loss/slide-names-marked-moves", test_slide_names_marked_moves);
  g_test_add_func ("/review-loss/transposition-is-no-mistake", test_transposition_is_no_mistake);
  g_test_add_func ("/review-loss/black-loses", test_black_loses);
  g_test_add_func ("/review-loss/no-move-lost", test_no_move_lost);

  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "annotation-helpers.h"
#include "boards-limits.h"

#define SCORESHEET "1. 21-17 12-16 2. 25-21! {Solid} 8-12 *"
#define BRANCHED "1. 22-18 11-15 (1... 12-16 2. 21-17 (2. 23-20)) 2. 21-17 *"
#define LONG_PLIES 20000

static BoardsAnnotationModel *
open_at (Fixture *self, const char *text, const char *moves)
{
  paste (self, text);
  make_moves (self, moves);
  return get_annotation (self);
}

static void
assert_moves (Fixture *self, const char *expected)
{
  g_autofree char *moves = write_moves (get_record (self));

  g_assert_cmpstr (moves, ==, expected);
  assert_notified (self);
}

static void
replace (Fixture *self, const char *move)
{
  boards_annotation_model_replace_move (get_annotation (self));
  make_moves (self, move);
}

static void
save (Fixture *self)
{
  g_autoptr (GPtrArray) records = boards_record_array_new ();

  g_ptr_array_add (records, boards_record_copy (get_record (self)));
  boards_annotation_model_mark_saved (get_annotation (self), records);
}

static void
test_modified (Fixture *self, gconstpointer data)
{
  BoardsAnnotationModel *model = open_at (self, ONE_GAME, "22-18");
  g_autoptr (GPtrArray) written = boards_record_array_new ();
  guint n_notified = 0, n_changed = 0;

  count_signal (model, "notify::modified", &n_notified);
  count_signal (model, "changed", &n_changed);
  make_moves (self, "12-16");
  g_assert_true (get_boolean (model, "modified"));
  boards_annotation_model_delete_move (model);
  g_assert_false (get_boolean (model, "modified"));
  boards_annotation_model_undo (model);
  save (self);
  g_assert_false (get_boolean (model, "modified"));
  boards_annotation_model_undo (model);
  g_assert_true (get_boolean (model, "modified"));
  boards_annotation_model_redo (model);
  g_assert_cmpuint (n_notified, ==, 6);
  g_assert_cmpuint (n_changed, ==, 5);

  /* An edit during a write is not in the file. */
  g_ptr_array_add (written, boards_record_copy (get_record (self)));
  g_object_set (model, "mark", "!", NULL);
  boards_annotation_model_mark_saved (model, written);
  g_assert_true (get_boolean (model, "modified"));
  boards_annotation_model_undo (model);
  g_assert_false (get_boolean (model, "modified"));
}

static void
test_comment_is_one_step (Fixture *self, gconstpointer data)
{
  BoardsAnnotationModel *model = open_at (self, "1. 22-18 {[%clk 0:09:58]} 11-15 *", "22-18");

  g_object_set (model, "comment", "a", NULL);
  g_object_set (model, "comment", "a [%b]", NULL);
  boards_annotation_model_finish_comment (model);
  g_object_set (model, "comment", "c", NULL);
  make_moves (self, "11-15");
  g_object_set (model, "preface", TRUE, "comment", "Then", NULL);
  assert_moves (self, "1. 22-18 {[%clk 0:09:58] c} {Then} 1... 11-15 *");

  boards_annotation_model_undo (model);
  boards_annotation_model_undo (model);
  g_assert_cmpuint (boards_game_get_ply (get_game (self)), ==, 1);
  assert_text (model, "comment", "a [%b]");
  assert_contains (self->spoken->str, "Undone: Comment.");
  boards_annotation_model_undo (model);
  assert_moves (self, "1. 22-18 {[%clk 0:09:58]} 1... 11-15 *");
  g_assert_false (get_boolean (model, "can-undo"));
}

static void
test_marks (Fixture *self, gconstpointer data)
{
  BoardsAnnotationModel *model = open_at (self, "1. 22-18 $2 $40 $16 *", "22-18");

  assert_text (model, "mark", "?");
  boards_annotation_model_type_mark (model, '!');
  g_object_set (model, "evaluation", "$10", NULL);
  assert_moves (self, "1. 22-18?! $40 $10 *");
  g_assert_true (is_logged (self, "speak: Doubtful Move"));
  boards_annotation_model_type_mark (model, '!');
  g_object_set (model, "evaluation", "", NULL);
  assert_moves (self, "1. 22-18 $40 *");

  boards_game_model_go_to_start (get_page (self));
  boards_annotation_model_type_mark (model, '!');
  assert_text (get_page (self), "message", "First go to a move.");
}

static void
test_evaluation_names (Fixture *self, gconstpointer data)
{
  g_object_set (open_at (self, "1. 22-18 *", "22-18"), "evaluation", "$17", NULL);
  g_assert_true (is_logged (self, "speak: Black Is Better"));

  g_object_set (open_at (self, "[Variant \"Queen vs Knight\"]\n1. Qd2 *", "Qd2"), "evaluation",
                "$18", NULL);
  g_assert_true (is_logged (self, "speak: The Queen Is Winning"));
}

static void
test_variations (Fixture *self, gconstpointer data)
{
  BoardsAnnotationModel *model = open_at (self, BRANCHED, "22-18 12-16 23-20");
  guint n_main_changes = 0;

  count_signal (model, "main-line-changed", &n_main_changes);
  boards_annotation_model_promote_variation (model);
  assert_moves (self, "1. 22-18 11-15 (1... 12-16 2. 23-20 (2. 21-17)) 2. 21-17 *");
  g_assert_cmpuint (n_main_changes, ==, 0);
  boards_annotation_model_promote_variation (model);
  assert_moves (self, "1. 22-18 12-16 (1... 11-15 2. 21-17) 2. 23-20 (2. 21-17) *");
  g_assert_cmpuint (n_main_changes, ==, 1);

  boards_annotation_model_undo (model);
  boards_annotation_model_delete_variation (model);
  assert_moves (self, "1. 22-18 11-15 2. 21-17 *");
  assert_line (get_game (self), "22-18 11-15 21-17");
  boards_annotation_model_undo (model);
  assert_line (get_game (self), "22-18 12-16 23-20");
  g_assert_cmpuint (boards_game_get_ply (get_game (self)), ==, 3);
}

static void
test_replace (Fixture *self, gconstpointer data)
{
  BoardsAnnotationModel *model = open_at (self, SCORESHEET, "21-17 12-16");

  boards_annotation_model_replace_move (model);
  g_assert_true (boards_annotation_model_cancel (model));
  replace (self, "12-15");
  assert_moves (self, "1. 21-17 12-15 2. 25-21! {Solid} 2... 8-12 *");
  assert_text (get_page (self), "message", "The move was replaced. 2 later moves were kept.");

  boards_game_model_go_back_one (get_page (self));
  replace (self, "22-18");
  assert_moves (self, "1. 22-18 12-15 *");
  assert_contains (self->spoken->str, "1 later move was kept. 2 moves could no longer be played");
}

static void
test_replace_with_variation (Fixture *self, gconstpointer data)
{
  open_at (self, BRANCHED, "22-18 11-15");
  replace (self, "12-16");
  assert_moves (self, "1. 22-18 12-16 2. 21-17 (2. 23-20) *");
}

static void
test_replace_keeps_written_moves (Fixture *self, gconstpointer data)
{
  open_at (self, "[Variant \"Queen vs Knight\"]\n1. Qd2 Ng6 2. Qd5 *", "d1d2");
  replace (self, "d1d4");
  assert_line (get_game (self), "d1d4 e5g6 d4d5");
}

static void
test_result (Fixture *self, gconstpointer data)
{
  BoardsAnnotationModel *model = open_at (self, TRAP, "22-19 15x22");

  g_assert_cmpint (get_record (self)->result, ==, BOARDS_RESULT_BLACK_WINS);
  boards_annotation_model_delete_move (model);
  g_assert_cmpint (get_record (self)->result, ==, BOARDS_RESULT_NONE);
  save (self);

  model = open_at (self, "[Result \"1-0\"]\n1. 22-18 11-15 *", "22-18 11-15");
  boards_annotation_model_delete_move (model);
  g_assert_cmpint (get_record (self)->result, ==, BOARDS_RESULT_WHITE_WINS);
}

static void
draw (Fixture *self, const char *from, const char *to)
{
  boards_annotation_model_draw_at (get_annotation (self), square_of (italian (), from));
  boards_annotation_model_draw_at (get_annotation (self), square_of (italian (), to));
}

static void
test_shapes (Fixture *self, gconstpointer data)
{
  BoardsAnnotationModel *model = open_at (self, "1. 22-18 {Good} *", "22-18");

  draw (self, "11", "15");
  draw (self, "5", "5");
  boards_annotation_model_next_color (model);
  draw (self, "11", "15");
  assert_moves (self, "1. 22-18 {[%csl G05] [%cal R1115] Good} *");
  g_assert_cmpuint (get_marks (get_page (self)).n_arrows, ==, 2);

  boards_game_model_go_to_start (get_page (self));
  g_assert_cmpuint (get_marks (get_page (self)).n_arrows, ==, 0);
  boards_game_model_go_forward_one (get_page (self));
  assert_contains (self->spoken->str, "Good. Green ring on 5. Red arrow from 11 to 15.");

  draw (self, "11", "15");
  boards_annotation_model_draw_at (model, square_of (italian (), "1") + 1);
  assert_text (get_page (self), "message", "Arrows and rings go only on the dark squares.");
  assert_moves (self, "1. 22-18 {[%csl G05] Good} *");
  boards_annotation_model_erase_shapes (model);
  assert_moves (self, "1. 22-18 {Good} *");
}

static void
test_review (Fixture *self, gconstpointer data)
{
  BoardsAnnotationModel *model =
      open_at (self, "[Variant \"Queen vs Knight\"]\n1. Qd3 Nxd3 *", "d1d3");
  BoardsReviewModel *review = boards_study_model_get_review (get_page (self));

  boards_review_model_start (review);
  WAIT_UNTIL (!boards_review_model_is_working (review));
  assert_text (model, "mark", "??");
  g_assert_true (get_boolean (model, "modified"));

  g_object_set (model, "comment", "Oh", NULL);
  g_assert_true (boards_review_model_is_active (review));
  boards_annotation_model_delete_move (model);
  g_assert_false (boards_review_model_is_active (review));
}

/* From the position in view. It is even. */
static void
try_line (Fixture *self, const char *moves)
{
  g_auto (GStrv) words = g_strsplit (moves, " ", -1);
  BoardsPosition position = *boards_game_get_position (get_game (self));
  BoardsLine line = { 0 };

  for (; words[line.n_moves] != NULL; line.n_moves++)
    {
      BoardsMove *move = &line.moves[line.n_moves];

      g_assert_true (
          boards_rules_parse_move (italian (), &position, words[line.n_moves], move, NULL));
      boards_rules_apply (italian (), &position, move);
    }
  boards_annotation_model_try_line (get_annotation (self), &line);
}

#define EVEN "{+0.0 · The sides are even.}"

static void
test_tried_line_leaves_no_trace (Fixture *self, gconstpointer data)
{
  BoardsAnnotationModel *model = open_at (self, "1. 22-18 11-15 2. 21-17 *", "22-18");

  try_line (self, "12-16 23-20");
  assert_moves (self, "1. 22-18 11-15 (1... 12-16 2. 23-20 " EVEN ") 2. 21-17 *");
  g_assert_cmpuint (boards_game_get_ply (get_game (self)), ==, 2);
  g_assert_false (get_boolean (model, "modified"));

  /* A line from within it is added, and one from outside takes the place of both. */
  try_line (self, "21-17");
  assert_line (get_game (self), "22-18 12-16 21-17");
  boards_game_model_go_to_start (get_page (self));
  try_line (self, "22-18 9-13");
  assert_line (get_game (self), "22-18 9-13");
  assert_moves (self, "1. 22-18 11-15 (1... 9-13 " EVEN ") 2. 21-17 *");

  g_assert_true (boards_annotation_model_cancel (model));
  assert_moves (self, "1. 22-18 11-15 2. 21-17 *");
  g_assert_cmpuint (boards_game_get_ply (get_game (self)), ==, 0);
  g_assert_false (get_boolean (model, "modified") || get_boolean (model, "trying"));
  g_assert_false (get_boolean (model, "can-undo") || get_boolean (model, "can-redo"));
}

static void
test_tried_line_is_kept (Fixture *self, gconstpointer data)
{
  BoardsAnnotationModel *model = open_at (self, "1. 22-18 1-0", "22-18");

  try_line (self, "12-16");
  boards_annotation_model_keep_line (model);
  assert_moves (self, "1. 22-18 (1. 22-18 12-16 " EVEN ") *");
  g_assert_true (get_boolean (model, "modified"));

  boards_game_model_leave_variation (get_page (self));
  try_line (self, "12-16");
  assert_contains (self->spoken->str, "The game has this line already.");
  boards_annotation_model_undo (model);
  g_assert_false (get_boolean (model, "modified"));

  /* So it is by an edit, and by saving. */
  try_line (self, "11-15");
  g_object_set (model, "mark", "!", NULL);
  boards_annotation_model_undo (model);
  g_assert_true (get_boolean (model, "modified"));
  try_line (self, "21-17");
  save (self);
  g_assert_false (boards_annotation_model_cancel (model));
  boards_annotation_model_undo (model);
  g_assert_true (get_boolean (model, "modified"));
}

static void
test_rounds (Fixture *self, gconstpointer data)
{
  g_autoptr (GPtrArray) rounds = boards_record_array_new ();
  BoardsAnnotationModel *model;

  g_ptr_array_add (rounds, boards_record_new (queen_knight (), NULL));
  g_ptr_array_add (rounds, boards_record_new (queen_knight (), NULL));
  open_route (self, (BoardsRoute){ BOARDS_ROUTE_REPLAY, .rounds = rounds });
  model = get_annotation (self);
  make_moves (self, "d1d2");

  boards_study_model_next_round (get_page (self));
  g_assert_true (get_boolean (model, "modified"));
  g_assert_false (get_boolean (model, "can-undo"));
  boards_study_model_previous_round (get_page (self));
  boards_annotation_model_undo (model);
  g_assert_false (get_boolean (model, "modified"));
}

/* Two kings that go to and fro, in a variation of the first move. */
static char *
make_long_game (void)
{
  g_autofree char *moves = repeat ("4-8 25-29 8-4 29-25 ", LONG_PLIES / 4);

  return g_strdup_printf ("[FEN \"W:WK29,K32:BK4\"]\n1. 32-28 (1. 29-25 %s) *", moves);
}

static void
test_long_variation (Fixture *self, gconstpointer data)
{
  g_autofree char *text = make_long_game ();
  BoardsAnnotationModel *model = open_at (self, text, "29-25 4-8 25-29 8-4");
  g_autofree char *original = write_game (self);
  g_autofree char *undone = NULL;

  boards_annotation_model_promote_variation (model);
  boards_game_go_to_ply (get_game (self), 1);
  boards_annotation_model_delete_move (model);
  boards_annotation_model_undo (model);
  boards_game_go_to_ply (get_game (self), LONG_PLIES);
  g_object_set (model, "comment", "Far", NULL);
  boards_game_go_to_ply (get_game (self), 2);
  replace (self, "4-7");
  while (get_boolean (model, "can-undo"))
    boards_annotation_model_undo (model);

  undone = write_game (self);
  g_assert_true (g_str_equal (undone, original));
}

static void
test_long_replacement (Fixture *self, gconstpointer data)
{
  g_autofree char *moves = repeat ("4-8 29-25 8-4 25-29 ", LONG_PLIES / 4);
  g_autofree char *text = g_strdup_printf ("[FEN \"W:WK29,K31:BK4\"]\n1. 31-28 %s *", moves);

  open_at (self, text, "31-28");
  replace (self, "31-27");
  g_assert_cmpuint (boards_game_get_n_plies (get_game (self)), ==, LONG_PLIES + 1);
}

static void
test_limits (Fixture *self, gconstpointer data)
{
  static const char *const moves[][2] = {
    { "32-28", "29-25" }, { "4-7", "4-8" }, { "32-28", "25-29" }, { "8-12", "8-4" }
  };
  BoardsAnnotationModel *model = open_at (self, "W:WK29,K32:BK4", "");
  g_autofree char *comment = g_strnfill (BOARDS_MAX_GAME_SIZE, 'a');
  g_autofree char *text = NULL;
  g_autoptr (BoardsRecord) read = NULL;

  for (guint i = 0; i <= BOARDS_MAX_NESTING; i++)
    {
      BoardsMove move =
          move_of (italian (), boards_game_get_position (get_game (self)), moves[i % 4][1]);

      make_moves (self, moves[i % 4][0]);
      boards_game_model_go_back_one (get_page (self));
      boards_annotation_model_play (model, &move);
    }
  g_assert_cmpuint (boards_game_get_ply (get_game (self)), ==, BOARDS_MAX_NESTING);
  assert_contains (self->spoken->str, "too many variations");

  g_object_set (model, "comment", comment, NULL);
  assert_contains (self->spoken->str, "too long to save");
  assert_text (model, "comment", "");

  text = write_game (self);
  read = read_record (text);
  assert_same_record (read, get_record (self));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);

  add_test ("/annotation-model/modified", test_modified);
  add_test ("/annotation-model/comment-is-one-step", test_comment_is_one_step);
  add_test ("/annotation-model/marks", test_marks);
  add_test ("/annotation-model/evaluation-names", test_evaluation_names);
  add_test ("/annotation-model/variations", test_variations);
  add_test ("/annotation-model/replace", test_replace);
  add_test ("/annotation-model/replace-with-variation", test_replace_with_variation);
  add_test ("/annotation-model/replace-keeps-written-moves", test_replace_keeps_written_moves);
  add_test ("/annotation-model/result", test_result);
  add_test ("/annotation-model/shapes", test_shapes);
  add_test ("/annotation-model/review", test_review);
  add_test ("/annotation-model/tried-line-leaves-no-trace", test_tried_line_leaves_no_trace);
  add_test ("/annotation-model/tried-line-is-kept", test_tried_line_is_kept);
  add_test ("/annotation-model/rounds", test_rounds);
  add_test ("/annotation-model/long-variation", test_long_variation);
  add_test ("/annotation-model/long-replacement", test_long_replacement);
  add_test ("/annotation-model/limits", test_limits);

  return g_test_run ();
}

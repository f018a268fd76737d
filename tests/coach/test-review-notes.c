/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-review-notes.h"

#include "boards-comment.h"
#include "boards-review-text.h"
#include "boards-stored-review.h"
#include "helpers.h"

#define NODES 20000

/* 18-13 gives a man away. */
#define HANGING_MAN "[FEN \"W:W18,29,30,31,32:B1,2,3,4,9\"]\n"

static void
annotate (BoardsRecord *record)
{
  g_autoptr (BoardsReview) review = boards_review_new (record, NODES, NULL, NULL, NULL);
  g_autoptr (BoardsEdit) edit = boards_edit_new (record, record->root, NULL);

  boards_review_write_notes (review, edit);
}

static BoardsRecord *
write_and_read (const BoardsRecord *record)
{
  g_autoptr (GString) text = g_string_new (NULL);

  boards_write_record (text, record);
  return read_record (text->str);
}

static void
assert_moves_match (const BoardsRecord *record, const char *pattern)
{
  g_autofree char *moves = g_strdelimit (write_moves (record), "\n", ' ');

  g_test_message ("%s", moves);
  g_assert_true (g_pattern_match_simple (pattern, moves));
}

static guint
count_variations (const BoardsNode *node)
{
  guint count = 0;

  while ((node = node->alternative) != NULL)
    count++;
  return count;
}

/* The punishment goes on past the end of the game, which stays where it was. */
static void
test_lines_and_scores (void)
{
  g_autoptr (BoardsRecord) record = read_record (HANGING_MAN "1. 18-13 0-1");

  annotate (record);
  g_assert_true (boards_record_get_end (record) == record->root->next);
  assert_moves_match (
      record,
      "{[%reviewgame *]} 1. 18-13?* {* The game was lost on move 1, with 18-13. This move loses 1 "
      "piece. The other side then plays 9x18. A better move is *.} ({* The better "
      "line:} 1. * {* · *}) ({* What the mistake leads to:} 1. 18-13 9x18 * "
      "{−* · Black is ahead.}) *");
}

static void
test_second_review_replaces_the_first (void)
{
  static const char *const games[] = {
    HANGING_MAN "1. 18-13 9x18 0-1",
    HANGING_MAN "1. 18-13! {[%clk 0:01:00] Mine} (1. 32-28 {Or this}) 9x18 0-1",
    "[Variant \"Queen vs Knight\"]\n1. Qd5 Nd7 2. Qc5 *",
  };

  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (BoardsRecord) record = read_record (games[i]);
      g_autoptr (BoardsRecord) saved = NULL;

      annotate (record);
      saved = write_and_read (record);
      assert_same_record (saved, record);
      annotate (saved);
      assert_same_record (saved, record);
    }
}

static void
test_own_notes_stay (void)
{
  g_autoptr (BoardsRecord) record =
      read_record (HANGING_MAN "1. 18-13! {Mine} (1. 32-28 {Or this}) 9x18 *");

  annotate (record);
  assert_moves_match (record,
                      "{*} 1. 18-13! {* Mine} (1. 32-28 {Or this}) ({* This move loses 1 piece. "
                      "* The better line:} *");
}

static void
test_changed_notes_stay (void)
{
  g_autoptr (BoardsRecord) record = read_record (HANGING_MAN "1. 18-13 9x18 *");
  BoardsNode *mistake = record->root->next;
  g_autofree char *text = NULL;
  BoardsNode *better;

  annotate (record);
  better = mistake->alternative;
  better->next->marks = g_strdup ("!");
  boards_comment_set_text (&mistake->comment, "I was tired.");
  g_free (mistake->marks);
  mistake->marks = g_strdup ("!?");
  annotate (record);

  text = boards_comment_dup_text (mistake->comment);
  g_assert_cmpstr (text, ==, "I was tired.");
  g_assert_cmpstr (mistake->marks, ==, "!?");
  g_assert_true (mistake->alternative == better);
  g_assert_cmpuint (count_variations (mistake), ==, 3);
}

/* As when a deeper review finds that a move was no mistake */
static void
test_old_notes_leave_no_trace (void)
{
  g_autoptr (BoardsRecord) record = read_record (HANGING_MAN "1. 18-13 $14 {[%clk 0:01:00]} *");
  g_autoptr (BoardsRecord) plain = boards_record_copy (record);
  g_autoptr (BoardsReview) review = boards_review_new (record, NODES, NULL, NULL, NULL);
  g_autoptr (BoardsEdit) edit = NULL;

  annotate (record);
  edit = boards_edit_new (record, record->root->next->alternative->next, NULL);
  g_array_set_size (review->mistakes, 0);
  boards_review_write_notes (review, edit);

  assert_moves_match (record, "{* No mistakes found. Well played!} 1. *");
  g_clear_pointer (&record->root->comment, g_free);
  assert_same_record (record, plain);
  g_assert_true (edit->after == record->root);
}

static void
assert_same_text (char *a, char *b)
{
  g_assert_cmpstr (a, ==, b);
  g_free (a);
  g_free (b);
}

static void
assert_review_is_stored (const BoardsReview *review, BoardsRecord *record)
{
  g_autoptr (BoardsEdit) edit = boards_edit_new (record, record->root, NULL);
  g_autoptr (BoardsRecord) saved = NULL;
  g_autoptr (BoardsReview) stored = NULL;

  boards_review_write_notes (review, edit);
  saved = write_and_read (record);
  stored = boards_review_new_stored (saved);

  g_assert_nonnull (stored);
  g_assert_cmpint (stored->is_deep, ==, review->is_deep);
  assert_same_text (boards_review_describe_verdict (stored),
                    boards_review_describe_verdict (review));
  assert_same_text (boards_review_describe_course (stored), boards_review_describe_course (review));
  for (guint i = 0; i < review->mistakes->len; i++)
    {
      const BoardsMistake *a = &g_array_index (stored->mistakes, BoardsMistake, i);
      const BoardsMistake *b = &g_array_index (review->mistakes, BoardsMistake, i);

      assert_same_text (boards_review_name_mistake (stored, a),
                        boards_review_name_mistake (review, b));
      assert_same_text (boards_review_explain_mistake (stored, a),
                        boards_review_explain_mistake (review, b));
    }
}

static void
test_review_is_read_back (void)
{
  static const char *const games[] = {
    HANGING_MAN "1. 18-13 9x18 0-1",
    HANGING_MAN "{Mine} 1. 18-13! {Mine too} (1. 32-28 {Or this}) 9x18 0-1",
    HANGING_MAN "*",
    "[FEN \"W:WK14,K29:BK6\"]\n1. 14-10 6x13 *",
    "[Variant \"Queen vs Knight\"]\n1. Qd5 Nd7 2. Qc5 Nxc5 0-1",
  };

  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (BoardsRecord) record = read_record (games[i]);
      g_autoptr (BoardsReview) review = boards_review_new (record, NODES, NULL, NULL, NULL);

      review->is_deep = i % 2;
      assert_review_is_stored (review, record);
    }
}

static gboolean
has_review (const BoardsRecord *record)
{
  g_autoptr (BoardsReview) review = boards_review_new_stored (record);

  return review != NULL;
}

static void
test_stored_review_has_to_fit (void)
{
  static const char *const damaged[] = {
    "", "1 0 0 0 0", "3 0 0 0 0 32-28", "1 99999 0 0 0 32-28", "1 0 4 0 0 32-28", "1 0 0 0 0 1-5",
  };
  g_autoptr (BoardsRecord) record = read_record (HANGING_MAN "1. 18-13 0-1");
  g_autoptr (BoardsRecord) longer = read_record (HANGING_MAN "1. 18-13 9x18 0-1");
  g_autoptr (BoardsRecord) other = read_record (HANGING_MAN "1. 18-14 0-1");
  g_autoptr (BoardsRecord) shorter = read_record (HANGING_MAN "0-1");

  g_assert_false (has_review (record));
  annotate (record);
  longer->root->comment = g_strdup (record->root->comment);
  other->root->comment = g_strdup (record->root->comment);
  shorter->root->comment = g_strdup (record->root->comment);
  g_assert_true (has_review (longer));
  g_assert_false (has_review (other));
  g_assert_false (has_review (shorter));
  longer->result = BOARDS_RESULT_DRAW;
  g_assert_false (has_review (longer));

  /* The variations may have been deleted. */
  while (record->root->next->alternative != NULL)
    {
      BoardsNode *first = record->root->next->alternative;

      boards_node_unlink (first);
      boards_node_free (first);
    }
  g_assert_true (has_review (record));

  for (guint i = 0; i < G_N_ELEMENTS (damaged); i++)
    {
      boards_comment_set_command (&record->root->next->comment, "reviewmistake", damaged[i]);
      g_assert_false (has_review (record));
    }
}

/* White loses these four slowly. The benchmark has all the decisive games. */
static void
test_championship (void)
{
  static const guint numbers[] = { 33, 34, 36, 49 };
  const char *folder = g_getenv ("BOARDS_REFERENCE_DATA");
  g_autofree char *path =
      g_build_filename (folder != NULL ? folder : "", "pdn", "campionato-assoluto-2005.pdn", NULL);
  g_autoptr (GPtrArray) games = NULL;
  g_autofree char *text = NULL;

  if (!g_file_get_contents (path, &text, NULL, NULL))
    {
      g_test_skip ("$BOARDS_REFERENCE_DATA does not have the file");
      return;
    }

  games = read_games (text, -1);
  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    {
      const BoardsParsedGame *game = games->pdata[numbers[i] - 1];
      g_autoptr (BoardsReview) review = boards_review_new (game->record, NODES, NULL, NULL, NULL);
      const BoardsMistake *mistake = boards_review_get_losing_move (review);

      g_assert_nonnull (mistake);
      g_assert_cmpint (boards_review_get_position (review, mistake->ply)->turn, ==, BOARDS_WHITE);
      g_assert_cmpint (mistake->better.score, >, mistake->played.score);
      assert_review_is_stored (review, game->record);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/review-notes/lines-and-scores", test_lines_and_scores);
  g_test_add_func ("/review-notes/second-review-replaces-the-first",
                   test_second_review_replaces_the_first);
  g_test_add_func ("/review-notes/own-notes-stay", test_own_notes_stay);
  g_test_add_func ("/review-notes/changed-notes-stay", test_changed_notes_stay);
  g_test_add_func ("/review-notes/old-notes-leave-no-trace", test_old_notes_leave_no_trace);
  g_test_add_func ("/review-notes/review-is-read-back", test_review_is_read_back);
  g_test_add_func ("/review-notes/stored-review-has-to-fit", test_stored_review_has_to_fit);
  g_test_add_func ("/review-notes/championship", test_championship);

  return g_test_run ();
}

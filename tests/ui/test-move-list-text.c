/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <adwaita.h>

#include "boards-move-list-text.h"
#include "boards-move-list-view.h"
#include "fixtures.h"

static void
test_comments_marks_and_variations (void)
{
  g_autoptr (BoardsGame) game = boards_game_new (italian (), NULL);
  g_autoptr (GtkTextBuffer) buffer = gtk_text_buffer_new (NULL);
  g_autoptr (GArray) spans = NULL;
  g_autofree char *text = NULL;
  BoardsNode *first;

  play (game, "22-18 10-14 23-19");
  boards_game_go_to_ply (game, 1);
  play (game, "12-16 24-20");
  boards_game_go_to_ply (game, 2);
  play (game, "21-17");

  first = boards_game_get_record (game)->root->next;
  first->marks = g_strdup ("!?");
  first->comment = g_strdup ("<b>Ș</b>");

  spans = boards_move_list_text_write (buffer, boards_game_get_record (game));
  g_object_get (buffer, "text", &text, NULL);
  g_assert_cmpstr (text, ==,
                   "1.\t22-18!?\n"
                   "<b>Ș</b>\n"
                   "1.\t…\t10-14\n"
                   "(1…\u00a012-16 2.\u00a024-20 (2.\u00a021-17))\n"
                   "2.\t23-19");

  g_assert_cmpuint (spans->len, ==, 6);
  g_assert_true (g_array_index (spans, BoardsMoveSpan, 1).node == first->next);
  g_assert_cmpint (g_array_index (spans, BoardsMoveSpan, 1).start, ==, 25);
}

static BoardsNode *
find_text (const GArray *spans, const char *text, const char *part)
{
  return boards_move_list_text_find (spans, g_utf8_pointer_to_offset (text, strstr (text, part)));
}

static void
test_commands_glyphs_and_reach (void)
{
  BoardsPosition start = position_of (italian (), "W:W21,22:B1,2");
  g_autoptr (GtkTextBuffer) buffer = gtk_text_buffer_new (NULL);
  g_autoptr (BoardsGame) game = NULL;
  g_autoptr (GArray) spans = NULL;
  g_autofree char *text = NULL;
  BoardsNode *root, *other;

  start.move_number = 17;
  game = boards_game_new (italian (), &start);
  play (game, "22-18 1-5 18-14");
  boards_game_go_to_ply (game, 2);
  play (game, "21-17 2-6");

  root = boards_game_get_record (game)->root;
  other = root->next->next->next->alternative;
  root->comment = g_strdup ("Start [%csl G22]");
  root->next->comment = g_strdup ("[%clk 0:09:58]");
  root->next->marks = g_strdup ("$1 $7 $140");
  root->next->next->comment = g_strdup ("[%eval 0.2] Too\tslow");
  other->preface = g_strdup ("Or");
  other->comment = g_strdup ("[%cal G2117]");

  spans = boards_move_list_text_write (buffer, boards_game_get_record (game));
  g_object_get (buffer, "text", &text, NULL);
  g_assert_cmpstr (text, ==,
                   "Start\n17.\t22-18!*\t1-5\nToo slow\n18.\t18-14\n(Or 18.\u00a021-17 2-6)\n");

  g_assert_null (find_text (spans, text, "Start"));
  g_assert_true (find_text (spans, text, "17.") == root->next);
  g_assert_true (find_text (spans, text, "\t1-5") == root->next);
  g_assert_true (find_text (spans, text, "1-5") == root->next->next);
  g_assert_true (find_text (spans, text, "slow") == root->next->next);
  g_assert_true (find_text (spans, text, "(Or") == other);
  g_assert_true (find_text (spans, text, ")") == other->next);
}

/* Two kings go to and fro from the start. */
static void
add_long_line (BoardsRecord *record, guint n_plies)
{
  static const char *const moves[] = { "30-26", "3-7", "26-30", "7-3" };
  BoardsPosition position = record->start;
  BoardsNode *node = record->root;

  for (guint i = 0; i < n_plies; i++)
    {
      BoardsMove move = move_of (italian (), &position, moves[i % G_N_ELEMENTS (moves)]);

      node = boards_node_add (node, &move);
      boards_rules_apply (italian (), &position, &move);
    }
}

static BoardsGame *
new_game_of_kings (void)
{
  BoardsPosition start = position_of (italian (), "W:WK30:BK3");
  BoardsRecord *record = boards_record_new (italian (), &start);
  BoardsMove first = move_of (italian (), &start, "30-27");

  boards_node_add (record->root, &first);
  add_long_line (record, 2000);
  return boards_game_new_for_record (record);
}

static void
test_paragraphs_are_short (void)
{
  g_autoptr (BoardsGame) game = new_game_of_kings ();
  BoardsRecord *record = boards_game_get_record (game);
  g_autoptr (GtkTextBuffer) buffer = gtk_text_buffer_new (NULL);
  g_autoptr (GArray) spans = NULL;
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;
  guint n_letters = 0;

  record->root->comment = g_strnfill (5000, 'z');
  record->root->next->alternative->comment = g_strnfill (5000, 'z');
  for (guint i = 0; i < 5000; i += 10)
    record->root->comment[i] = ' ';

  spans = boards_move_list_text_write (buffer, record);
  g_object_get (buffer, "text", &text, NULL);
  lines = g_strsplit (text, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    g_assert_cmpint (g_utf8_strlen (*line, -1), <=, BOARDS_MOVE_LIST_MAX_PARAGRAPH);
  for (const char *p = text; *p != '\0'; p++)
    n_letters += *p == 'z';
  g_assert_cmpuint (n_letters, ==, 9500);

  g_assert_cmpuint (spans->len, ==, 2001);
  for (guint i = 0; i < spans->len; i++)
    {
      const BoardsMoveSpan *span = &g_array_index (spans, BoardsMoveSpan, i);
      g_autofree char *move = g_utf8_substring (text, span->start, span->end);

      g_assert_true (g_regex_match_simple ("^\\d+-\\d+$", move, 0, 0));
    }
}

static void
count_inserted (GtkTextBuffer *buffer, GtkTextIter *iter, char *text, int length, guint *count)
{
  *count += length;
}

static void
count_deleted (GtkTextBuffer *buffer, GtkTextIter *start, GtkTextIter *end, guint *count)
{
  *count += gtk_text_iter_get_offset (end) - gtk_text_iter_get_offset (start);
}

static void
count_tagged (GtkTextBuffer *buffer, GtkTextTag *tag, GtkTextIter *a, GtkTextIter *b, guint *count)
{
  count_deleted (buffer, a, b, count);
}

static void
test_a_step_touches_little_text (void)
{
  g_autoptr (BoardsGame) game = new_game_of_kings ();
  g_autoptr (GtkWidget) view = g_object_ref_sink (g_object_new (BOARDS_TYPE_MOVE_LIST_VIEW, NULL));
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (
      GTK_TEXT_VIEW (gtk_widget_get_template_child (view, BOARDS_TYPE_MOVE_LIST_VIEW, "view")));
  guint n_insertions = 0, n_written = 0, n_tagged = 0;

  count_signal (buffer, "insert-text", &n_insertions);
  boards_move_list_view_set_game (BOARDS_MOVE_LIST_VIEW (view), game);
  g_assert_cmpuint (n_insertions, ==, 1);

  g_signal_connect (buffer, "insert-text", G_CALLBACK (count_inserted), &n_written);
  g_signal_connect (buffer, "delete-range", G_CALLBACK (count_deleted), &n_written);
  g_signal_connect (buffer, "apply-tag", G_CALLBACK (count_tagged), &n_tagged);
  g_signal_connect (buffer, "remove-tag", G_CALLBACK (count_tagged), &n_tagged);

  boards_game_go_to_node (game, boards_game_get_record (game)->root->next->alternative);
  g_assert_cmpuint (n_written, ==, 0);
  /* Once for the new line, and once for the new place on it */
  g_assert_cmpuint (n_tagged, ==, 2 * (strlen ("30-27") + strlen ("30-26")));

  boards_game_go_to_ply (game, G_MAXUINT);
  play (game, "30-26");
  g_assert_cmpuint (n_written, ==, strlen (" 1001.\u00a030-26"));
  g_assert_cmpuint (n_tagged, <, 100);
}

static void
assert_as_if_new (GtkTextBuffer *buffer, BoardsGame *game)
{
  g_autoptr (GtkTextBuffer) fresh = gtk_text_buffer_new (NULL);
  GtkTextIter a, b;

  g_array_unref (boards_move_list_text_write (buffer, boards_game_get_record (game)));
  g_array_unref (boards_move_list_text_write (fresh, boards_game_get_record (game)));
  gtk_text_buffer_get_start_iter (buffer, &a);
  gtk_text_buffer_get_start_iter (fresh, &b);

  for (; !gtk_text_iter_is_end (&b);
       gtk_text_iter_forward_char (&a), gtk_text_iter_forward_char (&b))
    {
      g_autoptr (GSList) tags = gtk_text_iter_get_tags (&a);
      g_autoptr (GSList) fresh_tags = gtk_text_iter_get_tags (&b);

      g_assert_cmpuint (gtk_text_iter_get_char (&a), ==, gtk_text_iter_get_char (&b));
      g_assert_cmpuint (g_slist_length (tags), ==, g_slist_length (fresh_tags));
    }

  g_assert_true (gtk_text_iter_is_end (&a));
}

static void
test_changes_give_the_same_text (void)
{
  g_autoptr (BoardsGame) game = boards_game_new (italian (), NULL);
  g_autoptr (GtkTextBuffer) buffer = gtk_text_buffer_new (NULL);

  play (game, "22-18 10-14 23-19");
  assert_as_if_new (buffer, game);
  boards_game_go_to_ply (game, 1);
  play (game, "12-16 24-20");
  assert_as_if_new (buffer, game);
  boards_game_get_node (game)->preface = g_strdup ("Ș");
  assert_as_if_new (buffer, game);
  boards_game_truncate (game, 1);
  assert_as_if_new (buffer, game);
  boards_game_truncate (game, 0);
  assert_as_if_new (buffer, game);
}

static void
test_the_second_side_starts (void)
{
  BoardsPosition start = position_of (italian (), "B:WK30:BK3");
  g_autoptr (BoardsGame) game = boards_game_new (italian (), &start);
  g_autoptr (GtkTextBuffer) buffer = gtk_text_buffer_new (NULL);
  g_autofree char *text = NULL;

  play (game, "3-7 30-26 7-3");
  g_array_unref (boards_move_list_text_write (buffer, boards_game_get_record (game)));
  g_object_get (buffer, "text", &text, NULL);
  g_assert_cmpstr (text, ==, "1.\t…\t3-7\n2.\t30-26\t7-3");
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();

  g_test_add_func ("/move-list/comments-marks-and-variations", test_comments_marks_and_variations);
  g_test_add_func ("/move-list/commands-glyphs-and-reach", test_commands_glyphs_and_reach);
  g_test_add_func ("/move-list/paragraphs-are-short", test_paragraphs_are_short);
  g_test_add_func ("/move-list/a-step-touches-little-text", test_a_step_touches_little_text);
  g_test_add_func ("/move-list/changes-give-the-same-text", test_changes_give_the_same_text);
  g_test_add_func ("/move-list/the-second-side-starts", test_the_second_side_starts);

  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <adwaita.h>

#include "boards-move-list-text.h"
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

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();

  g_test_add_func ("/sheet-text/comments-marks-and-variations", test_comments_marks_and_variations);

  return g_test_run ();
}

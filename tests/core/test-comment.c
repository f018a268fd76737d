/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-comment.h"
#include "boards-registry.h"

static void
test_text (void)
{
  static const char *const cases[][2] = {
    { NULL, NULL },
    { " \n", NULL },
    { "Plain [text] at 5%", "Plain [text] at 5%" },
    { "[%clk 0:09:58]", NULL },
    { "[%eval 0.2] [%clk 0:09:50]", NULL },
    { "[%eval #-3] Lost", "Lost" },
    { "Good [%csl G22][%cal G2218]", "Good" },
    { "Before [%clock w0:00:00 B0:03:21] after", "Before after" },
    { "Before[%emt\n0:00:05] after", "Before after" },
    { "[%note \"a] b\",c] Text", "Text" },
    { "[%open and [%clk 1] shut", "[%open and shut" },
    { "[% 5] [%]", "[% 5] [%]" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = boards_comment_dup_text (cases[i][0]);

      g_assert_cmpstr (text, ==, cases[i][1]);
    }
}

static void
test_set_text (void)
{
  g_autofree char *comment = g_strdup ("Old [%clk 0:09:58] words [%eval 1]");
  g_autofree char *text = NULL;

  boards_comment_set_text (&comment, " [%clk 1] [%% ");
  g_assert_cmpstr (comment, ==, "[%clk 0:09:58] [%eval 1]  [%%clk 1] [%%% ");
  text = boards_comment_dup_text (comment);
  g_assert_cmpstr (text, ==, " [%clk 1] [%% ");

  boards_comment_set_text (&comment, "");
  g_assert_cmpstr (comment, ==, "[%clk 0:09:58] [%eval 1]");

  g_clear_pointer (&comment, g_free);
  boards_comment_set_text (&comment, "New");
  g_assert_cmpstr (comment, ==, "New");
  boards_comment_set_text (&comment, NULL);
  g_assert_null (comment);
}

static void
assert_rewritten (const char *game, const char *given, guint n_shapes, const char *expected)
{
  BoardsRules *rules = boards_registry_find_game (game, NULL);
  g_autoptr (GArray) shapes = boards_comment_dup_shapes (given, rules);
  g_autofree char *comment = g_strdup (given);

  g_assert_cmpuint (shapes->len, ==, n_shapes);
  boards_comment_set_shapes (&comment, rules, (BoardsShape *) (gpointer) shapes->data, shapes->len);
  g_assert_cmpstr (comment, ==, expected);
}

static void
test_shapes (void)
{
  assert_rewritten ("italian", NULL, 0, NULL);
  assert_rewritten ("italian", "Look [%cal G2218, r5-10,B22x6] [%clk 1] [%csl Y5]", 4,
                    "[%clk 1] [%csl Y05] [%cal G2218,R0510,B2206] Look");
  assert_rewritten ("queen-knight", "[%csl Re5][%cal Gd1D4]", 2, "[%csl Re5] [%cal Gd1d4]");
  assert_rewritten ("italian", "[%cal G2233,Z2218,G,G22-,G2117] [%calm G22]", 1,
                    "[%calm G22] [%cal G2117,G2233,Z2218,G,G22-]");
}

static void
test_set_shapes (void)
{
  BoardsRules *rules = boards_registry_find_game ("queen-knight", NULL);
  const BoardsShape shapes[] = { { 0, 63, BOARDS_SHAPE_BLUE }, { 8, 8, BOARDS_SHAPE_RED } };
  g_autofree char *comment = g_strdup ("[%cal Gd1d4]");

  boards_comment_set_shapes (&comment, rules, shapes, G_N_ELEMENTS (shapes));
  g_assert_cmpstr (comment, ==, "[%csl Ra7] [%cal Ba8h1]");
  boards_comment_set_shapes (&comment, rules, NULL, 0);
  g_assert_null (comment);
}

static void
test_named_command (void)
{
  g_autofree char *comment = g_strdup ("Good [%clock 1] [%clk 0:09:58] [%clk 2]");
  g_autofree char *operands = boards_comment_dup_command (comment, "clk");

  g_assert_cmpstr (operands, ==, "0:09:58");
  g_assert_null (boards_comment_dup_command (comment, "cl"));

  boards_comment_set_command (&comment, "clk", "3");
  g_assert_cmpstr (comment, ==, "[%clock 1] [%clk 3] Good");
  boards_comment_set_command (&comment, "clock", NULL);
  g_assert_cmpstr (comment, ==, "[%clk 3] Good");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/comment/text", test_text);
  g_test_add_func ("/comment/set-text", test_set_text);
  g_test_add_func ("/comment/shapes", test_shapes);
  g_test_add_func ("/comment/set-shapes", test_set_shapes);
  g_test_add_func ("/comment/named-command", test_named_command);

  return g_test_run ();
}

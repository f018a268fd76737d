/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-json-check.h"
#include "helpers.h"

static void
assert_verdict (const char *text, gboolean expected)
{
  g_autofree char *json = json_text (text);
  g_autofree char *unterminated = g_memdup2 (json, strlen (json));
  g_autoptr (JsonObject) object = boards_json_read (unterminated, strlen (json), NULL);

  g_test_message ("%s", text);
  g_assert_cmpint (boards_json_check (unterminated, strlen (json)), ==, expected);
  g_assert_cmpint (object != NULL, ==, expected);
}

static void
test_sound (void)
{
  static const char *const texts[] = {
    "{}",
    " {\t'a' :\r[ ] , 'b' : { } } ",
    "{'a':[true,false,null,0,-0,12,-1.5,1e3,2.5E-3,1e+2]}",
    "{'a':'\\' \\\\ \\/ \\b\\f\\n\\r\\t \\u00e8 \\uD83D\\ude00 è'}",
    "{'a':[[[[[[[]]]]]]]}",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_verdict (texts[i], TRUE);
}

static void
test_unsound (void)
{
  static const char *const texts[] = {
    "",
    " ",
    "[]",
    "1",
    "'a'",
    "{",
    "{}}",
    "{}{}",
    "{,}",
    "{'a'}",
    "{'a':}",
    "{'a':1,}",
    "{a:1}",
    "{'a':[1,]}",
    "{'a':[1}",
    "{'a':01}",
    "{'a':1.}",
    "{'a':.5}",
    "{'a':+1}",
    "{'a':-}",
    "{'a':1e}",
    "{'a':0x1}",
    "{'a':tru}",
    "{'a':NaN}",
    "{'a':'b}",
    "{'a':'\t'}",
    "{'a':'\\",
    "{'a':'\\x41'}",
    "{'a':'\\u12",
    "{'a':'\\u0000'}",
    "{'a':'\\ud83d'}",
    "{'a':'\\ude00'}",
    "{'a':'\\ud83d\\u0041'}",
    "{/**/}",
    "var a = {}",
    "\xef\xbb\xbf{}",
    "{'a':[[[[[[[[]]]]]]]]}",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_verdict (texts[i], FALSE);

  g_assert_false (boards_json_check ("{\"a\":\"\xe8\"}", 9));
  g_assert_false (boards_json_check ("{}\0", 3));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/json-check/sound", test_sound);
  g_test_add_func ("/json-check/unsound", test_unsound);

  return g_test_run ();
}

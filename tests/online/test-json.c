/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "helpers.h"

static void
assert_readable (const char *text, gboolean expected)
{
  g_autofree char *json = json_text (text);
  g_autofree char *unterminated = g_memdup2 (json, strlen (json));
  g_autoptr (JsonObject) object = boards_json_read (unterminated, strlen (json), NULL);

  g_test_message ("%s", text);
  g_assert_cmpint (object != NULL, ==, expected);
}

static void
test_valid (void)
{
  static const char *const texts[] = {
    "{}",
    " {\t'a' :\r[ ] , 'b' : { } } ",
    "{'a':[true,false,null,0,-0,12,-1.5,1e3,2.5E-3,1e+2]}",
    "{'a':'\\' \\\\ \\/ \\b\\f\\n\\r\\t \\u00e8 \\uD83D\\ude00 è'}",
    "{'a':[[[[[[[]]]]]]]}",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_readable (texts[i], TRUE);
}

static void
test_invalid (void)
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
    "{}\n1",
    "{'a':1 'b':2}",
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
    assert_readable (texts[i], FALSE);

  g_assert_null (boards_json_read ("{\"a\":\"\xe8\"}", 9, NULL));
  g_assert_null (boards_json_read ("{}\0", 3, NULL));
}

static void
test_large (void)
{
  g_autoptr (GString) wide = g_string_new ("{\"a\":[0");
  g_autoptr (GString) deep = g_string_new ("{\"a\":");
  g_autoptr (JsonObject) object = NULL;

  for (guint i = 0; i < 100000; i++)
    {
      g_string_append (wide, ",[\"\\n\",1]");
      g_string_append (deep, "[{\"a\":");
    }
  g_string_append (wide, "]}");

  object = boards_json_read (wide->str, wide->len, NULL);
  g_assert_cmpuint (boards_json_count_items (object, "a"), ==, 100001);
  g_assert_null (boards_json_read (wide->str, wide->len - 1, NULL));
  g_assert_null (boards_json_read (deep->str, deep->len, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/json/valid", test_valid);
  g_test_add_func ("/json/invalid", test_invalid);
  g_test_add_func ("/json/large", test_large);

  return g_test_run ();
}

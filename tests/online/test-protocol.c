/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "helpers.h"

#define FIVE_FACES "😀😀😀😀😀"
#define TWENTY_FACES FIVE_FACES FIVE_FACES FIVE_FACES FIVE_FACES

static void
test_names (void)
{
  static const char *const cases[][2] = {
    { "Anna", "Anna" },
    { " \tAnna Maria\n", "Anna Maria" },
    { "Zoe\u0308", "Zo\u00eb" },
    { "\u00a0Anna\u3000", "Anna" },
    { "<b>%s</b>", "<b>%s</b>" },
    { "👩\u200d🚀", "👩\u200d🚀" },
    { TWENTY_FACES, TWENTY_FACES },
  };
  char name[BOARDS_NAME_SIZE];

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_assert_true (boards_name_parse (cases[i][0], name, NULL));
      g_assert_cmpstr (name, ==, cases[i][1]);
    }
}

static void
test_bad_names (void)
{
  static const char *const texts[] = {
    "",         " ",        "\u00a0", "\u200d",
    "\u0301",   "\u3164",   "\u115f", "\uffa0",
    "\u2800",   "a\nb",     "a\x7f",  "a\u2028b",
    "a\u200bb", "a\u200fb", "Zo\xeb", "123456789012345678901",
  };
  char name[BOARDS_NAME_SIZE];

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;

      g_test_message ("Name %u", i);
      g_assert_false (boards_name_parse (texts[i], name, &error));
      g_assert_error (error, BOARDS_NET_ERROR, BOARDS_NET_ERROR_BAD_NAME);
    }
}

static void
test_codes (void)
{
  static const char *const good[] = {
    "BCD234",       "bcd234",       " bcd-234\n",   "B C D 2 3 4",
    "BCD\u00a0234", "BCD\u2013234", "ＢＣＤ２３４", "\ufeffBCD234\u200b",
  };
  static const char *const bad[] = { "", "BCD23", "BCD2345", "BCD23!", "BCD23è", "BCD234\xff" };
  char code[BOARDS_CODE_LENGTH + 1];

  for (guint i = 0; i < G_N_ELEMENTS (good); i++)
    {
      g_assert_true (boards_code_parse (good[i], code, NULL));
      g_assert_cmpstr (code, ==, "BCD234");
    }

  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (boards_code_parse (bad[i], code, &error));
      g_assert_error (error, BOARDS_NET_ERROR, BOARDS_NET_ERROR_BAD_CODE);
    }
}

static void
test_hex (void)
{
  static const char *const bad[] = { NULL, "", "09a", "09af0", "09AF", "09ag", "09af " };
  char hex[5];

  g_assert_true (boards_hex_parse ("09af", 4, hex));
  g_assert_cmpstr (hex, ==, "09af");

  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (boards_hex_parse (bad[i], 4, hex));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/protocol/names", test_names);
  g_test_add_func ("/protocol/bad-names", test_bad_names);
  g_test_add_func ("/protocol/codes", test_codes);
  g_test_add_func ("/protocol/hex", test_hex);

  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-glyphs.h"

static void
test_format (void)
{
  static const char *const cases[][2] = {
    { NULL, "" },     { "(!?)", "(!?)" },     { "$5 $16", "!?\u00a0±" },
    { "! $7", "!*" }, { "! $2", "!\u00a0?" }, { "$0 $9 $140 $99999999999999999999 $4", "??" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = boards_glyphs_format (cases[i][0]);

      g_assert_cmpstr (text, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/glyphs/format", test_format);

  return g_test_run ();
}

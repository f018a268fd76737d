/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "boards-spoken-text.h"

static void
test_moves (void)
{
  static const char *const cases[][2] = {
    { "22-18", "22 to 18" },
    { "Play 22x13.", "Play 22 jumps to 13." },
    { "30x21x14, 1-5", "30 jumps to 21, 14, 1 to 5" },
    { "(Qxd4)", "(Q captures on d4)" },
    { "„22-18”", "„22 to 18”" },
    { "\xff 22-18", "� 22 to 18" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *spoken = boards_spoken_text_expand_moves (cases[i][0]);

      g_assert_cmpstr (spoken, ==, cases[i][1]);
    }
}

static void
test_not_moves (void)
{
  static const char *const texts[] = {
    "", "1-0", "0-2", "1-1", "8x8", "2026-12-25", "25-12-2026", "360x600", "Ana12-3", "Qd4", "%s",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autofree char *spoken = boards_spoken_text_expand_moves (texts[i]);

      g_assert_cmpstr (spoken, ==, texts[i]);
    }
}

/* The voice follows the texts, which are English in a language that we do not have. */
static void
test_language (void)
{
  static const char *const cases[][2] = {
    { "ro", "ro" }, { "eu_ES", "eu" }, { "de:it", "it" }, { "de", "en" }, { "en", "en" },
  };

  /* See boards-language.c for the slash. */
  g_assert_nonnull (setlocale (LC_MESSAGES, "/C.UTF-8"));
  bindtextdomain (GETTEXT_PACKAGE, g_getenv ("BOARDS_LOCALEDIR"));

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *language = NULL;

      g_setenv ("LANGUAGE", cases[i][0], TRUE);
      textdomain (GETTEXT_PACKAGE);
      language = boards_spoken_text_get_language ();
      g_assert_cmpstr (language, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/spoken-text/moves", test_moves);
  g_test_add_func ("/spoken-text/not-moves", test_not_moves);
  g_test_add_func ("/spoken-text/language", test_language);

  return g_test_run ();
}

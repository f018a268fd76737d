/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "boards-limits.h"
#include "helpers.h"

#define GAME(name) "[White \"" name "\"]\n\n1. 22-18 {a\nb} 10-14 *\n"

/* Returns the code page that the source warns of. */
static const char *
assert_decodes (const char *bytes, gsize length, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BoardsDecodedText) source = boards_decoded_text_new (bytes, length, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (source->text, ==, expected);
  g_assert_cmpuint (source->length, ==, strlen (expected));

  return source->guessed_code_page;
}

static const char *
assert_survives (const char *mark, const char *text, const char *encoding)
{
  g_autofree char *marked = g_strconcat (mark, text, NULL);
  gsize length;
  g_autofree char *bytes = g_convert (marked, -1, encoding, "UTF-8", NULL, &length, NULL);

  g_assert_nonnull (bytes);
  return assert_decodes (bytes, length, text);
}

static void
test_unicode (void)
{
  static const char *const encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE",
                                           "UTF-32BE" };

  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      g_assert_null (assert_survives ("\ufeff", GAME ("Ștefan 高 🙂"), encodings[i]));
      g_assert_null (assert_survives ("", GAME ("Ștefan 高 🙂"), encodings[i]));
    }
}

static void
test_code_pages (void)
{
  static const char *const western[] = {
    GAME ("Niccolò D’Angelo"), GAME ("69° turno, Forlì"), GAME ("“Íñigo” – Müller"),
    GAME ("è così, 1ª ½ © £"), GAME ("João Conceição"),   GAME ("Þórður Ægisson"),
  };
  static const char *const others[][2] = {
    { GAME ("Ştefan Răşcanu"), "WINDOWS-1250" },      { GAME ("Łukasz Wałęsa"), "WINDOWS-1250" },
    { GAME ("Сергей Фадеев"), "WINDOWS-1251" },       { GAME ("Niccolò di Forlì"), "CP850" },
    { GAME ("Niccolò: perché è così"), "MACINTOSH" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (western); i++)
    g_assert_null (assert_survives ("", western[i], "WINDOWS-1252"));
  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    g_assert_cmpstr (assert_survives ("", others[i][0], others[i][1]), ==, others[i][1]);
}

static void
test_mixed_encodings (void)
{
  static const char bytes[] = "Forlì\nForl\xec\nForlì";

  assert_decodes (bytes, strlen (bytes), "Forlì\nForlì\nForlì");
}

static void
test_line_ends (void)
{
  static const char ends[] = "a\r\nb\rc\r\r\nd\u2028e\xc2\x85"
                             "f\r\rg°–\n";
  static const char padded[] = "1. 22-18 *\n\x1a\0\0\0";

  assert_decodes (ends, strlen (ends), "a\nb\nc\nd\ne\nf\n\ng°–\n");
  assert_decodes (padded, sizeof padded, "1. 22-18 *\n");
}

static void
assert_refused (const char *path, GQuark domain, int code)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;

  g_assert_null (boards_decoded_text_load (file, NULL, &error));
  g_assert_error (error, domain, code);
}

static void
test_refusals (void)
{
  static const char picture[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
  g_autofree char *path = NULL;
  int fd = g_file_open_tmp (NULL, &path, NULL);

  g_assert_no_errno (ftruncate (fd, BOARDS_MAX_FILE_SIZE + 1));
  close (fd);
  assert_refused (path, BOARDS_ERROR, BOARDS_ERROR_TOO_LARGE);

  g_assert_true (g_file_set_contents (path, picture, sizeof picture, NULL));
  assert_refused (path, BOARDS_ERROR, BOARDS_ERROR_BAD_FILE);
  g_assert_true (g_file_set_contents (path, "{\\rtf1 1. 22-18 *}", -1, NULL));
  assert_refused (path, BOARDS_ERROR, BOARDS_ERROR_BAD_FILE);

  g_unlink (path);
  assert_refused (path, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  assert_refused ("/dev/zero", BOARDS_ERROR, BOARDS_ERROR_BAD_FILE);
  assert_refused (g_get_tmp_dir (), G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/source/unicode", test_unicode);
  g_test_add_func ("/source/code-pages", test_code_pages);
  g_test_add_func ("/source/mixed-encodings", test_mixed_encodings);
  g_test_add_func ("/source/line-ends", test_line_ends);
  g_test_add_func ("/source/refusals", test_refusals);

  return g_test_run ();
}

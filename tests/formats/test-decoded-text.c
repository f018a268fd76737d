/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "boards-limits.h"
#include "boards-text-file.h"
#include "helpers.h"

#define GAME(name) "[White \"" name "\"]\n\n1. 22-18 {a\nb} 10-14 *\n"

/* Returns the encoding that was guessed, or NULL. */
static const char *
assert_decodes (const char *bytes, gsize length, const char *encoding, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BoardsDecodedText) decoded = boards_decoded_text_new (bytes, length, encoding, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (decoded->text, ==, expected);
  g_assert_cmpuint (decoded->length, ==, strlen (expected));

  return decoded->guessed_encoding;
}

static const char *
assert_detects (const char *mark, const char *text, const char *encoding)
{
  g_autofree char *marked = g_strconcat (mark, text, NULL);
  g_autoptr (GString) bytes = encode (marked, encoding);

  return assert_decodes (bytes->str, bytes->len, NULL, text);
}

static void
test_unicode (void)
{
  static const char *const encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE",
                                           "UTF-32BE" };

  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      g_assert_null (assert_detects ("\ufeff", GAME ("Ștefan 高 🙂"), encodings[i]));
      g_assert_null (assert_detects ("", GAME ("Ștefan 高 🙂"), encodings[i]));
    }
}

/* ICU alone takes the last two for Latin-1. */
static void
test_short_utf8 (void)
{
  static const char *const texts[] = {
    GAME ("Ana"),
    GAME ("Niccolò"),
    "1. 22-18 {the best move in the position, said Niccolò} *",
    "[Bianco \"Niccolò\"] {la mossa che non si deve fare con il nero} 22-18 *",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_null (assert_detects ("", texts[i], "UTF-8"));
}

static void
test_western (void)
{
  static const char *const texts[] = {
    GAME ("Niccolò D’Angelo"), GAME ("69° turno, Forlì"), GAME ("“Íñigo” – Müller"),
    GAME ("è così, 1ª ½ © £"), GAME ("João Conceição"),   GAME ("Þórður Ægisson"),
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_cmpstr (assert_detects ("", texts[i], "WINDOWS-1252"), ==, "windows-1252");
}

static void
test_signs_need_no_warning (void)
{
  static const char *const texts[] = { GAME ("69° turno"), GAME ("“Ana” ©"),
                                       "1. 22–18 10–14 2. 23–19 *" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_assert_null (assert_detects ("", texts[i], "WINDOWS-1252"));
      g_assert_null (assert_detects ("", texts[i], "WINDOWS-1250"));
    }
}

static void
test_lost_letter_needs_a_warning (void)
{
  g_autofree char *signs = repeat ("22–18 ", 50);
  g_autofree char *bytes = g_strconcat (signs, "{Forl\xec}", NULL);
  g_autofree char *expected = g_strconcat (signs, "{Forl\ufffd}", NULL);

  g_assert_cmpstr (assert_decodes (bytes, strlen (bytes), NULL, expected), ==, "UTF-8");
}

static void
test_late_accents (void)
{
  g_autofree char *plain = repeat (GAME ("Ana"), 5000);
  g_autofree char *russian = repeat ("{Белые начинают и выигрывают, но это не так просто} ", 20);
  g_autofree char *late_name = g_strconcat (plain, GAME ("Niccolò"), NULL);
  g_autofree char *late_quote = g_strconcat (GAME ("Niccolò"), plain, GAME ("D’Angelo…"), NULL);
  g_autofree char *late_russian = g_strconcat (plain, russian, russian, russian, NULL);

  g_assert_null (assert_detects ("", late_name, "UTF-8"));
  g_assert_cmpstr (assert_detects ("", late_name, "WINDOWS-1252"), ==, "windows-1252");
  g_assert_cmpstr (assert_detects ("", late_quote, "WINDOWS-1252"), ==, "windows-1252");
  g_assert_cmpstr (assert_detects ("", late_russian, "WINDOWS-1251"), ==, "windows-1251");
}

/* A few letters are too little to detect these by. They get a warning, and are right once named. */
static void
test_named (void)
{
  static const char *const cases[][2] = {
    { GAME ("Ştefan Răşcanu"), "WINDOWS-1250" },      { GAME ("Łukasz Wałęsa"), "cp1250" },
    { GAME ("Сергей Фадеев"), "windows-1251" },       { GAME ("Niccolò di Forlì"), "CP850" },
    { GAME ("Niccolò: perché è così"), "MACINTOSH" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) bytes = encode (cases[i][0], cases[i][1]);
      g_autoptr (BoardsDecodedText) guessed =
          boards_decoded_text_new (bytes->str, bytes->len, NULL, NULL);

      g_assert_nonnull (guessed->guessed_encoding);
      g_assert_true (boards_encoding_check_name (cases[i][1], NULL));
      g_assert_null (assert_decodes (bytes->str, bytes->len, cases[i][1], cases[i][0]));
    }

  assert_decodes ("Forlì", strlen ("Forlì"), "latin1", "ForlÃ¬");
  assert_decodes ("", 0, "UTF-8", "");
}

static void
test_unknown_names (void)
{
  static const char *const names[] = { "klingon", "", "../UTF-9", "UTF-8,version=1" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GError) check_error = NULL;
      g_autoptr (GError) error = NULL;

      g_assert_false (boards_encoding_check_name (names[i], &check_error));
      g_assert_error (check_error, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION);
      g_assert_null (boards_decoded_text_new ("*", 1, names[i], &error));
      g_assert_error (error, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION);
    }
}

static void
test_invalid_bytes (void)
{
  static const struct
  {
    const char *bytes;
    gsize length;
    const char *encoding;
    const char *message;
  } cases[] = {
    { "Forl\xec *", 7, "UTF-8", "not valid UTF-8 text near byte 5." },
    { "Forl\xc3", 5, "UTF-8", "not valid UTF-8 text near byte 5." },
    { "Forl\xec *", 7, "ASCII", "not valid ASCII text near byte 5." },
    { "a\0b\0c", 5, "UTF-16LE", "not valid UTF-16LE text near byte 5." },
    { "a\0b\0", 4, "cp1252", "not valid cp1252 text near byte 2." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (
          boards_decoded_text_new (cases[i].bytes, cases[i].length, cases[i].encoding, &error));
      g_assert_error (error, BOARDS_ERROR, BOARDS_ERROR_BAD_FILE);
      assert_contains (error->message, cases[i].message);
    }
}

static void
test_mixed_encodings (void)
{
  static const char bytes[] = GAME ("Forlì") GAME ("Forl\xec");

  g_assert_cmpstr (assert_decodes (bytes, strlen (bytes), NULL, GAME ("ForlÃ¬") GAME ("Forlì")), ==,
                   "windows-1252");
}

static void
test_line_ends (void)
{
  static const char ends[] = "a\r\nb\rc\r\r\nd\u2028e\xc2\x85"
                             "f\r\rg°–\n";
  static const char padded[] = "1. 22-18 *\n\x1a\0\0\0";

  assert_decodes (ends, strlen (ends), NULL, "a\nb\nc\nd\ne\nf\n\ng°–\n");
  assert_decodes (padded, sizeof padded, NULL, "1. 22-18 *\n");
}

static void
assert_refused (const char *path, GQuark domain, int code)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;

  g_assert_null (boards_text_file_read (file, NULL, NULL, &error));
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

  g_test_add_func ("/decoded-text/unicode", test_unicode);
  g_test_add_func ("/decoded-text/short-utf8", test_short_utf8);
  g_test_add_func ("/decoded-text/western", test_western);
  g_test_add_func ("/decoded-text/signs-need-no-warning", test_signs_need_no_warning);
  g_test_add_func ("/decoded-text/lost-letter-needs-a-warning", test_lost_letter_needs_a_warning);
  g_test_add_func ("/decoded-text/late-accents", test_late_accents);
  g_test_add_func ("/decoded-text/named", test_named);
  g_test_add_func ("/decoded-text/unknown-names", test_unknown_names);
  g_test_add_func ("/decoded-text/invalid-bytes", test_invalid_bytes);
  g_test_add_func ("/decoded-text/mixed-encodings", test_mixed_encodings);
  g_test_add_func ("/decoded-text/line-ends", test_line_ends);
  g_test_add_func ("/decoded-text/refusals", test_refusals);

  return g_test_run ();
}

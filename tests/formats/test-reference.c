/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "boards-tags.h"
#include "helpers.h"

/* Files of the PDN standard, which are not part of this repository. Returns NULL, and skips the
 * test, without them. */
static char *
read_reference (const char *name)
{
  const char *folder = g_getenv ("BOARDS_REFERENCE_DATA");
  g_autofree char *path = g_build_filename (folder != NULL ? folder : "", "pdn", name, NULL);
  char *text = NULL;

  if (!g_file_get_contents (path, &text, NULL, NULL))
    g_test_skip ("$BOARDS_REFERENCE_DATA does not have the file");

  return text;
}

static void
assert_as_listed (const BoardsParsedGame *game, const char *row)
{
  g_auto (GStrv) columns = g_strsplit (row, "\t", -1);
  g_autofree char *end = boards_rules_format_position (get_italian (), &game->end);
  g_autofree char *diagnostics = list_diagnostics (game);

  g_assert_cmpuint (game->n_plies, ==, g_ascii_strtoull (columns[1], NULL, 10));
  g_assert_cmpstr (boards_result_to_string (game->record->result), ==, columns[2]);

  if (g_str_equal (columns[3], "ambiguous"))
    assert_contains (diagnostics, "warning 753:43 More than one capture fits “3x26”");
  else
    {
      g_assert_cmpstr (end, ==, columns[3]);
      g_assert_cmpstr (diagnostics, ==, "");
    }

  for (BoardsField field = 0; field < BOARDS_N_FIELDS; field++)
    {
      g_autofree char *value = boards_tags_dup_field (game->tags, field);

      g_assert_true ((value == NULL) ==
                     (field == BOARDS_FIELD_SITE || field == BOARDS_FIELD_ROUND));
    }
}

static void
test_championship (void)
{
  g_autofree char *text = read_reference ("campionato-assoluto-2005.pdn");
  g_autofree char *table = read_reference ("campionato-assoluto-2005.tsv");
  g_autofree char *converted = NULL;
  g_autoptr (GPtrArray) games = NULL;
  g_autoptr (GPtrArray) again = NULL;
  g_auto (GStrv) rows = NULL;

  if (text == NULL || table == NULL)
    return;

  rows = g_strsplit (g_strchomp (table), "\n", -1);
  games = read_games (text, -1);
  converted = convert (text, -1);
  again = read_games (converted, -1);
  g_assert_cmpuint (games->len, ==, 53);
  g_assert_cmpuint (again->len, ==, 53);
  g_assert_cmpuint (g_strv_length (rows), ==, 54);

  for (guint i = 0; i < games->len; i++)
    {
      const BoardsParsedGame *game = games->pdata[i];
      const BoardsParsedGame *reread = again->pdata[i];

      assert_as_listed (game, rows[i + 1]);
      g_assert_null (reread->diagnostics);
      assert_same_record (reread->record, game->record);
    }
}

static void
test_championship_encodings (void)
{
  static const char *const forms[][2] = {
    { "\ufeff", "UTF-8" }, { "\ufeff", "UTF-16LE" }, { "\ufeff", "UTF-16BE" }, { "", "UTF-16LE" },
    { "", "UTF-16BE" },    { "", "WINDOWS-1252" },   { "", "WINDOWS-1250" },
  };
  g_autofree char *text = read_reference ("campionato-assoluto-2005.pdn");
  g_autofree char *expected = text != NULL ? convert (text, -1) : NULL;

  for (guint i = 0; text != NULL && i < G_N_ELEMENTS (forms); i++)
    {
      g_autofree char *marked = g_strconcat (forms[i][0], text, NULL);
      g_autoptr (GString) bytes = encode (marked, forms[i][1]);
      g_autofree char *converted = convert (bytes->str, (gssize) bytes->len);
      g_autoptr (GPtrArray) games = read_games (bytes->str, (gssize) bytes->len);
      g_autofree char *diagnostics = list_diagnostics (games->pdata[0]);

      g_assert_cmpstr (converted, ==, expected);
      g_assert_cmpstr (diagnostics, ==, "");
    }
}

/* The standard's grammar tests use other boards, so only their tokens can be checked. */
static void
test_syntax (void)
{
  static const char letters[] = {
    [BOARDS_TOKEN_TAG] = 'T',   [BOARDS_TOKEN_COMMENT] = 'C',     [BOARDS_TOKEN_OPEN] = '(',
    [BOARDS_TOKEN_CLOSE] = ')', [BOARDS_TOKEN_NUMBER] = 'n',      [BOARDS_TOKEN_MOVE] = 'M',
    [BOARDS_TOKEN_MARK] = '!',  [BOARDS_TOKEN_BARE_NUMBER] = 'b', [BOARDS_TOKEN_RESULT] = 'R',
    [BOARDS_TOKEN_WORDS] = 'W', [BOARDS_TOKEN_JUNK] = '#',
  };
  static const char *const files[][2] = {
    { "alphanumeric", "nM" },
    { "fen", "TRTRTR" },
    { "gameterminator", "nMR" },
    { "invalid-nested-comment", "nMMnMC#" },
    { "linecomment", "CTnMM" },
    { "movestrength", "nM!M!nMR" },
    { "string", "TM" },
    { "unicode", "TTnMM" },
    { "variation", "MM(MM(M!M!C)M)MM" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *name = g_strdup_printf ("syntax-%s.pdn", files[i][0]);
      g_autofree char *bytes = read_reference (name);
      g_autoptr (GString) kinds = g_string_new (NULL);
      g_autoptr (BoardsDecodedText) input = NULL;
      BoardsToken token;

      if (bytes == NULL)
        return;

      input = boards_decoded_text_new (bytes, strlen (bytes), NULL, NULL);
      for (boards_token_init (&token, input->text, input->text); token.kind != BOARDS_TOKEN_END;
           boards_token_next (&token))
        g_string_append_c (kinds, letters[token.kind]);

      g_assert_cmpstr (kinds->str, ==, files[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/reference/championship", test_championship);
  g_test_add_func ("/reference/championship-encodings", test_championship_encodings);
  g_test_add_func ("/reference/syntax", test_syntax);

  return g_test_run ();
}

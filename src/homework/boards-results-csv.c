/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-results-csv.h"

#include <glib/gi18n-lib.h>
#include <langinfo.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* Anything that does not begin with a letter; one word before digits, which in some language is a
 * month or a currency; and the truth values of the translations. */
#define NOT_TEXT                                                                                 \
  "^(\\PL|[\\pL\\pM]+[\\s./,:$-]*\\d[\\d\\s./,:-]*$|(true|false|vero|falso|adevărat|fals|egia|" \
  "egiazkoa|faltsua|gezurra)$)"

static void
append_text (GString *out, const char *text)
{
  g_autoptr (GString) field = g_string_new (text);

  g_string_replace (field, "\"", "\"\"", 0);
  g_string_append_printf (out, "\"%s\"", field->str);
}

static void
append_heading (GString *out, char separator, const char *text)
{
  append_text (g_string_append_c (out, separator), text);
}

static void
append_count (GString *out, char separator, gboolean is_known, guint count)
{
  g_string_append_c (out, separator);
  if (is_known)
    g_string_append_printf (out, "%u", count);
}

static void
append_row (GString *out, const BoardsResults *self, guint row, char separator)
{
  const char *name = g_array_index (self->rows, BoardsResultRow, row).name;
  const BoardsPuzzleTally total = boards_results_get_total (self, row);
  g_autofree char *text = g_strconcat (
      g_regex_match_simple (NOT_TEXT, name, G_REGEX_CASELESS, 0) ? "'" : "", name, NULL);
  gboolean is_known = !boards_results_is_unknown (self, row);

  append_text (out, text);
  append_count (out, separator, is_known, total.n_solved);
  append_count (out, separator, is_known, total.stars);
  for (guint i = 0; i < self->columns->len; i++)
    append_count (out, separator, is_known, boards_results_get_cell (self, row, i).stars);
  g_string_append (out, "\r\n");
}

char *
boards_results_write_csv (const BoardsResults *self, char separator)
{
  GString *out = g_string_new (BYTE_ORDER_MARK);

  append_text (out, _ ("Name"));
  /* Translators: the heading of a column that counts the lessons and puzzles that are solved. */
  append_heading (out, separator, C_ ("column", "Solved"));
  append_heading (out, separator, C_ ("column", "Stars"));
  for (guint i = 0; i < self->columns->len; i++)
    append_heading (out, separator, g_array_index (self->columns, BoardsResultColumn, i).title);
  g_string_append (out, "\r\n");

  for (guint row = 0; row < self->rows->len; row++)
    append_row (out, self, row, separator);
  return g_string_free (out, FALSE);
}

char
boards_csv_get_separator (void)
{
  return g_str_equal (nl_langinfo (RADIXCHAR), ",") ? ';' : ',';
}

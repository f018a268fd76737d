/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-spoken-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define SOURCE_LANGUAGE "en"

/* gettext's translation of the empty message is the header of the catalogue in use. */
#define HEADER_ID ""
#define LANGUAGE_FIELD "\nLanguage: "

/* "22-18", "30x21x14" or "Qxd4", but no part of a date or a word, and no score with a zero. */
#define NUMBER "[1-9][0-9]?"
#define MOVE_PATTERN \
  "(?<![\\w-])(" NUMBER "-" NUMBER "|" NUMBER "(x" NUMBER ")+|[A-Z]x[a-h][1-8])(?!-?\\w)"

char *
boards_spoken_text_get_language (void)
{
  const char *field = strstr (dgettext (GETTEXT_PACKAGE, HEADER_ID), LANGUAGE_FIELD);

  if (field == NULL)
    return g_strdup (SOURCE_LANGUAGE);

  field += strlen (LANGUAGE_FIELD);
  return g_strndup (field, strcspn (field, "_@\n"));
}

static gboolean
append_move (const GMatchInfo *match, GString *result, gpointer data)
{
  g_autofree char *move = g_match_info_fetch (match, 0);
  g_auto (GStrv) parts = g_strsplit_set (move, "-x", -1);

  /* The size of a board, or a drawn match */
  if (g_str_equal (parts[0], parts[1]))
    g_string_append (result, move);
  else if (g_ascii_isalpha (move[0]))
    /* Translators: how a move such as “Qxd4” is read aloud: a piece's letter, then a square. */
    g_string_append_printf (result, C_ ("spoken move", "%s captures on %s"), parts[0], parts[1]);
  else if (strchr (move, '-') != NULL)
    /* Translators: how a move such as “22-18” is read aloud. Both are numbers of squares. */
    g_string_append_printf (result, C_ ("spoken move", "%s to %s"), parts[0], parts[1]);
  else
    {
      g_autofree char *landings = g_strjoinv (", ", parts + 1);

      /* Translators: how a capture such as “22x13” is read aloud. The second %s is the square where
       * the piece lands, or several with commas between. */
      g_string_append_printf (result, C_ ("spoken move", "%s jumps to %s"), parts[0], landings);
    }

  return FALSE;
}

char *
boards_spoken_text_expand_moves (const char *text)
{
  g_autoptr (GRegex) moves = NULL;
  g_autofree char *valid = NULL;

  g_return_val_if_fail (text != NULL, NULL);

  moves = g_regex_new (MOVE_PATTERN, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
  valid = g_utf8_make_valid (text, -1);
  return g_regex_replace_eval (moves, valid, -1, 0, G_REGEX_MATCH_DEFAULT, append_move, NULL, NULL);
}

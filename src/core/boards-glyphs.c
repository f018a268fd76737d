/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-glyphs.h"

#define GAP "\u00a0"

/* By the numbers of PGN. A sign for the position stands apart from the move. */
static const char *const signs[] = {
  [1] = "!",      [2] = "?",       [3] = "!!",      [4] = "??",      [5] = "!?",
  [6] = "?!",     [7] = "*",       [8] = "*",       [10] = GAP "=",  [11] = GAP "=",
  [12] = GAP "=", [13] = GAP "∞",  [14] = GAP "+=", [15] = GAP "=+", [16] = GAP "±",
  [17] = GAP "∓", [18] = GAP "+−", [19] = GAP "−+", [20] = GAP "+−", [21] = GAP "−+",
};

char *
boards_glyphs_format (const char *marks)
{
  g_auto (GStrv) each = g_strsplit (marks != NULL ? marks : "", " ", -1);
  GString *text = g_string_new (NULL);

  for (char **mark = each; *mark != NULL; mark++)
    {
      const char *sign = *mark;

      if (*sign == '$')
        {
          guint64 number = g_ascii_strtoull (sign + 1, NULL, 10);

          sign = number < G_N_ELEMENTS (signs) ? signs[number] : NULL;
        }

      /* "!" and then "?" are not "!?". */
      if (sign != NULL && text->len > 0 && (*sign == '!' || *sign == '?'))
        g_string_append (text, GAP);
      if (sign != NULL)
        g_string_append (text, sign);
    }

  return g_string_free (text, FALSE);
}

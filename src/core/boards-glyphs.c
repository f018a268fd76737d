/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-glyphs.h"

#include <glib/gi18n-lib.h>

#include "boards-text.h"

#define GAP "\u00a0"

const BoardsGlyph boards_glyphs[] = {
  { BOARDS_GLYPH_MARK, "!!", { "$3" }, "!!", N_ ("Brilliant Move") },
  { BOARDS_GLYPH_MARK, "!", { "$1" }, "!", N_ ("Good Move") },
  { BOARDS_GLYPH_MARK, "!?", { "$5" }, "!?", N_ ("Interesting Move") },
  { BOARDS_GLYPH_MARK, "?!", { "$6" }, "?!", N_ ("Doubtful Move") },
  { BOARDS_GLYPH_MARK, "?", { "$2" }, "?", N_ ("Weak Move") },
  { BOARDS_GLYPH_MARK, "??", { "$4" }, "??", N_ ("Very Weak Move") },
  { BOARDS_GLYPH_EVALUATION, "$18", { "$20" }, "+−", NULL, BOARDS_WHITE, 3 },
  { BOARDS_GLYPH_EVALUATION, "$16", { NULL }, "±", NULL, BOARDS_WHITE, 2 },
  { BOARDS_GLYPH_EVALUATION, "$14", { NULL }, "+=", NULL, BOARDS_WHITE, 1 },
  { BOARDS_GLYPH_EVALUATION, "$10", { "$11", "$12" }, "=", N_ ("Equal Position") },
  { BOARDS_GLYPH_EVALUATION, "$13", { NULL }, "∞", N_ ("Unclear Position") },
  { BOARDS_GLYPH_EVALUATION, "$15", { NULL }, "=+", NULL, BOARDS_BLACK, 1 },
  { BOARDS_GLYPH_EVALUATION, "$17", { NULL }, "∓", NULL, BOARDS_BLACK, 2 },
  { BOARDS_GLYPH_EVALUATION, "$19", { "$21" }, "−+", NULL, BOARDS_BLACK, 3 },
  { BOARDS_GLYPH_FORCED, "$7", { "$8" }, "*" },
  { 0 },
};

static const BoardsGlyph *
look_up (const char *text)
{
  for (const BoardsGlyph *glyph = boards_glyphs; glyph->text != NULL; glyph++)
    if (g_str_equal (glyph->text, text) || g_strcmp0 (glyph->synonyms[0], text) == 0 ||
        g_strcmp0 (glyph->synonyms[1], text) == 0)
      return glyph;

  return NULL;
}

const char *
boards_glyph_get_name (const BoardsGlyph *self, BoardsRules *rules)
{
  return self->lead > 0 ? boards_rules_get_info (rules)->lead_names[self->leader][self->lead - 1]
                        : self->name;
}

static gboolean
is_of_kind (const char *text, BoardsGlyphKind kind)
{
  const BoardsGlyph *glyph = look_up (text);

  return glyph != NULL && glyph->kind == kind;
}

const BoardsGlyph *
boards_glyph_find (const char *marks, BoardsGlyphKind kind)
{
  g_auto (GStrv) each = g_strsplit (marks != NULL ? marks : "", " ", -1);

  for (char **mark = each; *mark != NULL; mark++)
    if (is_of_kind (*mark, kind))
      return look_up (*mark);

  return NULL;
}

char *
boards_glyph_replace (const char *marks, BoardsGlyphKind kind, const char *text)
{
  g_auto (GStrv) each = g_strsplit (marks != NULL ? marks : "", " ", -1);
  gboolean is_mark = kind == BOARDS_GLYPH_MARK;
  GString *result = g_string_new (is_mark ? text : NULL);

  /* A file has room for one run of "!" and "?", straight after the move. */
  for (char **mark = each; *mark != NULL; mark++)
    if (!is_of_kind (*mark, kind) && (**mark == '$' || !is_mark))
      boards_text_append_item (result, " ", *mark);
  if (!is_mark && *text != '\0')
    boards_text_append_item (result, " ", text);

  return g_string_free (result, result->len == 0);
}

char *
boards_glyphs_format (const char *marks)
{
  g_auto (GStrv) each = g_strsplit (marks != NULL ? marks : "", " ", -1);
  GString *text = g_string_new (NULL);

  for (char **mark = each; *mark != NULL; mark++)
    {
      const BoardsGlyph *glyph = look_up (*mark);
      const char *sign = glyph != NULL ? glyph->sign : *mark;

      if (*sign == '$')
        continue;

      /* A sign for the position stands apart from the move, and "!" and then "?" are not "!?". */
      if (is_of_kind (*mark, BOARDS_GLYPH_EVALUATION) ||
          (text->len > 0 && (*sign == '!' || *sign == '?')))
        g_string_append (text, GAP);
      g_string_append (text, sign);
    }

  return g_string_free (text, FALSE);
}

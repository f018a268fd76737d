/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-notes.h"

#include <glib/gi18n.h>

#include "boards-marks.h"
#include "boards-text.h"

const BoardsGlyph boards_glyphs[] = {
  { BOARDS_GLYPH_MARK, "!!", "$3", N_ ("Brilliant Move") },
  { BOARDS_GLYPH_MARK, "!", "$1", N_ ("Good Move") },
  { BOARDS_GLYPH_MARK, "!?", "$5", N_ ("Interesting Move") },
  { BOARDS_GLYPH_MARK, "?!", "$6", N_ ("Doubtful Move") },
  { BOARDS_GLYPH_MARK, "?", "$2", N_ ("Weak Move") },
  { BOARDS_GLYPH_MARK, "??", "$4", N_ ("Very Weak Move") },
  { BOARDS_GLYPH_EVALUATION, "$18", "$20", N_ ("White Is Winning") },
  { BOARDS_GLYPH_EVALUATION, "$16", NULL, N_ ("White Is Better") },
  { BOARDS_GLYPH_EVALUATION, "$14", NULL, N_ ("White Is a Little Better") },
  { BOARDS_GLYPH_EVALUATION, "$10", "$11", N_ ("Equal Position") },
  { BOARDS_GLYPH_EVALUATION, "$13", NULL, N_ ("Unclear Position") },
  { BOARDS_GLYPH_EVALUATION, "$15", NULL, N_ ("Black Is a Little Better") },
  { BOARDS_GLYPH_EVALUATION, "$17", NULL, N_ ("Black Is Better") },
  { BOARDS_GLYPH_EVALUATION, "$19", "$21", N_ ("Black Is Winning") },
  { 0 },
};

static const BoardsGlyph *
look_up (const char *text, BoardsGlyphKind kind)
{
  for (const BoardsGlyph *glyph = boards_glyphs; glyph->text != NULL; glyph++)
    if (glyph->kind == kind &&
        (g_str_equal (glyph->text, text) || g_strcmp0 (glyph->synonym, text) == 0))
      return glyph;

  return NULL;
}

const BoardsGlyph *
boards_glyph_find (const char *marks, BoardsGlyphKind kind)
{
  g_auto (GStrv) each = g_strsplit (marks != NULL ? marks : "", " ", -1);
  const BoardsGlyph *found = NULL;

  for (char **mark = each; *mark != NULL && found == NULL; mark++)
    found = look_up (*mark, kind);

  return found;
}

char *
boards_glyph_replace (const char *marks, BoardsGlyphKind kind, const char *text)
{
  g_auto (GStrv) each = g_strsplit (marks != NULL ? marks : "", " ", -1);
  gboolean is_mark = kind == BOARDS_GLYPH_MARK;
  GString *result = g_string_new (is_mark ? text : NULL);

  /* A file has room for one run of "!" and "?", straight after the move. */
  for (char **mark = each; *mark != NULL; mark++)
    if (look_up (*mark, kind) == NULL && (**mark == '$' || !is_mark))
      boards_text_append_item (result, " ", *mark);
  if (!is_mark && *text != '\0')
    boards_text_append_item (result, " ", text);

  return g_string_free (result, result->len == 0);
}

char *
boards_describe_shape (BoardsRules *rules, const BoardsShape *shape)
{
  const char *from = boards_rules_get_square_name (rules, shape->from);
  const char *to = boards_rules_get_square_name (rules, shape->to);
  gboolean is_ring = shape->from == shape->to;

  switch (shape->color)
    {
    case BOARDS_SHAPE_GREEN:
      /* Translators: in this and the next seven, each %s is a square, such as “22” or “e4”. */
      return is_ring ? g_strdup_printf (_ ("Green ring on %s."), from)
                     : g_strdup_printf (_ ("Green arrow from %s to %s."), from, to);
    case BOARDS_SHAPE_RED:
      return is_ring ? g_strdup_printf (_ ("Red ring on %s."), from)
                     : g_strdup_printf (_ ("Red arrow from %s to %s."), from, to);
    case BOARDS_SHAPE_YELLOW:
      return is_ring ? g_strdup_printf (_ ("Yellow ring on %s."), from)
                     : g_strdup_printf (_ ("Yellow arrow from %s to %s."), from, to);
    default:
      return is_ring ? g_strdup_printf (_ ("Blue ring on %s."), from)
                     : g_strdup_printf (_ ("Blue arrow from %s to %s."), from, to);
    }
}

char *
boards_describe_notes (BoardsRules *rules, const BoardsNode *node)
{
  g_autoptr (GArray) shapes = boards_comment_dup_shapes (node->comment, rules);
  g_autofree char *preface = boards_comment_dup_text (node->preface);
  g_autofree char *comment = boards_comment_dup_text (node->comment);
  GString *text = g_string_new (NULL);

  for (BoardsGlyphKind kind = BOARDS_GLYPH_MARK; kind <= BOARDS_GLYPH_EVALUATION; kind++)
    {
      const BoardsGlyph *glyph = boards_glyph_find (node->marks, kind);

      boards_text_append_sentence (text, glyph != NULL ? _ (glyph->name) : NULL);
    }

  boards_text_append_sentence (text, preface);
  boards_text_append_sentence (text, comment);
  for (guint i = 0; i < MIN (shapes->len, BOARDS_MAX_SHAPES); i++)
    {
      g_autofree char *shape =
          boards_describe_shape (rules, &g_array_index (shapes, BoardsShape, i));

      boards_text_append_sentence (text, shape);
    }

  return g_string_free (text, text->len == 0);
}

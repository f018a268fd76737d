/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-notes.h"

#include <glib/gi18n.h>

#include "boards-marks.h"
#include "boards-text.h"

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

      boards_text_append_sentence (text,
                                   glyph != NULL ? _ (boards_glyph_get_name (glyph, rules)) : NULL);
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

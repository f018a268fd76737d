/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-line-builder.h"

#include "boards-escape.h"

GString *
boards_line_builder_begin_addition (GString **text)
{
  if (*text == NULL)
    *text = g_string_new (NULL);
  else if ((*text)->len > 0)
    g_string_append_c (*text, ' ');

  return *text;
}

void
boards_line_builder_append_comment (GString **comment, const BoardsToken *token)
{
  gsize length = *comment != NULL ? (*comment)->len : 0;
  gsize spaced_length = boards_line_builder_begin_addition (comment)->len;

  boards_unescape_comment (*comment, token->body);
  if ((*comment)->len == spaced_length)
    g_string_truncate (*comment, length);
}

void
boards_line_builder_join (char **text, GString *addition)
{
  if (addition == NULL)
    return;

  if (addition->len > 0)
    {
      g_autofree char *first = *text;

      *text =
          first != NULL ? g_strjoin (" ", first, addition->str, NULL) : g_strdup (addition->str);
    }

  g_string_free (addition, TRUE);
}

void
boards_line_builder_add_comment (BoardsLineBuilder *self, const BoardsToken *token)
{
  boards_line_builder_append_comment (self->wants_comment ? &self->comment : &self->preface, token);
  self->wants_comment = FALSE;
}

void
boards_line_builder_add_mark (BoardsLineBuilder *self, BoardsSpan mark)
{
  GString *strength = self->strength;

  if (*mark.start == '$')
    g_string_append_len (boards_line_builder_begin_addition (&self->glyphs), mark.start,
                         mark.end - mark.start);
  else if (strength == NULL)
    self->strength = g_string_new_len (mark.start, mark.end - mark.start);
  else
    {
      /* PDN allows one such mark on a move, so several run together. */
      gboolean bracketed = strength->str[0] == '(';

      for (const char *p = mark.start; p < mark.end; p++)
        if (*p == '!' || *p == '?')
          g_string_insert_c (strength, (gssize) strength->len - bracketed, *p);
    }
}

static void
finish_node (BoardsLineBuilder *self)
{
  boards_line_builder_join (&self->node->comment, g_steal_pointer (&self->comment));

  /* A mark before the first move is kept for that move. */
  if (self->n_plies > 0)
    {
      boards_line_builder_join (&self->node->marks, g_steal_pointer (&self->strength));
      boards_line_builder_join (&self->node->marks, g_steal_pointer (&self->glyphs));
    }
}

void
boards_line_builder_finish (BoardsLineBuilder *self)
{
  finish_node (self);
  boards_line_builder_join (&self->node->comment, g_steal_pointer (&self->preface));
}

void
boards_line_builder_clear (BoardsLineBuilder *self)
{
  GString *texts[] = { self->comment, self->preface, self->strength, self->glyphs };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    if (texts[i] != NULL)
      g_string_free (texts[i], TRUE);
}

void
boards_line_builder_add_move (BoardsLineBuilder *self, BoardsRules *rules, const BoardsMove *move)
{
  if (self->n_plies == 0 && self->sibling != NULL)
    self->node = boards_node_add_alternative (self->sibling, move);
  else
    {
      finish_node (self);
      self->node = boards_node_add (self->node, move);
    }

  boards_line_builder_join (&self->node->preface, g_steal_pointer (&self->preface));
  self->sibling = self->node;
  self->wants_comment = TRUE;
  self->n_plies++;
  self->before = self->position;
  boards_rules_apply (rules, &self->position, move);
}

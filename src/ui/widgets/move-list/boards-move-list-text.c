/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-move-list-text.h"

#define ASIDE_TAG "aside"
#define COMMENT_TAG "comment"

typedef struct
{
  GtkTextBuffer *buffer;
  GtkTextIter end;
  BoardsRules *rules;
  GArray *spans;
} Writer;

static void
put (Writer *self, const char *text, const char *tag, const char *second_tag)
{
  gtk_text_buffer_insert_with_tags_by_name (self->buffer, &self->end, text, -1, tag, second_tag,
                                            NULL);
}

static void
begin_line (Writer *self)
{
  if (!gtk_text_iter_starts_line (&self->end))
    put (self, "\n", NULL, NULL);
}

static void
put_move (Writer *self, BoardsNode *node, const BoardsPosition *before, const char *tag)
{
  g_autofree char *move =
      boards_rules_format_move (self->rules, before, &node->move, BOARDS_NOTATION_DISPLAY);
  BoardsMoveSpan span = { node, gtk_text_iter_get_offset (&self->end) };

  put (self, move, tag, NULL);
  if (node->marks != NULL)
    {
      put (self, *node->marks == '$' ? " " : "", tag, NULL);
      put (self, node->marks, tag, NULL);
    }

  span.end = gtk_text_iter_get_offset (&self->end);
  g_array_append_val (self->spans, span);
}

static void
put_comment (Writer *self, const char *before, const char *comment, const char *after)
{
  if (comment == NULL)
    return;

  put (self, before, ASIDE_TAG, NULL);
  put (self, comment, ASIDE_TAG, COMMENT_TAG);
  put (self, after, ASIDE_TAG, NULL);
}

static void
put_comment_line (Writer *self, const char *comment)
{
  if (comment != NULL)
    begin_line (self);
  put_comment (self, "", comment, "\n");
}

/* Running text. The file readers limit how deeply variations nest, and so how deep this goes. */
static void
put_variation (Writer *self, BoardsNode *first, BoardsPosition position)
{
  gboolean interrupted = TRUE;

  put (self, "(", ASIDE_TAG, NULL);

  for (BoardsNode *node = first; node != NULL; node = node->next)
    {
      g_autofree char *number = g_strdup_printf ("%u%s\u00a0", position.move_number,
                                                 position.turn == BOARDS_WHITE ? "." : "…");

      put (self, node != first ? " " : "", ASIDE_TAG, NULL);
      put_comment (self, "", node->preface, " ");
      if (position.turn == BOARDS_WHITE || interrupted)
        put (self, number, ASIDE_TAG, NULL);
      put_move (self, node, &position, ASIDE_TAG);
      put_comment (self, " ", node->comment, "");
      interrupted = node->comment != NULL;

      for (BoardsNode *other = node != first ? node->alternative : NULL; other != NULL;
           other = other->alternative)
        {
          put (self, " ", ASIDE_TAG, NULL);
          put_variation (self, other, position);
          interrupted = TRUE;
        }

      boards_rules_apply (self->rules, &position, &node->move);
    }

  put (self, ")", ASIDE_TAG, NULL);
}

static void
put_main_move (Writer *self, BoardsNode *node, const BoardsPosition *position)
{
  put_comment_line (self, node->preface);

  if (position->turn == BOARDS_WHITE)
    begin_line (self);

  if (gtk_text_iter_starts_line (&self->end))
    {
      g_autofree char *number = g_strdup_printf ("%u.%s", position->move_number,
                                                 position->turn == BOARDS_WHITE ? "" : "\t…");

      put (self, number, NULL, NULL);
    }

  put (self, "\t", NULL, NULL);
  put_move (self, node, position, NULL);
  put_comment_line (self, node->comment);

  for (BoardsNode *other = node->alternative; other != NULL; other = other->alternative)
    {
      begin_line (self);
      put_variation (self, other, *position);
      put (self, "\n", ASIDE_TAG, NULL);
    }
}

GArray *
boards_move_list_text_write (GtkTextBuffer *buffer, const BoardsRecord *record)
{
  Writer self = { buffer, .rules = record->rules,
                  .spans = g_array_new (FALSE, FALSE, sizeof (BoardsMoveSpan)) };
  BoardsPosition position = record->start;

  if (gtk_text_tag_table_lookup (gtk_text_buffer_get_tag_table (buffer), ASIDE_TAG) == NULL)
    {
      gtk_text_buffer_create_tag (buffer, ASIDE_TAG, "left-margin", 28, "scale", 0.92, NULL);
      gtk_text_buffer_create_tag (buffer, COMMENT_TAG, "style", PANGO_STYLE_ITALIC, NULL);
    }

  gtk_text_buffer_set_text (buffer, "", 0);
  gtk_text_buffer_get_end_iter (buffer, &self.end);
  put_comment_line (&self, record->root->comment);

  for (BoardsNode *node = record->root->next; node != NULL; node = node->next)
    {
      put_main_move (&self, node, &position);
      boards_rules_apply (self.rules, &position, &node->move);
    }

  return self.spans;
}

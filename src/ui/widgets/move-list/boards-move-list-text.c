/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-move-list-text.h"

/* Pango lays out a paragraph in one go, in a time that grows with the square of its length. So one
 * of this many characters ends at its next space. */
#define LONG_PARAGRAPH (BOARDS_MOVE_LIST_MAX_PARAGRAPH - 100)

#define CHARACTERS_KEY "boards-move-list-characters"

typedef enum
{
  STYLE_MAIN,
  STYLE_VARIATION,
  STYLE_COMMENT,
} Style;

static const char *const tag_names[] = { NULL, "variation", "comment" };

typedef struct
{
  guint code : 24;
  guint style : 8;
} Character;

typedef struct
{
  BoardsRules *rules;
  BoardsSide first_side; /* The side that begins each numbered pair of moves */
  GArray *characters;
  guint paragraph_length;
  GArray *spans;
} Writer;

static void
put_character (Writer *self, gunichar code, Style style)
{
  const Character character = { code, style };

  g_array_append_val (self->characters, character);
  self->paragraph_length = code == '\n' ? 0 : self->paragraph_length + 1;
}

static void
put (Writer *self, const char *text, Style style)
{
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gboolean breaks = *p == ' ' && self->paragraph_length >= LONG_PARAGRAPH;

      if (breaks || self->paragraph_length == BOARDS_MOVE_LIST_MAX_PARAGRAPH)
        put_character (self, '\n', style);
      if (!breaks)
        put_character (self, g_utf8_get_char (p), style);
    }
}

static void
end_line (Writer *self, Style style)
{
  if (self->paragraph_length > 0)
    put_character (self, '\n', style);
}

static void
put_move (Writer *self, BoardsNode *node, const BoardsPosition *before, Style style)
{
  g_autofree char *move =
      boards_rules_format_move (self->rules, before, &node->move, BOARDS_NOTATION_DISPLAY);
  BoardsMoveSpan span = { node, (int) self->characters->len };

  put (self, move, style);
  if (node->marks != NULL)
    {
      put (self, *node->marks == '$' ? " " : "", style);
      put (self, node->marks, style);
    }

  span.end = (int) self->characters->len;
  g_array_append_val (self->spans, span);
}

static void
put_number (Writer *self, const BoardsPosition *position, const char *suffix, Style style)
{
  char number[sizeof "4294967295"];

  g_snprintf (number, sizeof number, "%u", position->move_number);
  put (self, number, style);
  put (self, suffix, style);
}

static void
put_comment (Writer *self, const char *before, const char *comment, const char *after)
{
  if (comment == NULL)
    return;

  put (self, before, STYLE_VARIATION);
  put (self, comment, STYLE_COMMENT);
  put (self, after, STYLE_VARIATION);
}

static void
put_comment_line (Writer *self, const char *comment)
{
  if (comment == NULL)
    return;

  end_line (self, STYLE_MAIN);
  put (self, comment, STYLE_COMMENT);
  end_line (self, STYLE_COMMENT);
}

/* Running text. The file readers limit how deeply variations nest, and so how deep this goes. */
static void
put_variation (Writer *self, BoardsNode *first, BoardsPosition position)
{
  gboolean interrupted = TRUE;

  put (self, "(", STYLE_VARIATION);

  for (BoardsNode *node = first; node != NULL; node = node->next)
    {
      gboolean begins_pair = position.turn == self->first_side;

      put (self, node != first ? " " : "", STYLE_VARIATION);
      put_comment (self, "", node->preface, " ");
      if (begins_pair || interrupted)
        put_number (self, &position, begins_pair ? ".\u00a0" : "…\u00a0", STYLE_VARIATION);
      put_move (self, node, &position, STYLE_VARIATION);
      put_comment (self, " ", node->comment, "");
      interrupted = node->comment != NULL;

      for (BoardsNode *other = node != first ? node->alternative : NULL; other != NULL;
           other = other->alternative)
        {
          put (self, " ", STYLE_VARIATION);
          put_variation (self, other, position);
          interrupted = TRUE;
        }

      boards_rules_apply (self->rules, &position, &node->move);
    }

  put (self, ")", STYLE_VARIATION);
}

static void
put_main_move (Writer *self, BoardsNode *node, const BoardsPosition *position)
{
  gboolean begins_pair = position->turn == self->first_side;

  put_comment_line (self, node->preface);

  if (begins_pair)
    end_line (self, STYLE_MAIN);
  if (self->paragraph_length == 0)
    put_number (self, position, begins_pair ? "." : ".\t…", STYLE_MAIN);

  put (self, "\t", STYLE_MAIN);
  put_move (self, node, position, STYLE_MAIN);
  put_comment_line (self, node->comment);

  for (BoardsNode *other = node->alternative; other != NULL; other = other->alternative)
    {
      end_line (self, STYLE_MAIN);
      put_variation (self, other, *position);
      end_line (self, STYLE_VARIATION);
    }
}

/* In one piece, because each insertion is a message to the screen reader. */
static void
insert (GtkTextBuffer *buffer, int offset, const Character *characters, int length)
{
  g_autoptr (GString) text = g_string_new (NULL);
  GtkTextIter start, end;

  for (int i = 0; i < length; i++)
    g_string_append_unichar (text, characters[i].code);

  gtk_text_buffer_get_iter_at_offset (buffer, &end, offset);
  gtk_text_buffer_insert (buffer, &end, text->str, (int) text->len);
  gtk_text_buffer_get_iter_at_offset (buffer, &start, offset);
  gtk_text_buffer_remove_all_tags (buffer, &start, &end);

  for (int from = 0, to = 0; from < length; from = to)
    {
      while (to < length && characters[to].style == characters[from].style)
        to++;
      if (characters[from].style == STYLE_MAIN)
        continue;

      gtk_text_buffer_get_iter_at_offset (buffer, &start, offset + from);
      gtk_text_buffer_get_iter_at_offset (buffer, &end, offset + to);
      gtk_text_buffer_apply_tag_by_name (buffer, tag_names[characters[from].style], &start, &end);
    }
}

static gboolean
is_same (GArray *a, guint in_a, GArray *b, guint in_b)
{
  return memcmp (&g_array_index (a, Character, in_a), &g_array_index (b, Character, in_b),
                 sizeof (Character)) == 0;
}

/* Leaves the common start and end alone, so that they need no new layout. */
static void
replace (GtkTextBuffer *buffer, GArray *old, GArray *new)
{
  guint from = 0, old_to = old->len, new_to = new->len;
  GtkTextIter start, end;

  while (from < MIN (old_to, new_to) && is_same (old, from, new, from))
    from++;
  while (from < MIN (old_to, new_to) && is_same (old, old_to - 1, new, new_to - 1))
    old_to--, new_to--;

  gtk_text_buffer_get_iter_at_offset (buffer, &start, (int) from);
  gtk_text_buffer_get_iter_at_offset (buffer, &end, (int) old_to);
  gtk_text_buffer_delete (buffer, &start, &end);
  if (new_to > from)
    insert (buffer, (int) from, &g_array_index (new, Character, from), (int) (new_to - from));
}

GArray *
boards_move_list_text_write (GtkTextBuffer *buffer, const BoardsRecord *record)
{
  g_autoptr (GArray) old = NULL;
  BoardsPosition position;
  Writer self;

  g_return_val_if_fail (GTK_IS_TEXT_BUFFER (buffer) && record != NULL, NULL);

  old = g_object_steal_data (G_OBJECT (buffer), CHARACTERS_KEY);
  if (old == NULL)
    {
      old = g_array_new (FALSE, FALSE, sizeof (Character));
      gtk_text_buffer_create_tag (buffer, tag_names[STYLE_VARIATION], "left-margin", 28, "scale",
                                  0.92, NULL);
      gtk_text_buffer_create_tag (buffer, tag_names[STYLE_COMMENT], "left-margin", 28, "scale",
                                  0.92, "style", PANGO_STYLE_ITALIC, NULL);
    }

  boards_rules_get_start (record->rules, &position);
  self = (Writer){ record->rules, position.turn, g_array_new (FALSE, FALSE, sizeof (Character)),
                   .spans = g_array_new (FALSE, FALSE, sizeof (BoardsMoveSpan)) };
  position = record->start;
  put_comment_line (&self, record->root->comment);

  for (BoardsNode *node = record->root->next; node != NULL; node = node->next)
    {
      put_main_move (&self, node, &position);
      boards_rules_apply (self.rules, &position, &node->move);
    }

  replace (buffer, old, self.characters);
  g_object_set_data_full (G_OBJECT (buffer), CHARACTERS_KEY, self.characters,
                          (GDestroyNotify) g_array_unref);

  return self.spans;
}

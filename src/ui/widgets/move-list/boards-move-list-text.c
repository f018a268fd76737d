/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-move-list-text.h"

#include <string.h>

#include "boards-comment.h"
#include "boards-glyphs.h"

/* Pango lays out a paragraph in one go, in a time that grows with the square of its length. So one
 * of this many characters ends at its next space. */
#define LONG_PARAGRAPH (BOARDS_MOVE_LIST_MAX_PARAGRAPH - 100)

#define CHARACTERS_KEY "boards-move-list-characters"

/* Flags */
typedef enum
{
  STYLE_MAIN = 0,
  STYLE_VARIATION = 1 << 0,
  STYLE_COMMENT = 1 << 1,
  STYLE_GOOD = 1 << 2,
  STYLE_DOUBTFUL = 1 << 3,
  STYLE_BAD = 1 << 4,
} Style;

/* By the bit of the flag */
static const char *const tag_names[] = { "variation", "comment", "good", "doubtful", "bad" };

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
  int reach; /* Where the text that belongs to the next move begins */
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
put_marks (Writer *self, const char *marks, Style style)
{
  g_autofree char *signs = boards_glyphs_format (marks);
  gsize length = strspn (signs, "(!?)");
  g_autofree char *strength = g_strndup (signs, length);
  gboolean praised = strchr (strength, '!') != NULL;
  gboolean doubted = strchr (strength, '?') != NULL;

  put (self, strength, style | (!doubted ? STYLE_GOOD : (praised ? STYLE_DOUBTFUL : STYLE_BAD)));
  put (self, signs + length, style);
}

static void
put_move (Writer *self, BoardsNode *node, const BoardsPosition *before, Style style)
{
  g_autofree char *move =
      boards_rules_format_move (self->rules, before, &node->move, BOARDS_NOTATION_DISPLAY);
  BoardsMoveSpan span = { node, (int) self->characters->len, .reach = self->reach };

  put (self, move, style);
  if (node->marks != NULL)
    put_marks (self, node->marks, style);

  span.end = (int) self->characters->len;
  g_array_append_val (self->spans, span);
}

static void
begin_move (Writer *self)
{
  self->reach = (int) self->characters->len;
}

static void
put_number (Writer *self, const BoardsPosition *position, const char *suffix, Style style)
{
  char number[sizeof "4294967295"];

  g_snprintf (number, sizeof number, "%u", position->move_number);
  put (self, number, style);
  put (self, suffix, style);
}

/* A tab would jump to a column, and other controls would show as boxes. */
static void
put_comment_text (Writer *self, const char *text)
{
  g_autoptr (GString) plain = g_string_new (NULL);

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      g_string_append_unichar (plain, c != '\n' && g_unichar_iscntrl (c) ? ' ' : c);
    }

  put (self, g_strstrip (plain->str), STYLE_COMMENT);
}

/* Returns whether the comment has any text. */
static gboolean
put_comment (Writer *self, const char *before, const char *comment, const char *after)
{
  g_autofree char *text = boards_comment_dup_text (comment);

  if (text == NULL)
    return FALSE;

  put (self, before, STYLE_VARIATION);
  put_comment_text (self, text);
  put (self, after, STYLE_VARIATION);
  return TRUE;
}

static void
put_comment_line (Writer *self, const char *comment)
{
  g_autofree char *text = boards_comment_dup_text (comment);

  if (text == NULL)
    return;

  end_line (self, STYLE_MAIN);
  put_comment_text (self, text);
  end_line (self, STYLE_COMMENT);
}

/* Running text. The file readers limit how deeply variations nest, and so how deep this goes. */
static void
put_variation (Writer *self, BoardsNode *first, BoardsPosition position)
{
  gboolean interrupted = TRUE;

  begin_move (self);
  put (self, "(", STYLE_VARIATION);

  for (BoardsNode *node = first; node != NULL; node = node->next)
    {
      gboolean begins_pair = position.turn == self->first_side;

      if (node != first)
        {
          put (self, " ", STYLE_VARIATION);
          begin_move (self);
        }

      interrupted |= put_comment (self, "", node->preface, " ");
      if (begins_pair || interrupted)
        put_number (self, &position, begins_pair ? ".\u00a0" : "…\u00a0", STYLE_VARIATION);
      put_move (self, node, &position, STYLE_VARIATION);
      interrupted = put_comment (self, " ", node->comment, "");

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

  if (begins_pair)
    end_line (self, STYLE_MAIN);

  /* In a row, the space up to the second column is still the first move's. */
  self->reach = (int) self->characters->len + (self->paragraph_length > 0);
  put_comment_line (self, node->preface);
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
      for (guint bit = 0; bit < G_N_ELEMENTS (tag_names); bit++)
        if ((characters[from].style & (1U << bit)) != 0)
          gtk_text_buffer_apply_tag_by_name (buffer, tag_names[bit], &start, &end);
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

/* The tints are translucent, so that the text keeps its contrast in a light and a dark style. */
static void
create_tags (GtkTextBuffer *buffer)
{
  static const char *const tints[][2] = {
    { "good", "rgba(46,194,126,0.35)" },
    { "doubtful", "rgba(245,194,17,0.35)" },
    { "bad", "rgba(237,51,59,0.3)" },
  };

  gtk_text_buffer_create_tag (buffer, "variation", "left-margin", 28, "scale", 0.92, NULL);
  gtk_text_buffer_create_tag (buffer, "comment", "left-margin", 28, "scale", 0.92, "style",
                              PANGO_STYLE_ITALIC, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (tints); i++)
    gtk_text_buffer_create_tag (buffer, tints[i][0], "weight", PANGO_WEIGHT_BOLD, "background",
                                tints[i][1], NULL);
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
      create_tags (buffer);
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

BoardsNode *
boards_move_list_text_find (const GArray *spans, int offset)
{
  for (guint i = spans->len; i > 0; i--)
    if (g_array_index (spans, BoardsMoveSpan, i - 1).reach <= offset)
      return g_array_index (spans, BoardsMoveSpan, i - 1).node;

  return NULL;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-paper.h"

#include <string.h>

#include "boards-text.h"

/* In bytes. Pango lays out a paragraph in a time that grows with the square of its length. */
#define LONG_PARAGRAPH 4000
#define MAX_WORD_CHARS 500

#define MAX_FILE_NAME_CHARS 60

static void
block_free (gpointer data)
{
  BoardsBlock *block = data;

  g_string_free (block->text, TRUE);
  g_array_unref (block->emphasis);
  g_free (block->diagram);
  g_free (block);
}

static void
section_free (gpointer data)
{
  BoardsSection *section = data;

  g_ptr_array_unref (section->header);
  g_ptr_array_unref (section->body);
  g_free (section);
}

static void
paper_clear (gpointer data)
{
  BoardsPaper *self = data;

  g_free (self->title);
  g_ptr_array_unref (self->sections);
}

BoardsPaper *
boards_paper_new (const char *title)
{
  BoardsPaper *self = g_rc_box_new (BoardsPaper);

  self->title = boards_text_make_printable (title);
  self->sections = g_ptr_array_new_with_free_func (section_free);
  return self;
}

BoardsPaper *
boards_paper_ref (BoardsPaper *self)
{
  return g_rc_box_acquire (self);
}

void
boards_paper_unref (BoardsPaper *self)
{
  g_rc_box_release_full (self, paper_clear);
}

BoardsSection *
boards_paper_add_section (BoardsPaper *self, guint n_columns)
{
  BoardsSection *section = g_new0 (BoardsSection, 1);

  section->header = g_ptr_array_new_with_free_func (block_free);
  section->body = g_ptr_array_new_with_free_func (block_free);
  section->n_columns = n_columns;
  g_ptr_array_add (self->sections, section);
  return section;
}

char *
boards_paper_suggest_name (const BoardsPaper *self)
{
  const char *title = self->title + strspn (self->title, ". ");
  g_autofree char *name =
      g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), MAX_FILE_NAME_CHARS));

  g_strchomp (g_strdelimit (name, "/\\:*?\"<>|", '_'));
  return g_strdup (*name != '\0' ? name : "_");
}

void
boards_blocks_begin (GPtrArray *blocks, BoardsBlockKind kind)
{
  BoardsBlock *block = g_new0 (BoardsBlock, 1);

  block->kind = kind;
  block->text = g_string_new (NULL);
  block->emphasis = g_array_new (FALSE, FALSE, sizeof (BoardsTextRange));
  g_ptr_array_add (blocks, block);
}

static void
break_paragraph (GPtrArray *blocks)
{
  const BoardsBlock *last = boards_blocks_get_last (blocks);

  if (last->text->len > 0)
    boards_blocks_begin (blocks, last->kind);
}

static void
append_word (GPtrArray *blocks, const char *start, gsize length, gboolean emphasized)
{
  g_autofree char *word = g_strndup (start, length);
  g_autofree char *printable = boards_text_make_printable (word);
  BoardsTextRange range;
  BoardsBlock *block;

  if (boards_blocks_get_last (blocks)->text->len > LONG_PARAGRAPH)
    break_paragraph (blocks);

  block = boards_blocks_get_last (blocks);
  range.start = (guint) block->text->len;
  boards_text_append_item (block->text, " ", printable);
  range.end = (guint) block->text->len;
  if (emphasized)
    g_array_append_val (block->emphasis, range);
}

static const char *
find_word_end (const char *text)
{
  for (guint i = 0; i < MAX_WORD_CHARS && *text != '\0' && !g_ascii_isspace (*text); i++)
    text = g_utf8_next_char (text);
  return text;
}

void
boards_blocks_append (GPtrArray *blocks, const char *text, gboolean emphasized)
{
  gboolean has_new_line = FALSE;

  g_return_if_fail (blocks->len > 0);

  while (text != NULL && *text != '\0')
    {
      const char *end = find_word_end (text);

      if (end == text)
        {
          has_new_line |= *text++ == '\n';
          continue;
        }

      if (has_new_line)
        break_paragraph (blocks);
      append_word (blocks, text, end - text, emphasized);
      has_new_line = FALSE;
      text = end;
    }
}

void
boards_blocks_add (GPtrArray *blocks, BoardsBlockKind kind, const char *text)
{
  if (text == NULL)
    return;

  boards_blocks_begin (blocks, kind);
  boards_blocks_append (blocks, text, FALSE);
}

void
boards_blocks_add_diagram (GPtrArray *blocks, const BoardsPaperDiagram *diagram)
{
  boards_blocks_begin (blocks, BOARDS_BLOCK_DIAGRAM);
  boards_blocks_get_last (blocks)->diagram = g_memdup2 (diagram, sizeof *diagram);
}

static void
add_row (GPtrArray *blocks, BoardsBlockKind kind, const char *columns, GStrv cells)
{
  boards_blocks_begin (blocks, kind);
  boards_blocks_get_last (blocks)->columns = columns;

  for (guint i = 0; cells[i] != NULL; i++)
    {
      g_autofree char *printable = boards_text_make_printable (cells[i]);

      g_string_append_printf (boards_blocks_get_last (blocks)->text, "%s%s", i > 0 ? "\t" : "",
                              printable);
    }
}

void
boards_blocks_add_table (GPtrArray *blocks, const BoardsTextTable *table)
{
  add_row (blocks, BOARDS_BLOCK_COLUMN_HEADINGS, table->columns, table->headings);
  boards_blocks_begin (blocks, BOARDS_BLOCK_RULE);
  for (guint i = 0; i < table->rows->len; i++)
    add_row (blocks, BOARDS_BLOCK_ROW, table->columns,
             ((BoardsTextRow *) table->rows->pdata[i])->cells);

  boards_blocks_begin (blocks, BOARDS_BLOCK_RULE);
  for (guint i = 0; i < table->notes->len; i++)
    boards_blocks_add (blocks, BOARDS_BLOCK_TEXT, table->notes->pdata[i]);
}

BoardsBlock *
boards_blocks_get_last (GPtrArray *blocks)
{
  return blocks->len > 0 ? blocks->pdata[blocks->len - 1] : NULL;
}

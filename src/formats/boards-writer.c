/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-writer.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "boards-escape.h"
#include "boards-tags.h"

#define LINE_WIDTH 79
#define MAX_NAME_PART_BYTES 60

typedef struct
{
  GString *out;
  BoardsRules *rules;
  BoardsSide first_side; /* The side that begins the game, and so each numbered pair of moves */
  GString *word;         /* Text that has to stay on one line, and is not yet written */
  gsize column;
  gboolean needs_number; /* Whether even the second move of a pair has to show its number */
  gboolean after_move;   /* Whether no comment or bracket has followed the last move, or the tags */
  gboolean flat;         /* Whether no variation may be inside another */
  gboolean in_flat_variation;
} Writer;

/* Tags */

static void
write_tag (GString *out, const char *name, const char *value, BoardsFormat format)
{
  g_string_append_c (out, '[');
  g_string_append (out, name);
  g_string_append (out, " \"");
  boards_escape_value (out, value, format);
  g_string_append (out, "\"]\n");
}

/* Writes the seven tags that PGN begins with, and takes them out of `tags`. */
static void
write_roster (GString *out, GArray *tags, BoardsResult result)
{
  for (guint i = 0; i < BOARDS_N_ROSTER_TAGS; i++)
    {
      const char *name = boards_tags_roster[i][0];
      guint at = 0;

      while (at < tags->len && !g_str_equal (g_array_index (tags, BoardsTag, at).name, name))
        at++;

      if (at == tags->len)
        write_tag (out, name, boards_tags_roster[i][1], BOARDS_FORMAT_PGN);
      else
        {
          write_tag (out, name, g_array_index (tags, BoardsTag, at).value, BOARDS_FORMAT_PGN);
          g_array_remove_index (tags, at);
        }
    }

  write_tag (out, BOARDS_TAG_RESULT, boards_result_to_string (result), BOARDS_FORMAT_PGN);
}

/* The record's own tags, under the names that they have in a file. */
static GArray *
list_tags (const BoardsRecord *record, BoardsFormat format)
{
  GArray *tags = boards_tag_array_new ();

  for (guint i = 0; i < record->tags->len; i++)
    {
      const BoardsTag *tag = &g_array_index (record->tags, BoardsTag, i);
      g_autofree char *name = boards_tags_make_name (tag->name, strlen (tag->name));

      if (!boards_tags_is_reserved (name, format))
        {
          BoardsTag named = { g_steal_pointer (&name), g_strdup (tag->value) };

          g_array_append_val (tags, named);
        }
    }

  return tags;
}

static void
write_tags (GString *out, const BoardsRecord *record)
{
  const BoardsGameInfo *info = boards_rules_get_info (record->rules);
  g_autoptr (GArray) tags = list_tags (record, info->format);

  if (info->format == BOARDS_FORMAT_PGN)
    write_roster (out, tags, record->result);

  for (guint i = 0; i < tags->len; i++)
    write_tag (out, g_array_index (tags, BoardsTag, i).name,
               g_array_index (tags, BoardsTag, i).value, info->format);

  if (info->format == BOARDS_FORMAT_PDN)
    write_tag (out, BOARDS_TAG_RESULT, boards_result_to_string (record->result), info->format);
  write_tag (out, boards_tags_get_game_tag (info->format), info->format_id, info->format);

  /* PGN without a FEN tag means the start of chess, whatever the variant. */
  if (info->format == BOARDS_FORMAT_PGN || !boards_record_has_usual_start (record))
    {
      g_autofree char *fen = boards_rules_format_position (record->rules, &record->start);

      write_tag (out, BOARDS_TAG_SET_UP, "1", info->format);
      write_tag (out, BOARDS_TAG_FEN, fen, info->format);
    }
}

/* Moves */

static void
flush_word (Writer *self)
{
  const char *last_line = strrchr (self->word->str, '\n');

  if (self->column > 0)
    {
      gboolean fits = self->column + 1 + strcspn (self->word->str, "\n") <= LINE_WIDTH;

      g_string_append_c (self->out, fits ? ' ' : '\n');
      self->column = fits ? self->column + 1 : 0;
    }

  self->column = last_line != NULL ? strlen (last_line + 1) : self->column + self->word->len;
  g_string_append_len (self->out, self->word->str, (gssize) self->word->len);
  g_string_truncate (self->word, 0);
}

/* An opening bracket stays with what follows it. */
static GString *
begin_word (Writer *self)
{
  if (self->word->len > 0 && !g_str_equal (self->word->str, "("))
    flush_word (self);

  return self->word;
}

static void
write_comment (Writer *self, const char *comment)
{
  GString *word = begin_word (self);

  g_string_append_c (word, '{');
  boards_escape_comment (word, comment, self->in_flat_variation ? ")" : "");
  g_string_append_c (word, '}');
  self->after_move = FALSE;
  self->needs_number = TRUE;
}

static void
write_marks (Writer *self, const char *marks)
{
  g_auto (GStrv) each = g_strsplit_set (marks, self->in_flat_variation ? " ()" : " ", -1);

  for (guint i = 0; each[i] != NULL; i++)
    g_string_append (each[i][0] == '$' ? begin_word (self) : self->word, each[i]);
}

/* `position` is the one before the move. */
static void
write_move (Writer *self, const BoardsMove *move, const BoardsPosition *position)
{
  g_autofree char *text =
      boards_rules_format_move (self->rules, position, move, BOARDS_NOTATION_FILE);
  gboolean begins_pair = position->turn == self->first_side;
  GString *word = begin_word (self);

  if (begins_pair || self->needs_number)
    {
      char number[sizeof "4294967295... "];

      g_snprintf (number, sizeof number, begins_pair ? "%u. " : "%u... ", position->move_number);
      g_string_append (word, number);
    }

  g_string_append (word, text);
  self->needs_number = FALSE;
  self->after_move = TRUE;
}

static void
write_node (Writer *self, const BoardsNode *node, const BoardsPosition *position)
{
  if (node->preface != NULL)
    {
      /* The first comment after a move is read as being about that move. */
      if (self->after_move)
        write_comment (self, "");
      write_comment (self, node->preface);
    }

  write_move (self, &node->move, position);
  if (node->marks != NULL)
    write_marks (self, node->marks);
  if (node->comment != NULL)
    write_comment (self, node->comment);
}

/* Variations. These functions recurse only as deep as variations nest. */

static void write_line (Writer *self, const BoardsNode *node, BoardsPosition position);

/* The first variation that replaces `node`. The line that begins with a variation has none. */
static const BoardsNode *
get_variations (const BoardsNode *node)
{
  return node->parent->next == node ? node->alternative : NULL;
}

/* Writes the BoardsMoves of `lead`, which may be NULL, and then the line that begins with `node`.
 */
static void
write_variation (Writer *self, const GArray *lead, const BoardsNode *node, BoardsPosition position)
{
  g_string_append_c (begin_word (self), '(');
  self->after_move = FALSE;
  self->needs_number = TRUE;
  self->in_flat_variation = self->flat;

  for (guint i = 0; lead != NULL && i < lead->len; i++)
    {
      write_move (self, &g_array_index (lead, BoardsMove, i), &position);
      boards_rules_apply (self->rules, &position, &g_array_index (lead, BoardsMove, i));
    }
  write_line (self, node, position);

  g_string_append_c (self->word, ')');
  self->after_move = FALSE;
  self->needs_number = TRUE;
  self->in_flat_variation = FALSE;
}

/* Writes a variation, and after it each one inside it. `lead` has the moves from `position`, on the
 * main line, up to `node`. */
static void
write_flat_variations (Writer *self,
                       GArray *lead,
                       const BoardsNode *node,
                       const BoardsPosition *position)
{
  guint length = lead->len;

  write_variation (self, lead, node, *position);
  for (; node != NULL; node = node->next)
    {
      for (const BoardsNode *other = get_variations (node); other != NULL;
           other = other->alternative)
        write_flat_variations (self, lead, other, position);
      g_array_append_val (lead, node->move);
    }

  g_array_set_size (lead, length);
}

/* Writes the line that begins with `node`. */
static void
write_line (Writer *self, const BoardsNode *node, BoardsPosition position)
{
  for (; node != NULL; node = node->next)
    {
      const BoardsNode *other = self->in_flat_variation ? NULL : get_variations (node);

      write_node (self, node, &position);
      for (; other != NULL; other = other->alternative)
        if (self->flat)
          {
            g_autoptr (GArray) lead = g_array_new (FALSE, FALSE, sizeof (BoardsMove));

            write_flat_variations (self, lead, other, &position);
          }
        else
          write_variation (self, NULL, other, position);

      boards_rules_apply (self->rules, &position, &node->move);
    }
}

/* Records */

static void
write_record (GString *out, const BoardsRecord *record, gboolean flat)
{
  g_autoptr (GString) word = g_string_new (NULL);
  BoardsPosition usual_start;
  gboolean is_pdn;
  Writer writer;

  g_return_if_fail (out != NULL && record != NULL);

  boards_rules_get_start (record->rules, &usual_start);
  writer = (Writer){ out,         record->rules,        usual_start.turn,
                     word,        .needs_number = TRUE, .after_move = TRUE,
                     .flat = flat };
  is_pdn = boards_rules_get_info (record->rules)->format == BOARDS_FORMAT_PDN;

  write_tags (out, record);
  g_string_append_c (out, '\n');

  if (record->root->comment != NULL)
    write_comment (&writer, record->root->comment);
  write_line (&writer, record->root->next, record->start);

  /* PDN 3.0 allows only a star here, since a result looks like a move. */
  g_string_append (begin_word (&writer), is_pdn ? "*" : boards_result_to_string (record->result));
  flush_word (&writer);
  g_string_append_c (out, '\n');
}

void
boards_write_record (GString *out, const BoardsRecord *record)
{
  write_record (out, record, FALSE);
}

void
boards_write_flat_record (GString *out, const BoardsRecord *record)
{
  write_record (out, record, TRUE);
}

char *
boards_write_records (const GPtrArray *records)
{
  GString *out = g_string_new (NULL);

  for (guint i = 0; i < records->len; i++)
    {
      if (i > 0)
        g_string_append_c (out, '\n');
      boards_write_record (out, records->pdata[i]);
    }

  return g_string_free (out, FALSE);
}

/* File names */

const char *
boards_get_file_extension (BoardsRules *rules)
{
  return boards_rules_get_info (rules)->format == BOARDS_FORMAT_PDN ? "pdn" : "pgn";
}

/* Keeps the words of `text`, which may be NULL, and the dots and hyphens inside them. */
static void
append_name_part (GString *name, const char *separator, const char *text)
{
  gsize start = name->len;
  const char *pending = start > 0 ? separator : "";

  for (const char *p = text; p != NULL && *p != '\0' && name->len - start < MAX_NAME_PART_BYTES;
       p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (g_unichar_isalnum (c) || g_unichar_ismark (c))
        {
          g_string_append_unichar (g_string_append (name, pending), c);
          pending = "";
        }
      else if (name->len > start)
        pending = *pending == '\0' && c == '.' ? "." : (*pending == '\0' && c == '-' ? "-" : " ");
    }
}

char *
boards_suggest_file_name (const BoardsRecord *record)
{
  g_autofree char *white = boards_tags_dup_field (record->tags, BOARDS_FIELD_WHITE);
  g_autofree char *black = boards_tags_dup_field (record->tags, BOARDS_FIELD_BLACK);
  g_autofree char *date = boards_tags_dup_field (record->tags, BOARDS_FIELD_DATE);
  GString *name = g_string_new (NULL);

  append_name_part (name, "", white);
  append_name_part (name, " - ", black);
  if (name->len == 0)
    append_name_part (name, "", _ (boards_rules_get_info (record->rules)->name));
  append_name_part (name, " ", date);
  g_string_append_printf (name, ".%s", boards_get_file_extension (record->rules));

  return g_string_free (name, FALSE);
}

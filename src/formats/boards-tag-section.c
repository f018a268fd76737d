/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-tag-section.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "boards-escape.h"
#include "boards-guess.h"
#include "boards-limits.h"
#include "boards-line-builder.h"
#include "boards-registry.h"
#include "boards-tags.h"

typedef struct
{
  BoardsDiagnostics *diagnostics;
  GArray *tags;
  GPtrArray *starts; /* Where each tag is in the text */
} Tags;

static const BoardsTag *
get_tag (const Tags *self, guint index)
{
  return &g_array_index (self->tags, BoardsTag, index);
}

/* Returns NULL if there is no such tag, or its value says that it is unknown. */
static const char *
find_value (const Tags *self, const char *name, const char **at)
{
  for (guint i = 0; i < self->tags->len; i++)
    {
      const BoardsTag *tag = get_tag (self, i);

      if (g_str_equal (tag->name, name) && tag->value[strspn (tag->value, "? \t")] != '\0')
        {
          *at = self->starts->pdata[i];
          return boards_skip_blanks (tag->value);
        }
    }

  return NULL;
}

static gboolean
has_position (const Tags *self)
{
  const char *at;

  return find_value (self, BOARDS_TAG_FEN, &at) != NULL;
}

static gboolean
has_blank_line (const char *from, const char *to)
{
  const char *first = memchr (from, '\n', to - from);

  return first != NULL && memchr (first + 1, '\n', to - first - 1) != NULL;
}

/* A comment among the tags does not end them. Returns the token after any comments. */
static BoardsToken
peek_past_comments (const BoardsToken *token)
{
  BoardsToken next = *token;

  while (next.kind == BOARDS_TOKEN_COMMENT && !next.unclosed)
    boards_token_next (&next);

  return next;
}

static gboolean
check_tag_limits (Tags *self, const char *game_start, const BoardsToken *token)
{
  if (self->tags->len < BOARDS_MAX_TAGS)
    return boards_diagnostics_check_size (self->diagnostics, game_start, token);

  boards_diagnostics_add (self->diagnostics, BOARDS_DIAGNOSTIC_FAULT, token->start,
                          /* Translators: a tag is a line such as [White "Anna"]. %u is a number. */
                          _ ("This game has too many tags. The limit is %u."), BOARDS_MAX_TAGS);
  return FALSE;
}

static void
add_tag (Tags *self, char *name, const BoardsToken *token)
{
  GString *value = g_string_sized_new (token->body.end - token->body.start);
  BoardsTag tag = { name, NULL };

  boards_unescape_value (value, token->body);
  tag.value = g_string_free (value, FALSE);
  g_array_append_val (self->tags, tag);
  g_ptr_array_add (self->starts, (gpointer) token->start);

  if (token->unclosed)
    boards_diagnostics_add (self->diagnostics, BOARDS_DIAGNOSTIC_WARNING, token->start, "%s",
                            _ ("This tag has no closing “]”."));
}

static gboolean
is_tag_or_setup (BoardsTokenKind kind)
{
  return kind == BOARDS_TOKEN_TAG || kind == BOARDS_TOKEN_SETUP;
}

/* A setup command replaces any position before it, whose text moves to another tag. */
static void
set_position_aside (Tags *self)
{
  for (guint i = 0; i < self->tags->len; i++)
    {
      BoardsTag *tag = &g_array_index (self->tags, BoardsTag, i);

      if (g_str_equal (tag->name, BOARDS_TAG_FEN))
        {
          g_free (tag->name);
          tag->name = g_strdup ("OriginalFEN");
        }
    }
}

/* Returns FALSE if they pass a limit. */
static gboolean
read_tags (Tags *self, BoardsToken *token, GString **comment)
{
  const char *game_start = token->start;
  const char *previous_end = token->start;
  gboolean fits = TRUE;

  while (is_tag_or_setup (token->kind))
    {
      fits = fits && check_tag_limits (self, game_start, token);
      if (fits)
        {
          g_autofree char *name =
              boards_tags_make_name (token->name.start, token->name.end - token->name.start);

          /* A game may have only tags. The next one then begins as it did, after a gap. */
          if (token->kind == BOARDS_TOKEN_TAG && self->tags->len > 0 &&
              g_str_equal (name, get_tag (self, 0)->name) &&
              has_blank_line (previous_end, token->start))
            break;

          if (token->kind == BOARDS_TOKEN_SETUP)
            set_position_aside (self);
          add_tag (self, g_steal_pointer (&name), token);
        }

      previous_end = token->end;
      if (!boards_token_pass (token, game_start))
        return FALSE;

      if (token->kind != BOARDS_TOKEN_COMMENT || !is_tag_or_setup (peek_past_comments (token).kind))
        continue;

      for (; token->kind == BOARDS_TOKEN_COMMENT; boards_token_next (token))
        if ((fits = fits && boards_diagnostics_check_size (self->diagnostics, game_start, token)))
          boards_line_builder_append_comment (comment, token);
    }

  return fits;
}

/* Returns FALSE if a tag names a game that Boards does not have. If none names a game, `rules` is
 * NULL. */
static gboolean
find_named_game (const Tags *self, BoardsRules **rules)
{
  g_autofree char *other = NULL;
  const char *other_at = NULL;

  for (BoardsFormat format = BOARDS_FORMAT_PDN; format <= BOARDS_FORMAT_PGN; format++)
    {
      const char *at;
      const char *value = find_value (self, boards_tags_get_game_tag (format), &at);

      *rules = value != NULL ? boards_tags_find_game (format, value) : NULL;
      if (*rules != NULL)
        return TRUE;

      if (value != NULL && other == NULL &&
          !(boards_tags_leaves_game_open (value) && has_position (self)))
        {
          const char *name =
              format == BOARDS_FORMAT_PDN ? boards_tags_name_game_type (value) : NULL;

          other = name != NULL ? g_strdup (name) : boards_diagnostic_quote (value, strlen (value));
          other_at = at;
        }
    }

  if (other != NULL)
    boards_guess_refuse (self->diagnostics, other_at, other);

  return other == NULL;
}

/* A word processor leaves its dashes and spaces in a position too. */
static char *
make_plain (const char *text)
{
  GString *plain = g_string_new (NULL);

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (g_unichar_type (c) == G_UNICODE_DASH_PUNCTUATION || c == 0x2212)
        c = '-';
      g_string_append_unichar (plain, g_unichar_isspace (c) ? ' ' : c);
    }

  return g_string_free (plain, FALSE);
}

/* `rules` is NULL if no tag names the game. */
static BoardsRecord *
create_record (const Tags *self, BoardsRules *rules, const BoardsToken *first)
{
  const char *at;
  const char *fen = find_value (self, BOARDS_TAG_FEN, &at);
  g_autofree char *plain = NULL;
  g_autoptr (GError) error = NULL;
  BoardsPosition start;

  if (fen == NULL && rules == NULL)
    rules = boards_guess_game (first, self->diagnostics);
  if (fen == NULL)
    return rules != NULL ? boards_record_new (rules, NULL) : NULL;

  plain = make_plain (fen);
  if (rules != NULL)
    boards_rules_parse_position (rules, plain, &start, &error);
  else
    rules = boards_registry_parse_position (boards_registry_get_default (), plain, &start, &error);

  if (error != NULL)
    {
      boards_diagnostics_add (self->diagnostics, BOARDS_DIAGNOSTIC_FAULT, at, "%s", error->message);
      return NULL;
    }

  if (*plain == '?' && !boards_guess_turn (rules, first, &start))
    boards_diagnostics_add (self->diagnostics, BOARDS_DIAGNOSTIC_WARNING, at,
                            /* Translators: %s is such as “White to move”. */
                            _ ("This position does not say whose turn it is. It was read as “%s”."),
                            _ (boards_rules_get_info (rules)->turn_texts[start.turn]));

  return boards_record_new (rules, &start);
}

/* Whether the text of a position is the same at any move number. */
static gboolean
lacks_number (const BoardsRecord *record)
{
  BoardsPosition later = record->start;
  g_autofree char *text = boards_rules_format_position (record->rules, &later);
  g_autofree char *later_text = NULL;

  later.move_number++;
  later_text = boards_rules_format_position (record->rules, &later);
  return g_str_equal (text, later_text);
}

static BoardsResult
read_result (Tags *self)
{
  const char *at;
  const char *value = find_value (self, BOARDS_TAG_RESULT, &at);
  gboolean standard = value != NULL;
  g_autofree char *quoted = NULL;
  BoardsResult result;
  const char *end;

  if (!standard)
    value = find_value (self, BOARDS_TAG_ITALIAN_RESULT, &at);
  if (value == NULL)
    return BOARDS_RESULT_NONE;

  end = boards_match_result (value, &result);
  if (end != NULL && *boards_skip_blanks (end) == '\0')
    return result;

  quoted = boards_diagnostic_quote (value, strlen (value));
  boards_diagnostics_add (self->diagnostics, BOARDS_DIAGNOSTIC_WARNING, at,
                          /* Translators: %s is text from a file. */
                          _ ("“%s” is not a result that Boards knows."), quoted);

  /* The Result tag is written afresh, so its text moves to another. */
  if (standard)
    {
      BoardsTag kept = { g_strdup ("OriginalResult"), g_strdup (value) };

      g_array_append_val (self->tags, kept);
    }

  return BOARDS_RESULT_NONE;
}

void
boards_tag_section_read (BoardsTagSection *self,
                         BoardsToken *token,
                         BoardsDiagnostics *diagnostics,
                         GString **comment)
{
  g_autoptr (GPtrArray) starts = g_ptr_array_new ();
  Tags tags = { diagnostics, boards_tag_array_new (), starts };
  BoardsRules *rules;
  BoardsFormat format;

  *self = (BoardsTagSection){ tags.tags };
  if (!read_tags (&tags, token, comment) || !find_named_game (&tags, &rules))
    return;

  self->guessed_rules = rules == NULL;
  self->record = create_record (&tags, rules, token);
  if (self->record == NULL)
    return;

  self->lacks_number = has_position (&tags) && lacks_number (self->record);
  self->record->result = read_result (&tags);

  format = boards_rules_get_info (self->record->rules)->format;
  for (guint i = self->tags->len; i > 0; i--)
    if (boards_tags_is_reserved (get_tag (&tags, i - 1)->name, format) ||
        (format == BOARDS_FORMAT_PGN && boards_tags_is_placeholder (get_tag (&tags, i - 1))))
      g_array_remove_index (self->tags, i - 1);

  g_array_unref (self->record->tags);
  self->record->tags = g_array_ref (self->tags);
}

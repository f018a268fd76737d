/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-token.h"

#include <string.h>

#include "boards-limits.h"

/* No function here may look far ahead and then consume little: that would make a long line take
 * quadratic time. */

#define MAX_TAG_LINES 4
#define MAX_SETUP_BYTES 400
#define MAX_MOVE_NUMBER 9999

static const char *
find_line_end (const char *p)
{
  return p + strcspn (p, "\n");
}

static gboolean
starts_line (const char *text, const char *p)
{
  while (p > text && (p[-1] == ' ' || p[-1] == '\t'))
    p--;

  return p == text || p[-1] == '\n';
}

static void
finish (BoardsToken *self, BoardsTokenKind kind, const char *end)
{
  self->kind = kind;
  self->end = end;
  self->body = (BoardsSpan){ self->start, end };
}

/* Tags */

static gboolean
is_name_character (const char *p)
{
  return (guchar) *p < 0x80 ? g_ascii_isalnum (*p) || *p == '_' || *p == '-'
                            : g_unichar_isalpha (g_utf8_get_char (p));
}

static const char *
skip_name (const char *p)
{
  for (const char *start = p; is_name_character (p) && p - start < BOARDS_MAX_TAG_NAME;)
    p = g_utf8_next_char (p);

  return p;
}

/* Matches a bracket and a name, and returns where the value or its quote begins. */
static const char *
match_tag_name (const char *p, BoardsSpan *name)
{
  if (*p != '[')
    return NULL;

  name->start = boards_skip_blanks (p + 1);
  name->end = skip_name (name->start);
  if (name->end == name->start)
    return NULL;

  p = boards_skip_blanks (name->end);
  if (*p == '=' || *p == ':')
    p = boards_skip_blanks (p + 1);

  return *p == '\n' && p[1] == '"' ? p + 1 : p;
}

static gboolean
starts_quoted_tag (const char *p)
{
  BoardsSpan name;

  p = match_tag_name (p, &name);
  return p != NULL && boards_match_quote (p) != NULL;
}

/* The value ends at a quote before a bracket, so quotes inside it need no escape. */
static gboolean
find_value_end (BoardsToken *self, gboolean plain_quotes)
{
  guint n_lines = 1;

  for (const char *p = self->body.start; *p != '\0'; p = g_utf8_next_char (p))
    {
      const char *after;

      if (g_ascii_isalnum (*p))
        continue;

      if (*p == '\\' && (p[1] == '\\' || p[1] == '"'))
        p++;
      else if (*p == '\n')
        {
          after = boards_skip_blanks (p + 1);
          if (++n_lines > MAX_TAG_LINES || *after == '[' || *after == '\n')
            break;
        }
      else if ((*p == '"' || !plain_quotes) && (after = boards_match_quote (p)) != NULL &&
               *(after = boards_skip_blanks (after)) == ']')
        {
          self->body.end = p;
          self->end = after + 1;
          return TRUE;
        }
    }

  return FALSE;
}

/* For a tag that lacks a quote or its bracket, the line tells where it ends. */
static void
guess_value_end (BoardsToken *self)
{
  const char *start = self->body.start;
  const char *line_end = find_line_end (start);
  const char *bracket = memrchr (start, ']', line_end - start);
  const char *end = bracket != NULL ? bracket : line_end;

  self->end = bracket != NULL ? bracket + 1 : line_end;
  self->unclosed = bracket == NULL;

  while (end > start && end[-1] == ' ')
    end--;
  if (end > start && boards_match_quote (g_utf8_prev_char (end)) != NULL)
    {
      end = g_utf8_prev_char (end);
      self->unclosed = FALSE;
    }

  self->body.end = end;
}

static gboolean
scan_tag (BoardsToken *self)
{
  const char *value = match_tag_name (self->start, &self->name);
  const char *quoted = value != NULL ? boards_match_quote (value) : NULL;

  if (quoted == NULL && (value == NULL || !g_ascii_isupper (*self->name.start) ||
                         value == self->name.end || !starts_line (self->text, self->start)))
    return FALSE;

  self->kind = BOARDS_TOKEN_TAG;
  self->body.start = quoted != NULL ? quoted : value;
  if (quoted == NULL || !find_value_end (self, *value == '"'))
    guess_value_end (self);

  return TRUE;
}

/* Reads /FEN "W:W21:B1"/ */
static gboolean
scan_setup (BoardsToken *self)
{
  const char *name = boards_skip_blanks (self->start + 1);
  const char *value;

  if (*self->start != '/' || g_ascii_strncasecmp (name, "FEN", strlen ("FEN")) != 0)
    return FALSE;

  self->name = (BoardsSpan){ name, name + strlen ("FEN") };
  value = boards_match_quote (boards_skip_blanks (self->name.end));

  for (const char *p = value; p != NULL && *p != '\0' && p - value < MAX_SETUP_BYTES;
       p = g_utf8_next_char (p))
    {
      const char *end = boards_match_quote (p);

      if (end != NULL && *(end = boards_skip_blanks (end)) == '/')
        {
          finish (self, BOARDS_TOKEN_SETUP, end + 1);
          self->body = (BoardsSpan){ value, p };
          return TRUE;
        }
    }

  return FALSE;
}

/* Comments */

/* A comment whose brace is missing must not include the games after it. Such a comment runs over a
 * tag and then into another comment, or to the end. */
static void
scan_braces (BoardsToken *self)
{
  const char *tag = NULL;
  const char *p = self->start + 1;

  for (; *(p += strcspn (p, "{}\n")) != '}'; p++)
    {
      if (*p == '\0' || (*p == '{' && tag != NULL))
        {
          self->unclosed = TRUE;
          p = tag != NULL ? tag : p;
          break;
        }

      if (*p == '\n' && tag == NULL && starts_quoted_tag (boards_skip_blanks (p + 1)))
        tag = p;
    }

  finish (self, BOARDS_TOKEN_COMMENT, self->unclosed ? p : p + 1);
  self->body = (BoardsSpan){ self->start + 1, p };
}

static gboolean
starts_numbered_move (const char *p)
{
  char move[BOARDS_MOVE_TEXT_SIZE];

  p = boards_match_move_number (p);
  return p != NULL && boards_match_move (boards_skip_filler (p), move) != NULL;
}

static gboolean
starts_moves (const char *p)
{
  char move[BOARDS_MOVE_TEXT_SIZE];

  return starts_numbered_move (p) || (g_ascii_isdigit (*p) && boards_match_move (p, move) != NULL);
}

/* In PGN a semicolon begins a comment, but people also put it between moves. */
static gboolean
is_separator (const char *text, const char *p)
{
  BoardsResult result;
  const char *next;

  if (*p != ';')
    return FALSE;

  next = boards_skip_blanks (p + 1);
  if (*next == '\n' || *next == '\0' || *next == ';')
    return TRUE;

  if (starts_line (text, p))
    return FALSE;

  return starts_moves (boards_skip_blanks (next + (*next == '('))) || *next == '{' ||
         boards_match_result (next, &result) != NULL || boards_match_captures (next) != NULL ||
         boards_match_note (next) != NULL || (g_ascii_isalpha (next[0]) && next[1] == ')');
}

/* Words */

static const char *
skip_word (const char *p)
{
  do
    p = g_utf8_next_char (p);
  while (g_ascii_isalnum (*p) ||
         (strchr ("{}()[;", *p) == NULL && boards_match_filler (p) == NULL));

  return p;
}

static gboolean
continues_words (const char *p)
{
  char move[BOARDS_MOVE_TEXT_SIZE];
  BoardsResult result;
  const char *end;

  if (strchr ("{}()[\n", *p) != NULL || starts_numbered_move (p) ||
      boards_match_result (p, &result) != NULL)
    return FALSE;

  /* Four digits among words are a year. */
  end = boards_match_move (p, move);
  return end == NULL || p + strspn (p, "0123456789") == end;
}

static void
scan_words (BoardsToken *self)
{
  const char *end = boards_match_quote (self->start);

  /* Moves may be quoted. */
  if (end != NULL && (starts_moves (end) || !g_unichar_isalnum (g_utf8_get_char (end))))
    {
      finish (self, BOARDS_TOKEN_WORDS, end);
      return;
    }

  end = skip_word (self->start);
  for (const char *p = self->start; p < end; p++)
    if (g_ascii_isdigit (*p) || g_ascii_iscntrl (*p) || *p == '}' || *self->start == '/')
      {
        finish (self, BOARDS_TOKEN_JUNK, end);
        return;
      }

  for (const char *next; continues_words (next = boards_skip_blanks (end));)
    end = skip_word (next);

  finish (self, BOARDS_TOKEN_WORDS, end);
}

/* Moves, and what looks like them */

/* Old files put a star straight after a forced move. The game then goes on. */
static gboolean
is_forced_mark (const BoardsToken *self)
{
  const char *next;

  if (*self->start != '*' || self->start == self->text || !g_ascii_isdigit (self->start[-1]))
    return FALSE;

  next = boards_skip_blanks (self->start + 1);
  if (*next == '\n')
    next = boards_skip_blanks (next + 1);

  return strchr ("[\n", *next) == NULL && strncmp (next, "1.", 2) != 0;
}

static void
set_mark (BoardsToken *self, const char *end, const char *standard)
{
  finish (self, BOARDS_TOKEN_MARK, end);
  if (standard != NULL)
    self->body = (BoardsSpan){ standard, standard + strlen (standard) };
}

static void
scan_other (BoardsToken *self)
{
  const char *p = self->start;
  const char *standard;
  const char *end;

  if (is_forced_mark (self))
    set_mark (self, p + 1, "$7");
  else if ((end = boards_match_result (p, &self->result)) != NULL)
    finish (self, BOARDS_TOKEN_RESULT, end);
  else if ((end = boards_match_move_number (p)) != NULL)
    finish (self, BOARDS_TOKEN_NUMBER, end);
  else if ((end = boards_match_move (p, self->move)) != NULL)
    finish (self, BOARDS_TOKEN_MOVE, end);
  else if ((end = boards_match_mark (p, &standard)) != NULL)
    set_mark (self, end, standard);
  else if ((end = boards_match_captures (p)) != NULL)
    finish (self, BOARDS_TOKEN_CAPTURES, end);
  else if ((end = boards_match_note (p)) != NULL)
    finish (self, BOARDS_TOKEN_COMMENT, end);
  else if (*p == '(' || *p == ')')
    finish (self, *p == '(' ? BOARDS_TOKEN_OPEN : BOARDS_TOKEN_CLOSE, p + 1);
  else if ((end = p + strspn (p, "0123456789")) > p && end == skip_word (p))
    finish (self, BOARDS_TOKEN_BARE_NUMBER, end);
  else if (!scan_setup (self))
    scan_words (self);
}

const char *
boards_token_find_start (const char *text, const char *from)
{
  const char *p = boards_skip_filler (from);

  while (is_separator (text, p))
    p = boards_skip_filler (p + 1);

  return p;
}

void
boards_token_init (BoardsToken *self, const char *text, const char *from)
{
  const char *p = boards_token_find_start (text, from);

  self->text = text;
  self->start = p;
  self->unclosed = FALSE;

  if (*p == '\0')
    finish (self, BOARDS_TOKEN_END, p);
  else if (*p == '{')
    scan_braces (self);
  else if (*p == '%' || *p == ';')
    {
      finish (self, BOARDS_TOKEN_COMMENT, find_line_end (p));
      self->body.start++;
    }
  else if (*p != '[' || !scan_tag (self))
    scan_other (self);
}

void
boards_token_next (BoardsToken *self)
{
  boards_token_init (self, self->text, self->end);
}

BoardsTokenKind
boards_token_peek (BoardsToken *self)
{
  const char *next = boards_token_find_start (self->text, self->end);

  if (*next == '{' || *next == '%' || *next == ';')
    return BOARDS_TOKEN_COMMENT;

  boards_token_next (self);
  return self->kind;
}

void
boards_token_skip_prose (BoardsToken *self, gboolean (*opens_game) (const BoardsToken *move))
{
  const char *p = g_utf8_next_char (self->start);
  gboolean tried = FALSE; /* Whether this word has had a move in it */

  for (; *p != '\0' && *p != '\n'; p = g_utf8_next_char (p))
    {
      self->start = p;
      if (starts_quoted_tag (p) || (*p == '/' && scan_setup (self)))
        break;
      if (g_ascii_isalnum (p[-1]))
        continue;
      if (*p == '1' && p[1] == '.' && starts_numbered_move (p))
        break;

      tried = tried && p[-1] != ' ';
      finish (self, BOARDS_TOKEN_MOVE, tried ? NULL : boards_match_move (p, self->move));
      if (self->end != NULL && opens_game (self))
        break;
      tried = tried || self->end != NULL;
    }

  boards_token_init (self, self->text, p);
}

guint
boards_token_get_number (const BoardsToken *self)
{
  guint64 number = g_ascii_strtoull (self->start, NULL, 10);

  return number <= MAX_MOVE_NUMBER ? number : 0;
}

gboolean
boards_token_is_first_number (const BoardsToken *self)
{
  const char *rest = boards_skip_blanks (self->end);

  return boards_token_get_number (self) == 1 && *rest != '.' &&
         strncmp (g_utf8_prev_char (self->end), "…", strlen ("…")) != 0 &&
         strncmp (rest, "…", strlen ("…")) != 0;
}

static const char *
find_next_tags (const char *text, const char *p)
{
  for (const char *line_end; (line_end = strstr (p, "\n[")) != NULL; p = line_end + 1)
    {
      const char *line_before = memrchr (text, '\n', line_end - text);

      if (*(line_before != NULL ? line_before + 1 : text) != '[' &&
          starts_quoted_tag (line_end + 1))
        return line_end;
    }

  return p + strlen (p);
}

gboolean
boards_token_pass (BoardsToken *self, const char *game_start)
{
  gboolean near = (gsize) (self->end - game_start) <= BOARDS_MAX_GAME_SIZE;

  boards_token_init (self, self->text, near ? self->end : find_next_tags (self->text, self->end));
  return near;
}

gboolean
boards_token_is_final_result (const BoardsToken *self, guint depth)
{
  BoardsToken next;

  if (self->kind != BOARDS_TOKEN_RESULT || depth == 0)
    return self->kind == BOARDS_TOKEN_RESULT;

  next = *self;
  do
    boards_token_next (&next);
  while (next.kind == BOARDS_TOKEN_COMMENT);

  return next.kind != BOARDS_TOKEN_CLOSE;
}

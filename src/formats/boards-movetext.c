/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-movetext.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "boards-escape.h"
#include "boards-limits.h"
#include "boards-lookahead.h"
#include "boards-text.h"

/* A fault as early as this suggests that the game is of another kind. */
#define OPENING_PLIES 6

/* Translators: the first %s is a move, such as “3x26”. The second lists the ways to make it, such
 * as “3x10x19x26, 3x12x19x26”. */
#define AMBIGUOUS_CAPTURE N_ ("More than one capture fits “%s”: %s. The first was chosen.")

typedef struct
{
  BoardsMovetext *movetext;
  BoardsToken *token;
  BoardsDiagnostics *diagnostics;
  BoardsLookahead lookahead;
  guint n_moves;
  guint depth;          /* The variations that are open at the token */
  gboolean past_move_1; /* Whether the main line has had a move number above 1 */
  gboolean abandoned;   /* Whether a limit was passed */
} Parser;

/* The main line or a variation. Its texts are NULL while they are empty, and go to the tree only
 * when they are complete, so that a long run of them takes linear time. */
typedef struct
{
  BoardsNode *node;    /* The last move, or the one before the line */
  BoardsNode *sibling; /* A move that the next variation is an alternative to, or NULL */
  guint n_plies;
  BoardsPosition before; /* The last move */
  BoardsPosition position;

  gboolean wants_comment; /* Whether a comment now is about the last move, not the next */
  GString *comment;
  GString *preface;
  GString *strength; /* "!?" */
  GString *glyphs;   /* "$14 $40" */
} Line;

static void read_line (Parser *self, Line *line);

/* Comments and marks */

static GString *
begin_addition (GString **text)
{
  if (*text == NULL)
    *text = g_string_new (NULL);
  else if ((*text)->len > 0)
    g_string_append_c (*text, ' ');

  return *text;
}

void
boards_movetext_append_comment (GString **comment, const BoardsToken *token)
{
  gsize length = *comment != NULL ? (*comment)->len : 0;
  gsize spaced_length = begin_addition (comment)->len;

  boards_unescape_comment (*comment, token->body);
  if ((*comment)->len == spaced_length)
    g_string_truncate (*comment, length);
}

void
boards_movetext_join (char **text, GString *addition)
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

/* The first comment after a move is about that move. Any more lead into the next. */
static void
add_comment (Line *line, const BoardsToken *token)
{
  boards_movetext_append_comment (line->wants_comment ? &line->comment : &line->preface, token);
  line->wants_comment = FALSE;
}

static void
add_mark (Line *line, BoardsSpan mark)
{
  GString *strength = line->strength;

  if (*mark.start == '$')
    g_string_append_len (begin_addition (&line->glyphs), mark.start, mark.end - mark.start);
  else if (strength == NULL)
    line->strength = g_string_new_len (mark.start, mark.end - mark.start);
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
finish_node (Line *line)
{
  boards_movetext_join (&line->node->comment, g_steal_pointer (&line->comment));

  /* A mark before the first move is kept for that move. */
  if (line->n_plies > 0)
    {
      boards_movetext_join (&line->node->marks, g_steal_pointer (&line->strength));
      boards_movetext_join (&line->node->marks, g_steal_pointer (&line->glyphs));
    }
}

static void
finish_line (Line *line)
{
  finish_node (line);
  boards_movetext_join (&line->node->comment, g_steal_pointer (&line->preface));
}

static void
clear_line (Line *line)
{
  GString *texts[] = { line->comment, line->preface, line->strength, line->glyphs };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    if (texts[i] != NULL)
      g_string_free (texts[i], TRUE);
}

/* Faults. Each of these functions returns FALSE, which ends the line. */

static gboolean
fail (Parser *self, const char *message)
{
  boards_diagnostics_add (self->diagnostics, BOARDS_DIAGNOSTIC_FAULT, self->token->start, "%s",
                          message);
  return FALSE;
}

static char *
quote_token (const BoardsToken *token)
{
  return boards_diagnostic_quote (token->start, token->end - token->start);
}

/* `reason` is NULL if the token is no move at all. */
static gboolean
fail_move (Parser *self, const char *reason)
{
  g_autofree char *quoted = quote_token (self->token);
  g_autoptr (GString) message = g_string_new (NULL);

  if (reason != NULL)
    /* Translators: %s is a move, such as “22-18”. A sentence with the reason follows. */
    g_string_printf (message, _ ("The move “%s” cannot be played."), quoted);
  else
    /* Translators: %s is a word from a file. */
    g_string_printf (message, _ ("“%s” does not belong among the moves."), quoted);
  boards_text_append_sentence (message, reason);

  if (self->movetext->guessed_rules && self->n_moves < OPENING_PLIES)
    {
      const BoardsGameInfo *info = boards_rules_get_info (self->lookahead.rules);
      g_autofree char *hint = g_strdup_printf (
          /* Translators: %s is the name of a game, such as “Italian Draughts”. */
          _ ("The file does not name its game, so it was read as “%s”."), _ (info->name));

      boards_text_append_sentence (message, hint);
    }

  return fail (self, message->str);
}

/* Moves */

static void
report_ambiguity (Parser *self,
                  Line *line,
                  const BoardsPosition *position,
                  const BoardsMoveList *moves)
{
  g_autoptr (GString) paths = g_string_new (NULL);

  for (guint i = 0; i < moves->length; i++)
    {
      g_autofree char *path = boards_rules_format_move (self->lookahead.rules, position,
                                                        &moves->moves[i], BOARDS_NOTATION_FULL);

      g_string_append_printf (paths, "%s%s", i > 0 ? ", " : "", path);
    }

  boards_diagnostics_add (self->diagnostics, BOARDS_DIAGNOSTIC_WARNING, self->token->start,
                          _ (AMBIGUOUS_CAPTURE), self->token->move, paths->str);
  g_string_append_printf (begin_addition (&line->comment),
                          self->movetext->translate ? _ (AMBIGUOUS_CAPTURE) : AMBIGUOUS_CAPTURE,
                          self->token->move, paths->str);
}

static void
add_move (Line *line, BoardsRules *rules, const BoardsMove *move)
{
  if (line->n_plies == 0 && line->sibling != NULL)
    line->node = boards_node_add_alternative (line->sibling, move);
  else
    {
      finish_node (line);
      line->node = boards_node_add (line->node, move);
    }

  boards_movetext_join (&line->node->preface, g_steal_pointer (&line->preface));
  line->sibling = line->node;
  line->wants_comment = TRUE;
  line->n_plies++;
  line->before = line->position;
  boards_rules_apply (rules, &line->position, move);
}

static gboolean
read_move (Parser *self, Line *line)
{
  BoardsRules *rules = self->lookahead.rules;
  g_autoptr (GError) error = NULL;
  BoardsMoveList moves;
  BoardsPath path;

  if (self->n_moves == BOARDS_MAX_GAME_MOVES)
    {
      boards_diagnostics_add (self->diagnostics, BOARDS_DIAGNOSTIC_FAULT, self->token->start,
                              /* Translators: %u is a large number. */
                              _ ("This game has too many moves. The limit is %u."),
                              BOARDS_MAX_GAME_MOVES);
      self->abandoned = TRUE;
      return FALSE;
    }

  if (!boards_rules_parse_path (rules, &line->position, self->token->move, &path, &error))
    return fail_move (self, error->message);

  boards_rules_find_moves (rules, &line->position, &path, &moves);
  if (moves.length == 0)
    {
      BoardsRefusal refusal;

      boards_rules_explain (rules, &line->position, &path, &refusal);
      return fail_move (self, refusal.sentence);
    }

  if (moves.length > 1)
    boards_lookahead_narrow (&self->lookahead, self->token, self->depth, &line->position, &moves);

  add_move (line, rules, &moves.moves[0]);
  self->n_moves++;
  if (moves.length > 1)
    report_ambiguity (self, line, &line->before, &moves);

  return TRUE;
}

/* Lines */

static gboolean
is_first_number (const BoardsToken *token)
{
  const char *digit = token->start + strspn (token->start, "0");

  return digit[0] == '1' && !g_ascii_isdigit (digit[1]);
}

static gboolean
is_before_move (const BoardsToken *token)
{
  BoardsToken next = *token;

  boards_token_next (&next);
  return next.kind == BOARDS_TOKEN_MOVE;
}

static gboolean
at_game_end (Parser *self)
{
  /* Games with no tags and no results are separated only by their numbers. */
  if (self->token->kind == BOARDS_TOKEN_NUMBER && self->depth == 0)
    {
      if (!is_first_number (self->token))
        self->past_move_1 = TRUE;
      else if (self->past_move_1)
        return is_before_move (self->token);
    }

  return boards_token_ends_moves (self->token) ||
         boards_token_is_final_result (self->token, self->depth);
}

/* A brace without its partner changes how all after it is read, so it is reported even among
 * moves that are passed over. */
static void
check_braces (Parser *self)
{
  if (self->token->kind == BOARDS_TOKEN_JUNK && *self->token->start == '}')
    fail (self, _ ("This “}” closes no comment. A comment cannot be inside another."));
  else if (self->token->kind == BOARDS_TOKEN_COMMENT && self->token->unclosed)
    fail (self, _ ("This comment has no closing “}”."));
}

/* Passes over tokens until the game ends, or the variation that the token is in. Returns them. */
static BoardsSpan
skip_line (Parser *self)
{
  BoardsSpan skipped = { self->token->start, self->token->start };
  guint depth = self->depth;

  for (; !at_game_end (self); boards_token_pass (self->token, self->movetext->game_start))
    {
      if (self->token->kind == BOARDS_TOKEN_OPEN)
        self->depth++;
      else if (self->token->kind == BOARDS_TOKEN_CLOSE && self->depth > depth)
        self->depth--;
      else if (self->token->kind == BOARDS_TOKEN_CLOSE && depth > 0)
        break;

      check_braces (self);
      skipped.end = self->token->end;
    }

  self->depth = depth;
  return skipped;
}

/* What follows a fault stays with the game as a comment, so that saving it loses nothing. */
static void
keep_rest (Parser *self, Line *line)
{
  BoardsToken rest = { .body = skip_line (self) };

  if (!self->abandoned &&
      (gsize) (rest.body.end - self->movetext->game_start) <= BOARDS_MAX_GAME_SIZE)
    add_comment (line, &rest);
}

/* Leaves the token on the closing bracket. */
static gboolean
read_variation (Parser *self, Line *outer)
{
  Line line = { .node = outer->node, .sibling = outer->sibling };
  const char *start = self->token->start;

  if (self->depth == BOARDS_MAX_NESTING)
    {
      boards_diagnostics_add (
          self->diagnostics, BOARDS_DIAGNOSTIC_FAULT, start,
          /* Translators: %u is how many variations may be inside one another. */
          _ ("There are too many variations inside one another. The limit is %u."),
          BOARDS_MAX_NESTING);
      self->abandoned = TRUE;
      return FALSE;
    }

  if (outer->n_plies == 0)
    line.sibling = NULL;
  line.position = outer->before;

  self->depth++;
  boards_token_next (self->token);
  read_line (self, &line);
  self->depth--;

  /* Brackets with no move in them are a remark. */
  if (line.n_plies > 0)
    finish_line (&line);
  else if (line.preface != NULL && line.preface->len > 0)
    g_string_append (begin_addition (outer->wants_comment ? &outer->comment : &outer->preface),
                     line.preface->str);
  clear_line (&line);

  outer->wants_comment = FALSE;
  while (outer->sibling != NULL && outer->sibling->alternative != NULL)
    outer->sibling = outer->sibling->alternative;

  if (self->token->kind != BOARDS_TOKEN_CLOSE && !self->abandoned)
    boards_diagnostics_add (self->diagnostics, BOARDS_DIAGNOSTIC_FAULT, start, "%s",
                            _ ("This variation has no closing “)”."));

  return self->token->kind == BOARDS_TOKEN_CLOSE && !self->abandoned;
}

static gboolean
read_token (Parser *self, Line *line)
{
  BoardsToken *token = self->token;

  switch (token->kind)
    {
    case BOARDS_TOKEN_MOVE:
      /* A variation replaces the move before it, so it cannot come first. */
      return self->depth > 0 && line->sibling == NULL ? fail_move (self, NULL)
                                                      : read_move (self, line);
    case BOARDS_TOKEN_OPEN:
      return read_variation (self, line);
    case BOARDS_TOKEN_NUMBER:
      line->wants_comment = FALSE;
      return TRUE;
    case BOARDS_TOKEN_BARE_NUMBER:
      return is_before_move (token) || fail_move (self, NULL);
    case BOARDS_TOKEN_MARK:
      add_mark (line, token->body);
      return TRUE;
    case BOARDS_TOKEN_WORDS:
      boards_diagnostics_add (self->diagnostics, BOARDS_DIAGNOSTIC_WARNING, token->start, "%s",
                              _ ("This text is not a move. It was kept as a comment."));
      add_comment (line, token);
      return TRUE;
    case BOARDS_TOKEN_COMMENT:
    case BOARDS_TOKEN_RESULT:
      add_comment (line, token);
      check_braces (self);
      return TRUE;
    default:
      /* A stray brace is reported when it is passed over. */
      return *token->start != '}' && fail_move (self, NULL);
    }
}

/* A fault ends only the line that it is in, so the main line continues after a bad variation. */
static void
read_line (Parser *self, Line *line)
{
  for (; !at_game_end (self); boards_token_next (self->token))
    {
      if (self->token->kind == BOARDS_TOKEN_CLOSE && self->depth > 0)
        return;

      if (!boards_diagnostics_check_size (self->diagnostics, self->movetext->game_start,
                                          self->token))
        self->abandoned = TRUE;

      if (self->abandoned || !read_token (self, line))
        {
          keep_rest (self, line);
          return;
        }
    }
}

void
boards_movetext_read (BoardsMovetext *self)
{
  Parser parser = { self, self->token, self->diagnostics };
  Line line = { .wants_comment = TRUE };

  if (self->record == NULL)
    {
      skip_line (&parser);
      return;
    }

  parser.lookahead = (BoardsLookahead){ self->record->rules, self->game_start, self->game_start };
  line.node = self->record->root;
  line.position = self->record->start;

  read_line (&parser, &line);
  finish_line (&line);
  clear_line (&line);

  self->n_plies = line.n_plies;
  self->end = line.position;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-movetext.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "boards-limits.h"
#include "boards-line-builder.h"
#include "boards-lookahead.h"
#include "boards-shorthand.h"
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
  guint first_number;   /* The move number that stands before the first move, or 0 */
  guint depth;          /* The variations that are open at the token */
  gboolean past_move_1; /* Whether the main line has had a move number above 1 */
  gboolean abandoned;   /* Whether a limit was passed */
} Parser;

static void read_line (Parser *self, BoardsLineBuilder *line);

static void
warn (Parser *self, const char *message)
{
  boards_diagnostics_add (self->diagnostics, BOARDS_DIAGNOSTIC_WARNING, self->token->start, "%s",
                          message);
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
                  BoardsLineBuilder *line,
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
  g_string_append_printf (boards_line_builder_begin_addition (&line->comment),
                          self->movetext->translate ? _ (AMBIGUOUS_CAPTURE) : AMBIGUOUS_CAPTURE,
                          self->token->move, paths->str);
}

static gboolean
play (Parser *self, BoardsLineBuilder *line, const BoardsMove *move)
{
  if (self->n_moves == BOARDS_MAX_GAME_MOVES)
    {
      boards_diagnostics_add (self->diagnostics, BOARDS_DIAGNOSTIC_FAULT, self->token->start,
                              /* Translators: %u is a large number. */
                              _ ("This game has too many moves. The limit is %u."),
                              BOARDS_MAX_GAME_MOVES);
      self->abandoned = TRUE;
      return FALSE;
    }

  if (self->n_moves++ == 0 && self->movetext->takes_number && self->first_number > 0)
    self->movetext->record->start.move_number = line->position.move_number = self->first_number;

  boards_line_builder_add_move (line, self->lookahead.rules, move);
  return TRUE;
}

static gboolean
read_captures (Parser *self, BoardsLineBuilder *line)
{
  BoardsMove capture;
  guint n_played = 0;

  while (boards_shorthand_find_capture (self->lookahead.rules, &line->position, self->token,
                                        n_played++, &capture))
    if (!play (self, line, &capture))
      return FALSE;

  return n_played > 1 ||
         fail_move (self, _ ("It stands for a capture that is the only move. Write the move out."));
}

static gboolean
read_move (Parser *self, BoardsLineBuilder *line)
{
  BoardsRules *rules = self->lookahead.rules;
  g_autoptr (GError) error = NULL;
  BoardsMoveList moves;
  BoardsPath path;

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

  if (!play (self, line, &moves.moves[0]))
    return FALSE;
  if (moves.length > 1)
    report_ambiguity (self, line, &line->before, &moves);

  return TRUE;
}

/* Lines */

static gboolean
is_before_move (const BoardsToken *token)
{
  BoardsToken next = *token;

  boards_token_next (&next);
  return next.kind == BOARDS_TOKEN_MOVE || next.kind == BOARDS_TOKEN_CAPTURES;
}

/* `position` is NULL among moves that are passed over. */
static gboolean
at_game_end (Parser *self, const BoardsPosition *position)
{
  /* Games with no tags and no results are separated only by their numbers. */
  if (self->token->kind == BOARDS_TOKEN_NUMBER && self->depth == 0)
    {
      if (boards_token_get_number (self->token) != 1)
        self->past_move_1 = TRUE;
      else if (self->past_move_1)
        return is_before_move (self->token);
    }

  return boards_token_ends_moves (self->token) ||
         (boards_token_is_final_result (self->token, self->depth) &&
          boards_shorthand_read_star (self->lookahead.rules, position, self->token) ==
              BOARDS_STAR_END);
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

  for (; !at_game_end (self, NULL); boards_token_pass (self->token, self->movetext->game_start))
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
keep_rest (Parser *self, BoardsLineBuilder *line)
{
  BoardsToken rest = { .body = skip_line (self) };

  if (!self->abandoned &&
      (gsize) (rest.body.end - self->movetext->game_start) <= BOARDS_MAX_GAME_SIZE)
    boards_line_builder_add_comment (line, &rest);
}

/* Leaves the token on the closing bracket. */
static gboolean
read_variation (Parser *self, BoardsLineBuilder *outer)
{
  BoardsLineBuilder line = { .node = outer->node, .sibling = outer->sibling };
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
    boards_line_builder_finish (&line);
  else if (line.preface != NULL && line.preface->len > 0)
    g_string_append (boards_line_builder_begin_addition (outer->wants_comment ? &outer->comment
                                                                              : &outer->preface),
                     line.preface->str);
  boards_line_builder_clear (&line);

  outer->wants_comment = FALSE;
  while (outer->sibling != NULL && outer->sibling->alternative != NULL)
    outer->sibling = outer->sibling->alternative;

  if (self->token->kind != BOARDS_TOKEN_CLOSE && !self->abandoned)
    boards_diagnostics_add (self->diagnostics, BOARDS_DIAGNOSTIC_FAULT, start, "%s",
                            _ ("This variation has no closing “)”."));

  return self->token->kind == BOARDS_TOKEN_CLOSE && !self->abandoned;
}

static void
read_number (Parser *self)
{
  if (self->n_moves == 0 && self->depth == 0)
    self->first_number = boards_token_get_number (self->token);
}

static void
read_words (Parser *self, BoardsLineBuilder *line)
{
  BoardsToken *token = self->token;
  const char *last = token->end - 1;

  if (boards_match_quote (token->start) == token->end)
    return;

  /* Outside a variation, "a)" refers to a note. */
  if (self->depth == 0 && *token->end == ')' && g_ascii_isalpha (*last) &&
      (last == token->start || last[-1] == ' '))
    token->body.end = ++token->end;

  if (last != token->start || token->end[-1] != ')')
    warn (self, _ ("This text is not a move. It was kept as a comment."));
  boards_line_builder_add_comment (line, token);
}

static gboolean
read_comment (Parser *self, BoardsLineBuilder *line)
{
  BoardsRules *rules = self->lookahead.rules;

  if (line->n_plies > 0 && boards_shorthand_opens_variation (rules, &line->before, self->token))
    return read_variation (self, line);

  if (boards_shorthand_hides_move (rules, &line->position, self->token))
    warn (self, _ ("The rest of this line was kept as a comment. If it has moves of the game, "
                   "remove the “;”."));
  boards_line_builder_add_comment (line, self->token);
  check_braces (self);
  return TRUE;
}

/* One that does not end the game. */
static void
read_result (Parser *self, BoardsLineBuilder *line)
{
  static const char forced[] = "$7";
  BoardsStar star =
      boards_shorthand_read_star (self->lookahead.rules, &line->position, self->token);

  if (star == BOARDS_STAR_MAYBE_FORCED)
    warn (self, _ ("This “*” was read as the mark of a forced move. If it ends the game, begin a "
                   "new line after it."));

  if (star == BOARDS_STAR_END)
    boards_line_builder_add_comment (line, self->token);
  else
    boards_line_builder_add_mark (line, (BoardsSpan){ forced, forced + strlen (forced) });
}

static gboolean
read_token (Parser *self, BoardsLineBuilder *line)
{
  BoardsToken *token = self->token;

  switch (token->kind)
    {
    case BOARDS_TOKEN_MOVE:
    case BOARDS_TOKEN_CAPTURES:
      /* A variation replaces the move before it, so it cannot come first. */
      if (self->depth > 0 && line->sibling == NULL)
        return fail_move (self, NULL);
      return token->kind == BOARDS_TOKEN_MOVE ? read_move (self, line) : read_captures (self, line);
    case BOARDS_TOKEN_OPEN:
      return read_variation (self, line);
    case BOARDS_TOKEN_NUMBER:
      read_number (self);
      line->wants_comment = FALSE;
      return TRUE;
    case BOARDS_TOKEN_BARE_NUMBER:
      read_number (self);
      return is_before_move (token) || fail_move (self, NULL);
    case BOARDS_TOKEN_MARK:
      boards_line_builder_add_mark (line, token->body);
      return TRUE;
    case BOARDS_TOKEN_WORDS:
      read_words (self, line);
      return TRUE;
    case BOARDS_TOKEN_COMMENT:
      return read_comment (self, line);
    case BOARDS_TOKEN_RESULT:
      read_result (self, line);
      return TRUE;
    case BOARDS_TOKEN_SETUP:
      return fail (self, _ ("Boards can set up a position only before the first move."));
    default:
      /* A stray brace is reported when it is passed over. */
      return *token->start != '}' && fail_move (self, NULL);
    }
}

/* A fault ends only the line that it is in, so the main line continues after a bad variation. */
static void
read_line (Parser *self, BoardsLineBuilder *line)
{
  for (; !at_game_end (self, &line->position); boards_token_next (self->token))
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
  BoardsLineBuilder line = { .wants_comment = TRUE };

  if (self->record == NULL)
    {
      skip_line (&parser);
      return;
    }

  parser.lookahead = (BoardsLookahead){ self->record->rules, self->game_start, self->game_start };
  line.node = self->record->root;
  line.position = self->record->start;

  read_line (&parser, &line);
  boards_line_builder_finish (&line);
  boards_line_builder_clear (&line);

  self->n_plies = line.n_plies;
  self->end = line.position;
}

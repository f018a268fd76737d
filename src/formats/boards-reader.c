/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-reader.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "boards-guess.h"
#include "boards-limits.h"
#include "boards-line-builder.h"
#include "boards-movetext.h"
#include "boards-registry.h"
#include "boards-tag-section.h"
#include "boards-text.h"

#define MAX_POSITION_BYTES 1000

void
boards_parsed_game_free (BoardsParsedGame *self)
{
  g_clear_pointer (&self->record, boards_record_free);
  g_clear_pointer (&self->diagnostics, g_array_unref);
  g_array_unref (self->tags);
  g_free (self);
}

/* Text between games */

/* A title may begin with what looks like a move: "2005", "12-03-05", "3-4 May". */
static gboolean
starts_game (const BoardsToken *token)
{
  BoardsToken ahead = *token;
  BoardsTokenKind next;

  switch (token->kind)
    {
    case BOARDS_TOKEN_NUMBER:
      next = boards_token_peek (&ahead);
      return next == BOARDS_TOKEN_MOVE || next == BOARDS_TOKEN_COMMENT ||
             (next == BOARDS_TOKEN_JUNK && boards_token_peek (&ahead) == BOARDS_TOKEN_MOVE);
    case BOARDS_TOKEN_BARE_NUMBER:
      return boards_token_peek (&ahead) == BOARDS_TOKEN_MOVE && starts_game (&ahead);
    case BOARDS_TOKEN_MOVE:
      next = boards_token_peek (&ahead);
      if (token->start + strspn (token->start, G_CSET_DIGITS) == token->end ||
          strchr (token->move, 'x') != strrchr (token->move, 'x'))
        return FALSE;
      if (next == BOARDS_TOKEN_WORDS)
        return boards_guess_opens_game (token);
      return next != BOARDS_TOKEN_JUNK && next != BOARDS_TOKEN_BARE_NUMBER &&
             next != BOARDS_TOKEN_TAG;
    default:
      return token->kind == BOARDS_TOKEN_TAG || token->kind == BOARDS_TOKEN_SETUP;
    }
}

static void
keep_comment (const BoardsToken *token, BoardsDiagnostics *diagnostics, GString **comment)
{
  gsize kept = *comment != NULL ? (*comment)->len : 0;

  if (token->unclosed)
    boards_diagnostics_add (diagnostics, BOARDS_DIAGNOSTIC_FAULT, token->start, "%s",
                            _ ("This comment has no closing “}”."));
  else if (boards_diagnostics_check_size (diagnostics, token->start - kept, token))
    boards_line_builder_append_comment (comment, token);
}

/* Moves `token` to the next game or the end. Unless `diagnostics` is NULL, it keeps the comments on
 * the way and warns of other text. */
static void
read_gap (BoardsToken *token, BoardsDiagnostics *diagnostics, GString **comment)
{
  gboolean warned = FALSE;

  while (token->kind != BOARDS_TOKEN_END && !starts_game (token))
    if (token->kind == BOARDS_TOKEN_COMMENT || token->kind == BOARDS_TOKEN_RESULT)
      {
        if (diagnostics != NULL && token->kind == BOARDS_TOKEN_COMMENT)
          keep_comment (token, diagnostics, comment);
        boards_token_next (token);
      }
    else
      {
        if (diagnostics != NULL && !warned)
          boards_diagnostics_add (diagnostics, BOARDS_DIAGNOSTIC_WARNING, token->start, "%s",
                                  _ ("This text is not part of a game. It was left out."));
        warned = TRUE;
        boards_token_skip_prose (token, boards_guess_opens_game);
      }
}

static gboolean
has_game (BoardsToken token)
{
  read_gap (&token, NULL, NULL);
  return token.kind != BOARDS_TOKEN_END;
}

/* One game */

static void
read_result (BoardsParsedGame *game,
             BoardsToken *token,
             BoardsDiagnostics *diagnostics,
             GString **comment)
{
  BoardsRecord *record = game->record;
  const char *end = token->end;

  /* PDN 3.0 ends every game with a star, and gives the result in a tag. */
  if (record != NULL && record->result == BOARDS_RESULT_NONE)
    record->result = token->result;
  else if (record != NULL && token->result != BOARDS_RESULT_NONE && token->result != record->result)
    boards_diagnostics_add (diagnostics, BOARDS_DIAGNOSTIC_WARNING, token->start,
                            /* Translators: %s is a result, such as “1-0”. */
                            _ ("The tags give another result, which was kept: %s."),
                            boards_result_to_string (record->result));

  game->terminated = TRUE;

  /* A comment on the line of the result is still about this game. */
  for (boards_token_next (token);
       token->kind == BOARDS_TOKEN_COMMENT && boards_skip_blanks (end) == token->start;
       boards_token_next (token))
    {
      keep_comment (token, diagnostics, comment);
      end = token->end;
    }
}

/* Returns NULL if the encoding is certain. */
static char *
describe_encoding (const BoardsDecodedText *input)
{
  if (input->guessed_encoding == NULL)
    return NULL;

  return g_strdup_printf (
      /* Translators: %s is the name of an encoding, such as “windows-1252”. Keep “--encoding”. */
      _ ("This file was read as %s. If that is wrong, give its encoding with --encoding, or save "
         "it as UTF-8."),
      input->guessed_encoding);
}

/* A short text that names several squares may be a position in words. Returns NULL for another. */
static char *
explain_position (const BoardsDecodedText *input)
{
  g_autoptr (GError) error = NULL;
  BoardsPosition position;

  if (input->length > MAX_POSITION_BYTES ||
      !g_regex_match_simple ("((?<!\\d)\\d\\d?(?!\\d)).*(?1)", input->text, G_REGEX_DOTALL, 0))
    return NULL;

  boards_registry_parse_position (boards_registry_get_default (), input->text, &position, &error);
  return error != NULL ? g_strdup (error->message) : NULL;
}

gboolean
boards_reader_init (BoardsReader *self, BoardsDecodedText *input, GError **error)
{
  g_autoptr (GString) message = NULL;
  g_autofree char *advice = NULL;
  g_autofree char *hint = NULL;
  BoardsToken token;

  g_return_val_if_fail (self != NULL && input != NULL, FALSE);

  *self = (BoardsReader){ input, { input->text, 1, 1 } };

  boards_token_init (&token, input->text, input->text);
  if (has_game (token))
    return TRUE;

  message = g_string_new (_ ("There is no PDN or PGN game in this text."));
  advice = explain_position (input);
  boards_text_append_sentence (message, advice);
  hint = describe_encoding (input);
  boards_text_append_sentence (message, hint);
  g_set_error_literal (error, BOARDS_ERROR, BOARDS_ERROR_BAD_FILE, message->str);
  return FALSE;
}

static void
warn_of_encoding (const BoardsDecodedText *input, BoardsDiagnostics *diagnostics)
{
  g_autofree char *warning = describe_encoding (input);

  if (warning != NULL)
    boards_diagnostics_add (diagnostics, BOARDS_DIAGNOSTIC_WARNING, input->text, "%s", warning);
}

BoardsParsedGame *
boards_reader_next (BoardsReader *self)
{
  BoardsDiagnostics diagnostics = { self->place };
  GString *opening = NULL;
  GString *closing = NULL;
  BoardsParsedGame *game;
  BoardsMovetext movetext;
  BoardsTagSection section;
  BoardsToken token;

  if (*self->place.at == '\0')
    return NULL;

  boards_token_init (&token, self->input->text, self->place.at);
  if (self->place.at == self->input->text)
    warn_of_encoding (self->input, &diagnostics);
  read_gap (&token, &diagnostics, &opening);

  movetext = (BoardsMovetext){ &token, &diagnostics, token.start, .translate = self->translate };
  boards_tag_section_read (&section, &token, &diagnostics, &opening);
  movetext.record = section.record;
  movetext.guessed_rules = section.guessed_rules;
  movetext.takes_number = section.lacks_number;
  if (section.record != NULL)
    boards_line_builder_join (&section.record->root->comment, g_steal_pointer (&opening));
  boards_movetext_read (&movetext);

  game = g_new0 (BoardsParsedGame, 1);
  game->text = movetext.game_start;
  game->record = section.record;
  game->tags = section.tags;
  game->n_plies = movetext.n_plies;
  game->end = movetext.end;

  if (token.kind == BOARDS_TOKEN_RESULT)
    read_result (game, &token, &diagnostics, &closing);
  game->text_end = token.start;
  if (!has_game (token))
    read_gap (&token, &diagnostics, &closing);
  if (section.record != NULL && closing != NULL)
    boards_line_builder_join (&boards_record_get_end (section.record)->comment,
                              g_steal_pointer (&closing));

  if (opening != NULL)
    g_string_free (opening, TRUE);
  if (closing != NULL)
    g_string_free (closing, TRUE);

  game->diagnostics = diagnostics.list;
  game->faulty = diagnostics.n_faults > 0;
  boards_place_advance (&self->place, token.start);

  return game;
}

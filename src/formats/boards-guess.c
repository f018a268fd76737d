/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-guess.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "boards-registry.h"

/* How far ahead a move is looked for. */
#define MAX_TOKENS_BEFORE_MOVE 8

/* How far a game is followed to tell it from another that can begin in the same way. */
#define OPENING_TOKENS 16

/* Games whose files are often taken for ours, with patterns for their first moves. */
static const char *const other_games[][2] = {
  { N_ ("International draughts"), "^(31-2[67]|32-2[78]|33-2[89]|34-(29|30)|35-30)$" },
  { N_ ("English draughts (checkers)"), "^(0?9-1[34]|10-1[45]|11-1[56]|12-16)$" },
  { N_ ("Draughts with lettered squares"), "^(a3-?b4|c3-?[bd]4|e3-?[df]4|g3-?[fh]4)$" },
  /* A knight has the letter of the writer's language. */
  { N_ ("Chess"), "^([a-h][34]|([a-h])2-?\\2[34]|[NCSZ][acfh]3|[NCSZ]?(b1-?[ac]|g1-?[fh])3)$" },
};

gboolean
boards_guess_move (BoardsRules *rules,
                   const BoardsPosition *position,
                   const BoardsToken *token,
                   BoardsMove *move)
{
  BoardsMoveList moves;
  BoardsPath path;

  if (token->kind != BOARDS_TOKEN_MOVE ||
      !boards_rules_parse_path (rules, position, token->move, &path, NULL))
    return FALSE;

  boards_rules_find_moves (rules, position, &path, &moves);
  if (moves.length > 0 && move != NULL)
    *move = moves.moves[0];

  return moves.length > 0;
}

static gboolean
play (BoardsRules *rules, BoardsPosition *position, const BoardsToken *token)
{
  BoardsMove move;

  if (!boards_guess_move (rules, position, token, &move))
    return FALSE;

  boards_rules_apply (rules, position, &move);
  return TRUE;
}

static gboolean
can_begin (BoardsRules *rules, const BoardsToken *token)
{
  BoardsPosition start;

  boards_rules_get_start (rules, &start);
  return boards_guess_move (rules, &start, token, NULL);
}

BoardsRules *
boards_guess_by_first_move (const BoardsToken *token)
{
  if (can_begin (boards_registry_get_default (), token))
    return boards_registry_get_default ();

  for (guint i = 0; i < boards_registry_get_n_games (); i++)
    if (can_begin (boards_registry_get_game (i), token))
      return boards_registry_get_game (i);

  return NULL;
}

gboolean
boards_guess_opens_game (const BoardsToken *token)
{
  BoardsToken next = *token;
  BoardsPosition position;
  BoardsTokenKind kind;
  BoardsRules *rules;

  /* Four digits among words are a year. */
  if (token->start + strspn (token->start, G_CSET_DIGITS) == token->end)
    return FALSE;

  rules = boards_guess_by_first_move (token);
  if (rules == NULL)
    return FALSE;

  for (guint i = 0; i < MAX_TOKENS_BEFORE_MOVE; i++)
    {
      kind = boards_token_peek (&next);
      if (kind != BOARDS_TOKEN_MARK && kind != BOARDS_TOKEN_WORDS && kind != BOARDS_TOKEN_CLOSE &&
          kind != BOARDS_TOKEN_RESULT)
        break;
    }

  /* A single square could be anything, as in "Serie A1", but two squares are most likely a move. */
  if (kind == BOARDS_TOKEN_COMMENT)
    return g_ascii_isdigit (*token->move);

  boards_rules_get_start (rules, &position);
  return play (rules, &position, token) && play (rules, &position, &next);
}

/* Moves `token` to the first move, if that is near. Returns FALSE if its number is a later one. */
static gboolean
find_first_move (BoardsToken *token)
{
  gboolean first = TRUE;

  for (guint i = 0; i < MAX_TOKENS_BEFORE_MOVE && token->kind != BOARDS_TOKEN_MOVE &&
                    token->kind != BOARDS_TOKEN_RESULT && !boards_token_ends_moves (token);
       i++)
    {
      if (token->kind == BOARDS_TOKEN_NUMBER)
        first = boards_token_is_first_number (token);
      boards_token_next (token);
    }

  return first;
}

static const char *
find_other_game (const BoardsToken *token)
{
  for (guint i = 0; i < G_N_ELEMENTS (other_games); i++)
    if (g_regex_match_simple (other_games[i][1], token->move, 0, 0))
      return _ (other_games[i][0]);

  return NULL;
}

static gboolean
can_play_opening (BoardsRules *rules, BoardsToken token)
{
  BoardsPosition position;

  boards_rules_get_start (rules, &position);
  for (guint i = 0; i < OPENING_TOKENS && token.kind != BOARDS_TOKEN_OPEN &&
                    token.kind != BOARDS_TOKEN_RESULT && !boards_token_ends_moves (&token);
       i++, boards_token_next (&token))
    if (token.kind == BOARDS_TOKEN_JUNK ||
        (token.kind == BOARDS_TOKEN_MOVE && !play (rules, &position, &token)))
      return FALSE;

  return TRUE;
}

BoardsRules *
boards_guess_game (const BoardsToken *token, BoardsDiagnostics *diagnostics)
{
  BoardsRules *usual = boards_registry_get_default ();
  BoardsToken move = *token;
  gboolean first = find_first_move (&move);
  BoardsRules *rules = boards_guess_by_first_move (&move);
  const char *other = NULL;

  if (move.kind == BOARDS_TOKEN_MOVE && first && rules != usual)
    other = find_other_game (&move);
  if (other == NULL)
    return rules != NULL ? rules : usual;

  if (rules == NULL || !can_play_opening (rules, move))
    {
      boards_guess_refuse (diagnostics, move.start, other);
      return NULL;
    }

  boards_diagnostics_add (diagnostics, BOARDS_DIAGNOSTIC_WARNING, move.start,
                          /* Translators: each %s is the name of a game, such as “Chess”. */
                          _ ("These moves were read as “%s”, but they could also be “%s”."),
                          _ (boards_rules_get_info (rules)->name), other);
  return rules;
}

gboolean
boards_guess_turn (BoardsRules *rules, const BoardsToken *token, BoardsPosition *position)
{
  BoardsToken move = *token;

  find_first_move (&move);
  for (guint i = 0; i < BOARDS_N_SIDES; i++)
    {
      if (boards_guess_move (rules, position, &move, NULL))
        return TRUE;
      position->turn = boards_side_other (position->turn);
    }

  return FALSE;
}

void
boards_guess_refuse (BoardsDiagnostics *diagnostics, const char *at, const char *name)
{
  boards_diagnostics_add (diagnostics, BOARDS_DIAGNOSTIC_FAULT, at,
                          /* Translators: %s is the name of a game, such as “Russian draughts”. */
                          _ ("Boards does not play this kind of game: %s."), name);
}

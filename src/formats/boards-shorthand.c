/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-shorthand.h"

#include "boards-guess.h"

/* How many comments, marks and words may stand between a star and the next move. */
#define MAX_REMARKS 4

static gboolean
is_remark (const BoardsToken *token)
{
  return token->kind == BOARDS_TOKEN_COMMENT || token->kind == BOARDS_TOKEN_MARK ||
         token->kind == BOARDS_TOKEN_WORDS;
}

/* Goes on to the next token, and returns how many line ends it passed on the way. */
static guint
advance (BoardsToken *token)
{
  const char *p = token->end;
  guint n_line_ends = 0;

  for (boards_token_next (token); p < token->start; p++)
    n_line_ends += *p == '\n';

  return n_line_ends;
}

BoardsStar
boards_shorthand_read_star (BoardsRules *rules,
                            const BoardsPosition *position,
                            const BoardsToken *token)
{
  BoardsToken next = *token;
  guint n_remarks = 0;
  guint gap = 0; /* The most line ends between two tokens */
  gboolean numbered;
  gboolean continues;
  gboolean begins;

  if (*token->start != '*' || *boards_token_find_start (token->text, token->end) == '[')
    return BOARDS_STAR_END;

  do
    {
      guint n_line_ends = advance (&next);

      gap = MAX (gap, n_line_ends);
    }
  while (is_remark (&next) && n_remarks++ < MAX_REMARKS);

  numbered = next.kind == BOARDS_TOKEN_NUMBER || next.kind == BOARDS_TOKEN_BARE_NUMBER;
  if (numbered && boards_token_is_first_number (&next))
    return BOARDS_STAR_END;
  if (numbered)
    boards_token_next (&next);

  if (next.kind == BOARDS_TOKEN_RESULT || next.kind == BOARDS_TOKEN_OPEN)
    return gap == 0 && position != NULL ? BOARDS_STAR_FORCED : BOARDS_STAR_END;
  if (next.kind == BOARDS_TOKEN_CAPTURES)
    return gap <= 1 ? BOARDS_STAR_FORCED : BOARDS_STAR_END;
  if (next.kind != BOARDS_TOKEN_MOVE)
    return BOARDS_STAR_END;

  if (position == NULL && numbered)
    return gap <= 1 ? BOARDS_STAR_FORCED : BOARDS_STAR_END;

  continues = position != NULL && boards_guess_move (rules, position, &next, NULL);
  begins = boards_guess_by_first_move (&next) != NULL;

  /* A list of games may have one on each line. */
  if (continues && begins && !numbered)
    return gap == 0 ? BOARDS_STAR_MAYBE_FORCED : BOARDS_STAR_END;
  if (continues)
    return numbered || gap <= 1 ? BOARDS_STAR_FORCED : BOARDS_STAR_END;

  return !begins && gap <= (numbered ? 1 : 0) ? BOARDS_STAR_FORCED : BOARDS_STAR_END;
}

gboolean
boards_shorthand_find_capture (BoardsRules *rules,
                               const BoardsPosition *position,
                               const BoardsToken *token,
                               guint n_played,
                               BoardsMove *capture)
{
  BoardsToken next = *token;
  guint n_remarks = 0;
  BoardsMoveList moves;

  boards_rules_list_moves (rules, position, &moves);
  if (moves.length != 1 || moves.moves[0].n_captured == 0)
    return FALSE;

  *capture = moves.moves[0];
  if (n_played == 0)
    return TRUE;

  /* The rest of them may be written out, or have an X of their own. */
  do
    boards_token_next (&next);
  while ((is_remark (&next) || next.kind == BOARDS_TOKEN_NUMBER) && n_remarks++ < MAX_REMARKS);

  return next.kind != BOARDS_TOKEN_CAPTURES && !boards_guess_move (rules, position, &next, NULL);
}

gboolean
boards_shorthand_opens_variation (BoardsRules *rules,
                                  const BoardsPosition *before,
                                  const BoardsToken *token)
{
  BoardsToken next;

  if (*token->start != '(' || boards_match_move_number (token->start + 1) != token->end)
    return FALSE;

  next = *token;
  return boards_token_peek (&next) == BOARDS_TOKEN_MOVE &&
         g_ascii_strtoull (token->start + 1, NULL, 10) == before->move_number &&
         boards_guess_move (rules, before, &next, NULL);
}

gboolean
boards_shorthand_hides_move (BoardsRules *rules,
                             const BoardsPosition *position,
                             const BoardsToken *token)
{
  BoardsToken word = { .kind = BOARDS_TOKEN_MOVE };

  if (*token->start != ';')
    return FALSE;

  for (const char *p = token->body.start; p < token->body.end; p = g_utf8_next_char (p))
    if (!g_ascii_isalnum (p[-1]) && boards_match_move (p, word.move) != NULL &&
        boards_guess_move (rules, position, &word, NULL))
      return TRUE;

  return FALSE;
}

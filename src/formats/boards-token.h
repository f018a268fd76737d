/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-scan.h"

G_BEGIN_DECLS

typedef enum
{
  BOARDS_TOKEN_END,
  BOARDS_TOKEN_TAG,
  BOARDS_TOKEN_SETUP, /* PDN's command for a position, with the name and value of a FEN tag */
  BOARDS_TOKEN_COMMENT,
  BOARDS_TOKEN_OPEN, /* Of a variation */
  BOARDS_TOKEN_CLOSE,
  BOARDS_TOKEN_NUMBER,      /* "12." */
  BOARDS_TOKEN_BARE_NUMBER, /* "12", which is a move number only if a move follows */
  BOARDS_TOKEN_MOVE,
  BOARDS_TOKEN_CAPTURES, /* "X", for the captures in a row that have no alternative */
  BOARDS_TOKEN_MARK,
  BOARDS_TOKEN_RESULT,
  BOARDS_TOKEN_WORDS, /* Prose that has no braces round it */
  BOARDS_TOKEN_JUNK,  /* Most likely a mistyped move */
} BoardsTokenKind;

typedef struct
{
  const char *start;
  const char *end;
} BoardsSpan;

/* One piece of PDN or PGN. It points into the text, and a copy of it is a place to go back to. */
typedef struct
{
  const char *text; /* The whole text */
  BoardsTokenKind kind;
  const char *start;
  const char *end;

  BoardsSpan name;   /* Of a tag */
  BoardsSpan body;   /* A tag's value or a comment's text, still escaped; a mark; words */
  gboolean unclosed; /* A tag or a comment whose end is missing */
  BoardsResult result;
  char move[BOARDS_MOVE_TEXT_SIZE];
} BoardsToken;

/* Reads the first token at or after `from`, which points into `text`: UTF-8 that ends with NUL. */
void boards_token_init (BoardsToken *self, const char *text, const char *from);

/* Where that token would begin. */
const char *boards_token_find_start (const char *text, const char *from);

void boards_token_next (BoardsToken *self);

/* The same, but it stays before a comment. It is for text that may be prose: that is not read as
 * comments, so a search for the end of each of many would take quadratic time. */
BoardsTokenKind boards_token_peek (BoardsToken *self);

/* Takes the token as the start of a title or the like, and goes on to the next line, or to a game
 * that begins on this one: with a tag, with move 1, or with a move that `opens_game` accepts. */
void boards_token_skip_prose (BoardsToken *self, gboolean (*opens_game) (const BoardsToken *move));

/* The value of a token that is a number. One that is too large for a move gives 0. */
guint boards_token_get_number (const BoardsToken *self);

/* Whether the token is "1.", and not "1..." or another number. */
gboolean boards_token_is_first_number (const BoardsToken *self);

/* Goes on like boards_token_next() through a game that is being passed over. Once that game is past
 * the size limit, it skips to the next line that begins a run of tags, and returns FALSE. */
gboolean boards_token_pass (BoardsToken *self, const char *game_start);

/* Whether a token of this kind cannot be among the moves of a game. */
static inline gboolean
boards_token_ends_moves (const BoardsToken *self)
{
  return self->kind == BOARDS_TOKEN_END || self->kind == BOARDS_TOKEN_TAG;
}

/* Whether the token is a result that ends its game, rather than a remark inside `depth`
 * variations. */
gboolean boards_token_is_final_result (const BoardsToken *self, guint depth);

G_END_DECLS

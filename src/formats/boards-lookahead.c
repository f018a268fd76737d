/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-lookahead.h"

#include "boards-limits.h"
#include "boards-shorthand.h"

/* A line of play has room for about ten ambiguous captures, and each takes two passes. */
#define MAX_PASSES 32

typedef struct
{
  BoardsLookahead *lookahead;
  const char *failure; /* The latest move that could not be played */
} Trial;

static gboolean try_move (Trial *trial,
                          BoardsToken *token,
                          guint depth,
                          const BoardsPosition *position,
                          const BoardsMove *move);

/* Returns FALSE when the game has reached its limit of work or size. */
static gboolean
advance (BoardsLookahead *self, BoardsToken *token)
{
  const char *from = token->end;

  if (self->n_scanned > MAX_PASSES * (gsize) (MAX (self->furthest, from) - self->game_start))
    return FALSE;

  boards_token_next (token);
  self->n_scanned += token->end - from;
  self->furthest = MAX (self->furthest, token->end);

  return (gsize) (token->end - self->game_start) <= BOARDS_MAX_GAME_SIZE;
}

static gboolean
ends_line (BoardsRules *rules, const BoardsToken *token, guint depth, const BoardsPosition *now)
{
  return boards_token_ends_moves (token) || (token->kind == BOARDS_TOKEN_CLOSE && depth > 0) ||
         (boards_token_is_final_result (token, depth) &&
          boards_shorthand_read_star (rules, now, token) == BOARDS_STAR_END);
}

/* Whether the line after `token` can be played to its end, where `token` is then left. */
static gboolean
follow (Trial *trial, BoardsToken *token, guint depth, BoardsPosition before, BoardsPosition now)
{
  BoardsRules *rules = trial->lookahead->rules;

  while (advance (trial->lookahead, token) && !ends_line (rules, token, depth, &now))
    {
      BoardsMoveList moves;
      BoardsMove capture;
      BoardsPath path;

      if (token->kind == BOARDS_TOKEN_OPEN)
        {
          if (depth < BOARDS_MAX_NESTING && !follow (trial, token, depth + 1, before, before))
            return FALSE;
          if (token->kind != BOARDS_TOKEN_CLOSE)
            break;
        }

      for (guint i = 0; token->kind == BOARDS_TOKEN_CAPTURES &&
                        boards_shorthand_find_capture (rules, &now, token, i, &capture);
           i++)
        {
          before = now;
          boards_rules_apply (rules, &now, &capture);
        }

      if (token->kind != BOARDS_TOKEN_MOVE)
        continue;

      moves.length = 0;
      if (boards_rules_parse_path (rules, &now, token->move, &path, NULL))
        boards_rules_find_moves (rules, &now, &path, &moves);

      if (moves.length != 1)
        {
          trial->failure = MAX (trial->failure, token->start);
          for (guint i = 0; i < moves.length; i++)
            if (try_move (trial, token, depth, &now, &moves.moves[i]))
              return TRUE;

          return FALSE;
        }

      before = now;
      boards_rules_apply (rules, &now, &moves.moves[0]);
    }

  return TRUE;
}

/* Like follow(), but first plays `move`, and leaves `token` alone if it fails. */
static gboolean
try_move (Trial *trial,
          BoardsToken *token,
          guint depth,
          const BoardsPosition *position,
          const BoardsMove *move)
{
  BoardsToken ahead = *token;
  BoardsPosition after = *position;

  boards_rules_apply (trial->lookahead->rules, &after, move);
  if (!follow (trial, &ahead, depth, *position, after))
    return FALSE;

  *token = ahead;
  return TRUE;
}

void
boards_lookahead_narrow (BoardsLookahead *self,
                         const BoardsToken *token,
                         guint depth,
                         const BoardsPosition *position,
                         BoardsMoveList *moves)
{
  gsize best_reach = 0;
  guint kept = 0;

  for (guint i = 0; i < moves->length; i++)
    {
      Trial trial = { self, token->start };
      BoardsToken ahead = *token;
      gsize reach = try_move (&trial, &ahead, depth, position, &moves->moves[i])
                        ? G_MAXSIZE
                        : (gsize) (trial.failure - token->start);

      if (reach > best_reach)
        {
          best_reach = reach;
          kept = 0;
        }

      if (reach == best_reach)
        moves->moves[kept++] = moves->moves[i];
    }

  moves->length = kept;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "player-pair.h"

#include "boards-request.h"
#include "boards-text.h"

struct _PlayerPair
{
  BoardsRules *rules;
  GRand *random;
  PlayerPairFunc on_relayed;
  gpointer data;
  WebSocket *sockets[BOARDS_N_SEATS];

  /* The game, with the last move that was sent */
  guint match;
  guint n_plies;
  GString *moves;
  BoardsPosition position;
  gboolean has_seen[BOARDS_N_SEATS];

  GArray *due_times; /* Of gint64, for the moves that are not sent yet */
  gint64 last_due;   /* For the last that was */
};

static void
begin_game (PlayerPair *self, guint match)
{
  self->match = match;
  self->n_plies = 0;
  g_string_truncate (self->moves, 0);
  boards_rules_get_start (self->rules, &self->position);
  self->has_seen[BOARDS_FIRST_SEAT] = self->has_seen[BOARDS_SECOND_SEAT] = FALSE;
}

PlayerPair *
player_pair_new (BoardsRules *rules, guint32 seed, PlayerPairFunc on_relayed, gpointer data)
{
  PlayerPair *self = g_new (PlayerPair, 1);

  *self = (PlayerPair){ rules, g_rand_new_with_seed (seed), on_relayed, data };
  self->moves = g_string_new (NULL);
  self->due_times = g_array_new (FALSE, FALSE, sizeof (gint64));
  begin_game (self, 0);

  return self;
}

void
player_pair_free (PlayerPair *self)
{
  g_rand_free (self->random);
  g_string_free (self->moves, TRUE);
  g_array_unref (self->due_times);
  g_free (self);
}

void
player_pair_seat (PlayerPair *self, BoardsSeat seat, WebSocket *socket)
{
  self->sockets[seat] = socket;
}

static BoardsSeat
get_mover (PlayerPair *self)
{
  return (self->match + self->n_plies) % BOARDS_N_SEATS;
}

static gboolean
both_have_seen (PlayerPair *self)
{
  return self->has_seen[BOARDS_FIRST_SEAT] && self->has_seen[BOARDS_SECOND_SEAT];
}

static gboolean
send_request (PlayerPair *self, BoardsSeat seat, const BoardsRequest *request, GError **error)
{
  g_autofree char *text = boards_request_write (request);

  return web_socket_send (self->sockets[seat], text, error);
}

static gboolean
move_if_due (PlayerPair *self, GError **error)
{
  BoardsRequest request = { BOARDS_REQUEST_MOVE, .match = self->match, .ply = self->n_plies };
  BoardsSeat mover = get_mover (self);
  g_autofree char *text = NULL;
  const BoardsMove *move;
  BoardsMoveList moves;

  if (self->due_times->len == 0 || !both_have_seen (self))
    return TRUE;

  boards_rules_list_moves (self->rules, &self->position, &moves);
  move = &moves.moves[g_rand_int_range (self->random, 0, moves.length)];
  text = boards_rules_format_move (self->rules, &self->position, move, BOARDS_NOTATION_FULL);
  g_strlcpy (request.move, text, sizeof request.move);

  boards_rules_apply (self->rules, &self->position, move);
  boards_text_append_item (self->moves, " ", text);
  self->n_plies++;
  self->has_seen[BOARDS_FIRST_SEAT] = self->has_seen[BOARDS_SECOND_SEAT] = FALSE;
  self->last_due = g_array_index (self->due_times, gint64, 0);
  g_array_remove_index (self->due_times, 0);

  return send_request (self, mover, &request, error);
}

static gboolean
ask_for_rematch (PlayerPair *self, GError **error)
{
  const BoardsRequest ready = { BOARDS_REQUEST_READY, .match = self->match };

  begin_game (self, self->match + 1);
  return send_request (self, BOARDS_FIRST_SEAT, &ready, error) &&
         send_request (self, BOARDS_SECOND_SEAT, &ready, error);
}

gboolean
player_pair_add_move (PlayerPair *self, gint64 due, GError **error)
{
  g_array_append_val (self->due_times, due);
  return move_if_due (self, error);
}

static gboolean
is_as_expected (PlayerPair *self, const BoardsRoomState *state)
{
  const BoardsRoundState *round = boards_room_state_get_round (state, 0);

  return state->seats[BOARDS_FIRST_SEAT].presence == BOARDS_PRESENCE_HERE &&
         state->seats[BOARDS_SECOND_SEAT].presence == BOARDS_PRESENCE_HERE &&
         round->outcome.ending < BOARDS_ENDING_RESIGNATION && state->match == self->match &&
         g_str_has_prefix (self->moves->str, round->moves->str);
}

gboolean
player_pair_update (PlayerPair *self, BoardsSeat seat, const BoardsRoomState *state, GError **error)
{
  const BoardsRoundState *round;

  if (!boards_room_state_has_begun (state) || state->match < self->match)
    return TRUE;

  if (!is_as_expected (self, state))
    {
      g_autofree char *text = boards_room_state_write (state);

      g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "A game went wrong: %s", text);
      return FALSE;
    }

  round = boards_room_state_get_round (state, 0);
  if (self->has_seen[seat] || round->moves->len < self->moves->len)
    return TRUE;

  self->has_seen[seat] = TRUE;
  if (self->n_plies > 0 && seat == get_mover (self))
    self->on_relayed (self->last_due, self->data);

  return both_have_seen (self) && round->outcome.result != BOARDS_RESULT_NONE
             ? ask_for_rematch (self, error)
             : move_if_due (self, error);
}

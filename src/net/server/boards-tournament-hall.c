/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-tournament-hall.h"

#include "boards-json.h"
#include "boards-live-board.h"
#include "boards-request-handler.h"

#define MAX_BOARDS (BOARDS_MAX_ENTRANTS / 2)

/* With no organizer, the wait for an entrant who did not come to their last game either. */
#define SHORT_GRACE (10 * G_TIME_SPAN_SECOND)

/* The first seat of a room is White's. */
G_STATIC_ASSERT ((int) BOARDS_FIRST_SEAT == (int) BOARDS_WHITE);

struct _BoardsTournamentHall
{
  const BoardsTournamentState *state;
  BoardsRoomManager *manager;
  BoardsGameArchive *archive;
  GTimeSpan idle_time;
  BoardsResultFunc func;
  gpointer data;

  BoardsRoom *rooms[MAX_BOARDS]; /* Those in progress, by board */
  BoardsFeed *feed;
};

/* NULL before the first round. */
static const BoardsTournamentRound *
get_last_round (BoardsTournamentHall *self, guint *number)
{
  if (self->state == NULL || self->state->tournament->rounds->len == 0)
    return NULL;

  *number = self->state->tournament->rounds->len - 1;
  return boards_tournament_get_round (self->state->tournament, *number);
}

/* The game on this board of the last round, if it is yet to be played online. */
static const BoardsPairing *
find_open_game (BoardsTournamentHall *self, guint board, guint *round_number)
{
  const BoardsTournamentRound *round = get_last_round (self, round_number);
  const BoardsPairing *pairing;

  if (round == NULL || board >= MIN (round->pairings->len, MAX_BOARDS))
    return NULL;

  pairing = boards_tournament_round_get_pairing (round, board);
  if (pairing->result != BOARDS_RESULT_NONE ||
      boards_tournament_is_wooden_game (self->state->tournament, pairing))
    return NULL;

  for (BoardsSide side = 0; side < BOARDS_N_SIDES; side++)
    if (boards_tournament_get_entrant (self->state->tournament, pairing->entrants[side])->withdrawn)
      return NULL;

  return pairing;
}

static char *
write_boards (gpointer data)
{
  BoardsTournamentHall *self = data;
  g_autoptr (JsonObject) message = boards_json_new_message ("boards");
  guint number = 0;
  const BoardsTournamentRound *round = get_last_round (self, &number);

  json_object_set_array_member (message, "boards", json_array_new ());

  for (guint board = 0; round != NULL && board < MAX_BOARDS; board++)
    {
      const BoardsRoomState *room = self->rooms[board] != NULL
                                        ? self->rooms[board]->state
                                        : boards_game_archive_find (self->archive, number, board);
      BoardsLiveBoard live;

      if (room == NULL || !boards_live_board_init (&live, room))
        continue;

      /* One that was called off has no result of its own. */
      if (self->rooms[board] == NULL)
        {
          live.room[0] = '\0';
          live.running = FALSE;
        }

      boards_live_board_write (&live, boards_json_add_item (message, "boards"));
    }

  return boards_json_write (message);
}

/* Whether it was lost by absence before both players had moved. */
static gboolean
is_forfeit (const BoardsMatchData *match)
{
  BoardsGame *game = match->rounds->pdata[0];

  return boards_game_get_final_outcome (game).ending == BOARDS_ENDING_ABSENCE &&
         boards_game_get_n_plies (game) <
             boards_setup_count_opening_plies (boards_game_get_record (game)) + BOARDS_N_SIDES;
}

static void
record_result (BoardsTournamentHall *self, const BoardsRoomState *room)
{
  g_autoptr (BoardsMatchData) match = boards_room_state_replay (room, BOARDS_FIRST_SEAT, NULL);

  g_return_if_fail (match != NULL);

  boards_game_archive_add (self->archive, room);
  self->func (room->tournament_round, room->board, boards_tournament_score_match (match),
              is_forfeit (match), self->data);
}

static void
on_room (BoardsRoom *room, gpointer data)
{
  BoardsTournamentHall *self = data;
  guint board = room->state->board;
  guint round;

  if (find_open_game (self, board, &round) == NULL || round != room->state->tournament_round)
    return;

  if (self->rooms[board] == NULL && boards_room_state_is_undecided (room->state))
    {
      self->rooms[board] = room;
      boards_referee_set_idle_time (room->referee, self->idle_time, self->state->n_expected > 0,
                                    g_get_monotonic_time ());
    }
  else if (self->rooms[board] == room && !boards_room_state_is_undecided (room->state))
    {
      self->rooms[board] = NULL;
      record_result (self, room->state);
    }

  boards_feed_invalidate (self->feed);
}

BoardsTournamentHall *
boards_tournament_hall_new (const BoardsTournamentState *state,
                            BoardsRoomManager *rooms,
                            BoardsGameArchive *archive,
                            GTimeSpan idle_time,
                            BoardsResultFunc func,
                            gpointer data)
{
  BoardsTournamentHall *self = g_new (BoardsTournamentHall, 1);

  *self = (BoardsTournamentHall){ state, rooms, archive, idle_time, func, data };
  self->feed = boards_feed_new (write_boards, self, NULL);
  boards_room_manager_observe (rooms, on_room, self);
  boards_tournament_hall_update (self, state);

  return self;
}

void
boards_tournament_hall_free (BoardsTournamentHall *self)
{
  boards_feed_free (self->feed);
  g_free (self);
}

BoardsFeed *
boards_tournament_hall_get_feed (BoardsTournamentHall *self)
{
  return self->feed;
}

static gboolean
missed_game (const BoardsTournament *tournament, guint round, guint entrant)
{
  const BoardsPairing *pairing =
      boards_tournament_round_find (boards_tournament_get_round (tournament, round), entrant, NULL);

  return pairing != NULL && pairing->forfeit &&
         pairing->result != boards_result_win_for (pairing->entrants[BOARDS_WHITE] == entrant
                                                       ? BOARDS_WHITE
                                                       : BOARDS_BLACK);
}

static BoardsRoomState *
make_room_state (const BoardsTournament *tournament, guint round, guint board)
{
  BoardsRoomState *state =
      boards_room_state_new (tournament->settings.rules, tournament->settings.control);
  guint opening = boards_tournament_get_round (tournament, round)->opening;

  state->in_tournament = TRUE;
  state->tournament_round = round;
  state->board = board;
  if (opening > 0)
    state->opening = (BoardsOpeningChoice){ BOARDS_OPENING_NUMBER, .number = opening };

  return state;
}

/* The game begins with both players away, and those who are connected come at once. */
static void
open_room (BoardsTournamentHall *self, const BoardsPairing *pairing, guint round, guint board)
{
  const BoardsTournament *tournament = self->state->tournament;
  BoardsRoom *room =
      boards_room_manager_add_room (self->manager, make_room_state (tournament, round, board));
  gint64 now = g_get_monotonic_time ();

  for (BoardsSeat seat = 0; seat < BOARDS_N_SEATS; seat++)
    {
      guint entrant = pairing->entrants[seat];

      boards_referee_seat (room->referee, seat,
                           boards_tournament_get_entrant (tournament, entrant)->name,
                           boards_tournament_state_get_person (self->state, entrant)->id, now);
      boards_referee_set_presence (room->referee, seat, BOARDS_PRESENCE_AWAY, now);
      if (self->state->n_expected > 0 && round > 0 && missed_game (tournament, round - 1, entrant))
        boards_referee_shorten_grace (room->referee, seat, now + SHORT_GRACE);
    }

  /* So that neither is told that the other is away, who is only the second to be seated. */
  for (BoardsSeat seat = 0; seat < BOARDS_N_SEATS; seat++)
    if (boards_tournament_state_get_person (self->state, pairing->entrants[seat])->is_connected)
      boards_referee_set_presence (room->referee, seat, BOARDS_PRESENCE_HERE, now);

  boards_room_manager_publish (self->manager, room);
  for (BoardsSeat seat = 0; seat < BOARDS_N_SEATS; seat++)
    boards_tournament_hall_seat (self, pairing->entrants[seat]);
}

void
boards_tournament_hall_update (BoardsTournamentHall *self, const BoardsTournamentState *state)
{
  self->state = state;
  boards_feed_invalidate (self->feed);

  for (guint board = 0; board < MAX_BOARDS; board++)
    {
      guint round = 0;
      const BoardsPairing *pairing = find_open_game (self, board, &round);

      if (pairing != NULL && self->rooms[board] == NULL)
        {
          open_room (self, pairing, round, board);
        }
      else if (pairing == NULL && self->rooms[board] != NULL)
        {
          boards_game_archive_add (self->archive, self->rooms[board]->state);
          boards_room_manager_call_off (self->manager, g_steal_pointer (&self->rooms[board]),
                                        BOARDS_NET_ERROR_CALLED_OFF);
        }
    }
}

static BoardsRoom *
find_room (BoardsTournamentHall *self, guint entrant, BoardsSeat *seat)
{
  guint number, board;
  const BoardsTournamentRound *round = get_last_round (self, &number);
  const BoardsPairing *pairing =
      round != NULL ? boards_tournament_round_find (round, entrant, &board) : NULL;

  if (pairing == NULL)
    return NULL;

  *seat = pairing->entrants[BOARDS_WHITE] == entrant ? BOARDS_FIRST_SEAT : BOARDS_SECOND_SEAT;
  return self->rooms[board];
}

void
boards_tournament_hall_seat (BoardsTournamentHall *self, guint entrant)
{
  BoardsPeer *peer =
      boards_directory_find_peer (boards_room_manager_get_directory (self->manager),
                                  boards_tournament_state_get_person (self->state, entrant)->id);
  BoardsSeat seat;
  BoardsRoom *room = find_room (self, entrant, &seat);

  if (peer != NULL && room != NULL)
    boards_request_handler_summon (self->manager, peer, room, seat);
}

void
boards_tournament_hall_resign (BoardsTournamentHall *self, guint entrant)
{
  BoardsSeat seat;
  BoardsRoom *room = find_room (self, entrant, &seat);
  gint64 now = g_get_monotonic_time ();

  if (room == NULL)
    return;

  /* One who is away loses by absence, so that a game that they never came to is a forfeit. */
  boards_referee_shorten_grace (room->referee, seat, now);
  boards_referee_tick (room->referee, now);
  boards_referee_handle_request (room->referee, seat, &(BoardsRequest){ BOARDS_REQUEST_RESIGN },
                                 now, NULL);
  boards_room_manager_publish (self->manager, room);
}

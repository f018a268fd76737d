/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-referee.h"
#include "helpers.h"

#define AWAY_MS 120000

#define ANNA BOARDS_FIRST_SEAT
#define BRUNO BOARDS_SECOND_SEAT

typedef struct
{
  BoardsReferee *referee;
  const BoardsRoomState *state;
  gint64 now;
} Room;

static void
room_clear (Room *room)
{
  g_clear_pointer (&room->referee, boards_referee_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Room, room_clear)

static void
take_state (Room *room, BoardsRoomState *state)
{
  room_clear (room);
  room->referee = boards_referee_new (state, AWAY_MS * G_TIME_SPAN_MILLISECOND, room->now, NULL);
  room->state = state;
  g_assert_nonnull (room->referee);
}

static Room
invite (BoardsRules *rules, guint seconds, guint increment)
{
  BoardsRoomState *state = boards_room_state_new (rules, (BoardsTimeControl){ seconds, increment });
  Room room = { .now = G_TIME_SPAN_HOUR };

  g_strlcpy (state->id, ROOM_ID, sizeof state->id);
  take_state (&room, state);
  boards_referee_seat (room.referee, ANNA, "Anna", "", room.now);

  return room;
}

static Room
begin (BoardsRules *rules, guint seconds, guint increment)
{
  Room room = invite (rules, seconds, increment);

  boards_referee_seat (room.referee, BRUNO, "Bruno", "", room.now);
  return room;
}

static void
restart (Room *room)
{
  room->now += G_TIME_SPAN_DAY;
  take_state (room, copy_room (room->state));
}

/* Returns whether the state changed. */
static gboolean
pass (Room *room, gint64 milliseconds)
{
  room->now += milliseconds * G_TIME_SPAN_MILLISECOND;
  return boards_referee_tick (room->referee, room->now);
}

static void
set_presence (Room *room, BoardsSeat seat, BoardsPresence presence)
{
  boards_referee_set_presence (room->referee, seat, presence, room->now);
}

static BoardsRuling
send_request (Room *room, BoardsSeat seat, BoardsRequest request)
{
  request.match = room->state->match;
  return boards_referee_handle_request (room->referee, seat, &request, room->now, NULL);
}

static BoardsRuling
ask (Room *room, BoardsSeat seat, BoardsRequestKind kind)
{
  return send_request (room, seat, (BoardsRequest){ kind, .round = room->state->rounds->len - 1 });
}

static void
grant (Room *room, BoardsSeat seat, BoardsRequestKind kind)
{
  g_assert_cmpint (ask (room, seat, kind), ==, BOARDS_RULING_ACCEPTED);
}

static BoardsRuling
try_move (Room *room, BoardsSeat seat, guint round, guint ply, const char *text)
{
  BoardsRequest request = { BOARDS_REQUEST_MOVE, .round = round, .ply = ply };

  g_strlcpy (request.move, text, sizeof request.move);
  return send_request (room, seat, request);
}

static void
move (Room *room, BoardsSeat seat, guint ply, const char *text)
{
  g_assert_cmpint (try_move (room, seat, room->state->rounds->len - 1, ply, text), ==,
                   BOARDS_RULING_ACCEPTED);
}

static Room
begin_between_rounds (void)
{
  Room room = begin (queen_knight (), 0, 0);

  move (&room, ANNA, 0, "d1d3");
  move (&room, BRUNO, 1, "e5d3");
  return room;
}

static void
assert_end (Room *room, guint n_rounds, const char *result, BoardsEnding ending)
{
  BoardsOutcome outcome;

  g_assert_cmpuint (room->state->rounds->len, ==, n_rounds);
  outcome = boards_room_state_get_round (room->state, n_rounds - 1)->outcome;
  g_assert_cmpstr (boards_result_to_string (outcome.result), ==, result);
  g_assert_cmpint (outcome.ending, ==, ending);
  g_assert_cmpint (boards_room_state_get_progress (room->state), ==, BOARDS_MATCH_OVER);
  g_assert_false (room->state->running);
  g_assert_false (pass (room, 10 * (gint64) AWAY_MS));
}

static void
assert_clocks (Room *room, guint anna, guint bruno)
{
  g_assert_cmpuint (room->state->seats[ANNA].clock, ==, anna);
  g_assert_cmpuint (room->state->seats[BRUNO].clock, ==, bruno);
}

static void
test_clock (void)
{
  g_auto (Room) room = begin (italian (), 60, 2);

  g_assert_false (pass (&room, 29999));
  move (&room, ANNA, 0, "22-18");
  assert_clocks (&room, 60000, 60000);

  g_assert_false (pass (&room, 10500));
  move (&room, BRUNO, 1, "10-14");
  assert_clocks (&room, 60000, 51500);

  g_assert_false (pass (&room, 59999));
  assert_clocks (&room, 1, 51500);
  g_assert_true (pass (&room, 1));
  assert_end (&room, 1, "0-1", BOARDS_ENDING_TIME);
  assert_clocks (&room, 0, 51500);
}

static void
test_first_move (void)
{
  g_auto (Room) room = begin (italian (), 60, 0);

  g_assert_true (pass (&room, 35000));
  g_assert_true (room.state->running);
  assert_clocks (&room, 55000, 60000);
}

static void
test_small_steps (void)
{
  g_auto (Room) room = begin (italian (), 60, 0);

  move (&room, ANNA, 0, "22-18");
  for (guint i = 0; i < 1000; i++)
    {
      room.now += 700;
      pass (&room, 0);
    }
  assert_clocks (&room, 60000, 59300);
}

static void
test_no_clock (void)
{
  g_auto (Room) room = begin (italian (), 0, 0);

  move (&room, ANNA, 0, "22-18");
  g_assert_false (pass (&room, 1000000000));
  move (&room, BRUNO, 1, "10-14");
}

static void
test_clock_runs_while_away (void)
{
  g_auto (Room) room = begin (italian (), 60, 0);

  move (&room, ANNA, 0, "22-18");
  set_presence (&room, BRUNO, BOARDS_PRESENCE_AWAY);
  pass (&room, 20000);
  set_presence (&room, BRUNO, BOARDS_PRESENCE_HERE);
  pass (&room, 1000);
  assert_clocks (&room, 60000, 39000);
}

static void
test_absence (void)
{
  g_auto (Room) room = begin (italian (), 0, 0);

  set_presence (&room, BRUNO, BOARDS_PRESENCE_AWAY);
  g_assert_false (pass (&room, AWAY_MS - 1));
  g_assert_cmpuint (room.state->seats[BRUNO].grace, ==, 1);
  set_presence (&room, BRUNO, BOARDS_PRESENCE_HERE);
  g_assert_false (pass (&room, AWAY_MS));

  /* The first to go is the one who loses. */
  set_presence (&room, BRUNO, BOARDS_PRESENCE_AWAY);
  g_assert_false (pass (&room, 1000));
  set_presence (&room, ANNA, BOARDS_PRESENCE_AWAY);
  g_assert_true (pass (&room, AWAY_MS));
  assert_end (&room, 1, "1-0", BOARDS_ENDING_ABSENCE);
  g_assert_false (boards_referee_is_abandoned (room.referee, room.now));
}

static void
test_absence_between_rounds (void)
{
  g_auto (Room) room = begin_between_rounds ();

  grant (&room, ANNA, BOARDS_REQUEST_READY);
  set_presence (&room, ANNA, BOARDS_PRESENCE_AWAY);
  grant (&room, BRUNO, BOARDS_REQUEST_READY);
  g_assert_cmpuint (room.state->rounds->len, ==, 1);

  g_assert_true (pass (&room, AWAY_MS));
  assert_end (&room, 2, "1-0", BOARDS_ENDING_ABSENCE);
}

static void
test_restart (void)
{
  g_auto (Room) room = begin (italian (), 60, 0);

  move (&room, ANNA, 0, "22-18");
  pass (&room, 5000);
  restart (&room);
  g_assert_cmpuint (room.state->seats[ANNA].grace, ==, AWAY_MS);

  set_presence (&room, ANNA, BOARDS_PRESENCE_HERE);
  g_assert_false (pass (&room, 100000));
  set_presence (&room, BRUNO, BOARDS_PRESENCE_HERE);
  pass (&room, 1000);
  assert_clocks (&room, 60000, 54000);
  move (&room, BRUNO, 1, "10-14");

  restart (&room);
  g_assert_true (pass (&room, AWAY_MS));
  assert_end (&room, 1, "0-0", BOARDS_ENDING_ABSENCE);
}

static void
test_repeated_moves (void)
{
  g_auto (Room) room = begin_between_rounds ();

  g_assert_cmpint (try_move (&room, BRUNO, 0, 1, "Nd3"), ==, BOARDS_RULING_REPEATED);
  grant (&room, ANNA, BOARDS_REQUEST_READY);
  g_assert_cmpint (ask (&room, ANNA, BOARDS_REQUEST_READY), ==, BOARDS_RULING_REPEATED);
  grant (&room, BRUNO, BOARDS_REQUEST_READY);

  g_assert_cmpint (try_move (&room, ANNA, 0, 0, "d1d3"), ==, BOARDS_RULING_REPEATED);
  g_assert_cmpint (try_move (&room, BRUNO, 0, 0, "d1d3"), ==, BOARDS_RULING_REFUSED);
  g_assert_cmpint (try_move (&room, ANNA, 0, 0, "d1d2"), ==, BOARDS_RULING_REFUSED);
  g_assert_cmpint (try_move (&room, BRUNO, 2, 0, "d1d3"), ==, BOARDS_RULING_REFUSED);
  g_assert_cmpstr (boards_room_state_get_round (room.state, 1)->moves->str, ==, "");
}

static void
test_draw_offers (void)
{
  g_auto (Room) room = begin (italian (), 0, 0);

  /* An offer stands after the move of the one who made it, and lapses with the other's. */
  grant (&room, ANNA, BOARDS_REQUEST_OFFER_DRAW);
  g_assert_cmpint (ask (&room, ANNA, BOARDS_REQUEST_OFFER_DRAW), ==, BOARDS_RULING_REPEATED);
  move (&room, ANNA, 0, "22-18");
  g_assert_true (room.state->seats[ANNA].offers_draw);
  move (&room, BRUNO, 1, "10-14");
  g_assert_cmpint (ask (&room, BRUNO, BOARDS_REQUEST_ACCEPT_DRAW), ==, BOARDS_RULING_REFUSED);

  grant (&room, BRUNO, BOARDS_REQUEST_OFFER_DRAW);
  move (&room, ANNA, 2, "23-20");
  g_assert_cmpint (ask (&room, BRUNO, BOARDS_REQUEST_OFFER_DRAW), ==, BOARDS_RULING_REFUSED);
  move (&room, BRUNO, 3, "5-10");

  grant (&room, BRUNO, BOARDS_REQUEST_OFFER_DRAW);
  grant (&room, ANNA, BOARDS_REQUEST_OFFER_DRAW);
  assert_end (&room, 1, "1/2-1/2", BOARDS_ENDING_AGREEMENT);
}

static void
test_no_draw_in_queen_knight (void)
{
  g_auto (Room) room = begin (queen_knight (), 0, 0);

  g_assert_cmpint (ask (&room, ANNA, BOARDS_REQUEST_OFFER_DRAW), ==, BOARDS_RULING_REFUSED);
}

static void
test_resign_between_rounds (void)
{
  g_auto (Room) room = begin_between_rounds ();

  grant (&room, BRUNO, BOARDS_REQUEST_RESIGN);
  g_assert_cmpint (ask (&room, ANNA, BOARDS_REQUEST_RESIGN), ==, BOARDS_RULING_REFUSED);
  set_presence (&room, ANNA, BOARDS_PRESENCE_LEFT);
  assert_end (&room, 2, "0-1", BOARDS_ENDING_RESIGNATION);

  g_assert_false (boards_referee_is_abandoned (room.referee, room.now));
  set_presence (&room, BRUNO, BOARDS_PRESENCE_LEFT);
  g_assert_true (boards_referee_is_abandoned (room.referee, room.now));
}

static void
test_invitation (void)
{
  g_auto (Room) room = invite (italian (), 60, 0);

  g_assert_cmpint (ask (&room, ANNA, BOARDS_REQUEST_RESIGN), ==, BOARDS_RULING_REFUSED);
  set_presence (&room, ANNA, BOARDS_PRESENCE_AWAY);
  g_assert_false (pass (&room, AWAY_MS - 1));
  g_assert_false (boards_referee_is_abandoned (room.referee, room.now));
  g_assert_false (pass (&room, 1));
  g_assert_true (boards_referee_is_abandoned (room.referee, room.now));
}

/* Plays one round at random, and checks that it ends as the same game does on one computer. */
static void
play_at_random (Room *room, GRand *random)
{
  BoardsRules *rules = room->state->rules;
  g_autoptr (BoardsGame) game = boards_game_new (rules, NULL);
  guint round = room->state->rounds->len - 1;
  BoardsOutcome outcome;

  for (guint ply = 0; boards_game_get_outcome (game).result == BOARDS_RESULT_NONE; ply++)
    {
      const BoardsPosition *position = boards_game_get_position (game);
      g_autofree char *text = NULL;
      BoardsMoveList moves;

      boards_rules_list_moves (rules, position, &moves);
      text = boards_rules_format_move (
          rules, position, &moves.moves[g_rand_int_range (random, 0, (gint32) moves.length)],
          BOARDS_NOTATION_FULL);
      move (room, (room->state->match + round + ply) % 2, ply, text);
      play (game, text);
    }

  outcome = boards_room_state_get_round (room->state, round)->outcome;
  g_assert_cmpint (outcome.result, ==, boards_game_get_outcome (game).result);
  g_assert_cmpint (outcome.ending, ==, boards_game_get_outcome (game).ending);
  assert_line (game, boards_room_state_get_round (room->state, round)->moves->str);
}

static void
test_random_matches (gconstpointer data)
{
  g_auto (Room) room = begin ((BoardsRules *) data, 0, 0);
  g_autoptr (GRand) random = g_rand_new_with_seed (20260314);

  for (guint i = 0; i < 40; i++)
    {
      play_at_random (&room, random);
      grant (&room, ANNA, BOARDS_REQUEST_READY);
      grant (&room, BRUNO, BOARDS_REQUEST_READY);
    }

  g_assert_cmpuint (room.state->match, ==,
                    40 / boards_rules_get_info (room.state->rules)->n_rounds);
}

#define IDLE_MS 180000

static void
limit_idleness (Room *room, gboolean automatic)
{
  boards_referee_set_idle_time (room->referee, IDLE_MS * G_TIME_SPAN_MILLISECOND, automatic,
                                room->now);
}

static void
test_claim (void)
{
  g_auto (Room) room = begin (italian (), 0, 0);

  limit_idleness (&room, FALSE);
  pass (&room, IDLE_MS);
  move (&room, ANNA, 0, "22-18");
  g_assert_false (room.state->seats[ANNA].is_awaited);
  g_assert_cmpuint (room.state->seats[BRUNO].patience, ==, IDLE_MS);

  /* Neither an offer nor a new connection buys time. */
  pass (&room, IDLE_MS - 1);
  grant (&room, BRUNO, BOARDS_REQUEST_OFFER_DRAW);
  set_presence (&room, BRUNO, BOARDS_PRESENCE_AWAY);
  set_presence (&room, BRUNO, BOARDS_PRESENCE_HERE);
  g_assert_cmpint (ask (&room, ANNA, BOARDS_REQUEST_CLAIM), ==, BOARDS_RULING_REFUSED);

  g_assert_false (pass (&room, 1));
  g_assert_cmpint (ask (&room, BRUNO, BOARDS_REQUEST_CLAIM), ==, BOARDS_RULING_REFUSED);
  grant (&room, ANNA, BOARDS_REQUEST_CLAIM);
  assert_end (&room, 1, "1-0", BOARDS_ENDING_ABSENCE);
  g_assert_false (room.state->seats[BRUNO].is_awaited);
}

static void
test_claim_with_clock (void)
{
  g_auto (Room) room = begin (italian (), 86400, 0);

  limit_idleness (&room, FALSE);
  g_assert_true (room.state->seats[ANNA].is_awaited);
  move (&room, ANNA, 0, "22-18");
  g_assert_true (room.state->seats[BRUNO].is_awaited);
  move (&room, BRUNO, 1, "10-14");

  pass (&room, IDLE_MS);
  g_assert_false (room.state->seats[ANNA].is_awaited);
  g_assert_cmpint (ask (&room, BRUNO, BOARDS_REQUEST_CLAIM), ==, BOARDS_RULING_REFUSED);
}

static void
test_claim_between_rounds (void)
{
  g_auto (Room) room = begin_between_rounds ();

  limit_idleness (&room, FALSE);
  g_assert_false (pass (&room, IDLE_MS));
  grant (&room, ANNA, BOARDS_REQUEST_READY);
  g_assert_cmpint (ask (&room, ANNA, BOARDS_REQUEST_CLAIM), ==, BOARDS_RULING_REFUSED);

  pass (&room, IDLE_MS);
  grant (&room, ANNA, BOARDS_REQUEST_CLAIM);
  assert_end (&room, 2, "0-1", BOARDS_ENDING_ABSENCE);
}

static void
test_two_idle_players (void)
{
  g_auto (Room) room = begin_between_rounds ();

  limit_idleness (&room, TRUE);
  g_assert_false (pass (&room, IDLE_MS - 1));
  g_assert_true (pass (&room, 1));
  g_assert_cmpuint (room.state->rounds->len, ==, 2);

  g_assert_true (pass (&room, IDLE_MS));
  assert_end (&room, 2, "0-1", BOARDS_ENDING_ABSENCE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/referee/clock", test_clock);
  g_test_add_func ("/referee/first-move", test_first_move);
  g_test_add_func ("/referee/small-steps", test_small_steps);
  g_test_add_func ("/referee/no-clock", test_no_clock);
  g_test_add_func ("/referee/clock-runs-while-away", test_clock_runs_while_away);
  g_test_add_func ("/referee/absence", test_absence);
  g_test_add_func ("/referee/absence-between-rounds", test_absence_between_rounds);
  g_test_add_func ("/referee/restart", test_restart);
  g_test_add_func ("/referee/repeated-moves", test_repeated_moves);
  g_test_add_func ("/referee/draw-offers", test_draw_offers);
  g_test_add_func ("/referee/no-draw-in-queen-knight", test_no_draw_in_queen_knight);
  g_test_add_func ("/referee/resign-between-rounds", test_resign_between_rounds);
  g_test_add_func ("/referee/claim", test_claim);
  g_test_add_func ("/referee/claim-with-clock", test_claim_with_clock);
  g_test_add_func ("/referee/claim-between-rounds", test_claim_between_rounds);
  g_test_add_func ("/referee/two-idle-players", test_two_idle_players);
  g_test_add_func ("/referee/invitation", test_invitation);
  g_test_add_data_func ("/referee/random-matches/italian", italian (), test_random_matches);
  g_test_add_data_func ("/referee/random-matches/queen-knight", queen_knight (),
                        test_random_matches);

  return g_test_run ();
}

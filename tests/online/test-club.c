/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-address.h"
#include "boards-online-homework.h"
#include "boards-online-people.h"
#include "boards-online-tournament.h"
#include "host-fixture.h"

static void
organize (Player *player)
{
  boards_client_organize (player->client, SECRET);
  WAIT_UNTIL (boards_client_is_organizer (player->client));
}

static void
assert_refused (Player *player, BoardsNetError code)
{
  WAIT_UNTIL (player->refusal >= 0);
  g_assert_cmpint (player->refusal, ==, code);
  player->refusal = -1;
}

static char *
derive_key (const char *text, const char *seed)
{
  g_autoptr (GUri) address = boards_address_parse (text, NULL);

  return boards_address_derive_key (address, seed);
}

static void
test_keys (void)
{
  g_autofree char *monday = derive_key ("192.168.1.20", "seed");
  g_autofree char *tuesday = derive_key ("school.local:8623", "seed");
  g_autofree char *neighbour = derive_key ("192.168.1.20", "other");
  g_autofree char *club = derive_key ("wss://example.org", "seed");
  g_autofree char *other_club = derive_key ("wss://example.com", "seed");

  g_assert_cmpstr (monday, ==, tuesday);
  g_assert_cmpstr (monday, !=, neighbour);
  g_assert_cmpstr (monday, !=, club);
  g_assert_cmpstr (club, !=, other_club);
}

static void
test_organizer (Fixture *fixture, gconstpointer data)
{
  Player *anna = &fixture->anna, *bruno = &fixture->bruno;
  g_autoptr (BoardsOnlinePeople) people = boards_online_people_new (anna->client);

  /* A refused command leaves a watcher in the room. */
  fixture_pair (fixture, italian (), 0);
  fixture_watch (fixture, &fixture->carla);
  boards_client_organize (fixture->carla.client, "wrong");
  assert_refused (&fixture->carla, BOARDS_NET_ERROR_WRONG_SECRET);
  g_assert_nonnull (boards_client_get_room (fixture->carla.client));

  organize (anna);
  player_disconnect (anna);
  boards_online_people_set_closed (people, TRUE);
  assert_refused (anna, BOARDS_NET_ERROR_UNREACHABLE);
  player_reconnect (anna);

  boards_online_people_remove (people, boards_client_get_person (bruno->client));
  WAIT_UNTIL (boards_online_people_count_removed (people) == 1);
  WAIT_UNTIL (boards_client_get_status (bruno->client) == BOARDS_CLIENT_FAILED);
  g_assert_error (boards_client_get_error (bruno->client), BOARDS_NET_ERROR,
                  BOARDS_NET_ERROR_REMOVED);
  g_assert_cmpuint (boards_online_people_get_all (people)->len, ==, 2);
}

static void
test_challenge (Fixture *fixture, gconstpointer data)
{
  g_autoptr (BoardsOnlinePeople) people = boards_online_people_new (fixture->bruno.client);
  const BoardsRoomList *challenges = boards_online_people_get_challenges (people);
  const GArray *found = boards_online_people_get_found (people);
  BoardsRequest challenge = { BOARDS_REQUEST_CHALLENGE, .rules = italian () };

  boards_online_people_find (people, "RUN");
  WAIT_UNTIL (found->len == 1);
  g_strlcpy (challenge.person, g_array_index (found, BoardsListedPerson, 0).id,
             sizeof challenge.person);

  boards_client_enter (fixture->anna.client, &challenge);
  WAIT_UNTIL (challenges->length == 1 && boards_client_get_room (fixture->anna.client) != NULL);
  g_assert_cmpstr (challenges->rooms[0].names[0], ==, "Anna");
  g_assert_cmpstr (boards_client_get_room (fixture->anna.client)->challenged_name, ==, "Bruno");

  boards_online_people_decline (people, challenges->rooms[0].id);
  assert_refused (&fixture->anna, BOARDS_NET_ERROR_DECLINED);
  g_assert_false (boards_client_is_engaged (fixture->anna.client));
  WAIT_UNTIL (challenges->length == 0);
}

static gboolean
is_at_board (Player *player)
{
  const BoardsRoomState *room = boards_client_get_room (player->client);

  return room != NULL && room->in_tournament;
}

static void
on_games (GObject *tournament, GAsyncResult *result, gpointer text)
{
  *(char **) text = boards_online_tournament_fetch_games_finish (
      BOARDS_ONLINE_TOURNAMENT (tournament), result, NULL);
}

static void
test_tournament (Fixture *fixture, gconstpointer data)
{
  Player *anna = &fixture->anna, *bruno = &fixture->bruno, *carla = &fixture->carla;
  g_autoptr (BoardsOnlineTournament) tournament = boards_online_tournament_new (carla->client);
  const GArray *boards = boards_online_tournament_get_boards (tournament);
  const BoardsTournamentSettings settings = { italian (), .opening = { BOARDS_OPENING_BALANCED } };
  g_autofree char *games = NULL;

  organize (carla);
  boards_online_tournament_follow_boards (tournament, TRUE);
  boards_online_tournament_create (tournament, &settings);
  boards_online_tournament_enter_all (tournament);

  /* Anna's leave crosses the start of the round, and must not resign its game. */
  fixture_pair (fixture, italian (), 0);
  player_disconnect (anna);
  boards_client_leave (anna->client);
  boards_online_tournament_start_round (tournament);
  WAIT_UNTIL (is_at_board (bruno));
  player_reconnect (anna);
  WAIT_UNTIL (is_at_board (anna) && boards->len == 1);
  g_assert_true (g_array_index (boards, BoardsLiveBoard, 0).has_move);
  g_assert_cmpint (g_array_index (boards, BoardsLiveBoard, 0).position.turn, ==, BOARDS_BLACK);

  /* A window that has crashed has lost its token. */
  player_restart (bruno, "Bruno", NULL);
  WAIT_UNTIL (is_at_board (bruno));
  g_assert_cmpint (boards_client_get_seat (bruno->client), !=,
                   boards_client_get_seat (anna->client));
  g_assert_cmpint (boards_room_state_get_progress (boards_client_get_room (bruno->client)), ==,
                   BOARDS_MATCH_PLAYING);

  boards_online_tournament_set_result (tournament, 0, 0, BOARDS_RESULT_DRAW, FALSE);
  assert_refused (bruno, BOARDS_NET_ERROR_CALLED_OFF);
  g_assert_null (boards_online_match_get_match (bruno->online_match));

  boards_online_tournament_fetch_games_async (tournament, NULL, on_games, &games);
  WAIT_UNTIL (games != NULL);
  g_assert_nonnull (strstr (games, "[Result \"1/2-1/2\"]"));
  g_assert_cmpint (carla->refusal, ==, -1);
}

static void
test_homework (Fixture *fixture, gconstpointer data)
{
  static const char *const items[] = { "fork", "pin", NULL };
  g_autoptr (BoardsOnlineHomework) teacher = boards_online_homework_new (fixture->anna.client);
  g_autoptr (BoardsOnlineHomework) pupil = boards_online_homework_new (fixture->bruno.client);
  const GArray *results = boards_online_homework_get_results (teacher);
  g_autofree char *text = g_strnfill (BOARDS_MAX_HANDOUT_TEXT + 1, 'x');

  boards_online_homework_hand_out (pupil, "Forks", text + 1, items);
  assert_refused (&fixture->bruno, BOARDS_NET_ERROR_NOT_ORGANIZER);
  organize (&fixture->anna);
  boards_online_homework_hand_out (teacher, "Forks", text, items);
  assert_refused (&fixture->anna, BOARDS_NET_ERROR_TOO_BIG);

  boards_online_homework_hand_out (teacher, "Forks", text + 1, items);
  WAIT_UNTIL (boards_online_homework_get_handout (pupil) != NULL && results->len == 1);
  g_assert_cmpstr (boards_online_homework_get_handout (pupil)->text, ==, text + 1);

  player_disconnect (&fixture->bruno);
  boards_online_homework_report (pupil, "pin", 2);
  boards_online_homework_report (pupil, "not handed out", 3);
  player_reconnect (&fixture->bruno);
  WAIT_UNTIL (g_array_index (results, BoardsHandoutResult, 0).stars[1] == 2);
  g_assert_cmpuint (g_array_index (results, BoardsHandoutResult, 0).stars[0], ==, 0);
  g_assert_cmpstr (g_array_index (results, BoardsHandoutResult, 0).name, ==, "Bruno");

  boards_online_homework_take_back (teacher);
  WAIT_UNTIL (boards_online_homework_get_handout (pupil) == NULL && results->len == 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/club/keys", test_keys);
  fixture_add_test ("/club/organizer", test_organizer);
  fixture_add_test ("/club/challenge", test_challenge);
  fixture_add_test ("/club/tournament", test_tournament);
  fixture_add_test ("/club/homework", test_homework);

  return g_test_run ();
}

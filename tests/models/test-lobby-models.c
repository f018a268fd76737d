/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-address.h"
#include "boards-classroom.h"
#include "boards-homework-reader.h"
#include "boards-lobby-rows.h"
#include "boards-net-error.h"
#include "boards-registry.h"
#include "boards-server-thread.h"
#include "online-fixture.h"

#define SECRET "a long enough secret"
#define HOMEWORK                                                                  \
  "[BoardsHomework \"Traps\"]\n[BoardsHomeworkId \"traps\"]\n[GameType \"22\"]\n" \
  "[FEN \"" TRAP "\"]\n1. 22-18 *\n"

typedef struct
{
  BoardsClient *client;
  BoardsOnlinePeople *people;
  int refusal;
} Guest;

static void
on_refused (BoardsClient *client, const GError *error, Guest *guest)
{
  guest->refusal = error->code;
}

static void
guest_free (Guest *guest)
{
  g_signal_handlers_disconnect_by_data (guest->client, guest);
  g_object_unref (guest->people);
  g_object_unref (guest->client);
  g_free (guest);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Guest, guest_free)

/* Returns once it has been let in or refused. */
static Guest *
arrive_at (const char *address, const char *name)
{
  g_autoptr (GUri) uri = boards_address_parse (address, NULL);
  Guest *guest = g_new0 (Guest, 1);

  guest->client = boards_client_new (uri, name, NULL);
  guest->people = boards_online_people_new (guest->client);
  g_signal_connect (guest->client, "refused", G_CALLBACK (on_refused), guest);
  boards_client_follow_lobby (guest->client);
  WAIT_UNTIL (boards_client_get_status (guest->client) != BOARDS_CLIENT_CONNECTING);
  return guest;
}

static Guest *
arrive (gpointer lobby, const char *name)
{
  g_autofree char *address = NULL;

  g_object_get (lobby, "host-address", &address, NULL);
  return arrive_at (address, name);
}

static const BoardsLobbyParts *
parts (gpointer lobby)
{
  return boards_lobby_model_get_parts (lobby);
}

static BoardsClient *
get_client (gpointer lobby)
{
  return boards_online_session_get_client (boards_lobby_model_get_session (lobby));
}

/* `line` is "VERB|TITLE|DETAIL|REMOVE_LABEL". */
static gboolean
lists (gpointer lobby, const char *line)
{
  g_autoptr (GArray) rows = boards_people_model_list_rows (parts (lobby)->people);

  for (guint i = 0; i < rows->len; i++)
    {
      const BoardsOnlineRow *row = &g_array_index (rows, BoardsOnlineRow, i);
      g_autofree char *text = g_strjoin ("|", row->verb != NULL ? row->verb : "", row->title,
                                         row->detail, row->remove_label, NULL);

      if (g_str_equal (text, line))
        return TRUE;
    }
  return FALSE;
}

static void
challenge (Guest *guest, gpointer lobby)
{
  BoardsRequest request = { BOARDS_REQUEST_CHALLENGE, .rules = italian () };

  g_strlcpy (request.person, boards_client_get_person (get_client (lobby)), sizeof request.person);
  boards_client_enter (guest->client, &request);
  WAIT_UNTIL (get_boolean (parts (lobby)->challenge, "shown") &&
              boards_client_get_room (guest->client) != NULL);
}

static void
ask_for_quick_match (Guest *guest)
{
  boards_client_enter (guest->client,
                       &(BoardsRequest){ BOARDS_REQUEST_QUICK, .rules = italian () });
  WAIT_UNTIL (boards_client_get_room (guest->client) != NULL);
}

static void
test_people (Fixture *self, gconstpointer data)
{
  gpointer lobby = host (self);
  g_autoptr (Guest) anna = arrive (lobby, "Anna");
  g_autoptr (Guest) bruno = arrive (lobby, "Bruno");

  WAIT_UNTIL (lists (lobby, "|Anna|This is you · Organizer"));
  WAIT_UNTIL (lists (lobby, "Challenge|Anna 2|In the lobby|Remove Anna 2 from the Room"));
  g_assert_false (get_boolean (parts (lobby)->people, "searchable"));
  boards_lobby_model_choose_person (lobby, boards_client_get_person (get_client (lobby)));
  assert_contains (self->log->str, "message: This is you.");

  ask_for_quick_match (bruno);
  WAIT_UNTIL (lists (lobby, "Challenge|Bruno|Waiting for an opponent|Remove Bruno from the Room"));
  ask_for_quick_match (anna);
  WAIT_UNTIL (lists (lobby, "Watch|Bruno|Playing|Remove Bruno from the Room"));

  g_object_set (parts (lobby)->people, "search", "RUN", NULL);
  WAIT_UNTIL (lists (lobby, "Watch|Bruno|Playing|Remove Bruno from the Room"));
  g_assert_false (lists (lobby, "|Anna|This is you · Organizer"));
  boards_lobby_model_choose_person (lobby, boards_client_get_person (bruno->client));
  WAIT_UNTIL (BOARDS_IS_ONLINE_MATCH_MODEL (get_page (self)));
  assert_text (get_page (self), "subtitle", "Bruno – Anna 2");
  quit (self);
}

static void
test_own_challenge (Fixture *self, gconstpointer data)
{
  gpointer lobby = host (self);
  g_autoptr (Guest) bruno = arrive (lobby, "Bruno");
  const BoardsRoomList *received = boards_online_people_get_challenges (bruno->people);

  WAIT_UNTIL (lists (lobby, "Challenge|Bruno|In the lobby|Remove Bruno from the Room"));
  boards_lobby_model_choose_person (lobby, boards_client_get_person (bruno->client));
  WAIT_UNTIL (received->length == 1 && get_boolean (lobby, "waiting"));
  g_assert_true (received->rooms[0].rules == italian ());
  assert_text (lobby, "waiting-heading", "Waiting for Bruno to answer…");
  assert_text (lobby, "code", "");
  boards_lobby_model_cancel (lobby);
  WAIT_UNTIL (received->length == 0 && !boards_client_is_leaving (get_client (lobby)));

  boards_lobby_model_choose_person (lobby, boards_client_get_person (bruno->client));
  WAIT_UNTIL (received->length == 1);
  boards_online_people_decline (bruno->people, received->rooms[0].id);
  WAIT_UNTIL (is_logged (self, "message: Your challenge was declined.\n"));
  g_assert_false (get_boolean (lobby, "waiting"));
  quit (self);
}

static void
test_challenged (Fixture *self, gconstpointer data)
{
  gpointer lobby = host (self);
  g_autoptr (Guest) bruno = arrive (lobby, "Bruno");
  g_autoptr (Guest) carla = arrive (lobby, "Carla");

  challenge (bruno, lobby);
  assert_contains (self->spoken->str, "Bruno challenges you: Italian Draughts. Press Ctrl+L");
  boards_challenge_model_decline (parts (lobby)->challenge);
  WAIT_UNTIL (bruno->refusal == BOARDS_NET_ERROR_DECLINED &&
              !get_boolean (parts (lobby)->challenge, "shown"));
  g_assert_false (is_logged (self, "no longer waiting"));

  challenge (carla, lobby);
  boards_client_leave (carla->client);
  WAIT_UNTIL (is_logged (self, "message: Carla is no longer waiting for you.\n") &&
              !boards_client_is_leaving (carla->client));

  start_match (self, italian (), NULL, NULL);
  challenge (carla, lobby);
  assert_contains (self->log->str, "notice: Carla challenges you: Italian Draughts. Press Ctrl+L "
                                   "to answer. (Answer, win.online)\n");
  g_assert_true (open_route (self, (BoardsRoute){ BOARDS_ROUTE_ONLINE }) == lobby);
  boards_challenge_model_accept (parts (lobby)->challenge);
  WAIT_UNTIL (BOARDS_IS_ONLINE_MATCH_MODEL (get_page (self)));
  assert_contains (self->spoken->str, "Opponent: Carla.");
  quit (self);
}

static void
test_host_keeps_order (Fixture *self, gconstpointer data)
{
  gpointer lobby = host (self);
  g_autoptr (Guest) bruno = arrive (lobby, "Bruno");
  g_autoptr (Guest) carla = NULL;
  g_autoptr (GArray) invitations = NULL;

  ask_for_quick_match (bruno);
  WAIT_UNTIL (boards_client_get_listing (get_client (lobby))->invitations.length == 1 &&
              lists (lobby, "Challenge|Bruno|Waiting for an opponent|Remove Bruno from the Room"));
  invitations = boards_lobby_rows_list_invitations (boards_lobby_model_get_session (lobby));
  g_assert_cmpstr (g_array_index (invitations, BoardsOnlineRow, 0).remove_label, ==,
                   "Remove the Invitation from Bruno");

  boards_people_model_remove (parts (lobby)->people, boards_client_get_person (bruno->client));
  assert_contains (self->log->str, "question: Remove Bruno from the Room?\n");
  boards_navigator_answer (self->navigator, BOARDS_ANSWER_ACCEPT);
  WAIT_UNTIL (boards_client_get_status (bruno->client) == BOARDS_CLIENT_FAILED);
  g_assert_error (boards_client_get_error (bruno->client), BOARDS_NET_ERROR,
                  BOARDS_NET_ERROR_REMOVED);
  WAIT_UNTIL (get_boolean (parts (lobby)->organizer, "has-removed"));
  boards_organizer_model_readmit (parts (lobby)->organizer);
  WAIT_UNTIL (!get_boolean (parts (lobby)->organizer, "has-removed"));

  g_object_set (parts (lobby)->organizer, "closed", TRUE, NULL);
  WAIT_UNTIL (get_boolean (parts (lobby)->organizer, "closed"));
  carla = arrive (lobby, "Carla");
  g_assert_error (boards_client_get_error (carla->client), BOARDS_NET_ERROR,
                  BOARDS_NET_ERROR_CLOSED);
  quit (self);
}

/* A server of somebody else's, whose organizer is connected. */
typedef struct
{
  BoardsServerThread *thread;
  char *address;
  Guest *organizer;
} Club;

static Club
open_club (guint idle_seconds)
{
  g_autoptr (GInetAddress) loopback = g_inet_address_new_loopback (G_SOCKET_FAMILY_IPV4);
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "club", NULL);
  BoardsServerOptions options = BOARDS_SERVER_OPTIONS_INIT;
  Club club;

  options.address = loopback;
  options.directory = folder;
  options.secret = SECRET;
  options.idle_seconds = idle_seconds;
  club.thread = boards_server_thread_new (&options, NULL);
  club.address = boards_server_thread_dup_own_address (club.thread);
  club.organizer = arrive_at (club.address, "Olga");
  boards_client_organize (club.organizer->client, SECRET);
  WAIT_UNTIL (boards_client_is_organizer (club.organizer->client));
  return club;
}

static void
close_club (Fixture *self, Club *club)
{
  quit (self);
  guest_free (club->organizer);
  g_free (club->address);
  boards_server_thread_free (club->thread);
}

static gpointer
try_to_join (Fixture *self, const Club *club)
{
  gpointer page = open_connect_page (self);

  g_object_set (page, "address", club->address, NULL);
  boards_connect_model_join (page);
  return page;
}

static gpointer
join (Fixture *self, const Club *club)
{
  try_to_join (self, club);
  WAIT_UNTIL (is_logged (self, " players connected"));
  g_object_set (parts (get_page (self))->choices, "game", boards_registry_get_index (italian ()),
                NULL);
  return get_page (self);
}

static void
test_secret (Fixture *self, gconstpointer data)
{
  Club club = open_club (60);
  gpointer lobby = join (self, &club);
  BoardsOrganizerModel *organizer = parts (lobby)->organizer;

  WAIT_UNTIL (lists (lobby, "Challenge|Olga|In the lobby · Organizer"));
  g_assert_true (get_boolean (organizer, "possible"));
  g_assert_false (get_boolean (parts (lobby)->tournament, "shown"));
  g_assert_false (get_boolean (parts (lobby)->homework, "shown"));

  g_object_set (organizer, "asking", TRUE, "secret", "a guess", NULL);
  boards_organizer_model_send_secret (organizer);
  WAIT_UNTIL (is_logged (self, "message: That is not the organizer’s secret."));
  g_assert_false (get_boolean (organizer, "active"));
  assert_text (organizer, "secret", "");

  g_object_set (organizer, "secret", " " SECRET "\n", NULL);
  boards_organizer_model_send_secret (organizer);
  WAIT_UNTIL (is_logged (self, "message: You are the organizer now.\n"));
  assert_text (parts (lobby)->tournament, "open-label", "Hold a Tournament");
  g_assert_true (get_boolean (parts (lobby)->homework, "can-hand-out"));
  close_club (self, &club);
}

static void
test_closed_room (Fixture *self, gconstpointer data)
{
  Club club = open_club (60);
  gpointer page;

  boards_online_people_set_closed (club.organizer->people, TRUE);
  WAIT_UNTIL (boards_online_people_is_closed (club.organizer->people));
  page = try_to_join (self, &club);
  WAIT_UNTIL (get_boolean (page, "closed"));
  assert_text (page, "message", "This room is closed to newcomers. Ask its organizer to open it.");

  g_object_set (page, "secret", SECRET, NULL);
  boards_connect_model_join_with_secret (page);
  WAIT_UNTIL (BOARDS_IS_LOBBY_MODEL (get_page (self)) &&
              get_boolean (parts (get_page (self))->organizer, "active"));
  assert_text (page, "secret", "");
  close_club (self, &club);
}

static void
test_removed_in_a_match (Fixture *self, gconstpointer data)
{
  Club club = open_club (60);
  g_autoptr (Guest) namesake = arrive_at (club.address, "Anna");
  gpointer lobby = join (self, &club);

  assert_contains (self->log->str, "Somebody else has your nickname, so here you are Anna 2.");
  challenge (namesake, lobby);
  boards_challenge_model_accept (parts (lobby)->challenge);
  WAIT_UNTIL (BOARDS_IS_ONLINE_MATCH_MODEL (get_page (self)));

  boards_online_people_remove (club.organizer->people,
                               boards_client_get_person (get_client (lobby)));
  WAIT_UNTIL (is_logged (self, "question: You Are Out of the Room\n"));
  g_assert_true (BOARDS_IS_CONNECT_MODEL (get_page (self)));
  g_clear_pointer (&namesake, guest_free);
  close_club (self, &club);
}

static void
test_idle_opponent (Fixture *self, gconstpointer data)
{
  Club club = open_club (1);
  gpointer lobby = join (self, &club);

  assert_text (lobby, "away-rule",
               "A player who is away from a game for 120 seconds loses it. If your opponent does "
               "not play for 1 second, you can end the game and win.");
  boards_lobby_model_quick_match (lobby);
  WAIT_UNTIL (get_boolean (lobby, "waiting"));
  ask_for_quick_match (club.organizer);
  WAIT_UNTIL (is_logged (self, "speak: Play now, or Olga can end the game and win.\n"));
  g_assert_false (get_boolean (get_page (self), "can-claim"));

  make_moves (self, "22-18");
  WAIT_UNTIL (get_boolean (get_page (self), "can-claim"));
  assert_text (get_page (self), "status",
               "Olga is not playing. You can wait, or end the game and win.");
  assert_contains (self->spoken->str, "Press E to end the game.");
  boards_online_match_model_claim (get_page (self));
  WAIT_UNTIL (get_boolean (get_page (self), "can-review"));
  g_assert_cmpint (boards_game_get_outcome (boards_game_model_get_game (get_page (self))).result,
                   ==, boards_result_win_for (BOARDS_WHITE));
  assert_text (get_page (self), "status", NULL);
  close_club (self, &club);
}

static gboolean
is_subtitle (Fixture *self, const char *prefix)
{
  g_autofree char *subtitle = NULL;

  g_object_get (get_page (self), "subtitle", &subtitle, NULL);
  return subtitle != NULL && g_str_has_prefix (subtitle, prefix);
}

static void
test_tournament_board (Fixture *self, gconstpointer data)
{
  Club club = open_club (60);
  g_autoptr (BoardsOnlineTournament) tournament =
      boards_online_tournament_new (club.organizer->client);
  g_autoptr (Guest) bruno = arrive_at (club.address, "Bruno");
  gpointer lobby = join (self, &club);
  const BoardsReport *report;

  boards_online_tournament_create (tournament,
                                   &(BoardsTournamentSettings){ .rules = queen_knight () });
  WAIT_UNTIL (is_logged (self, "page-message: There is a tournament to enter in the lobby.\n"));
  assert_text (parts (lobby)->tournament, "entry-label", "Enter");
  boards_tournament_card_model_change_entry (parts (lobby)->tournament);
  WAIT_UNTIL (is_logged (self, "page-message: You are in the tournament."));
  assert_text (parts (lobby)->tournament, "entry-label", "Withdraw");
  g_assert_true (go_back (self) == lobby);
  g_assert_true (is_logged (self, "question: Leave the Room?"));
  boards_navigator_answer (self->navigator, BOARDS_ANSWER_DECLINE);

  /* The round begins during a friendly match of the other game. */
  challenge (bruno, lobby);
  boards_challenge_model_accept (parts (lobby)->challenge);
  WAIT_UNTIL (is_subtitle (self, "Bruno – Anna") || is_subtitle (self, "Anna – Bruno"));
  boards_online_tournament_enter (tournament, NULL);
  boards_online_tournament_start_round (tournament);
  WAIT_UNTIL (is_subtitle (self, "Tournament round 1 · "));
  g_assert_true (boards_page_model_get_rules (get_page (self)) == queen_knight ());
  assert_contains (self->log->str, "speak: Tournament round 1\nspeak: Opponent: Olga.\n");

  boards_match_model_ask_to_resign (get_page (self));
  boards_navigator_answer (self->navigator, BOARDS_ANSWER_ACCEPT);
  WAIT_UNTIL (get_boolean (get_page (self), "can-review"));
  g_object_get (get_page (self), "report", &report, NULL);
  g_assert_cmpstr (report->next_label, ==, "Standings");
  boards_online_match_model_go_on (get_page (self));
  g_assert_cmpstr (G_OBJECT_TYPE_NAME (get_page (self)), ==, "BoardsTournamentModel");
  g_assert_true (go_back (self) == lobby);
  g_clear_object (&tournament);
  g_clear_pointer (&bruno, guest_free);
  close_club (self, &club);
}

static const BoardsReport *
get_report (Fixture *self)
{
  const BoardsReport *report;

  g_object_get (get_page (self), "report", &report, NULL);
  return report;
}

static guint
count_plies (Guest *guest, guint round)
{
  const GArray *rounds = boards_client_get_room (guest->client)->rounds;
  g_auto (GStrv) moves = NULL;

  if (round >= rounds->len)
    return G_MAXUINT;

  moves = g_strsplit (g_array_index (rounds, BoardsRoundState, round).moves->str, " ", -1);
  return g_strv_length (moves);
}

static void
play_round (Fixture *self, Guest *guest, guint round, gboolean user_begins, const char *text)
{
  g_auto (GStrv) moves = g_strsplit (text, " ", -1);

  for (guint ply = 0; moves[ply] != NULL; ply++)
    {
      BoardsRequest request = { BOARDS_REQUEST_MOVE, .round = round, .ply = ply };

      WAIT_UNTIL (count_plies (guest, round) == ply);
      g_strlcpy (request.move, moves[ply], sizeof request.move);
      if ((ply % 2 == 0) == user_begins)
        make_moves (self, moves[ply]);
      else
        boards_client_send (guest->client, &request);
    }
  WAIT_UNTIL (get_report (self) != NULL);
}

#define FAST_CATCH "d1d2 e5d3 d2d3"
#define SLOW_CATCH "d1d2 e5f7 d2d3 f7d6 d3d6"

static void
check_verdict (Fixture *self, const char *as_queen, const char *as_knight, const char *heading)
{
  Club club = open_club (60);
  BoardsClient *olga = club.organizer->client;
  g_autoptr (BoardsOnlineTournament) tournament = boards_online_tournament_new (olga);
  gpointer lobby = join (self, &club);
  gboolean begins;

  boards_online_tournament_create (tournament,
                                   &(BoardsTournamentSettings){ .rules = queen_knight () });
  boards_online_tournament_enter (tournament, NULL);
  WAIT_UNTIL (is_logged (self, "There is a tournament to enter"));
  boards_tournament_card_model_change_entry (parts (lobby)->tournament);
  WAIT_UNTIL (is_logged (self, "You are in the tournament."));
  boards_online_tournament_start_round (tournament);
  WAIT_UNTIL (is_subtitle (self, "Tournament round 1 · ") && boards_client_get_room (olga) != NULL);

  begins = g_str_equal (boards_client_get_room (olga)->seats[0].name, "Anna");
  play_round (self, club.organizer, 0, begins, begins ? as_queen : as_knight);
  boards_client_send (olga, &(BoardsRequest){ BOARDS_REQUEST_READY });
  boards_online_match_model_go_on (get_page (self));
  WAIT_UNTIL (get_report (self) == NULL);
  play_round (self, club.organizer, 1, !begins, begins ? as_knight : as_queen);

  g_assert_cmpstr (get_report (self)->heading, ==, heading);
  g_clear_object (&tournament);
  close_club (self, &club);
}

static void
test_match_won (Fixture *self, gconstpointer data)
{
  check_verdict (self, FAST_CATCH, SLOW_CATCH, "You win the match!");
}

static void
test_match_lost (Fixture *self, gconstpointer data)
{
  check_verdict (self, SLOW_CATCH, FAST_CATCH, "Olga wins the match");
}

static void
test_match_drawn (Fixture *self, gconstpointer data)
{
  check_verdict (self, FAST_CATCH, FAST_CATCH, "The match is a draw");
}

static void
test_homework_card (Fixture *self, gconstpointer data)
{
  Club club = open_club (60);
  g_autoptr (BoardsOnlineHomework) homework = boards_online_homework_new (club.organizer->client);
  gpointer card = parts (join (self, &club))->homework;
  g_autoptr (BoardsClassroom) classroom = boards_classroom_new (self->navigator);
  g_autofree char *summary = NULL;
  g_autoptr (BoardsHomework) traps = boards_homework_read (HOMEWORK, FALSE);
  g_auto (GStrv) exercises = boards_homework_list_exercises (traps);

  boards_online_homework_hand_out (homework, "Traps", HOMEWORK, (const char *const *) exercises);
  WAIT_UNTIL (is_logged (self, "page-message: There is homework in the lobby: Traps · "));
  g_assert_true (get_boolean (card, "can-open"));
  g_assert_false (get_boolean (card, "has-results"));

  /* The lobby is dropped without being asked. */
  boards_navigator_return_to (self->navigator,
                              boards_navigator_find (self->navigator, BOARDS_TYPE_CONNECT_MODEL));
  summary = boards_classroom_dup_summary (classroom);
  g_assert_null (summary);
  g_clear_object (&classroom);
  g_clear_object (&homework);
  close_club (self, &club);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);

  add_test ("/lobby-models/people", test_people);
  add_test ("/lobby-models/own-challenge", test_own_challenge);
  add_test ("/lobby-models/challenged", test_challenged);
  add_test ("/lobby-models/host-keeps-order", test_host_keeps_order);
  add_test ("/lobby-models/secret", test_secret);
  add_test ("/lobby-models/closed-room", test_closed_room);
  add_test ("/lobby-models/removed-in-a-match", test_removed_in_a_match);
  add_test ("/lobby-models/idle-opponent", test_idle_opponent);
  add_test ("/lobby-models/tournament-board", test_tournament_board);
  add_test ("/lobby-models/match-won", test_match_won);
  add_test ("/lobby-models/match-lost", test_match_lost);
  add_test ("/lobby-models/match-drawn", test_match_drawn);
  add_test ("/lobby-models/homework-card", test_homework_card);

  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fuzz-targets.h"

#include "boards-handout.h"
#include "boards-listing.h"
#include "boards-live-board.h"
#include "boards-people.h"
#include "boards-referee.h"
#include "boards-standings.h"
#include "boards-tournament-state.h"
#include "boards-welcome.h"
#include "helpers.h"

#define AWAY_TIME (60 * G_TIME_SPAN_SECOND)
#define IDLE_TIME (40 * G_TIME_SPAN_SECOND)
#define WAIT_TIME (25 * G_TIME_SPAN_SECOND)

static void
check_error (const GError *error)
{
  g_autofree char *text = boards_net_error_write (error, NULL);
  g_autoptr (JsonObject) message = boards_json_read (text, strlen (text), NULL);
  g_autoptr (GError) again = boards_net_error_read (message);

  g_assert_nonnull (message);
  g_assert_error (again, error->domain, error->code);
}

static gboolean
read_request (BoardsRequest *request, const char *bytes, gsize length)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) message = boards_json_read (bytes, length, &error);

  if (message != NULL && boards_request_read (request, message, &error))
    return TRUE;

  check_error (error);
  return FALSE;
}

void
fuzz_request (const char *bytes, gsize length)
{
  g_autofree char *text = NULL;
  g_autofree char *again = NULL;
  BoardsRequest request;

  if (!read_request (&request, bytes, length))
    return;

  text = boards_request_write (&request);
  g_assert_true (read_request (&request, text, strlen (text)));
  again = boards_request_write (&request);
  g_assert_cmpstr (again, ==, text);
}

/* Returns whether its moves are those of a match. */
static gboolean
replay (const BoardsRoomState *room)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BoardsMatchData) match_data = NULL;

  if (!boards_room_state_has_begun (room))
    return TRUE;

  match_data = boards_room_state_replay (room, BOARDS_SECOND_SEAT, &error);
  g_assert_true ((match_data == NULL) == (error != NULL));
  if (match_data != NULL)
    g_assert_cmpint (boards_match_data_get_state (match_data), ==,
                     boards_room_state_get_progress (room));

  return match_data != NULL;
}

/* Each reads a message and writes it again, or returns NULL. */
typedef char *(*Rewrite) (JsonObject *message);

static char *
rewrite_listing (JsonObject *message)
{
  BoardsListing listing;

  return boards_listing_read (&listing, message, NULL) ? boards_listing_write (&listing) : NULL;
}

static char *
rewrite_welcome (JsonObject *message)
{
  BoardsWelcome welcome;

  return boards_welcome_read (&welcome, message) ? boards_welcome_write (&welcome) : NULL;
}

static char *
rewrite_people (JsonObject *message)
{
  g_autoptr (GArray) people = g_array_new (FALSE, FALSE, sizeof (BoardsListedPerson));
  g_autoptr (JsonObject) written = json_object_new ();

  boards_people_read (people, message);
  boards_people_write (people, written);
  return people->len > 0 ? boards_json_write (written) : NULL;
}

static char *
rewrite_tournament (JsonObject *message)
{
  g_autoptr (BoardsTournamentState) state = boards_tournament_state_read (message, NULL);

  if (state == NULL)
    return NULL;

  g_array_unref (boards_standings_new (state->tournament));
  return boards_tournament_state_write (state);
}

static char *
rewrite_board (JsonObject *message)
{
  g_autoptr (JsonObject) written = json_object_new ();
  BoardsLiveBoard board;

  if (!boards_live_board_read (&board, boards_json_get_item (message, "boards", 0)))
    return NULL;

  boards_live_board_write (&board, boards_json_add_item (written, "boards"));
  return boards_json_write (written);
}

static char *
rewrite_homework (JsonObject *message)
{
  g_autoptr (BoardsHandout) handout = boards_handout_read (message, NULL);
  g_autoptr (JsonObject) written = json_object_new ();
  BoardsHandoutResult result;

  if (handout == NULL)
    return NULL;

  boards_handout_write (handout, written);
  if (boards_handout_read_result (handout, boards_json_get_item (message, "results", 0), &result))
    boards_handout_write_result (handout, &result, boards_json_add_item (written, "results"));

  return boards_json_write (written);
}

static void
check_rewriting (JsonObject *message, Rewrite rewrite)
{
  g_autofree char *text = rewrite (message);
  g_autoptr (JsonObject) written = NULL;
  g_autofree char *again = NULL;

  if (text == NULL)
    return;

  written = boards_json_read (text, strlen (text), NULL);
  g_assert_nonnull (written);
  again = rewrite (written);
  g_assert_cmpstr (again, ==, text);
}

void
fuzz_reply (const char *bytes, gsize length)
{
  static const Rewrite rewrites[] = { rewrite_listing,    rewrite_welcome, rewrite_people,
                                      rewrite_tournament, rewrite_board,   rewrite_homework };
  g_autoptr (JsonObject) message = boards_json_read (bytes, length, NULL);
  g_autoptr (BoardsRoomState) room = NULL;
  g_autoptr (GError) error = NULL;

  if (message == NULL)
    return;

  error = boards_net_error_read (message);
  check_error (error);
  for (guint i = 0; i < G_N_ELEMENTS (rewrites); i++)
    check_rewriting (message, rewrites[i]);

  room = boards_room_state_read (message, NULL);
  if (room != NULL && replay (room))
    boards_room_state_free (copy_room (room));
}

static BoardsReferee *
open_room (const char *line)
{
  BoardsRoomState *state;
  BoardsReferee *referee;
  BoardsRequest request;

  if (line == NULL || !read_request (&request, line, strlen (line)) || request.rules == NULL)
    return NULL;

  state = boards_room_state_new (request.rules, request.control);
  g_strlcpy (state->id, ROOM_ID, sizeof state->id);
  referee = boards_referee_new (state, AWAY_TIME, 0, NULL);
  boards_referee_set_idle_time (referee, IDLE_TIME, FALSE, 0);
  boards_referee_seat (referee, BOARDS_FIRST_SEAT, "Anna", "", 0);
  boards_referee_seat (referee, BOARDS_SECOND_SEAT, "Bruno", "", 0);

  return referee;
}

static void
send_request (BoardsReferee *referee, BoardsSeat seat, const char *text, gint64 now)
{
  g_autofree char *before = boards_room_state_write (boards_referee_get_state (referee));
  g_autofree char *after = NULL;
  g_autoptr (GError) error = NULL;
  BoardsRequest request;
  BoardsRuling ruling;

  if (!read_request (&request, text, strlen (text)) || request.kind < BOARDS_REQUEST_MOVE)
    return;

  ruling = boards_referee_handle_request (referee, seat, &request, now, &error);
  after = boards_room_state_write (boards_referee_get_state (referee));
  g_assert_true (g_str_equal (before, after) == (ruling != BOARDS_RULING_ACCEPTED));

  if (ruling == BOARDS_RULING_REFUSED)
    check_error (error);
}

static void
act (BoardsReferee *referee, const char *line, gint64 now)
{
  BoardsSeat seat = line[1] == '1' ? BOARDS_SECOND_SEAT : BOARDS_FIRST_SEAT;
  BoardsPresence presence = boards_referee_get_state (referee)->seats[seat].presence;

  if (line[0] == 'h' && presence != BOARDS_PRESENCE_LEFT)
    boards_referee_set_presence (referee, seat, BOARDS_PRESENCE_HERE, now);
  else if (presence != BOARDS_PRESENCE_HERE)
    return;
  else if (line[0] == 'a')
    boards_referee_set_presence (referee, seat, BOARDS_PRESENCE_AWAY, now);
  else if (line[0] == 'l')
    boards_referee_set_presence (referee, seat, BOARDS_PRESENCE_LEFT, now);
  else if (line[0] == 'r')
    send_request (referee, seat, line + 2, now);
}

void
fuzz_referee (const char *bytes, gsize length)
{
  g_autofree char *text = g_strndup (length > 0 ? bytes : "", length);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (BoardsReferee) referee = open_room (lines[0]);
  g_autoptr (BoardsRoomState) last = NULL;
  gint64 now = 0;

  if (referee == NULL)
    return;

  for (guint i = 1; lines[i] != NULL; i++)
    {
      if (lines[i][0] == 'k')
        {
          BoardsRoomState *stored = copy_room (boards_referee_get_state (referee));

          boards_referee_free (referee);
          referee = boards_referee_new (stored, AWAY_TIME, now, NULL);
          g_assert_nonnull (referee);
          boards_referee_set_idle_time (referee, IDLE_TIME, i % 2 == 0, now);
        }

      now += lines[i][0] == 'w' ? WAIT_TIME : 0;
      boards_referee_tick (referee, now);
      if (strlen (lines[i]) >= 2)
        act (referee, lines[i], now);
    }

  /* A client can follow whatever the referee has allowed. */
  last = copy_room (boards_referee_get_state (referee));
  g_assert_true (replay (last));
}

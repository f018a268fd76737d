/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "helpers.h"

#define ANNA "{'presence':'here','name':'Anna','grace':0,'clock':61000,'draw':true}"
#define BRUNO "{'presence':'away','name':'Bruno','grace':9000,'clock':62000,'ready':true}"
#define EMPTY "{'presence':'empty'}"

#define KNIGHT_WINS "{'moves':'d1d3 e5d3','result':'0-1','ending':'no-pieces'}"
#define BEGUN "{'moves':'','result':'*'}"

static BoardsRoomState *
read_room (const char *game, const char *seats, const char *rounds, GError **error)
{
  g_autofree char *text = g_strdup_printf (
      "{'room':'" ROOM_ID "','game':'%s','clock':{'seconds':%d,'increment':0},'match':1,"
      "'began':1798178019,'running':true,'seats':[%s],'rounds':[%s]}",
      game, g_str_equal (game, "italian") ? 300 : 0, seats, rounds);
  g_autoptr (JsonObject) message = json_of (text);

  return boards_room_state_read (message, error);
}

static void
assert_names_member (const GError *error, const char *member)
{
  g_autofree char *expected =
      g_strdup_printf ("The member “%s” is missing or has a wrong value.", member);

  g_assert_error (error, BOARDS_NET_ERROR, BOARDS_NET_ERROR_BAD_MESSAGE);
  g_assert_cmpstr (error->message, ==, expected);
}

static void
test_read (void)
{
  g_autoptr (BoardsRoomState) first =
      read_room ("italian", ANNA "," BRUNO, "{'moves':'22-18','result':'*'}", NULL);
  g_autoptr (BoardsRoomState) room = copy_room (first);

  g_assert_cmpstr (room->id, ==, ROOM_ID);
  g_assert_cmpstr (room->code, ==, "");
  g_assert_cmpuint (room->began, ==, 1798178019);
  g_assert_true (room->running && room->seats[0].offers_draw && room->seats[1].ready);
  g_assert_false (room->any_clock || room->seats[1].offers_draw || room->seats[0].ready);
  g_assert_cmpint (room->seats[1].presence, ==, BOARDS_PRESENCE_AWAY);
  g_assert_cmpuint (room->seats[1].grace, ==, 9000);
  g_assert_cmpstr (boards_room_state_get_round (room, 0)->moves->str, ==, "22-18");
}

static void
test_replay (void)
{
  g_autoptr (BoardsRoomState) room =
      read_room ("italian", ANNA "," BRUNO, "{'moves':'22-18 10-14','result':'*'}", NULL);
  g_autoptr (BoardsMatchData) match_data =
      boards_room_state_replay (room, BOARDS_SECOND_SEAT, NULL);

  /* In the second match, the second seat has White. */
  g_assert_cmpstr (match_data->id, ==, "online-" ROOM_ID "-1");
  g_assert_cmpint (match_data->setup.side, ==, BOARDS_WHITE);
  g_assert_cmpstr (match_data->setup.names[BOARDS_FIRST_SEAT], ==, "Bruno");
  g_assert_cmpuint (boards_clock_get_left (match_data->clock, BOARDS_WHITE), ==, 62000);
  g_assert_cmpuint (boards_clock_get_left (match_data->clock, BOARDS_BLACK), ==, 61000);
  assert_line (boards_match_data_get_game (match_data), "22-18 10-14");
}

static void
test_unreadable (void)
{
  static const char *const cases[][3] = {
    { "presence", ANNA, BEGUN },
    { "presence", "{'presence':'asleep'}," EMPTY, "" },
    { "seats", ANNA "," EMPTY, BEGUN },
    { "seats", ANNA "," BRUNO, "" },
    { "seats", EMPTY "," EMPTY, "" },
    { "rounds", ANNA "," BRUNO, "7" },
    { "rounds", ANNA "," BRUNO, BEGUN "," BEGUN },
    { "rounds", ANNA "," BRUNO, KNIGHT_WINS "," KNIGHT_WINS "," BEGUN },
    { "result", ANNA "," BRUNO, "{'moves':'','result':'2-0'}" },
    { "ending", ANNA "," BRUNO, "{'moves':'','result':'1-0'}" },
    { "ending", ANNA "," BRUNO, "{'moves':'','result':'*','ending':'time'}" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (read_room ("queen-knight", cases[i][1], cases[i][2], &error));
      assert_names_member (error, cases[i][0]);
    }
}

static void
test_no_match (void)
{
  static const char *const cases[][2] = {
    { "moves", "{'moves':'d1d2 d2d3','result':'*'}" },
    { "moves", "{'moves':'d1d3 e5d3 d3d4','result':'0-1','ending':'no-pieces'}" },
    { "ending", "{'moves':'d1d3 e5d3','result':'*'}" },
    { "ending", "{'moves':'d1d3','result':'0-1','ending':'no-pieces'}" },
    { "result", "{'moves':'d1d3 e5d3','result':'1-0','ending':'no-pieces'}" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (BoardsRoomState) room =
          read_room ("queen-knight", ANNA "," BRUNO, cases[i][1], NULL);
      g_autoptr (GError) error = NULL;

      g_assert_null (boards_room_state_replay (room, BOARDS_FIRST_SEAT, &error));
      assert_names_member (error, cases[i][0]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/room-state/read", test_read);
  g_test_add_func ("/room-state/replay", test_replay);
  g_test_add_func ("/room-state/unreadable", test_unreadable);
  g_test_add_func ("/room-state/no-match", test_no_match);

  return g_test_run ();
}

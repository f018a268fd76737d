/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-listing.h"
#include "helpers.h"

static void
test_unreadable_rooms (void)
{
  g_autoptr (JsonObject) message =
      json_of ("{'players':7,'games':2,'invitations':[3,"
               "{'room':'" ROOM_ID "','game':'go','seats':[{'name':'Anna'}]},"
               "{'room':'" ROOM_ID "','game':'italian','seats':[{'name':''}]},"
               "{'room':'" ROOM_ID "','game':'queen-knight','seats':[{'name':'Carla'}]}],"
               "'watchable':[{'room':'" ROOM_ID "','game':'italian','seats':[{'name':'Ivo'}]}]}");
  BoardsListing listing;

  g_assert_true (boards_listing_read (&listing, message, NULL));
  g_assert_cmpuint (listing.n_players, ==, 7);
  g_assert_cmpuint (listing.n_games, ==, 2);
  g_assert_cmpuint (listing.games.length, ==, 0);
  g_assert_cmpuint (listing.invitations.length, ==, 1);
  g_assert_true (listing.invitations.rooms[0].rules == queen_knight ());
  g_assert_cmpstr (listing.invitations.rooms[0].id, ==, ROOM_ID);
  g_assert_cmpstr (listing.invitations.rooms[0].names[0], ==, "Carla");
  g_assert_cmpstr (listing.invitations.rooms[0].names[1], ==, "");
}

static void
test_full_list (void)
{
  g_autoptr (BoardsRoomState) room =
      boards_room_state_new (italian (), (BoardsTimeControl){ 300, 3 });
  g_autoptr (JsonObject) message = NULL;
  g_autofree char *text = NULL;
  BoardsListing listing = { 0 };
  JsonArray *games;

  g_strlcpy (room->id, ROOM_ID, sizeof room->id);
  g_strlcpy (room->seats[0].name, "Anna", BOARDS_NAME_SIZE);
  g_strlcpy (room->seats[1].name, "Bruno", BOARDS_NAME_SIZE);
  for (guint i = 0; i <= BOARDS_MAX_LISTED; i++)
    g_assert_cmpint (boards_room_list_add (&listing.games, room), ==, i < BOARDS_MAX_LISTED);

  /* A later server may list more. */
  text = boards_listing_write (&listing);
  message = boards_json_read (text, strlen (text), NULL);
  games = json_object_get_array_member (message, "watchable");
  json_array_add_element (games, json_array_dup_element (games, 0));

  listing = (BoardsListing){ 0 };
  g_assert_true (boards_listing_read (&listing, message, NULL));
  g_assert_cmpuint (listing.games.length, ==, BOARDS_MAX_LISTED);
  g_assert_cmpstr (listing.games.rooms[BOARDS_MAX_LISTED - 1].names[1], ==, "Bruno");
  g_assert_cmpuint (listing.games.rooms[BOARDS_MAX_LISTED - 1].control.increment, ==, 3);
}

static void
test_no_numbers (void)
{
  g_autoptr (JsonObject) message = json_of ("{'players':'many','games':0}");
  g_autoptr (GError) error = NULL;
  BoardsListing listing;

  g_assert_false (boards_listing_read (&listing, message, &error));
  g_assert_error (error, BOARDS_NET_ERROR, BOARDS_NET_ERROR_BAD_MESSAGE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/listing/unreadable-rooms", test_unreadable_rooms);
  g_test_add_func ("/listing/full-list", test_full_list);
  g_test_add_func ("/listing/no-numbers", test_no_numbers);

  return g_test_run ();
}

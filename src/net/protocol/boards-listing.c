/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-listing.h"

#include "boards-json.h"

gboolean
boards_room_list_add (BoardsRoomList *self, const BoardsRoomState *room)
{
  BoardsListedRoom *listed;

  if (self->length == BOARDS_MAX_LISTED)
    return FALSE;

  listed = &self->rooms[self->length++];
  *listed =
      (BoardsListedRoom){ .rules = room->rules,
                          .control = room->control,
                          .opening = room->drawn != NULL ? boards_room_state_get_drawn_choice (room)
                                                         : room->opening };
  g_strlcpy (listed->id, room->id, sizeof listed->id);
  for (BoardsSeat seat = 0; seat < BOARDS_N_SEATS; seat++)
    g_strlcpy (listed->names[seat], room->seats[seat].name, BOARDS_NAME_SIZE);

  return TRUE;
}

static gboolean
read_room (BoardsListedRoom *room, JsonObject *object, guint n_seats)
{
  *room = (BoardsListedRoom){ 0 };

  for (guint seat = 0; seat < n_seats; seat++)
    if (!boards_json_read_name (boards_json_get_item (object, "seats", seat), room->names[seat],
                                NULL))
      return FALSE;

  return boards_json_read_hex (object, "room", BOARDS_ROOM_ID_LENGTH, room->id, NULL) &&
         boards_json_read_game (object, &room->rules, &room->control, NULL) &&
         boards_json_read_opening (object, room->rules, &room->opening, NULL);
}

void
boards_room_list_read (BoardsRoomList *self, JsonObject *message, const char *name, guint n_seats)
{
  self->length = 0;

  for (guint i = 0; i < boards_json_count_items (message, name) && self->length < BOARDS_MAX_LISTED;
       i++)
    if (read_room (&self->rooms[self->length], boards_json_get_item (message, name, i), n_seats))
      self->length++;
}

gboolean
boards_listing_read (BoardsListing *self, JsonObject *message, GError **error)
{
  boards_room_list_read (&self->invitations, message, "invitations", 1);
  boards_room_list_read (&self->games, message, "watchable", BOARDS_N_SEATS);

  return boards_json_read_number (message, "players", G_MAXINT, &self->n_players, error) &&
         boards_json_read_number (message, "games", G_MAXINT, &self->n_games, error);
}

void
boards_room_list_write (const BoardsRoomList *self, JsonObject *message, const char *name)
{
  json_object_set_array_member (message, name, json_array_new ());

  for (const BoardsListedRoom *room = self->rooms; room < self->rooms + self->length; room++)
    {
      JsonObject *object = boards_json_add_item (message, name);

      json_object_set_string_member (object, "room", room->id);
      boards_json_set_game (object, room->rules, &room->control);
      boards_json_set_opening (object, room->opening);
      for (BoardsSeat seat = 0; seat < BOARDS_N_SEATS && room->names[seat][0] != '\0'; seat++)
        json_object_set_string_member (boards_json_add_item (object, "seats"), "name",
                                       room->names[seat]);
    }
}

char *
boards_listing_write (const BoardsListing *self)
{
  g_autoptr (JsonObject) message = boards_json_new_message ("lobby");

  json_object_set_int_member (message, "players", self->n_players);
  json_object_set_int_member (message, "games", self->n_games);
  boards_room_list_write (&self->invitations, message, "invitations");
  boards_room_list_write (&self->games, message, "watchable");

  return boards_json_write (message);
}

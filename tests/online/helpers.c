/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "helpers.h"

char *
json_text (const char *text)
{
  return g_strdelimit (g_strdup (text), "'", '"');
}

JsonObject *
json_of (const char *text)
{
  g_autofree char *json = json_text (text);
  JsonObject *object = boards_json_read (json, strlen (json), NULL);

  g_assert_nonnull (object);
  return object;
}

BoardsRoomState *
copy_room (const BoardsRoomState *room)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = boards_room_state_write (room);
  g_autoptr (JsonObject) message = boards_json_read (text, strlen (text), NULL);
  BoardsRoomState *copy = boards_room_state_read (message, &error);
  g_autofree char *again = NULL;

  g_assert_no_error (error);
  again = boards_room_state_write (copy);
  g_assert_cmpstr (again, ==, text);

  return copy;
}

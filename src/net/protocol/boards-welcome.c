/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-welcome.h"

#include "boards-json.h"

gboolean
boards_welcome_read (BoardsWelcome *self, JsonObject *message)
{
  guint version;

  *self = (BoardsWelcome){
    .has_openings = boards_json_get_flag (message, "openings"),
    .has_club = boards_json_get_flag (message, "club"),
    .has_secret = boards_json_get_flag (message, "secret"),
    .is_organizer = boards_json_get_flag (message, "organizer"),
  };

  if (!boards_json_read_number (message, "version", G_MAXINT, &version, NULL) ||
      version != BOARDS_PROTOCOL_VERSION ||
      !boards_json_read_number (message, "away", G_MAXINT, &self->away, NULL) ||
      !boards_json_read_number (message, "silence", G_MAXINT, &self->silence, NULL))
    return FALSE;

  return !self->has_club ||
         (boards_json_read_number (message, "idle", G_MAXINT, &self->idle, NULL) &&
          boards_json_read_hex (message, "person", BOARDS_PERSON_ID_LENGTH, self->person, NULL) &&
          boards_json_read_name (message, self->name, NULL));
}

char *
boards_welcome_write (const BoardsWelcome *self)
{
  g_autoptr (JsonObject) message = boards_json_new_message ("welcome");

  json_object_set_int_member (message, "version", BOARDS_PROTOCOL_VERSION);
  json_object_set_int_member (message, "away", self->away);
  json_object_set_int_member (message, "silence", self->silence);
  boards_json_set_flag (message, "openings", self->has_openings);
  boards_json_set_flag (message, "club", self->has_club);
  json_object_set_int_member (message, "idle", self->idle);
  json_object_set_string_member (message, "person", self->person);
  json_object_set_string_member (message, "name", self->name);
  boards_json_set_flag (message, "secret", self->has_secret);
  boards_json_set_flag (message, "organizer", self->is_organizer);

  return boards_json_write (message);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-people.h"

#include "boards-json.h"

static const char *const activities[] = {
  [BOARDS_ACTIVITY_FREE] = "free",
  [BOARDS_ACTIVITY_WAITING] = "waiting",
  [BOARDS_ACTIVITY_PLAYING] = "playing",
  [BOARDS_ACTIVITY_WATCHING] = "watching",
};

/* An activity that only a newer server knows counts as being free. */
static gboolean
read_person (BoardsListedPerson *person, JsonObject *object)
{
  *person = (BoardsListedPerson){
    .is_organizer = boards_json_get_flag (object, "organizer"),
    .is_outdated = boards_json_get_flag (object, "outdated"),
  };

  for (guint i = 0; i < G_N_ELEMENTS (activities); i++)
    if (g_strcmp0 (activities[i], boards_json_get_string (object, "activity")) == 0)
      person->activity = i;

  return boards_json_read_hex (object, "person", BOARDS_PERSON_ID_LENGTH, person->id, NULL) &&
         boards_json_read_name (object, person->name, NULL) &&
         boards_json_read_optional_hex (object, "room", BOARDS_ROOM_ID_LENGTH, person->room, NULL);
}

void
boards_people_read (GArray *people, JsonObject *message)
{
  g_array_set_size (people, 0);

  for (guint i = 0; i < MIN (boards_json_count_items (message, "people"), BOARDS_MAX_PEOPLE); i++)
    {
      BoardsListedPerson person;

      if (read_person (&person, boards_json_get_item (message, "people", i)))
        g_array_append_val (people, person);
    }
}

void
boards_people_write (const GArray *people, JsonObject *message)
{
  json_object_set_array_member (message, "people", json_array_new ());

  for (guint i = 0; i < people->len; i++)
    {
      const BoardsListedPerson *person = &g_array_index (people, BoardsListedPerson, i);
      JsonObject *object = boards_json_add_item (message, "people");

      json_object_set_string_member (object, "person", person->id);
      json_object_set_string_member (object, "name", person->name);
      json_object_set_string_member (object, "activity", activities[person->activity]);
      boards_json_set_unless_empty (object, "room", person->room);
      boards_json_set_flag (object, "organizer", person->is_organizer);
      boards_json_set_flag (object, "outdated", person->is_outdated);
    }
}

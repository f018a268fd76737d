/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-tournament-state.h"

#include "boards-json.h"
#include "boards-tournament-json.h"

BoardsTournamentState *
boards_tournament_state_new (BoardsTournament *tournament)
{
  BoardsTournamentState *self = g_new0 (BoardsTournamentState, 1);

  self->tournament = tournament;
  self->people = g_array_new (FALSE, TRUE, sizeof (BoardsEntrantPerson));
  g_array_set_size (self->people, tournament->entrants->len);

  return self;
}

void
boards_tournament_state_free (BoardsTournamentState *self)
{
  boards_tournament_free (self->tournament);
  g_array_unref (self->people);
  g_free (self);
}

guint
boards_tournament_state_find (const BoardsTournamentState *self, const char *person)
{
  for (guint i = 0; i < self->people->len && *person != '\0'; i++)
    if (g_str_equal (boards_tournament_state_get_person (self, i)->id, person))
      return i;

  return BOARDS_NO_ENTRANT;
}

BoardsTournamentState *
boards_tournament_state_read (JsonObject *message, GError **error)
{
  BoardsTournament *tournament =
      boards_tournament_read (boards_json_get_object (message, "tournament"), error);
  g_autoptr (BoardsTournamentState) self = NULL;

  if (tournament == NULL)
    return NULL;

  self = boards_tournament_state_new (tournament);
  if (!boards_json_read_hex (message, "id", BOARDS_ROOM_ID_LENGTH, self->id, error) ||
      !boards_json_read_number (message, "began", G_MAXUINT, &self->began, error) ||
      !boards_json_read_number (message, "expected", BOARDS_MAX_ENTRANTS, &self->n_expected, error))
    return NULL;

  for (guint i = 0; i < self->people->len; i++)
    {
      BoardsEntrantPerson *person = boards_tournament_state_get_person (self, i);
      JsonObject *object = boards_json_get_item (message, "people", i);

      person->is_connected = boards_json_get_flag (object, "connected");
      if (!boards_tournament_get_entrant (tournament, i)->wooden &&
          !boards_json_read_hex (object, "person", BOARDS_PERSON_ID_LENGTH, person->id, error))
        return NULL;
    }

  return g_steal_pointer (&self);
}

char *
boards_tournament_state_write (const BoardsTournamentState *self)
{
  g_autoptr (JsonObject) message = boards_json_new_message ("tournament");

  if (self == NULL)
    return boards_json_write (message);

  json_object_set_string_member (message, "id", self->id);
  json_object_set_int_member (message, "began", self->began);
  json_object_set_int_member (message, "expected", self->n_expected);
  json_object_set_object_member (message, "tournament", boards_tournament_write (self->tournament));
  json_object_set_array_member (message, "people", json_array_new ());

  for (guint i = 0; i < self->people->len; i++)
    {
      const BoardsEntrantPerson *person = boards_tournament_state_get_person (self, i);
      JsonObject *object = boards_json_add_item (message, "people");

      boards_json_set_unless_empty (object, "person", person->id);
      boards_json_set_flag (object, "connected", person->is_connected);
    }

  return boards_json_write (message);
}

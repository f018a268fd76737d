/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-director.h"

#include "boards-secret.h"
#include "boards-tournament-hall.h"

#define KIND "tournament"

/* Between the rounds of a tournament that has no organizer. */
#define PAUSE G_TIME_SPAN_SECOND

struct _BoardsDirector
{
  BoardsDatabase *database;
  BoardsDirectory *directory;
  BoardsTournamentState *state;
  BoardsGameArchive *archive;
  BoardsTournamentHall *hall;
  gint64 last_result;

  BoardsFeed *state_feed;
};

static char *
write_state (gpointer data)
{
  return boards_tournament_state_write (((BoardsDirector *) data)->state);
}

static void
save (BoardsDirector *self)
{
  g_autofree char *text = write_state (self);

  if (self->state != NULL)
    boards_database_put_document (self->database, KIND, "", text);
  else
    boards_database_remove_documents (self->database, KIND);

  boards_feed_invalidate (self->state_feed);
}

/* After a change that may have begun or ended a game. */
static void
apply (BoardsDirector *self)
{
  const BoardsTournament *tournament = self->state->tournament;

  if (tournament->rounds->len > 0)
    boards_game_archive_invalidate (self->archive, tournament->rounds->len - 1);

  save (self);
  boards_tournament_hall_update (self->hall, self->state);
}

static void
on_result (guint round, guint board, BoardsResult result, gboolean forfeit, gpointer data)
{
  BoardsDirector *self = data;

  boards_tournament_set_result (self->state->tournament, round, board, result, forfeit, NULL);
  self->last_result = g_get_monotonic_time ();
  save (self);
}

static void
hold_entrant (BoardsDirector *self, guint entrant)
{
  BoardsEntrantPerson *person = boards_tournament_state_get_person (self->state, entrant);

  if (person->id[0] != '\0')
    boards_directory_hold (self->directory, person->id,
                           boards_tournament_get_entrant (self->state->tournament, entrant)->name);
  person->is_connected = boards_directory_find_peer (self->directory, person->id) != NULL;
}

static void
release_entrant (BoardsDirector *self, const BoardsTournamentState *state, guint entrant)
{
  const char *person = boards_tournament_state_get_person (state, entrant)->id;

  if (*person != '\0')
    boards_directory_release (self->directory, person);
}

static gboolean
restore (JsonObject *document, gpointer data)
{
  BoardsDirector *self = data;

  if (self->state != NULL || (self->state = boards_tournament_state_read (document, NULL)) == NULL)
    return FALSE;

  for (guint i = 0; i < self->state->people->len; i++)
    hold_entrant (self, i);

  return TRUE;
}

BoardsDirector *
boards_director_load (BoardsDatabase *database,
                      BoardsRoomManager *rooms,
                      GTimeSpan idle_time,
                      GError **error)
{
  BoardsDirector *self = g_new0 (BoardsDirector, 1);

  self->database = database;
  self->directory = boards_room_manager_get_directory (rooms);
  self->last_result = g_get_monotonic_time ();
  self->state_feed = boards_feed_new (write_state, self, NULL);
  self->archive = boards_game_archive_load (database, error);

  if (self->archive == NULL ||
      !boards_database_load_documents (database, KIND, restore, self, error))
    {
      boards_director_free (self);
      return NULL;
    }

  self->hall =
      boards_tournament_hall_new (self->state, rooms, self->archive, idle_time, on_result, self);
  return self;
}

void
boards_director_free (BoardsDirector *self)
{
  g_clear_pointer (&self->hall, boards_tournament_hall_free);
  g_clear_pointer (&self->archive, boards_game_archive_free);
  g_clear_pointer (&self->state, boards_tournament_state_free);
  boards_feed_free (self->state_feed);
  g_free (self);
}

const BoardsTournamentState *
boards_director_get_state (BoardsDirector *self)
{
  return self->state;
}

gboolean
boards_director_has_unreadable (BoardsDirector *self)
{
  return self->state == NULL && boards_database_has_documents (self->database, KIND);
}

BoardsGameArchive *
boards_director_get_archive (BoardsDirector *self)
{
  return self->archive;
}

BoardsFeed *
boards_director_get_state_feed (BoardsDirector *self)
{
  return self->state_feed;
}

BoardsFeed *
boards_director_get_boards_feed (BoardsDirector *self)
{
  return boards_tournament_hall_get_feed (self->hall);
}

static gboolean
add_entrant (BoardsDirector *self, const char *person, const char *name, GError **error)
{
  guint entrant;

  if (!boards_tournament_enter (self->state->tournament, name, *person == '\0', &entrant, error))
    return FALSE;

  /* The number may have been that of one who withdrew. */
  g_array_set_size (self->state->people, self->state->tournament->entrants->len);
  release_entrant (self, self->state, entrant);
  g_strlcpy (boards_tournament_state_get_person (self->state, entrant)->id, person,
             BOARDS_PERSON_ID_LENGTH + 1);
  hold_entrant (self, entrant);

  return TRUE;
}

/* Takes the state, which may be NULL. */
static void
replace_state (BoardsDirector *self, BoardsTournamentState *state)
{
  g_autoptr (BoardsTournamentState) old = self->state;

  boards_tournament_hall_update (self->hall, NULL);
  boards_game_archive_clear (self->archive);
  self->state = state;

  for (guint i = 0; old != NULL && i < old->people->len; i++)
    {
      const BoardsEntrant *entrant = boards_tournament_get_entrant (old->tournament, i);

      if (state != NULL && old->tournament->rounds->len == 0 && !entrant->withdrawn)
        add_entrant (self, boards_tournament_state_get_person (old, i)->id, entrant->name, NULL);
      release_entrant (self, old, i);
    }

  save (self);
  boards_tournament_hall_update (self->hall, state);
}

void
boards_director_hold (BoardsDirector *self,
                      const BoardsTournamentSettings *settings,
                      guint n_expected)
{
  BoardsTournamentState *state = boards_tournament_state_new (boards_tournament_new (settings));

  boards_secret_make_hex (state->id, BOARDS_ROOM_ID_LENGTH);
  state->began = g_get_real_time () / G_TIME_SPAN_SECOND;
  state->n_expected = n_expected;
  replace_state (self, state);
}

void
boards_director_discard (BoardsDirector *self)
{
  replace_state (self, NULL);
}

void
boards_director_update_presence (BoardsDirector *self, const char *person)
{
  guint entrant =
      self->state != NULL ? boards_tournament_state_find (self->state, person) : BOARDS_NO_ENTRANT;

  if (entrant == BOARDS_NO_ENTRANT)
    return;

  boards_tournament_state_get_person (self->state, entrant)->is_connected =
      boards_directory_find_peer (self->directory, person) != NULL;
  boards_feed_invalidate (self->state_feed);
  boards_tournament_hall_seat (self->hall, entrant);
}

void
boards_director_sweep (BoardsDirector *self, gint64 now)
{
  const BoardsTournament *tournament = self->state != NULL ? self->state->tournament : NULL;

  if (tournament == NULL || self->state->n_expected == 0 || tournament->finished)
    return;

  if (tournament->rounds->len == 0)
    {
      if (boards_tournament_count_active (tournament) >= self->state->n_expected)
        boards_director_start_round (self, NULL);
    }
  else if (now - self->last_result >= PAUSE &&
           boards_tournament_count_missing_results (tournament) == 0)
    {
      if (!boards_director_start_round (self, NULL))
        boards_director_finish (self, NULL);
    }
}

gboolean
boards_director_enter (BoardsDirector *self, const char *person, const char *name, GError **error)
{
  guint entrant = boards_tournament_state_find (self->state, person);

  if (entrant != BOARDS_NO_ENTRANT)
    return boards_director_set_withdrawn (self, entrant, FALSE, error);
  if (!add_entrant (self, person, name, error))
    return FALSE;

  save (self);
  return TRUE;
}

gboolean
boards_director_rename (BoardsDirector *self, guint entrant, const char *name, GError **error)
{
  if (!boards_tournament_rename (self->state->tournament, entrant, name, error))
    return FALSE;

  for (guint round = 0; round < self->state->tournament->rounds->len; round++)
    boards_game_archive_invalidate (self->archive, round);
  save (self);
  return TRUE;
}

gboolean
boards_director_set_withdrawn (BoardsDirector *self,
                               guint entrant,
                               gboolean withdrawn,
                               GError **error)
{
  if (withdrawn)
    boards_tournament_hall_resign (self->hall, entrant);
  if (!boards_tournament_set_withdrawn (self->state->tournament, entrant, withdrawn, error))
    return FALSE;

  apply (self);
  return TRUE;
}

gboolean
boards_director_start_round (BoardsDirector *self, GError **error)
{
  if (!boards_tournament_start_round (self->state->tournament, error))
    return FALSE;

  apply (self);
  return TRUE;
}

gboolean
boards_director_set_result (BoardsDirector *self,
                            guint round,
                            guint board,
                            BoardsResult result,
                            gboolean forfeit,
                            GError **error)
{
  if (!boards_tournament_set_result (self->state->tournament, round, board, result, forfeit, error))
    return FALSE;

  boards_game_archive_invalidate (self->archive, round);
  apply (self);
  return TRUE;
}

gboolean
boards_director_finish (BoardsDirector *self, GError **error)
{
  if (!boards_tournament_finish (self->state->tournament, error))
    return FALSE;

  save (self);
  return TRUE;
}

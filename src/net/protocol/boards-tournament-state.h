/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-room-state.h"
#include "boards-tournament.h"

G_BEGIN_DECLS

/* Who an entrant is. A plain value. */
typedef struct
{
  char id[BOARDS_PERSON_ID_LENGTH + 1]; /* Empty for one who plays on a wooden board */
  gboolean is_connected;
} BoardsEntrantPerson;

/* A server's tournament, as it is sent and stored. */
typedef struct
{
  char id[BOARDS_ROOM_ID_LENGTH + 1];
  guint began;      /* When it was made, in seconds since 1970 */
  guint n_expected; /* If it runs by itself, the entrants that it begins with, or else 0 */
  BoardsTournament *tournament;
  GArray *people; /* Of BoardsEntrantPerson, by entrant */
} BoardsTournamentState;

/* Takes the tournament. */
BoardsTournamentState *boards_tournament_state_new (BoardsTournament *tournament);
void boards_tournament_state_free (BoardsTournamentState *self);

static inline BoardsEntrantPerson *
boards_tournament_state_get_person (const BoardsTournamentState *self, guint entrant)
{
  return &g_array_index (self->people, BoardsEntrantPerson, entrant);
}

/* The entrant that a person is, withdrawn or not, or BOARDS_NO_ENTRANT. */
guint boards_tournament_state_find (const BoardsTournamentState *self, const char *person);

/* The "tournament" message. Writing takes NULL, for a server that has none. */
BoardsTournamentState *boards_tournament_state_read (JsonObject *message, GError **error);
char *boards_tournament_state_write (const BoardsTournamentState *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardsTournamentState, boards_tournament_state_free)

G_END_DECLS

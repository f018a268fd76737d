/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-tournament.h"

G_BEGIN_DECLS

typedef struct
{
  guint entrant;
  guint points;
  guint n_pairings;
  guint n_byes;
  guint n_unmet; /* The other players whom they have not met */

  /* Of the games that were not forfeited. White counts 1, and Black -1. */
  int balance;
  int streak; /* Of the last games, as far as those had one colour */
} BoardsFieldPlayer;

/* The entrants who are to be paired, in the order of the standings, and what pairing has to know of
 * their past. The functions take indices into `players`. */
typedef struct
{
  guint n_players;
  BoardsFieldPlayer players[BOARDS_MAX_ENTRANTS];
  guint8 met[BOARDS_MAX_ENTRANTS][BOARDS_MAX_ENTRANTS];
} BoardsField;

/* Free it with g_free(). */
BoardsField *boards_field_new (const BoardsTournament *tournament);

/* The fewest rounds in which everybody could still meet everybody. */
guint boards_field_count_rounds_left (const BoardsField *self);

/* Whether a game would give one of them a colour for the third time in a row, or three times more
 * than the other colour, whoever had White. */
gboolean boards_field_breaks_colours (const BoardsField *self, guint a, guint b);

/* Whether both are due the same colour. */
gboolean boards_field_wants_same_colour (const BoardsField *self, guint a, guint b);

/* Adds the games of a matching to a round, leaders first, and chooses their colours. Whoever has no
 * mate among the players gets a bye. */
void
boards_field_fill_round (const BoardsField *self, const int *mates, BoardsTournamentRound *round);

G_END_DECLS

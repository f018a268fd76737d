/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The players of the first round are numbered in the order of their entries, and follow the Berger
 * tables. Once a game is due that the tables' remaining rounds do not have, because of a late entry
 * or a return, each round is a matching of those who have not met. */

#include "boards-round-robin.h"

#include "boards-matching.h"

/* Each weight is greater than a whole round's sum of those below it. */
#define GAME_WEIGHT (G_GINT64_CONSTANT (1) << 32)
#define UNMET_WEIGHT (G_GINT64_CONSTANT (1) << 16) /* For each game that its players have left */
#define FAIR_COLOUR_WEIGHT (G_GINT64_CONSTANT (1) << 8)

typedef struct
{
  guint size;                         /* Even. With an odd field, the last number is nobody's. */
  guint players[BOARDS_MAX_ENTRANTS]; /* By number: an index in the field, or BOARDS_NO_ENTRANT */
  guint n_seated;
} Table;

static void
table_init (Table *self, const BoardsTournament *tournament, const BoardsField *field)
{
  const BoardsTournamentRound *first =
      tournament->rounds->len > 0 ? boards_tournament_get_round (tournament, 0) : NULL;

  self->size = self->n_seated = 0;
  for (guint i = 0; i < BOARDS_MAX_ENTRANTS; i++)
    self->players[i] = BOARDS_NO_ENTRANT;

  for (guint entrant = 0; entrant < tournament->entrants->len; entrant++)
    {
      if (first == NULL ? boards_tournament_get_entrant (tournament, entrant)->withdrawn
                        : boards_tournament_round_find (first, entrant, NULL) == NULL &&
                              !boards_tournament_round_has_bye (first, entrant))
        continue;

      for (guint i = 0; i < field->n_players; i++)
        if (field->players[i].entrant == entrant)
          {
            self->players[self->size] = i;
            self->n_seated++;
          }
      self->size++;
    }

  self->size += self->size % 2;
}

/* Gives the players of a board by side. Returns whether both are there and have not met. */
static gboolean
table_get_game (const Table *self, const BoardsField *field, guint round, guint board, guint *game)
{
  guint n_turning = self->size - 1;
  guint pivot = round * (self->size / 2) % n_turning;
  gboolean swap = board == 0 && round % 2 == 1;

  game[swap ? BOARDS_BLACK : BOARDS_WHITE] = self->players[(pivot + board) % n_turning];
  game[swap ? BOARDS_WHITE : BOARDS_BLACK] =
      self->players[board == 0 ? n_turning : (pivot + n_turning - board) % n_turning];

  return game[BOARDS_WHITE] != BOARDS_NO_ENTRANT && game[BOARDS_BLACK] != BOARDS_NO_ENTRANT &&
         !field->met[game[BOARDS_WHITE]][game[BOARDS_BLACK]];
}

/* The number of the table's rounds that have a game to play, and the first of those. Returns 0 if
 * the table no longer serves. */
static guint
table_count_rounds (const Table *self, const BoardsField *field, guint n_played, guint *next)
{
  guint n_rounds = 0, game[BOARDS_N_SIDES];

  if (self->n_seated < field->n_players)
    return 0;

  for (guint round = 0; round + 1 < self->size; round++)
    for (guint board = 0; board < self->size / 2; board++)
      if (table_get_game (self, field, round, board, game))
        {
          if (round < n_played)
            return 0;
          if (n_rounds++ == 0)
            *next = round;
          break;
        }

  return n_rounds;
}

static void
pair_by_table (const Table *table,
               const BoardsField *field,
               guint table_round,
               BoardsTournamentRound *round)
{
  guint game[BOARDS_N_SIDES];

  for (guint board = 0; board < table->size / 2; board++)
    if (table_get_game (table, field, table_round, board, game))
      {
        BoardsPairing pairing = { { field->players[game[BOARDS_WHITE]].entrant,
                                    field->players[game[BOARDS_BLACK]].entrant } };

        g_array_append_val (round->pairings, pairing);
      }

  for (guint i = 0; i < field->n_players; i++)
    if (boards_tournament_round_find (round, field->players[i].entrant, NULL) == NULL)
      g_array_append_val (round->byes, field->players[i].entrant);
}

/* As many games as can be, for those who have the most left to play. */
static void
pair_by_matching (const BoardsField *field, BoardsTournamentRound *round)
{
  gsize n = field->n_players;
  gint64 *weights = g_new0 (gint64, n * n);
  int mates[BOARDS_MAX_ENTRANTS];

  for (guint a = 0; a < n; a++)
    for (guint b = 0; b < n; b++)
      if (a != b && !field->met[a][b])
        weights[a * n + b] =
            GAME_WEIGHT + (field->players[a].n_unmet + field->players[b].n_unmet) * UNMET_WEIGHT +
            !boards_field_breaks_colours (field, a, b) * FAIR_COLOUR_WEIGHT +
            !boards_field_wants_same_colour (field, a, b);

  boards_matching_find (n, weights, mates);
  boards_field_fill_round (field, mates, round);
  g_free (weights);
}

guint
boards_round_robin_count_rounds_left (const BoardsTournament *tournament, const BoardsField *field)
{
  guint n_rounds, next;
  Table table;

  table_init (&table, tournament, field);
  n_rounds = table_count_rounds (&table, field, tournament->rounds->len, &next);

  return n_rounds > 0 ? n_rounds : boards_field_count_rounds_left (field);
}

void
boards_round_robin_pair (const BoardsTournament *tournament,
                         const BoardsField *field,
                         BoardsTournamentRound *round)
{
  guint next = 0;
  Table table;

  table_init (&table, tournament, field);
  if (table_count_rounds (&table, field, tournament->rounds->len, &next) > 0)
    pair_by_table (&table, field, next, round);
  else
    pair_by_matching (field, round);
}

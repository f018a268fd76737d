/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-field.h"

#include "boards-matching.h"
#include "boards-standings.h"

#define MAX_IMBALANCE 2

static void
add_colour (BoardsFieldPlayer *player, int colour)
{
  player->balance += colour;
  player->streak = player->streak * colour > 0 ? player->streak + colour : colour;
}

/* `indices` has each entrant's index among the players, or BOARDS_NO_ENTRANT. */
static void
add_round (BoardsField *self, const BoardsTournamentRound *round, const guint *indices)
{
  for (guint i = 0; i < round->byes->len; i++)
    if (indices[g_array_index (round->byes, guint, i)] != BOARDS_NO_ENTRANT)
      self->players[indices[g_array_index (round->byes, guint, i)]].n_byes++;

  for (guint board = 0; board < round->pairings->len; board++)
    for (BoardsSide side = 0; side < BOARDS_N_SIDES; side++)
      {
        const BoardsPairing *pairing = boards_tournament_round_get_pairing (round, board);
        guint own = indices[pairing->entrants[side]];
        guint other = indices[pairing->entrants[boards_side_other (side)]];

        if (own == BOARDS_NO_ENTRANT)
          continue;

        self->players[own].n_pairings++;
        if (!pairing->forfeit)
          add_colour (&self->players[own], side == BOARDS_WHITE ? 1 : -1);
        if (other != BOARDS_NO_ENTRANT)
          {
            self->met[own][other] = TRUE;
            self->players[own].n_unmet--;
          }
      }
}

BoardsField *
boards_field_new (const BoardsTournament *tournament)
{
  g_autoptr (GArray) standings = boards_standings_new (tournament);
  guint n_active = boards_tournament_count_active (tournament);
  BoardsField *self = g_new0 (BoardsField, 1);
  guint indices[BOARDS_MAX_ENTRANTS];

  for (guint i = 0; i < BOARDS_MAX_ENTRANTS; i++)
    indices[i] = BOARDS_NO_ENTRANT;

  for (guint i = 0; i < standings->len; i++)
    {
      const BoardsStanding *standing = &g_array_index (standings, BoardsStanding, i);

      if (boards_tournament_get_entrant (tournament, standing->entrant)->withdrawn)
        continue;

      indices[standing->entrant] = self->n_players;
      self->players[self->n_players++] =
          (BoardsFieldPlayer){ standing->entrant, standing->points, .n_unmet = n_active - 1 };
    }

  for (guint i = 0; i < tournament->rounds->len; i++)
    add_round (self, boards_tournament_get_round (tournament, i), indices);

  return self;
}

guint
boards_field_count_rounds_left (const BoardsField *self)
{
  guint most = 0, sum = 0, n_busy = 0, n_boards;

  for (guint i = 0; i < self->n_players; i++)
    {
      most = MAX (most, self->players[i].n_unmet);
      sum += self->players[i].n_unmet;
      n_busy += self->players[i].n_unmet > 0;
    }

  n_boards = n_busy / 2;
  return n_boards == 0 ? 0 : MAX (most, (sum / 2 + n_boards - 1) / n_boards);
}

static gboolean
is_too_much (const BoardsFieldPlayer *player, int colour)
{
  return player->balance * colour >= MAX_IMBALANCE || player->streak * colour >= MAX_IMBALANCE;
}

static gboolean
is_unfair (const BoardsField *self, guint white, guint black)
{
  return is_too_much (&self->players[white], 1) || is_too_much (&self->players[black], -1);
}

/* Above 0 if White is due: first to even the colours, and then to alternate them. */
static int
get_claim_to_white (const BoardsField *self, guint player)
{
  return -5 * self->players[player].balance - CLAMP (self->players[player].streak, -2, 2);
}

gboolean
boards_field_breaks_colours (const BoardsField *self, guint a, guint b)
{
  return is_unfair (self, a, b) && is_unfair (self, b, a);
}

gboolean
boards_field_wants_same_colour (const BoardsField *self, guint a, guint b)
{
  return get_claim_to_white (self, a) * get_claim_to_white (self, b) > 0;
}

static gboolean
leader_has_white (const BoardsField *self, guint leader, guint other, guint board)
{
  int claim = get_claim_to_white (self, leader), other_claim = get_claim_to_white (self, other);

  if (is_unfair (self, leader, other) != is_unfair (self, other, leader))
    return is_unfair (self, other, leader);
  if (claim != other_claim)
    return claim > other_claim;

  return claim != 0 ? claim > 0 : board % 2 == 0;
}

void
boards_field_fill_round (const BoardsField *self, const int *mates, BoardsTournamentRound *round)
{
  for (guint i = 0; i < self->n_players; i++)
    {
      guint mate = mates[i];

      if (mates[i] == BOARDS_UNMATCHED || mate >= self->n_players)
        {
          g_array_append_val (round->byes, self->players[i].entrant);
        }
      else if (mate > i)
        {
          gboolean white = leader_has_white (self, i, mate, round->pairings->len);
          BoardsPairing pairing = { { self->players[white ? i : mate].entrant,
                                      self->players[white ? mate : i].entrant } };

          g_array_append_val (round->pairings, pairing);
        }
    }
}

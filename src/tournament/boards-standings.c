/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-standings.h"

#define N_KINDS (BOARDS_TIE_BREAK_WINS + 1)

typedef struct
{
  guint points;
  guint games;
  guint tie_breaks[N_KINDS];
} Score;

const BoardsTieBreak *
boards_system_get_tie_breaks (BoardsSystem system)
{
  static const BoardsTieBreak tie_breaks[][BOARDS_N_TIE_BREAKS] = {
    [BOARDS_SYSTEM_ROUND_ROBIN] = { BOARDS_TIE_BREAK_DIRECT, BOARDS_TIE_BREAK_BERGER,
                                    BOARDS_TIE_BREAK_WINS },
    [BOARDS_SYSTEM_SWISS] = { BOARDS_TIE_BREAK_BUCHHOLZ, BOARDS_TIE_BREAK_BERGER,
                              BOARDS_TIE_BREAK_WINS },
  };

  return tie_breaks[system];
}

guint
boards_result_get_points (BoardsResult result, BoardsSide side)
{
  if (result == BOARDS_RESULT_DRAW)
    return BOARDS_DRAW_POINTS;

  return result == boards_result_win_for (side) ? BOARDS_WIN_POINTS : 0;
}

/* `other` is NULL for a bye. */
typedef void (*ResultFunc) (Score *own, const Score *other, guint points);

static void
foreach_result (const BoardsTournament *tournament, Score *scores, ResultFunc func)
{
  for (guint i = 0; i < tournament->rounds->len; i++)
    {
      const BoardsTournamentRound *round = boards_tournament_get_round (tournament, i);

      for (guint bye = 0; bye < round->byes->len; bye++)
        if (tournament->settings.system == BOARDS_SYSTEM_SWISS)
          func (&scores[g_array_index (round->byes, guint, bye)], NULL, BOARDS_WIN_POINTS);

      for (guint board = 0; board < round->pairings->len; board++)
        {
          const BoardsPairing *pairing = boards_tournament_round_get_pairing (round, board);

          for (BoardsSide side = 0; side < BOARDS_N_SIDES; side++)
            if (pairing->result != BOARDS_RESULT_NONE)
              func (&scores[pairing->entrants[side]],
                    &scores[pairing->entrants[boards_side_other (side)]],
                    boards_result_get_points (pairing->result, side));
        }
    }
}

static void
add_points (Score *own, const Score *other, guint points)
{
  own->points += points;
  own->games += other != NULL;
}

/* A bye counts as a game against somebody with the player's own points, but not among the wins. */
static void
add_tie_breaks (Score *own, const Score *other, guint points)
{
  guint strength = (other != NULL ? other : own)->points;

  own->tie_breaks[BOARDS_TIE_BREAK_DIRECT] += strength == own->points ? points : 0;
  own->tie_breaks[BOARDS_TIE_BREAK_BUCHHOLZ] += strength;
  own->tie_breaks[BOARDS_TIE_BREAK_BERGER] += strength * points;
  own->tie_breaks[BOARDS_TIE_BREAK_WINS] += other != NULL && points == BOARDS_WIN_POINTS;
}

static int
compare_standings (gconstpointer a, gconstpointer b)
{
  const BoardsStanding *first = a, *second = b;
  int order = (int) second->points - (int) first->points;

  for (guint i = 0; order == 0 && i < BOARDS_N_TIE_BREAKS; i++)
    order = (int) second->tie_breaks[i] - (int) first->tie_breaks[i];

  return order;
}

GArray *
boards_standings_new (const BoardsTournament *tournament)
{
  const BoardsTieBreak *kinds = boards_system_get_tie_breaks (tournament->settings.system);
  GArray *standings = g_array_new (FALSE, FALSE, sizeof (BoardsStanding));
  Score scores[BOARDS_MAX_ENTRANTS] = { 0 };

  foreach_result (tournament, scores, add_points);
  foreach_result (tournament, scores, add_tie_breaks);

  for (guint entrant = 0; entrant < tournament->entrants->len; entrant++)
    {
      BoardsStanding standing = { entrant, 0, scores[entrant].points, scores[entrant].games };

      for (guint i = 0; i < BOARDS_N_TIE_BREAKS; i++)
        standing.tie_breaks[i] = scores[entrant].tie_breaks[kinds[i]];
      if (!boards_tournament_get_entrant (tournament, entrant)->withdrawn ||
          boards_tournament_has_taken_part (tournament, entrant))
        g_array_append_val (standings, standing);
    }

  /* The sort is stable, so equals stay in the order of their entries. */
  g_array_sort (standings, compare_standings);

  for (guint i = 0; i < standings->len; i++)
    {
      BoardsStanding *standing = &g_array_index (standings, BoardsStanding, i);

      standing->rank =
          i > 0 && compare_standings (standing - 1, standing) == 0 ? standing[-1].rank : i + 1;
    }

  return standings;
}

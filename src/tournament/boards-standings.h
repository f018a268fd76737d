/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-tournament.h"

G_BEGIN_DECLS

#define BOARDS_WIN_POINTS 2
#define BOARDS_DRAW_POINTS 1
#define BOARDS_N_TIE_BREAKS 3

typedef enum
{
  BOARDS_TIE_BREAK_DIRECT,   /* The points won against those who have as many points */
  BOARDS_TIE_BREAK_BUCHHOLZ, /* The sum of the opponents' points */
  BOARDS_TIE_BREAK_BERGER,   /* The same, with each times the points won against that opponent */
  BOARDS_TIE_BREAK_WINS,
} BoardsTieBreak;

/* The BOARDS_N_TIE_BREAKS of a system, in the order in which they apply. */
const BoardsTieBreak *boards_system_get_tie_breaks (BoardsSystem system);

typedef struct
{
  guint entrant;
  guint rank; /* From 1. Those who are equal in points and every tie-break share one. */
  guint points;
  guint games; /* Those with a result, forfeits too. A bye is no game. */
  guint tie_breaks[BOARDS_N_TIE_BREAKS];
} BoardsStanding;

guint boards_result_get_points (BoardsResult result, BoardsSide side);

/* An array of BoardsStanding, leader first, which the caller owns. It leaves out those who withdrew
 * without taking part. A bye is worth a win in a Swiss, and nothing in a round robin. */
GArray *boards_standings_new (const BoardsTournament *tournament);

G_END_DECLS

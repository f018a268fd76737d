/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-italian-game.h"

G_BEGIN_DECLS

#define OPENING_MAX_PLIES 4

typedef struct
{
  guint length;
  ItalianMove moves[OPENING_MAX_PLIES];
  ItalianBoard board; /* After them */
} Opening;

/* An array of Opening, with one for each position that `n_plies` from the start can lead to. */
GArray *list_openings (guint n_plies);

/* An array of Opening, with the federation's in the order of their numbers. */
GArray *list_numbered_openings (void);

G_END_DECLS

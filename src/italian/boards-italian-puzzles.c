/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-italian-puzzles.h"

static const BoardsPuzzle first_puzzles[] = {
#include "data/first-puzzles.inc"
};

G_STATIC_ASSERT (G_N_ELEMENTS (first_puzzles) == ITALIAN_N_FIRST_PUZZLES);

/* The rest have no pointers, which the loader would have to fill in at every start. The home page
 * reads only `keys`, so `texts` stay on disk until a puzzle is opened. */

static const struct
{
  char id[9];
  guint8 grade;
} keys[] = {
#define PUZZLE(id, grade, difficulty, position, solution) { #id, grade },
#include "data/puzzles.inc"
#undef PUZZLE
};

static const struct
{
  char position[80];
  char solution[80];
} texts[] = {
/* With its end written out, a text that fills its field does not compile. */
#define PUZZLE(id, grade, difficulty, position, solution) { position "\0", solution "\0" },
#include "data/puzzles.inc"
#undef PUZZLE
};

BoardsPuzzle
italian_get_puzzle (guint index)
{
  g_return_val_if_fail (index < ITALIAN_N_PUZZLES, first_puzzles[0]);

  if (index < ITALIAN_N_FIRST_PUZZLES)
    return first_puzzles[index];

  index -= ITALIAN_N_FIRST_PUZZLES;
  return (BoardsPuzzle){ keys[index].id, texts[index].position, texts[index].solution,
                         keys[index].grade };
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <stdlib.h>
#include <string.h>

#include "italian-fixtures.h"

static BoardsPath
read_attempt (const char *numbers)
{
  g_auto (GStrv) words = g_strsplit (numbers, " ", -1);
  BoardsPath path = { 0 };

  for (guint i = 0; words[i] != NULL; i++)
    boards_path_append (&path, italian_square_from_number (strtoul (words[i], NULL, 10)));

  return path;
}

static void
test_causes (void)
{
  static const struct
  {
    const char *position, *attempt, *cause, *words, *required;
  } cases[] = {
    { "start", "22 14", "wrong-way", "A man moves", "" },
    { "start", "22 15", "wrong-way", "A man moves", "" },
    { "W:WK32:B1", "32 14", "wrong-way", "A king moves", "" },
    { "W:WK22:B1", "22 18 14", "wrong-way", "A king moves", "" },
    { "W:WK22:B18", "22 13 22", "wrong-way", "A king moves", "22x13" },
    { "start", "26 22", "blocked", "empty square", "" },
    { "start", "26 19", "blocked", "own piece", "" },
    { "start", "30", "blocked", "cannot move", "" },
    { "W:W22:B13,18", "22 13", "blocked", "empty square", "" },
    { "W:W22:B1", "22 26", "backwards", "only a king", "" },
    { "B:W30:B10", "10 6", "backwards", "only a king", "" },
    { "W:W24:B20,28", "24 31", "backwards", "only a king", "24x15" },
    { "W:W10:B6,7", "10 3 12", "backwards", "becomes a king", "10x3" },
    { "W:W30:BK26", "30 21", "man-against-king", "never", "" },
    { "W:W25,32:BK21", "25", "man-against-king", "never", "" },
    { "W:W31:BK20,28", "31 24 15", "man-against-king", "never", "31x24" },
    { "W:W31:BK20,28", "31 15", "man-against-king", "never", "31x24" },
    { "W:W24,30:B27", "24 20", "must-capture", "must", "30x23" },
    { "W:W24,30:B27", "30 26", "must-capture", "must", "30x23" },
    { "W:W24,30:B27", "24", "must-capture", "must", "30x23" },
    { "W:W31:B12,20,28", "31 24", "must-continue", "go on", "31x24x15x8" },
    { "W:W31:B12,20,28", "31 15", "must-continue", "go on", "31x24x15x8" },
    { "W:WK31:B18,20,K27,K28", "31 22", "must-continue", "go on", "31x22x13" },
    { "W:WK21,31:B10,18,27", "21", "most-pieces", "most pieces", "31x22x13x6" },
    { "W:WK21,31:B10,18,27", "21 14", "most-pieces", "most pieces", "31x22x13x6" },
    { "W:WK21,31:B10,18,27", "21 5", "most-pieces", "most pieces", "31x22x13x6" },
    { "W:WK23,31:B19,26,27", "31", "with-king", "with the king", "23x30x21" },
    { "W:WK23,31:B19,26,27", "31 22 15", "with-king", "with the king", "23x30x21" },
    { "W:WK23:B19,K28", "23 14", "most-kings", "most kings", "23x32" },
    { "W:WK30:B10,12,18,K20,K26,27", "30 23", "king-first", "king first", "30x21x14x5" },
    { "W:WK30:B10,K12,K18,20,K26,K27", "30 7", "king-first", "king first", "30x21x14x5" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      BoardsPosition position = read_position (cases[i].position);
      BoardsPath attempt = read_attempt (cases[i].attempt);
      g_autofree char *required = NULL;
      BoardsRefusal refusal;

      g_test_message ("%s: %s", cases[i].position, cases[i].attempt);
      boards_rules_explain (get_rules (), &position, &attempt, &refusal);
      required = format_moves (&position, &refusal.required);

      g_assert_cmpstr (refusal.cause, ==, cases[i].cause);
      g_assert_nonnull (strstr (refusal.sentence, cases[i].words));
      g_assert_cmpstr (required, ==, cases[i].required);
    }
}

static void
assert_explained (const BoardsPosition *position, const BoardsPath *attempt, gboolean must_capture)
{
  BoardsMoveList fitting;
  BoardsRefusal refusal;

  boards_rules_find_moves (get_rules (), position, attempt, &fitting);
  if (fitting.length > 0)
    return;

  boards_rules_explain (get_rules (), position, attempt, &refusal);
  g_assert_nonnull (refusal.cause);
  g_assert_true (g_str_has_suffix (refusal.sentence, "."));
  g_assert_cmpint (refusal.required.length > 0, ==, must_capture);
  g_assert_true (must_capture || !g_str_has_prefix (refusal.cause, "must-"));
}

/* Every piece of the side to move is put down on every square, light ones too. */
static void
test_every_attempt (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint i = 0; i < 300; i++)
    {
      BoardsPosition position = make_random_position (rand, ITALIAN_MAX_PIECES, 0.4);
      ItalianBoard board = italian_board_from_position (&position);

      for (ItalianSet rest = board.own; rest != 0; rest &= rest - 1)
        for (BoardsSquare to = 0; to < BOARDS_N_SQUARES; to++)
          assert_explained (
              &position,
              &(BoardsPath){ 2, { italian_square_from_bit (italian_set_first (rest)), to } },
              italian_board_must_capture (&board));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/italian/refusal/causes", test_causes);
  g_test_add_func ("/italian/refusal/every-attempt", test_every_attempt);

  return g_test_run ();
}

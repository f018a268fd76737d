/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fuzz-targets.h"
#include "seeded-fuzz.h"

int
main (int argc, char **argv)
{
  static const char *const pieces[] = {
    "(", ")", "{", "}", "[", "]", "\"", "\\", "\n", "\r", " ",   "*",    "-",    "x",    "!", "$1",
    ";", "%", ".", ",", ":", "/", "K",  "1",  "9",  "–",  "1-0", "&#9;", "\x1b", "\xe8", "“", NULL,
  };
  static const FuzzTarget pdn = { "formats/seeds/pdn", fuzz_pdn, pieces };
  static const FuzzTarget pgn = { "formats/seeds/pgn", fuzz_pgn, pieces };
  static const FuzzTarget fen = { "formats/seeds/fen", fuzz_fen, pieces };

  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/fuzz/pdn", &pdn, seeded_fuzz);
  g_test_add_data_func ("/fuzz/pgn", &pgn, seeded_fuzz);
  g_test_add_data_func ("/fuzz/fen", &fen, seeded_fuzz);

  return g_test_run ();
}

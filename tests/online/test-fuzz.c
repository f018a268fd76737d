/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fuzz-targets.h"
#include "seeded-fuzz.h"

int
main (int argc, char **argv)
{
  static const char *const pieces[] = {
    "{",       "}",       "[",    "]", "\"",     "\\",     ",",      ":",      " ",       "\n",
    "-",       "0",       "1",    "9", "e9",     ".5",     "null",   "true",   "\\u0000", "\\u001f",
    "\\ud83d", "\\u0301", "\xe8", "“", "\nw0\n", "\nk0\n", "\na1\n", "\nh1\n", "\nl0\n",  NULL,
  };
  static const FuzzTarget request = { "online/seeds/request", fuzz_request, pieces };
  static const FuzzTarget reply = { "online/seeds/reply", fuzz_reply, pieces };
  static const FuzzTarget referee = { "online/seeds/referee", fuzz_referee, pieces };

  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/fuzz/request", &request, seeded_fuzz);
  g_test_add_data_func ("/fuzz/reply", &reply, seeded_fuzz);
  g_test_add_data_func ("/fuzz/referee", &referee, seeded_fuzz);

  return g_test_run ();
}

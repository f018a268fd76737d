/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "collection-helpers.h"

#define GAME(white, result, moves) \
  "[White \"" white "\"]\n[Result \"" result "\"]\n[GameType \"22\"]\n\n" moves " *\n"
#define FIRST GAME ("Ștefan", "1-0", "1. 21-17 12-15 2. 23-19")
#define SECOND GAME ("Ana", "1/2-1/2", "1. 22-18")
#define GAMES FIRST "\n" SECOND "\n" FIRST

/* Runs boards-cli in the C locale beside a file "games.pdn". Messages are a pattern with stars. */
static void
assert_command (const char *command,
                const char *input,
                int status,
                const char *out,
                const char *err)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                 G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autofree char *folder = build_path ("");
  g_autofree char *line = g_strjoin (" ", "boards-cli", command, NULL);
  g_auto (GStrv) argv = g_strsplit (line, " ", -1);
  g_autoptr (GSubprocess) process = NULL;
  g_autofree char *results = NULL;
  g_autofree char *messages = NULL;

  g_free (argv[0]);
  argv[0] = g_strdup (g_getenv ("BOARDS_CLI"));
  g_subprocess_launcher_set_cwd (launcher, folder);
  g_subprocess_launcher_setenv (launcher, "LC_ALL", "C", TRUE);
  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, NULL);
  g_assert_true (g_subprocess_communicate_utf8 (process, input, NULL, &results, &messages, NULL));

  g_test_message ("%s", messages);
  g_assert_cmpstr (results, ==, out);
  g_assert_true (g_pattern_match_simple (err, messages));
  g_assert_cmpint (g_subprocess_get_exit_status (process), ==, status);
}

static void
test_search (void)
{
  put_file ("games.pdn", GAMES);
  assert_command ("search games.pdn", "", 0, GAMES, "");
  assert_command ("search --player ŞTEF --unique games.pdn", "", 0, FIRST, "");
  assert_command ("search --result 1/2-1/2 games.pdn", "", 0, SECOND, "");
  assert_command ("search --opening 028 games.pdn", "", 0, FIRST "\n" FIRST, "");
  assert_command ("search --position B:W18,21,23-32:B1-12 games.pdn", "", 0, SECOND, "");
  assert_command ("search --player ana --result 1-0 games.pdn", "", 0, "", "");
}

static void
test_explore (void)
{
  put_file ("games.pdn", GAMES);
  assert_command ("explore games.pdn start", "", 0, "21-17\t2\t2\t0\t0\n22-18\t1\t0\t1\t0\n", "");
  assert_command ("explore games.pdn W:W22:B1", "", 0, "", "");
  assert_command ("explore games.pdn -", "start\nW:W22:B1\nW:W99\n", 1,
                  "21-17\t2\t2\t0\t0 22-18\t1\t0\t1\t0\n\nerror\n", "*Line 3*");

  put_file ("games.pdn", "1. Qd2 Nc4 0-1\n1. Qd2 Qd3 *");
  assert_command ("explore games.pdn start", "", 1, "d1d2\t2\t0\t0\t1\n", "games.pdn:2:8: *");
}

static void
test_flat (void)
{
  put_file ("games.pdn", "[White \"Ana\"] 22-18 (21-17 9-13 (10-13)) *");
  assert_command ("convert --flat games.pdn", "", 0,
                  GAME ("Ana", "*", "1. 22-18 (1. 21-17 9-13) (1. 21-17 10-13)"), "");
}

static void
test_bad_input (void)
{
  put_file ("games.pdn", GAMES);
  assert_command ("search --result win games.pdn", "", 2, "", "*The result must be*");
  assert_command ("search --opening 175 games.pdn", "", 2, "", "*from 1 to 174*");
  assert_command ("search --position W:W99 games.pdn", "", 1, "", "boards-cli: *");
  assert_command ("explore games.pdn", "", 2, "", "*An argument is missing*");
  assert_command ("explore missing.pdn start", "", 1, "", "*missing.pdn*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/commands/search", test_search);
  g_test_add_func ("/commands/explore", test_explore);
  g_test_add_func ("/commands/flat", test_flat);
  g_test_add_func ("/commands/bad-input", test_bad_input);

  return g_test_run ();
}

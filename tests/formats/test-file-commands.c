/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>

#include "helpers.h"

/* Runs a command, which may have options, on a file "games.pdn" that holds `text`, or that is
 * missing if that is NULL. The expected messages are a pattern with stars. Returns the results. */
static char *
run_command (const char *command, const char *text, int status, const char *err)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "games.pdn", NULL);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) words = g_strsplit (command, " ", -1);
  g_auto (GStrv) argv = NULL;
  g_autoptr (GSubprocess) process = NULL;
  g_autofree char *messages = NULL;
  char *results;

  if (text != NULL)
    g_assert_true (g_file_set_contents (path, text, -1, NULL));

  g_subprocess_launcher_set_cwd (launcher, folder);
  g_strv_builder_add (builder, g_getenv ("BOARDS_CLI"));
  g_strv_builder_addv (builder, (const char **) words);
  g_strv_builder_add (builder, "games.pdn");
  argv = g_strv_builder_end (builder);
  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, NULL);
  g_assert_true (g_subprocess_communicate_utf8 (process, NULL, NULL, &results, &messages, NULL));
  g_unlink (path);
  g_rmdir (folder);

  g_test_message ("%s", messages);
  g_assert_true (g_pattern_match_simple (err, messages));
  g_assert_cmpint (g_subprocess_get_exit_status (process), ==, status);
  return results;
}

static void
assert_command (const char *command, const char *text, int status, const char *out, const char *err)
{
  g_autofree char *results = run_command (command, text, status, err);

  g_assert_cmpstr (results, ==, out);
}

static void
test_check (void)
{
  assert_command ("check", "[FEN \"W:W22:B1\"] 22-18 1-5 1-0\n1. Qd2 *", 0,
                  "1\t2\t1-0\tW:W18:B5\n2\t1\t*\t8/8/8/4n3/8/8/3Q4/8 b - - 1 1\n", "");
  assert_command ("check", "Title\n[FEN \"W:W22:B1\"]", 0, "1\t0\t*\tW:W22:B1\n",
                  "games.pdn:1:1: This text is not part of a game. It was left out.\n");
  assert_command ("check", "[GameType \"20\"] *\n[FEN \"W:W22:B1\"] 22-18 1-2 *\n[FEN \"B:W9:B1\"]",
                  1, "2\t1\t*\tB:W18:B1\n3\t0\t*\tB:W9:B1\n",
                  "games.pdn:1:1: *International*\ngames.pdn:2:24: The move “1-2” *\n");
}

static void
test_convert (void)
{
  assert_command ("convert --encoding windows-1252",
                  "[Nero \"Niccol\xf2\x1b\"] 22\x96"
                  "18 {a} (21-17) 1-0 23-19",
                  0,
                  "[Nero \"Niccolò&#27;\"]\n[Result \"1-0\"]\n[GameType \"22\"]\n\n"
                  "1. 22-18 {a} (1. 21-17) *\n\n"
                  "[Result \"*\"]\n[GameType \"22\"]\n\n1. 23-19 *\n",
                  "");
}

static void
test_encoding (void)
{
  static const char text[] = "[White \"\xaatefan\"] *";

  assert_command ("convert --encoding windows-1250", text, 0,
                  "[White \"Ştefan\"]\n[Result \"*\"]\n[GameType \"22\"]\n\n*\n", "");
  assert_command ("check", "[FEN \"W:W22:B1\"] {Forl\xec}", 0, "1\t0\t*\tW:W22:B1\n",
                  "games.pdn:1:1: This file was read as *. *--encoding*\n");
  assert_command ("check --encoding=UTF-8", text, 1, "",
                  "games.pdn:1:1: This file is not valid UTF-8 text near byte 9.*");
  assert_command ("check --encoding klingon", text, 2, "",
                  "boards-cli: There is no encoding called “klingon”.*");
  assert_command ("check", "Caro Niccol\xf2", 1, "",
                  "games.pdn:1:1: There is no PDN or PGN game*read as*--encoding*");
}

/* A refused game does not stop the others. */
static void
test_annotate (void)
{
  static const char text[] = "[GameType \"20\"] *\n[Variant \"Queen vs Knight\"] 1. Qd3 Nxd3 0-1";
  g_autofree char *results = run_command ("annotate --deep", text, 1,
                                          "games.pdn:1:1: *International*\nChecking game 2 of 2\n"
                                          "1 mistake. The game was lost on move 1, with Qd3.\n");

  assert_contains (results, "[Result \"0-1\"]");
  assert_contains (results, "The game was lost on move 1, with Qd3.");
  assert_command ("annotate", NULL, 1, "", "boards-cli: *games.pdn*");
}

static void
test_annotate_faultless_game (void)
{
  g_autofree char *results =
      run_command ("annotate", "[Variant \"Queen vs Knight\"] 1. Qd2 Nf7 *", 0,
                   "Checking game 1 of 1\nNo mistakes found. Well played!\n");

  assert_contains (results, "No mistakes found. Well played!}");
}

static void
test_annotate_writes_moves_as_the_file_does (void)
{
  g_autofree char *results =
      run_command ("annotate", "[FEN \"W:W18,22,29,30,32:B1,2,3,4,9\"] 1. 18-13 9x27 *", 0, "*");

  assert_contains (results, "The other side then plays 9x27.");
}

static void
test_no_games (void)
{
  assert_command ("check", "", 1, "", "games.pdn:1:1: There is no PDN or PGN game*");
  assert_command ("convert", NULL, 1, "", "boards-cli: *games.pdn*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/file-commands/check", test_check);
  g_test_add_func ("/file-commands/convert", test_convert);
  g_test_add_func ("/file-commands/encoding", test_encoding);
  g_test_add_func ("/file-commands/annotate", test_annotate);
  g_test_add_func ("/file-commands/annotate-faultless-game", test_annotate_faultless_game);
  g_test_add_func ("/file-commands/annotate-writes-moves-as-the-file-does",
                   test_annotate_writes_moves_as_the_file_does);
  g_test_add_func ("/file-commands/no-games", test_no_games);

  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <stdio.h>
#include <string.h>
#include <sys/wait.h>

#include "italian-fixtures.h"

#define START "Wbbbbbbbbbbbbeeeeeeeewwwwwwwwwwww"
#define TRIPLE_JUMP "Weeeeeeeeeeebeeeeeeebeeeeeeebeewe"

/* `boards-cli engine`, as a client sees it. GSubprocess would bring a thread of GLib's own, whose
 * locks ThreadSanitizer cannot see. */
typedef struct
{
  GPid pid;
  FILE *requests;
  FILE *answers;
  char *last_info;
} Client;

static void
set_up (Client *client, gconstpointer data)
{
  const char *argv[] = { g_getenv ("BOARDS_CLI"), "engine", NULL };
  g_autoptr (GError) error = NULL;
  int input, output;

  g_spawn_async_with_pipes (NULL, (char **) argv, NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL,
                            &client->pid, &input, &output, NULL, &error);
  g_assert_no_error (error);
  client->requests = fdopen (input, "w");
  client->answers = fdopen (output, "r");
}

/* Every test ends with the end of input, at which the engine has to exit. */
static void
tear_down (Client *client, gconstpointer data)
{
  int status;

  fclose (client->requests);
  g_assert_no_errno (waitpid (client->pid, &status, 0));
  g_assert_cmpint (status, ==, 0);

  fclose (client->answers);
  g_free (client->last_info);
}

static void
send_lines (Client *client, const char *lines)
{
  fprintf (client->requests, "%s\n", lines);
  g_assert_no_errno (fflush (client->requests));
}

/* Checks the next line that is not `info`. */
static void
expect (Client *client, const char *pattern)
{
  char line[1024];

  while (g_str_has_prefix (g_strchomp (fgets (line, sizeof line, client->answers)), "info "))
    {
      g_free (client->last_info);
      client->last_info = g_strdup (line);
    }

  if (!g_pattern_match_simple (pattern, line))
    g_assert_cmpstr (line, ==, pattern);
}

static void
assert_info_has (const Client *client, const char *text)
{
  if (strstr (client->last_info, text) == NULL)
    g_assert_cmpstr (client->last_info, ==, text);
}

static void
test_greeting (Client *client, gconstpointer data)
{
  send_lines (client, "hub");
  expect (client, "id name=Boards version=*");
  expect (client, "param name=threads value=1 *");
  expect (client, "param name=book value=true *");
  expect (client, "param name=level value=6 *");
  expect (client, "wait");

  send_lines (client, "set-param name=unheard-of value=3\n\nnew-game\r\ninit\nping\nquit\nping");
  expect (client, "ready");
  expect (client, "pong");
  g_assert_cmpint (fgetc (client->answers), ==, EOF);
}

static void
test_limits (Client *client, gconstpointer data)
{
  send_lines (client, "set-param name=book value=false\n"
                      "pos pos=" START " moves=\"22-18 10-14\"\nlevel depth=5\ngo think");
  expect (client, "done move=*-* ponder=*");
  assert_info_has (client, "depth=5 ");

  send_lines (client, "level nodes=3000\ngo think");
  expect (client, "done move=*");
  assert_info_has (client, "nodes=3000 ");

  send_lines (client, "level move-time=0.01\ngo think\nlevel time=0 inc=0.01 moves=9\ngo think");
  expect (client, "done move=*");
  expect (client, "done move=*");

  send_lines (client, "set-param name=level value=3\nlevel infinite\ngo think");
  expect (client, "done move=*");

  send_lines (client, "pos pos=" TRIPLE_JUMP "\ngo think");
  expect (client, "done move=31x8x12x20x28");
}

static void
test_stop_and_ponder (Client *client, gconstpointer data)
{
  send_lines (client, "set-param name=threads value=2\ninit\nlevel infinite\ngo think\nping");
  expect (client, "ready");
  expect (client, "pong");
  send_lines (client, "go think\nstop\nstop\nping");
  expect (client, "error *stopped*");
  expect (client, "done move=*");
  expect (client, "pong");

  /* Even with one legal move, pondering defers `done`. */
  send_lines (client, "pos pos=" TRIPLE_JUMP "\nlevel depth=3\ngo ponder\nping\nponder-hit");
  expect (client, "pong");
  expect (client, "done move=31x8x12x20x28");

  send_lines (client, "pos start\nlevel infinite\ngo analyze\nping");
  expect (client, "pong");
}

static void
test_ignored_lines (Client *client, gconstpointer data)
{
  send_lines (client, "dance\nchat =\"unclosed\n\x1b[2J\xff\"\nponder-hit\nping style=loud");
  expect (client, "pong");

  /* After the pondering was stopped, after it became thinking, and during another search */
  send_lines (client, "level depth=3\ngo ponder\nstop\nponder-hit\ngo ponder\nponder-hit");
  expect (client, "done move=*");
  expect (client, "done move=*");
  send_lines (client,
              "ponder-hit\nlevel infinite\ngo analyze\nponder-hit\ndance\nping\nstop\nping");
  expect (client, "pong");
  expect (client, "done move=*");
  expect (client, "pong");
}

static void
test_bad_lines (Client *client, gconstpointer data)
{
  static const char *const lines[] = {
    "pos",
    "pos pos=Wbbb",
    "pos pos=Wbbbbbbbbbbbbeeeeeeeewwwwwwwwwwwwe",
    "pos pos=Wweeeeeeeeeeeeeeeeeeeeeeeeeeeebee",
    "pos start moves=\"22-18 22-18\"",
    "pos start moves=\"22-18",
    "pos start moves=\x1b[2J\xff\"",
    "level",
    "level depth=0",
    "level depth=9 move-time=nan",
    "level nodes=-1",
    "level time=soon",
    "level =3",
    "set-param name=level value=7",
    "set-param name=threads value=0",
    "set-param name=book value=maybe",
    "set-param name=book",
    "go",
  };

  send_lines (client, "pos pos=Weeeeeeeeeeebeeeeeeebeeeeeeebewwe\nlevel depth=2");
  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      send_lines (client, lines[i]);
      expect (client, "error message=\"*\"");
    }

  send_lines (client, "go think");
  expect (client, "done move=31x8x12x20x28");
  assert_info_has (client, "depth=2 ");

  send_lines (client, "pos pos=" TRIPLE_JUMP " moves=31x8\ngo think");
  expect (client, "error *no move*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add ("/italian/hub/greeting", Client, NULL, set_up, test_greeting, tear_down);
  g_test_add ("/italian/hub/limits", Client, NULL, set_up, test_limits, tear_down);
  g_test_add ("/italian/hub/stop-and-ponder", Client, NULL, set_up, test_stop_and_ponder,
              tear_down);
  g_test_add ("/italian/hub/ignored-lines", Client, NULL, set_up, test_ignored_lines, tear_down);
  g_test_add ("/italian/hub/bad-lines", Client, NULL, set_up, test_bad_lines, tear_down);

  return run_tests_with_empty_user_dir ();
}

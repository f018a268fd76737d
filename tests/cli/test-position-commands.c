/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs the real boards-cli, as a script would. */

#include <gio/gio.h>
#include <string.h>

#define QUEEN_KNIGHT "--game queen-knight "
#define PIPES \
  (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE)

typedef struct
{
  const char *arguments;
  const char *output; /* A pattern for all of standard output */
  int status;
  const char *errors; /* A pattern for a part of standard error, or NULL if that is empty */
  const char *input;
  gsize input_size; /* Needed only if the input holds a NUL */
} Run;

static GSubprocess *
start (const char *arguments)
{
  g_autofree char *program = g_shell_quote (g_getenv ("BOARDS_CLI"));
  g_autofree char *command = g_strjoin (" ", program, arguments, NULL);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) argv = NULL;
  GSubprocess *process;

  g_assert_true (g_shell_parse_argv (command, NULL, &argv, NULL));
  process = g_subprocess_newv ((const char *const *) argv, PIPES, &error);
  g_assert_no_error (error);
  return process;
}

static void
assert_matches (GBytes *bytes, const char *pattern)
{
  g_autoptr (GString) text =
      g_string_new_len (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  if (!g_regex_match_simple (pattern, text->str, G_REGEX_DOLLAR_ENDONLY, 0))
    g_test_fail_printf ("“%s” does not match “%s”", text->str, pattern);
}

static void
check_run (const Run *run)
{
  const char *text = run->input != NULL ? run->input : "";
  g_autoptr (GBytes) input =
      g_bytes_new_static (text, run->input_size > 0 ? run->input_size : strlen (text));
  g_autoptr (GSubprocess) process = start (run->arguments);
  g_autofree char *whole_output = g_strconcat ("^", run->output, "$", NULL);
  g_autoptr (GBytes) output = NULL;
  g_autoptr (GBytes) errors = NULL;
  g_autoptr (GError) error = NULL;

  g_test_message ("boards-cli %s", run->arguments);
  g_subprocess_communicate (process, input, NULL, &output, &errors, &error);
  g_assert_no_error (error);

  assert_matches (output, whole_output);
  assert_matches (errors, run->errors != NULL ? run->errors : "^$");
  g_assert_true (g_subprocess_get_if_exited (process));
  g_assert_cmpint (g_subprocess_get_exit_status (process), ==, run->status);
}

/* A table of runs ends with one that has no arguments. */
static void
test_runs (gconstpointer table)
{
  for (const Run *run = table; run->arguments != NULL; run++)
    check_run (run);
}

static const Run moves_runs[] = {
  { "moves start", "(2\\d-\\d\\d ){6}2\\d-\\d\\d\n" },
  { "moves W:W31:B12,20,28", "31x24x15x8\n" },
  { "moves --game=italian W:WK26:B13,14,21,22", "26x1[79]x10x1[79]x26 26x1[79]x10x1[79]x26\n" },
  { "moves W:W25:B18,21", "\n" },
  { "moves " QUEEN_KNIGHT "'7n/8/8/8/8/8/8/3Q4 b - - 0 1'", "h8f7 h8g6\n" },
  { "moves " QUEEN_KNIGHT "'7n/8/8/8/8/8/8/3Q4 b - - 0 15'", "\n" },
  { NULL },
};

static const Run perft_runs[] = {
  { "perft 0", "1\n" },
  { "perft 3", "302\n" },
  { "perft 1 W:WK22:B18,19,27", "3\n" },
  { "perft " QUEEN_KNIGHT "4", "24488\n" },
  { "perft 64 W:W25:B18,21", "0\n" },
  { NULL },
};

static const Run best_runs[] = {
  { "best " QUEEN_KNIGHT "start", "d1d[246]\n" },
  { "best " QUEEN_KNIGHT "--level gentle '8/8/8/4n3/8/3Q4/8/8 b'", "e5d3\n" },
  { "best --level 1 start", "2\\d-\\d\\d\n" },
  { "best --time 0.05 W:WK21,31:B10,18,27", "31x22x13x6\n" },
  { "best W:W25:B18,21", "", 1, "game is over" },
  { NULL },
};

static const Run solve_runs[] = {
  { "solve " QUEEN_KNIGHT "start", "win 4\n" },
  { "solve " QUEEN_KNIGHT "'8/8/8/4n3/8/8/3Q4/8 b - - 1 1'", "loss 3\n" },
  { "solve " QUEEN_KNIGHT "'8/8/8/4n3/8/8/8/3Q4 w - - 0 13'", "loss 3\n" },
  { "solve start", "unknown\n" },
  { NULL },
};

static const Run line_runs[] = {
  { "perft 1 -", "", .input = "" },
  { "perft 1 -", "7\n3\n", .input = "start\r\nW:WK22:B18,19,27" },
  { "perft 1 -", "7\nerror\nerror\n7\n", 1, "Line 2: .*\n.*Line 3: ", "start\nW:W33\n\nstart\n" },
  { "perft 1 -", "error\nerror\n7\n", 1, "Line 1: .*plain text", "start\0!\n\xff\nstart\n", 16 },
  { "best -", "error\n30x23\n", 1, "Line 1: ", "W:W25:B18,21\nW:W30:B27\n" },
  { NULL },
};

static const Run bad_input_runs[] = {
  { "moves W:W33:B1", "", 1, "33" },
  { "moves ''", "", 1, "^boards-cli: .+\n$" },
  { "solve " QUEEN_KNIGHT "'8/8/8/4k3/8/8/8/3Q4 w'", "", 1, "“k”" },
  { "moves " QUEEN_KNIGHT "'8/8/8/4\x1b/8/8/8/3Q4 w'", "", 1, "“\\\\x1b”" },
  { NULL },
};

static const Run bad_usage_runs[] = {
  { "", "", 2, "Give a command" },
  { "dance", "", 2, "“dance”" },
  { "moves", "", 2, "missing" },
  { "moves start start", "", 2, "too many" },
  { "moves --game chess start", "", 2, "queen-knight, italian" },
  { "moves --level 1 start", "", 2, "--level" },
  { "tables --pieces 7", "", 2, "“7”.* 5, 6" },
  { "tables --pieces six", "", 2, "“six”.* 5, 6" },
  { "perft deep", "", 2, "depth" },
  { "perft 1.5", "", 2, "depth" },
  { "perft 65", "", 2, "depth" },
  { "perft -1", "", 2, "-1" },
  { "best " QUEEN_KNIGHT "--level 3 start", "", 2, "gentle, perfect" },
  { "best --time 0 start", "", 2, "seconds" },
  { "best --time=-1 start", "", 2, "seconds" },
  { "best --time= start", "", 2, "seconds" },
  { "best --time 1s start", "", 2, "seconds" },
  { "best --time nan start", "", 2, "seconds" },
  { "best --time inf start", "", 2, "seconds" },
  { NULL },
};

static const Run help_runs[] = {
  { "--version", "boards-cli [0-9.]+\n" },
  { "--help", "(?s).*moves.*perft.*best.*solve.*" },
  { "best --help", "(?s).*--game.*--level.*--time.*" },
  { NULL },
};

static void
test_answers_before_input_ends (void)
{
  static const char request[] = "start\n";
  g_autoptr (GSubprocess) process = start ("solve " QUEEN_KNIGHT "-");
  g_autoptr (GDataInputStream) answers =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (process));
  GOutputStream *requests = g_subprocess_get_stdin_pipe (process);
  g_autofree char *answer = NULL;

  g_assert_true (g_output_stream_write_all (requests, request, strlen (request), NULL, NULL, NULL));
  answer = g_data_input_stream_read_line (answers, NULL, NULL, NULL);
  g_assert_cmpstr (answer, ==, "win 4");

  g_assert_true (g_output_stream_close (requests, NULL, NULL));
  g_assert_true (g_subprocess_wait_check (process, NULL, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/cli/moves", moves_runs, test_runs);
  g_test_add_data_func ("/cli/perft", perft_runs, test_runs);
  g_test_add_data_func ("/cli/best", best_runs, test_runs);
  g_test_add_data_func ("/cli/solve", solve_runs, test_runs);
  g_test_add_data_func ("/cli/lines", line_runs, test_runs);
  g_test_add_data_func ("/cli/bad-input", bad_input_runs, test_runs);
  g_test_add_data_func ("/cli/bad-usage", bad_usage_runs, test_runs);
  g_test_add_data_func ("/cli/help", help_runs, test_runs);
  g_test_add_func ("/cli/answers-before-input-ends", test_answers_before_input_ends);
  return g_test_run ();
}

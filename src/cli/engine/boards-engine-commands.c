/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <unistd.h>

#include "boards-command.h"
#include "boards-hub.h"

/* Without a terminal to redraw, progress takes a line for each step of this many per cent. */
#define PERCENT_PER_LINE 10

typedef struct
{
  gboolean on_terminal;
  int percent_shown;
  GAsyncResult *result;
} Build;

static BoardsExitStatus
run_engine (const BoardsCommand *command, char **argv)
{
  g_auto (GStrv) arguments = boards_command_parse (command, argv, NULL, NULL);

  if (arguments == NULL)
    return BOARDS_EXIT_BAD_USAGE;

  boards_hub_run ();
  return BOARDS_EXIT_DONE;
}

static void
show_progress (double fraction, gpointer user_data)
{
  Build *build = user_data;
  int step = build->on_terminal ? 1 : PERCENT_PER_LINE;
  int percent = (int) (fraction * 100) / step * step;

  if (percent == build->percent_shown)
    return;

  build->percent_shown = percent;
  g_printerr (build->on_terminal ? "\r%d%%" : "%d%%\n", percent);
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer user_data)
{
  ((Build *) user_data)->result = g_object_ref (result);
}

static gboolean
cancel (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  return G_SOURCE_CONTINUE;
}

/* Ctrl+C cancels in place of ending the program, which could leave half a file behind. */
static gboolean
build_tables (BoardsEngine *engine, guint pieces, GError **error)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GAsyncResult) result = NULL;
  guint on_interrupt = g_unix_signal_add (SIGINT, cancel, cancellable);
  guint on_terminate = g_unix_signal_add (SIGTERM, cancel, cancellable);
  Build build = { isatty (STDERR_FILENO), -1, NULL };

  boards_engine_build_extra_tables_async (engine, pieces, show_progress, cancellable, keep_result,
                                          &build);
  while (build.result == NULL)
    g_main_context_iteration (NULL, TRUE);
  result = build.result;

  g_source_remove (on_interrupt);
  g_source_remove (on_terminate);
  if (build.on_terminal && build.percent_shown >= 0)
    g_printerr ("\n");

  return boards_engine_build_extra_tables_finish (engine, result, error);
}

/* Reads the value of --pieces, which is one of `sizes`. Returns 0 after a message. */
static guint
parse_pieces (const char *text, const guint *sizes)
{
  g_autoptr (GString) choices = g_string_new (NULL);
  guint64 pieces = 0;

  if (text == NULL)
    return sizes[0];

  g_ascii_string_to_unsigned (text, 10, 1, G_MAXUINT, &pieces, NULL);
  for (const guint *size = sizes; *size != 0; size++)
    {
      if (*size == pieces)
        return *size;
      g_string_append_printf (choices, "%s%u", size > sizes ? ", " : "", *size);
    }

  /* Translators: the first %s is what was typed, and the second a list such as “5, 6”. */
  boards_program_print_error (_ ("There are no extra tables for “%s” pieces. Choose one of: %s."),
                              text, choices->str);
  return 0;
}

static BoardsExitStatus
run_tables (const BoardsCommand *command, char **argv)
{
  BoardsRules *rules = NULL;
  g_autofree char *pieces_text = NULL;
  const GOptionEntry options[] = {
    { "pieces", 0, 0, G_OPTION_ARG_STRING, &pieces_text,
      N_ ("The most pieces in an ending: 5 (the default) or 6"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) arguments = boards_command_parse (command, argv, options, &rules);
  g_autoptr (BoardsEngine) engine = NULL;
  g_autofree char *description = NULL;
  g_autoptr (GError) error = NULL;
  const guint *sizes;
  guint pieces;

  if (arguments == NULL)
    return BOARDS_EXIT_BAD_USAGE;

  engine = boards_rules_create_engine (rules);
  sizes = boards_engine_list_extra_tables (engine);
  if (sizes[0] == 0)
    {
      boards_program_print_error (_ ("This game needs no extra tables."));
      return BOARDS_EXIT_DONE;
    }

  pieces = parse_pieces (pieces_text, sizes);
  if (pieces == 0)
    return BOARDS_EXIT_BAD_USAGE;

  description = boards_engine_describe_extra_tables (engine, pieces);
  g_printerr ("%s\n", description);
  if (!build_tables (engine, pieces, &error))
    {
      boards_program_print_error ("%s", error->message);
      return BOARDS_EXIT_BAD_INPUT;
    }

  g_print ("ready\n");
  return BOARDS_EXIT_DONE;
}

const BoardsCommand boards_engine_commands[] = {
  { "engine", "", N_ ("Play draughts for another program, over the Hub protocol"), 0, 0,
    run_engine },
  { "tables", "", N_ ("Make the extra endgame tables"), 0, 0, run_tables },
  { NULL },
};

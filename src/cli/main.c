/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

#include "boards-command.h"

static const BoardsCommand *const tables[] = {
  boards_position_commands, boards_file_commands, boards_annotate_commands, boards_engine_commands,
#if HAVE_ONLINE
  boards_online_commands,
#endif
};

static void
print_help (void)
{
  g_print ("%s\n  boards-cli COMMAND [OPTION...] [ARGUMENT...]\n\n%s\n", _ ("Usage:"),
           _ ("Commands:"));

  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    for (const BoardsCommand *command = tables[i]; command->name != NULL; command++)
      g_print ("  %-8s %-17s %s\n", command->name, command->arguments, _ (command->summary));

  g_print ("\n%s\n", _ ("Add --help to a command to see its options."));
}

static BoardsExitStatus
run (char **argv)
{
  if (argv[0] == NULL)
    {
      boards_program_print_error (_ ("Give a command. “boards-cli --help” lists them."));
      return BOARDS_EXIT_BAD_USAGE;
    }

  if (g_str_equal (argv[0], "--help") || g_str_equal (argv[0], "-h"))
    {
      print_help ();
      return BOARDS_EXIT_DONE;
    }

  if (g_str_equal (argv[0], "--version"))
    {
      g_print ("boards-cli %s\n", PACKAGE_VERSION);
      return BOARDS_EXIT_DONE;
    }

  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    for (const BoardsCommand *command = tables[i]; command->name != NULL; command++)
      if (g_str_equal (argv[0], command->name))
        return command->run (command, argv);

  boards_program_print_error (_ ("There is no command “%s”. “boards-cli --help” lists them."),
                              argv[0]);
  return BOARDS_EXIT_BAD_USAGE;
}

int
main (int argc, char **argv)
{
  BoardsExitStatus status;

  boards_program_init ("boards-cli");
  status = run (argv + MIN (argc, 1));

  if (fflush (stdout) != 0 || ferror (stdout))
    {
      boards_program_print_error (_ ("The results could not be written: %s"), g_strerror (errno));
      return BOARDS_EXIT_BAD_INPUT;
    }

  return status;
}

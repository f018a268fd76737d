/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "boards-address.h"
#include "boards-command.h"
#include "boards-protocol.h"
#include "boards-robot-client.h"

static BoardsExitStatus
run_online (const BoardsCommand *self, char **argv)
{
  g_autofree char *name_text = NULL;
  g_autofree char *time_text = NULL;
  gboolean is_tournament = FALSE;
  const GOptionEntry options[] = {
    { "name", 0, 0, G_OPTION_ARG_STRING, &name_text, N_ ("The nickname that the opponent sees"),
      "NAME" },
    { "time", 0, 0, G_OPTION_ARG_STRING, &time_text,
      N_ ("How long the Robot thinks about one move"), "SECONDS" },
    { "tournament", 0, 0, G_OPTION_ARG_NONE, &is_tournament,
      N_ ("Enter the server’s tournament, and play all its games"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  BoardsRules *rules;
  g_auto (GStrv) arguments = boards_command_parse (self, argv, options, &rules);
  g_autoptr (GError) error = NULL;
  g_autoptr (GUri) address = NULL;
  char name[BOARDS_NAME_SIZE];
  double seconds = 0;

  if (arguments == NULL ||
      (time_text != NULL && !boards_command_parse_seconds (time_text, &seconds)))
    return BOARDS_EXIT_BAD_USAGE;

  if (name_text == NULL)
    {
      boards_program_print_error (_ ("Give a nickname with --name."));
      return BOARDS_EXIT_BAD_USAGE;
    }

  if (boards_name_parse (name_text, name, &error))
    address = boards_address_parse (arguments[0], &error);

  if (address == NULL)
    {
      boards_program_print_error ("%s", error->message);
      return BOARDS_EXIT_BAD_INPUT;
    }

  return is_tournament ? boards_robot_client_play_tournament (address, name, seconds)
                       : boards_robot_client_play_match (address, name, rules, seconds);
}

const BoardsCommand boards_online_commands[] = {
  { "online", "--name NAME URL", N_ ("Let the Robot play one match on a server"), 1, 1,
    run_online },
  { NULL },
};

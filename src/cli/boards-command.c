/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-command.h"

#include <glib/gi18n.h>

#include "boards-registry.h"

#define MAX_SECONDS (24 * 60 * 60)

static gboolean
check_count (const BoardsCommand *self, guint n_arguments)
{
  if (n_arguments >= self->min_arguments && n_arguments <= self->max_arguments)
    return TRUE;

  boards_program_print_error (n_arguments < self->min_arguments
                                  ? _ ("An argument is missing. Usage: %s %s")
                                  : _ ("There are too many arguments. Usage: %s %s"),
                              self->name, self->arguments);
  return FALSE;
}

GStrv
boards_command_parse (const BoardsCommand *self,
                      char **argv,
                      const GOptionEntry *options,
                      BoardsRules **rules)
{
  g_autofree char *usage = g_strjoin (" ", self->name, self->arguments, NULL);
  g_autoptr (GOptionContext) context = g_option_context_new (usage);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) words = g_strdupv (argv);
  g_auto (GStrv) rest = NULL;
  g_autofree char *game = NULL;
  g_autofree char *ids = boards_registry_list_ids ();
  /* Translators: %s is a list of names that are typed as they stand: “queen-knight, italian”. */
  g_autofree char *game_help = g_strdup_printf (_ ("The game, one of: %s"), ids);
  const GOptionEntry game_options[] = {
    { "game", 0, 0, G_OPTION_ARG_STRING, &game, game_help, "GAME" },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry rest_options[] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &rest, NULL, NULL },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_set_summary (context, _ (self->summary));
  g_option_context_add_main_entries (context, rest_options, GETTEXT_PACKAGE);
  if (rules != NULL)
    g_option_context_add_main_entries (context, game_options, GETTEXT_PACKAGE);
  if (options != NULL)
    g_option_context_add_main_entries (context, options, GETTEXT_PACKAGE);

  if (g_option_context_parse_strv (context, &words, &error) && rules != NULL)
    *rules =
        game != NULL ? boards_registry_find_game (game, &error) : boards_registry_get_default ();

  if (error != NULL)
    {
      boards_program_print_error ("%s", error->message);
      return NULL;
    }

  if (rest == NULL)
    rest = g_new0 (char *, 1);

  return check_count (self, g_strv_length (rest)) ? g_steal_pointer (&rest) : NULL;
}

gboolean
boards_command_parse_seconds (const char *text, double *seconds)
{
  char *end;

  *seconds = g_ascii_strtod (text, &end);
  if (*end == '\0' && *seconds > 0 && *seconds <= MAX_SECONDS)
    return TRUE;

  /* Translators: %d is the longest time in seconds, and %s is what was typed. */
  boards_program_print_error (
      _ ("The time must be a number of seconds above 0 and up to %d, not “%s”."), MAX_SECONDS,
      text);
  return FALSE;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "boards-command.h"
#include "boards-reader.h"
#include "boards-text-file.h"
#include "boards-text.h"
#include "boards-writer.h"

/* Appends what a command prints for one game. `first` is whether none came before. */
typedef void (*Formatter) (GString *out,
                           const BoardsParsedGame *game,
                           guint number,
                           gboolean first);

static void
format_summary (GString *out, const BoardsParsedGame *game, guint number, gboolean first)
{
  g_autofree char *position = boards_rules_format_position (game->record->rules, &game->end);

  g_string_append_printf (out, "%u\t%u\t%s\t%s\n", number, game->n_plies,
                          boards_result_to_string (game->record->result), position);
}

static void
format_game (GString *out, const BoardsParsedGame *game, guint number, gboolean first)
{
  if (!first)
    g_string_append_c (out, '\n');
  boards_write_record (out, game->record);
}

static void
print_diagnostics (const char *name, const GArray *diagnostics)
{
  /* On a terminal, a message should come after the results of the games before it. */
  fflush (stdout);

  for (guint i = 0; i < diagnostics->len; i++)
    {
      const BoardsDiagnostic *diagnostic = &g_array_index (diagnostics, BoardsDiagnostic, i);

      g_printerr ("%s:%u:%u: %s\n", name, diagnostic->line, diagnostic->column,
                  diagnostic->message);
    }
}

static BoardsExitStatus
print_games (BoardsReader *reader, const char *name, Formatter format)
{
  g_autoptr (GString) out = g_string_new (NULL);
  BoardsExitStatus status = BOARDS_EXIT_DONE;
  gboolean first = TRUE;

  for (guint number = 1; !ferror (stdout); number++)
    {
      g_autoptr (BoardsParsedGame) game = boards_reader_next (reader);

      if (game == NULL)
        break;

      if (game->diagnostics != NULL)
        print_diagnostics (name, game->diagnostics);
      if (game->faulty)
        status = BOARDS_EXIT_BAD_INPUT;

      if (game->record != NULL)
        {
          /* Not g_print(): a game file is UTF-8 whatever the locale. */
          format (g_string_truncate (out, 0), game, number, first);
          fputs (out->str, stdout);
          first = FALSE;
        }
    }

  return status;
}

static BoardsExitStatus
run_on_file (const BoardsCommand *self, char **argv, Formatter format)
{
  g_autofree char *encoding = NULL;
  const GOptionEntry options[] = {
    { "encoding", 0, 0, G_OPTION_ARG_STRING, &encoding,
      N_ ("The file’s encoding, such as windows-1250. Without this, it is detected."), "NAME" },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) arguments = boards_command_parse (self, argv, options, NULL);
  g_autoptr (BoardsDecodedText) input = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = NULL;
  g_autofree char *name = NULL;
  BoardsReader reader;

  if (arguments == NULL)
    return BOARDS_EXIT_BAD_USAGE;

  if (encoding != NULL && !boards_encoding_check_name (encoding, &error))
    {
      boards_program_print_error ("%s", error->message);
      return BOARDS_EXIT_BAD_USAGE;
    }

  name = boards_text_make_printable (arguments[0]);
  file = g_vfs_get_file_for_path (g_vfs_get_local (),
                                  g_str_equal (arguments[0], "-") ? "/dev/stdin" : arguments[0]);
  input = boards_text_file_read (file, encoding, NULL, &error);
  if (input != NULL && boards_reader_init (&reader, input, &error))
    return print_games (&reader, name, format);

  /* The system's own messages name the file. */
  if (error->domain == BOARDS_ERROR)
    g_printerr ("%s:1:1: %s\n", name, error->message);
  else
    boards_program_print_error ("%s", error->message);

  return BOARDS_EXIT_BAD_INPUT;
}

static BoardsExitStatus
run_check (const BoardsCommand *self, char **argv)
{
  return run_on_file (self, argv, format_summary);
}

static BoardsExitStatus
run_convert (const BoardsCommand *self, char **argv)
{
  return run_on_file (self, argv, format_game);
}

const BoardsCommand boards_file_commands[] = {
  { "check", "FILE", N_ ("Replay the games of a PDN or PGN file"), 1, 1, run_check },
  { "convert", "FILE", N_ ("Print the games of a file as clean PDN or PGN"), 1, 1, run_convert },
  { NULL },
};

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-game-source.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "boards-registry.h"
#include "boards-text-file.h"
#include "boards-text.h"

void
boards_game_source_clear (BoardsGameSource *self)
{
  g_clear_pointer (&self->encoding, g_free);
  g_clear_pointer (&self->name, g_free);
  g_clear_pointer (&self->input, boards_decoded_text_unref);
  g_clear_pointer (&self->game, boards_parsed_game_free);
}

GOptionEntry
boards_game_source_get_option (BoardsGameSource *self)
{
  return (GOptionEntry){
    "encoding",
    0,
    0,
    G_OPTION_ARG_STRING,
    &self->encoding,
    N_ ("The file’s encoding, such as windows-1250. Without this, it is detected."),
    "NAME"
  };
}

gboolean
boards_game_source_open (BoardsGameSource *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = NULL;

  if (self->encoding != NULL && !boards_encoding_check_name (self->encoding, &error))
    {
      boards_program_print_error ("%s", error->message);
      self->status = BOARDS_EXIT_BAD_USAGE;
      return FALSE;
    }

  self->name = boards_text_make_printable (path);
  file =
      g_vfs_get_file_for_path (g_vfs_get_local (), g_str_equal (path, "-") ? "/dev/stdin" : path);
  self->input = boards_text_file_read (file, self->encoding, NULL, &error);
  if (self->input != NULL && boards_reader_init (&self->reader, self->input, &error))
    return TRUE;

  /* The system's own messages name the file. */
  if (error->domain == BOARDS_ERROR)
    g_printerr ("%s:1:1: %s\n", self->name, error->message);
  else
    boards_program_print_error ("%s", error->message);

  self->status = BOARDS_EXIT_BAD_INPUT;
  return FALSE;
}

BoardsRules *
boards_game_source_guess_rules (const BoardsGameSource *self)
{
  for (BoardsReader reader = self->reader;;)
    {
      g_autoptr (BoardsParsedGame) game = boards_reader_next (&reader);

      if (game == NULL || game->record != NULL)
        return game != NULL ? game->record->rules : boards_registry_get_default ();
    }
}

guint
boards_game_source_count (const BoardsGameSource *self)
{
  BoardsReader reader = self->reader;

  for (guint count = 0;; count++)
    {
      g_autoptr (BoardsParsedGame) game = boards_reader_next (&reader);

      if (game == NULL)
        return count;
    }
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

gboolean
boards_game_source_next (BoardsGameSource *self)
{
  while (!ferror (stdout))
    {
      g_clear_pointer (&self->game, boards_parsed_game_free);
      self->before = self->reader;
      self->game = boards_reader_next (&self->reader);
      if (self->game == NULL)
        break;

      self->number++;
      if (self->game->diagnostics != NULL)
        print_diagnostics (self->name, self->game->diagnostics);
      if (self->game->faulty)
        self->status = BOARDS_EXIT_BAD_INPUT;
      if (self->game->record != NULL)
        return TRUE;
    }

  return FALSE;
}

BoardsFileEntry *
boards_game_source_make_entry (const BoardsGameSource *self)
{
  return boards_file_entry_new (&self->before, self->game, self->number);
}

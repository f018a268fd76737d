/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tool.h"

#include <stdlib.h>

#include "boards-italian-rules.h"

static gboolean
open_tables (Tool *self, const char *path, const char *extra_folder, GError **error)
{
  g_autofree char *five_path = NULL, *six_path = NULL;

  self->config.tables = self->tables = italian_tables_open (NULL, path, NULL, error);
  if (self->tables == NULL || extra_folder == NULL)
    return self->tables != NULL;

  five_path = g_build_filename (extra_folder, ITALIAN_EXTRA_TABLES, NULL);
  self->five_pieces = italian_tables_open (self->tables, five_path, NULL, error);
  if (self->five_pieces == NULL)
    return FALSE;

  six_path = g_build_filename (extra_folder, ITALIAN_SLICE_FOLDER, NULL);
  self->slices = italian_slice_set_new (six_path, ITALIAN_SLICE_PIECES);
  italian_slice_set_refresh (self->slices);
  self->six_pieces = italian_tables_new_with_slices (self->five_pieces, self->slices);
  self->config.tables = self->six_pieces;

  return TRUE;
}

Tool *
tool_new (char **argv, const char *summary, const GOptionEntry *options, gsize hash_size)
{
  g_autoptr (GOptionContext) context = g_option_context_new ("TABLES OUTPUT");
  g_auto (GStrv) words = g_strdupv (argv);
  g_autoptr (GError) error = NULL;
  g_autofree char *extra_folder = NULL;
  Tool *self = g_new0 (Tool, 1);
  int seed = 1;
  const GOptionEntry common[] = {
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Decides every random choice", "N" },
    { "extra-tables", 0, 0, G_OPTION_ARG_FILENAME, &extra_folder, "Larger tables", "FOLDER" },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_set_summary (context, summary);
  g_option_context_add_main_entries (context, common, NULL);
  g_option_context_add_main_entries (context, options, NULL);

  if (!g_option_context_parse_strv (context, &words, &error) || g_strv_length (words) != 3 ||
      !open_tables (self, words[1], extra_folder, &error))
    {
      g_printerr ("%s: %s\n", argv[0],
                  error != NULL ? error->message : "Name the endgame tables and the output file.");
      exit (EXIT_FAILURE);
    }

  self->config.weights = italian_get_weights ();
  self->config.hash = italian_hash_new (hash_size);
  self->rules = boards_italian_rules_new ();
  self->rand = g_rand_new_with_seed (seed);
  self->output = g_strdup (words[2]);

  return self;
}

void
tool_free (Tool *self)
{
  italian_hash_free (self->config.hash);
  g_clear_pointer (&self->six_pieces, italian_tables_free);
  g_clear_pointer (&self->slices, italian_slice_set_free);
  g_clear_pointer (&self->five_pieces, italian_tables_free);
  italian_tables_free (self->tables);
  g_object_unref (self->rules);
  g_rand_free (self->rand);
  g_free (self->output);
  g_free (self);
}

void
tool_think (Tool *self,
            const ItalianGame *game,
            guint64 nodes,
            guint n_lines,
            ItalianSearchResult *result)
{
  self->config.seed = g_rand_int (self->rand);
  italian_think (&self->config, game, &(ItalianSearchRequest){ .nodes = nodes, .n_lines = n_lines },
                 result);
}

void
tool_think_from_board (Tool *self,
                       const ItalianBoard *board,
                       int nodes,
                       guint n_lines,
                       ItalianSearchResult *result)
{
  ItalianGame game;

  italian_game_init (&game, board);
  tool_think (self, &game, MAX (nodes, 1), n_lines, result);
}

ItalianMove
tool_pick_random_move (Tool *self, const ItalianGame *game)
{
  ItalianMoves list;

  italian_board_list_moves (&game->board, &list);
  return list.moves[g_rand_int_range (self->rand, 0, (gint32) list.length)];
}

gboolean
tool_is_decided (const Tool *self, const ItalianGame *game)
{
  return !italian_board_can_move (&game->board) || italian_game_is_drawn (game) ||
         italian_tables_has (self->config.tables, &game->board);
}

void
tool_append_moves (const Tool *self,
                   GString *text,
                   ItalianBoard board,
                   const ItalianMove *moves,
                   guint n_moves)
{
  for (guint i = 0; i < n_moves; i++)
    {
      g_autofree char *name = NULL;
      BoardsPosition position;
      BoardsMove move;

      italian_board_to_position (&board, &position);
      italian_move_expand (moves[i], board.turn, &move);
      name = boards_rules_format_move (self->rules, &position, &move, BOARDS_NOTATION_FULL);
      g_string_append_printf (text, "%s%s", i > 0 ? " " : "", name);
      board = italian_board_play (&board, moves[i]);
    }
}

int
tool_save (const Tool *self, gconstpointer data, gsize size)
{
  g_autoptr (GError) error = NULL;

  if (g_file_set_contents (self->output, data, (gssize) size, &error))
    return EXIT_SUCCESS;

  g_printerr ("%s\n", error->message);
  return EXIT_FAILURE;
}

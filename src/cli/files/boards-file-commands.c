/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>

#include "boards-command.h"
#include "boards-exploration.h"
#include "boards-filter.h"
#include "boards-game-source.h"
#include "boards-opening.h"
#include "boards-position-input.h"
#include "boards-registry.h"
#include "boards-text.h"
#include "boards-writer.h"

/* The options of search, as they were typed. Their bytes are taken as UTF-8 whatever the locale. */
typedef struct
{
  char *player;
  char *result;
  char *opening;
  char *position;
  gboolean unique;
} SearchOptions;

static void
clear_search_options (SearchOptions *self)
{
  g_free (self->player);
  g_free (self->result);
  g_free (self->opening);
  g_free (self->position);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SearchOptions, clear_search_options)

static BoardsExitStatus
run_check (const BoardsCommand *self, char **argv)
{
  g_auto (BoardsGameSource) source = { NULL };
  const GOptionEntry options[] = { boards_game_source_get_option (&source), G_OPTION_ENTRY_NULL };
  g_auto (GStrv) arguments = boards_command_parse (self, argv, options, NULL);

  if (arguments == NULL)
    return BOARDS_EXIT_BAD_USAGE;
  if (!boards_game_source_open (&source, arguments[0]))
    return source.status;

  while (boards_game_source_next (&source))
    {
      const BoardsRecord *record = source.game->record;
      g_autofree char *position = boards_rules_format_position (record->rules, &source.game->end);

      printf ("%u\t%u\t%s\t%s\n", source.number, source.game->n_plies,
              boards_result_to_string (record->result), position);
    }

  return source.status;
}

/* `filter` may be NULL. */
static BoardsExitStatus
print_games (BoardsGameSource *source, BoardsFilter *filter, gboolean flat)
{
  g_autoptr (GString) out = g_string_new (NULL);

  while (boards_game_source_next (source))
    {
      g_autoptr (BoardsFileEntry) entry =
          filter != NULL ? boards_game_source_make_entry (source) : NULL;

      if (filter != NULL && !boards_filter_accept (filter, entry, source->number))
        continue;

      g_string_assign (out, out->len > 0 ? "\n" : "");
      if (flat)
        boards_write_flat_record (out, source->game->record);
      else
        boards_write_record (out, source->game->record);

      /* Not g_print(): a game file is UTF-8 whatever the locale. */
      fputs (out->str, stdout);
    }

  return source->status;
}

static BoardsExitStatus
run_convert (const BoardsCommand *self, char **argv)
{
  g_auto (BoardsGameSource) source = { NULL };
  gboolean flat = FALSE;
  const GOptionEntry options[] = {
    boards_game_source_get_option (&source),
    { "flat", 0, 0, G_OPTION_ARG_NONE, &flat,
      N_ ("Write no variation inside another, for CheckerBoard"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) arguments = boards_command_parse (self, argv, options, NULL);

  if (arguments == NULL)
    return BOARDS_EXIT_BAD_USAGE;

  return boards_game_source_open (&source, arguments[0]) ? print_games (&source, NULL, flat)
                                                         : source.status;
}

/* search */

/* Returns its game, or NULL after a message. "start" is that of the file's first game. */
static BoardsRules *
parse_position (const BoardsGameSource *source, const char *text, BoardsPosition *position)
{
  g_autoptr (GError) error = NULL;
  BoardsRules *rules = NULL;

  if (boards_position_input_check (text, strlen (text), &error))
    rules = boards_registry_parse_position (boards_game_source_guess_rules (source), text, position,
                                            &error);
  if (rules == NULL)
    boards_program_print_error ("%s", error->message);

  return rules;
}

static gboolean
parse_result (const char *text, BoardsQuery *query)
{
  g_autofree char *valid = boards_text_make_printable (text);
  BoardsResult result;
  const char *end = boards_match_result (valid, &result);

  query->results = BOARDS_QUERY_RESULT (result);
  if (end != NULL && *end == '\0')
    return TRUE;

  /* Translators: %s is what was typed. */
  boards_program_print_error (_ ("The result must be 1-0, 0-1, 1/2-1/2, 0-0 or *, not “%s”."),
                              valid);
  return FALSE;
}

static gboolean
parse_opening (const char *text, BoardsQuery *query)
{
  guint highest = 0;
  guint64 number;

  for (guint i = 0; i < boards_registry_get_n_games (); i++)
    highest = MAX (highest, boards_opening_count (boards_registry_get_game (i)));

  if (g_ascii_string_to_unsigned (text, 10, 1, highest, &number, NULL))
    {
      query->opening = number;
      return TRUE;
    }

  /* Translators: %u is the highest number, and %s is what was typed. */
  boards_program_print_error (_ ("The opening must be a number from 1 to %u, not “%s”."), highest,
                              text);
  return FALSE;
}

/* A name that is not UTF-8 is in the locale's encoding. */
static char *
decode_name (const char *name)
{
  char *decoded =
      g_utf8_validate (name, -1, NULL) ? NULL : g_locale_to_utf8 (name, -1, NULL, NULL, NULL);

  return decoded != NULL ? decoded : g_utf8_make_valid (name, -1);
}

static BoardsExitStatus
run_search (const BoardsCommand *self, char **argv)
{
  g_auto (BoardsGameSource) source = { NULL };
  g_auto (SearchOptions) typed = { NULL };
  const GOptionEntry options[] = {
    { "player", 0, 0, G_OPTION_ARG_FILENAME, &typed.player, N_ ("Part of either player’s name"),
      "TEXT" },
    { "result", 0, 0, G_OPTION_ARG_FILENAME, &typed.result, N_ ("A result, such as 1-0"),
      "RESULT" },
    { "opening", 0, 0, G_OPTION_ARG_FILENAME, &typed.opening, N_ ("The number of an opening"),
      "N" },
    { "position", 0, 0, G_OPTION_ARG_FILENAME, &typed.position, N_ ("A position on the main line"),
      "POSITION" },
    { "unique", 0, 0, G_OPTION_ARG_NONE, &typed.unique, N_ ("Leave out repeats of a game"), NULL },
    boards_game_source_get_option (&source),
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) arguments = boards_command_parse (self, argv, options, NULL);
  g_autofree char *player = typed.player != NULL ? decode_name (typed.player) : NULL;
  g_autoptr (BoardsFilter) filter = NULL;
  BoardsQuery query = { .player = player, .unique = typed.unique };
  BoardsPosition position;

  if (arguments == NULL || (typed.result != NULL && !parse_result (typed.result, &query)) ||
      (typed.opening != NULL && !parse_opening (typed.opening, &query)))
    return BOARDS_EXIT_BAD_USAGE;
  if (!boards_game_source_open (&source, arguments[0]))
    return source.status;

  if (typed.position != NULL)
    {
      query.position = &position;
      query.rules = parse_position (&source, typed.position, &position);
      if (query.rules == NULL)
        return BOARDS_EXIT_BAD_INPUT;
    }

  filter = boards_filter_new (&query);
  return print_games (&source, filter, FALSE);
}

/* explore */

typedef struct
{
  BoardsRules *rules;
  GPtrArray *entries;
  const char *separator; /* Between two moves */
} Explorer;

static char *
explore (gconstpointer data, const BoardsPosition *position, GError **error)
{
  const Explorer *self = data;
  g_autoptr (BoardsExploration) exploration = boards_exploration_new (self->rules, position);
  g_autoptr (GArray) moves = NULL;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->entries->len; i++)
    boards_exploration_add_entry (exploration, self->entries->pdata[i]);

  moves = boards_exploration_list_moves (exploration);
  for (guint i = 0; i < moves->len; i++)
    {
      const BoardsPlayedMove *played = &g_array_index (moves, BoardsPlayedMove, i);
      g_autofree char *move =
          boards_rules_format_move (self->rules, position, &played->move, BOARDS_NOTATION_FULL);

      boards_text_append_item (text, self->separator, move);
      g_string_append_printf (text, "\t%u\t%u\t%u\t%u", played->score.n_games,
                              played->score.n_white_wins, played->score.n_draws,
                              played->score.n_black_wins);
    }

  return g_string_free (text, FALSE);
}

static BoardsExitStatus
run_explore (const BoardsCommand *self, char **argv)
{
  g_auto (BoardsGameSource) source = { NULL };
  const GOptionEntry options[] = { boards_game_source_get_option (&source), G_OPTION_ENTRY_NULL };
  g_auto (GStrv) arguments = boards_command_parse (self, argv, options, NULL);
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *lines = NULL;
  BoardsExitStatus status;
  BoardsPosition position;
  BoardsRules *rules;
  gboolean from_input;

  if (arguments == NULL)
    return BOARDS_EXIT_BAD_USAGE;
  if (!boards_game_source_open (&source, arguments[0]))
    return source.status;

  from_input = g_str_equal (arguments[1], "-");
  rules = parse_position (&source, from_input ? "start" : arguments[1], &position);
  if (rules == NULL)
    return BOARDS_EXIT_BAD_INPUT;

  while (boards_game_source_next (&source))
    g_ptr_array_add (entries, boards_game_source_make_entry (&source));

  if (from_input)
    {
      status =
          boards_position_input_answer ("-", rules, explore, &(Explorer){ rules, entries, " " });
      return status != BOARDS_EXIT_DONE ? status : source.status;
    }

  lines = explore (&(Explorer){ rules, entries, "\n" }, &position, NULL);
  if (*lines != '\0')
    puts (lines);
  return source.status;
}

const BoardsCommand boards_file_commands[] = {
  { "check", "FILE", N_ ("Replay the games of a PDN or PGN file"), 1, 1, run_check },
  { "convert", "FILE", N_ ("Print the games of a file as clean PDN or PGN"), 1, 1, run_convert },
  { "search", "FILE", N_ ("Print the games of a file that meet some conditions"), 1, 1,
    run_search },
  { "explore", "FILE POSITION", N_ ("Count the moves played from a position in a file"), 2, 2,
    run_explore },
  { NULL },
};

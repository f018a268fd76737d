/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "boards-command.h"
#include "boards-position-input.h"
#include "boards-text.h"

/* Far more than can ever be counted, and few enough calls deep for any stack. */
#define MAX_DEPTH 64

/* What a command asks about each position. */
typedef struct _Query Query;
struct _Query
{
  /* Returns one line without its newline, or NULL with an error. */
  char *(*answer) (const Query *self, const BoardsPosition *position, GError **error);

  BoardsRules *rules;
  BoardsEngine *engine;
  BoardsLimits limits;
  guint depth;
};

static char *
answer_position (gconstpointer data, const BoardsPosition *position, GError **error)
{
  const Query *query = data;

  return query->answer (query, position, error);
}

static BoardsExitStatus
answer_argument (Query *query, const char *argument)
{
  g_autoptr (BoardsEngine) engine = boards_rules_create_engine (query->rules);

  query->engine = engine;
  return boards_position_input_answer (argument, query->rules, answer_position, query);
}

static char *
answer_moves (const Query *query, const BoardsPosition *position, GError **error)
{
  GString *line = g_string_new (NULL);
  BoardsMoveList moves;

  boards_rules_list_moves (query->rules, position, &moves);
  for (guint i = 0; i < moves.length; i++)
    {
      g_autofree char *text =
          boards_rules_format_move (query->rules, position, &moves.moves[i], BOARDS_NOTATION_FULL);

      boards_text_append_item (line, " ", text);
    }

  return g_string_free (line, FALSE);
}

static BoardsExitStatus
run_moves (const BoardsCommand *self, char **argv)
{
  Query query = { answer_moves };
  g_auto (GStrv) arguments = boards_command_parse (self, argv, NULL, &query.rules);

  return arguments != NULL ? answer_argument (&query, arguments[0]) : BOARDS_EXIT_BAD_USAGE;
}

static char *
answer_perft (const Query *query, const BoardsPosition *position, GError **error)
{
  return g_strdup_printf ("%" G_GUINT64_FORMAT,
                          boards_rules_count_leaves (query->rules, position, query->depth));
}

static BoardsExitStatus
run_perft (const BoardsCommand *self, char **argv)
{
  Query query = { answer_perft };
  g_auto (GStrv) arguments = boards_command_parse (self, argv, NULL, &query.rules);
  guint64 depth;

  if (arguments == NULL)
    return BOARDS_EXIT_BAD_USAGE;

  if (!g_ascii_string_to_unsigned (arguments[0], 10, 0, MAX_DEPTH, &depth, NULL))
    {
      /* Translators: %d is the greatest depth, and %s is what was typed. */
      boards_program_print_error (_ ("The depth must be a whole number from 0 to %d, not “%s”."),
                                  MAX_DEPTH, arguments[0]);
      return BOARDS_EXIT_BAD_USAGE;
    }

  query.depth = depth;
  return answer_argument (&query, arguments[1] != NULL ? arguments[1] : "start");
}

static char *
answer_best (const Query *query, const BoardsPosition *position, GError **error)
{
  BoardsLimits limits = query->limits;
  BoardsAnalysis analysis;

  limits.seed = g_random_int ();
  boards_engine_think (query->engine, position, 1, &limits, NULL, NULL, NULL, &analysis);

  if (analysis.n_lines == 0)
    {
      g_set_error_literal (error, BOARDS_ERROR, BOARDS_ERROR_BAD_POSITION,
                           _ ("The game is over, so there is no move to make."));
      return NULL;
    }

  return boards_rules_format_move (query->rules, position, &analysis.lines[0].moves[0],
                                   BOARDS_NOTATION_FULL);
}

static gboolean
parse_level (const BoardsGameInfo *info, const char *id, BoardsLimits *limits)
{
  g_autoptr (GString) known = g_string_new (NULL);

  limits->level = boards_game_info_find_level (info, id);
  if (limits->level != NULL)
    return TRUE;

  for (guint i = 0; i < info->n_levels; i++)
    boards_text_append_item (known, ", ", info->levels[i].id);

  /* Translators: The first %s is what was typed. The second is a list, such as “1, 2, 3”. */
  boards_program_print_error (_ ("There is no level called “%s”. The levels are: %s."), id,
                              known->str);
  return FALSE;
}

static BoardsExitStatus
run_best (const BoardsCommand *self, char **argv)
{
  Query query = { answer_best, .limits.book = TRUE };
  g_autofree char *level = NULL;
  g_autofree char *seconds = NULL;
  const GOptionEntry options[] = {
    { "level", 0, 0, G_OPTION_ARG_STRING, &level, N_ ("The Robot’s level, if not the strongest"),
      "LEVEL" },
    { "time", 0, 0, G_OPTION_ARG_STRING, &seconds, N_ ("How long the Robot thinks about one move"),
      "SECONDS" },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) arguments = boards_command_parse (self, argv, options, &query.rules);

  if (arguments == NULL ||
      (level != NULL && !parse_level (boards_rules_get_info (query.rules), level, &query.limits)) ||
      (seconds != NULL && !boards_command_parse_seconds (seconds, &query.limits.seconds)))
    return BOARDS_EXIT_BAD_USAGE;

  return answer_argument (&query, arguments[0]);
}

static char *
answer_solve (const Query *query, const BoardsPosition *position, GError **error)
{
  BoardsSolution solution = boards_engine_solve (query->engine, position);

  switch (solution.verdict)
    {
    case BOARDS_VERDICT_WIN:
      return g_strdup_printf ("win %u", solution.distance);
    case BOARDS_VERDICT_LOSS:
      return g_strdup_printf ("loss %u", solution.distance);
    case BOARDS_VERDICT_DRAW:
      return g_strdup ("draw");
    default:
      return g_strdup ("unknown");
    }
}

static BoardsExitStatus
run_solve (const BoardsCommand *self, char **argv)
{
  Query query = { answer_solve };
  g_auto (GStrv) arguments = boards_command_parse (self, argv, NULL, &query.rules);

  return arguments != NULL ? answer_argument (&query, arguments[0]) : BOARDS_EXIT_BAD_USAGE;
}

const BoardsCommand boards_position_commands[] = {
  { "moves", "POSITION", N_ ("List the legal moves"), 1, 1, run_moves },
  { "perft", "DEPTH [POSITION]", N_ ("Count the ways to play DEPTH moves"), 1, 2, run_perft },
  { "best", "POSITION", N_ ("Show the Robot’s move"), 1, 1, run_best },
  { "solve", "POSITION", N_ ("Say who wins with best play"), 1, 1, run_solve },
  { NULL },
};

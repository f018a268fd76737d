/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-position-input.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>

typedef struct
{
  BoardsRules *rules;
  BoardsPositionFunc answer;
  gconstpointer data;
} Query;

gboolean
boards_position_input_check (const char *text, gsize length, GError **error)
{
  if (g_utf8_validate_len (text, length, NULL))
    return TRUE;

  g_set_error_literal (error, BOARDS_ERROR, BOARDS_ERROR_BAD_POSITION,
                       _ ("The position is not plain text."));
  return FALSE;
}

static char *
answer_text (const Query *query, const char *text, gsize length, GError **error)
{
  BoardsPosition position;

  if (!boards_position_input_check (text, length, error) ||
      !boards_rules_parse_position (query->rules, text, &position, error))
    return NULL;

  return query->answer (query->data, &position, error);
}

/* Each line gets one line back at once, so that another program can ask and wait. */
static BoardsExitStatus
answer_lines (const Query *query)
{
  BoardsExitStatus status = BOARDS_EXIT_DONE;
  g_autofree char *line = NULL;
  size_t capacity = 0;
  ssize_t length;

  for (guint number = 1; (length = getline (&line, &capacity, stdin)) >= 0; number++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *answer = answer_text (query, line, length, &error);

      if (answer == NULL)
        {
          /* Translators: %u is the number of a line of input, and %s says what is wrong with it. */
          boards_program_print_error (_ ("Line %u: %s"), number, error->message);
          status = BOARDS_EXIT_BAD_INPUT;
        }

      if (puts (answer != NULL ? answer : "error") == EOF || fflush (stdout) != 0)
        return BOARDS_EXIT_BAD_INPUT;
    }

  if (ferror (stdin))
    {
      /* Translators: %s is the reason that the system gives. */
      boards_program_print_error (_ ("The positions could not be read: %s"), g_strerror (errno));
      return BOARDS_EXIT_BAD_INPUT;
    }

  return status;
}

BoardsExitStatus
boards_position_input_answer (const char *argument,
                              BoardsRules *rules,
                              BoardsPositionFunc answer,
                              gconstpointer data)
{
  Query query = { rules, answer, data };
  g_autoptr (GError) error = NULL;
  g_autofree char *line = NULL;

  if (g_str_equal (argument, "-"))
    return answer_lines (&query);

  line = answer_text (&query, argument, strlen (argument), &error);
  if (line == NULL)
    {
      boards_program_print_error ("%s", error->message);
      return BOARDS_EXIT_BAD_INPUT;
    }

  puts (line);
  return BOARDS_EXIT_DONE;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-rules.h"

G_BEGIN_DECLS

typedef enum
{
  BOARDS_STATUS_DONE = 0,
  BOARDS_STATUS_BAD_INPUT = 1,
  BOARDS_STATUS_BAD_USAGE = 2,
} BoardsStatus;

typedef struct _BoardsCommand BoardsCommand;
struct _BoardsCommand
{
  const char *name;
  const char *arguments; /* As --help shows them: "DEPTH [POSITION]" */
  const char *summary;   /* A message id */
  guint min_arguments;
  guint max_arguments;

  /* argv[0] is the command's name. */
  BoardsStatus (*run) (const BoardsCommand *self, char **argv);
};

/* Each table ends with a command that has no name. */
extern const BoardsCommand boards_position_commands[];
extern const BoardsCommand boards_file_commands[];
extern const BoardsCommand boards_engine_commands[];

/* Reads `options`, and --game unless `rules` is NULL. Returns the other arguments for the caller to
 * free, or NULL after a message on bad usage. */
GStrv boards_command_parse (const BoardsCommand *self,
                            char **argv,
                            const GOptionEntry *options,
                            BoardsRules **rules);

/* Prints a line on standard error, with the program's name first. Control characters in it are
 * shown as escapes, so that a user's text cannot drive the terminal. */
void boards_command_complain (const char *format, ...) G_GNUC_PRINTF (1, 2);

G_END_DECLS

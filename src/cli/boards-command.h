/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-program.h"
#include "boards-rules.h"

G_BEGIN_DECLS

typedef struct _BoardsCommand BoardsCommand;
struct _BoardsCommand
{
  const char *name;
  const char *arguments; /* As --help shows them: "DEPTH [POSITION]" */
  const char *summary;   /* A message id */
  guint min_arguments;
  guint max_arguments;

  /* argv[0] is the command's name. */
  BoardsExitStatus (*run) (const BoardsCommand *self, char **argv);
};

/* Each table ends with a command that has no name. */
extern const BoardsCommand boards_position_commands[];
extern const BoardsCommand boards_file_commands[];
extern const BoardsCommand boards_annotate_commands[];
extern const BoardsCommand boards_engine_commands[];
extern const BoardsCommand boards_online_commands[];

/* Reads `options`, and --game unless `rules` is NULL. Returns the other arguments for the caller to
 * free, or NULL after a message on bad usage. */
GStrv boards_command_parse (const BoardsCommand *self,
                            char **argv,
                            const GOptionEntry *options,
                            BoardsRules **rules);

/* Reads the value of --time. Returns FALSE after a message. */
gboolean boards_command_parse_seconds (const char *text, double *seconds);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The start-up and error output that the programs share. */

typedef enum
{
  BOARDS_EXIT_DONE = 0,
  BOARDS_EXIT_BAD_INPUT = 1,
  BOARDS_EXIT_BAD_USAGE = 2,
} BoardsExitStatus;

/* Sets the program's name, the locale and the translations. */
void boards_program_init (const char *name);

/* Prints a line on standard error, with the program's name first. Control characters in it are
 * shown as escapes, so that a user's text cannot send commands to the terminal. */
void boards_program_print_error (const char *format, ...) G_GNUC_PRINTF (1, 2);

G_END_DECLS

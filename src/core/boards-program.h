/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What the programs share on a terminal. */

typedef enum
{
  BOARDS_STATUS_DONE = 0,
  BOARDS_STATUS_BAD_INPUT = 1,
  BOARDS_STATUS_BAD_USAGE = 2,
} BoardsStatus;

/* Sets the program's name, the locale and the translations. */
void boards_program_init (const char *name);

/* Prints a line on standard error, with the program's name first. Control characters in it are
 * shown as escapes, so that a user's text cannot drive the terminal. */
void boards_program_complain (const char *format, ...) G_GNUC_PRINTF (1, 2);

G_END_DECLS

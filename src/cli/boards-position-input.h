/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-program.h"
#include "boards-rules.h"

G_BEGIN_DECLS

/* Returns one line without its newline, or NULL with an error. */
typedef char *(*BoardsPositionFunc) (gconstpointer data,
                                     const BoardsPosition *position,
                                     GError **error);

/* Fails for bytes that are not UTF-8. */
gboolean boards_position_input_check (const char *text, gsize length, GError **error);

/* Prints the answer to the position in `argument`, or for "-" to each line of standard input. */
BoardsExitStatus boards_position_input_answer (const char *argument,
                                               BoardsRules *rules,
                                               BoardsPositionFunc answer,
                                               gconstpointer data);

G_END_DECLS

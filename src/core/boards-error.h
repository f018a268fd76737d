/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define BOARDS_ERROR (boards_error_quark ())

/* Every message in this domain is translated, and is a sentence that a player can act on. */
typedef enum
{
  BOARDS_ERROR_BAD_POSITION,
  BOARDS_ERROR_BAD_NOTATION,
  BOARDS_ERROR_ILLEGAL_MOVE,
  BOARDS_ERROR_AMBIGUOUS_MOVE,
  BOARDS_ERROR_UNKNOWN_GAME,
  BOARDS_ERROR_BAD_FILE,
  BOARDS_ERROR_TOO_LARGE,
  BOARDS_ERROR_BAD_NAME,
} BoardsError;

GQuark boards_error_quark (void);

G_END_DECLS

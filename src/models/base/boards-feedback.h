/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What a model can ask the window to present, besides plain text. */

typedef enum
{
  BOARDS_SOUND_MOVE,
  BOARDS_SOUND_CAPTURE,
  BOARDS_SOUND_CROWN,
  BOARDS_SOUND_REFUSE,
  BOARDS_SOUND_WIN,
  BOARDS_SOUND_END,
  BOARDS_SOUND_LOW_TIME,
  BOARDS_N_SOUNDS
} BoardsSound;

typedef struct
{
  const char *heading;
  const char *body;    /* Plain text, or NULL */
  const char *decline; /* The label of the button that changes nothing, with a mnemonic */
  const char *accept;  /* NULL for a message that only has to be read */
  gboolean destructive;
  const char *discard; /* A third answer, which gives something up, or NULL */
} BoardsAlert;

typedef enum
{
  BOARDS_ANSWER_DECLINE,
  BOARDS_ANSWER_ACCEPT,
  BOARDS_ANSWER_DISCARD,
} BoardsAnswer;

typedef void (*BoardsAlertFunc) (gpointer owner, BoardsAnswer answer);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

#include "boards-protocol.h"

G_BEGIN_DECLS

/* A server's answer to "hello". A plain value, whose times are in milliseconds. */
typedef struct
{
  guint away;
  guint silence;
  gboolean has_openings; /* Whether the server knows the member "opening" */

  /* The rest are empty or 0 unless the server has the club. */
  gboolean has_club;
  guint idle;
  char person[BOARDS_PERSON_ID_LENGTH + 1];
  char name[BOARDS_NAME_SIZE];
  gboolean has_secret;
  gboolean is_organizer;
} BoardsWelcome;

/* Returns FALSE if it cannot be read, or has another version. */
gboolean boards_welcome_read (BoardsWelcome *self, JsonObject *message);
char *boards_welcome_write (const BoardsWelcome *self);

G_END_DECLS

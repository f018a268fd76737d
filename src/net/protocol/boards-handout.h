/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

#include "boards-protocol.h"

G_BEGIN_DECLS

#define BOARDS_MAX_HANDOUT_ITEMS 200
#define BOARDS_MAX_HANDOUT_STARS 3

/* In bytes. */
#define BOARDS_MAX_HANDOUT_TITLE 400
#define BOARDS_MAX_HANDOUT_ITEM_ID 100
#define BOARDS_MAX_HANDOUT_TEXT ((gsize) 128 * 1024)

/* Homework as it is handed out. The server gives no meaning to the text or to the items' ids. */
typedef struct
{
  char id[BOARDS_ROOM_ID_LENGTH + 1]; /* A hash of the rest */
  char *title;
  char *text;
  GStrv items; /* At least one, and no two the same */
} BoardsHandout;

/* One pupil's row in the table of results. A plain value. */
typedef struct
{
  char person[BOARDS_PERSON_ID_LENGTH + 1];
  char name[BOARDS_NAME_SIZE];
  guint8 stars[BOARDS_MAX_HANDOUT_ITEMS]; /* By item, and 0 until it is solved */
} BoardsHandoutResult;

void boards_handout_free (BoardsHandout *self);

/* The members "title", "text" and "items". The id is worked out from them. */
BoardsHandout *boards_handout_read (JsonObject *message, GError **error);
void boards_handout_write (const BoardsHandout *self, JsonObject *message);

/* The member "stars", which has a digit for each item. */
gboolean boards_handout_read_stars (const BoardsHandout *self,
                                    JsonObject *object,
                                    guint8 *stars,
                                    GError **error);
void
boards_handout_write_stars (const BoardsHandout *self, const guint8 *stars, JsonObject *object);

/* An item of the "results" message. */
gboolean boards_handout_read_result (const BoardsHandout *self,
                                     JsonObject *object,
                                     BoardsHandoutResult *result);
void boards_handout_write_result (const BoardsHandout *self,
                                  const BoardsHandoutResult *result,
                                  JsonObject *object);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardsHandout, boards_handout_free)

G_END_DECLS

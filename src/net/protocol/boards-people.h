/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-room-state.h"

G_BEGIN_DECLS

#define BOARDS_MAX_PEOPLE 128
#define BOARDS_MAX_FOUND 20
#define BOARDS_MAX_CHALLENGES 8

typedef enum
{
  BOARDS_ACTIVITY_FREE,
  BOARDS_ACTIVITY_WAITING,
  BOARDS_ACTIVITY_PLAYING,
  BOARDS_ACTIVITY_WATCHING,
} BoardsActivity;

/* Somebody who is connected. A plain value. */
typedef struct
{
  char id[BOARDS_PERSON_ID_LENGTH + 1];
  char name[BOARDS_NAME_SIZE]; /* Nobody else on the server has it. */
  BoardsActivity activity;
  char room[BOARDS_ROOM_ID_LENGTH + 1]; /* Where they are, if that is public */
  gboolean is_organizer;
  gboolean is_outdated; /* Their program knows no challenges, tournaments or homework. */
} BoardsListedPerson;

/* The member "people". Reading replaces what the array of BoardsListedPerson holds, and leaves out
 * those that it cannot read. */
void boards_people_read (GArray *people, JsonObject *message);
void boards_people_write (const GArray *people, JsonObject *message);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-clock.h"
#include "boards-name.h"
#include "boards-opening.h"

G_BEGIN_DECLS

/* The two players of a match. Against the Robot or online, the user is the first. */
typedef enum
{
  BOARDS_FIRST_SEAT,
  BOARDS_SECOND_SEAT,
} BoardsSeat;

#define BOARDS_N_SEATS 2

static inline BoardsSeat
boards_seat_other (BoardsSeat seat)
{
  return seat == BOARDS_FIRST_SEAT ? BOARDS_SECOND_SEAT : BOARDS_FIRST_SEAT;
}

/* What is chosen before a match. A plain value. */
typedef struct
{
  BoardsRules *rules;       /* Not owned */
  const BoardsLevel *level; /* The Robot's, or NULL for two people */
  BoardsSide side;          /* Of the first seat, in the first round */
  BoardsPosition start;
  BoardsOpeningChoice opening; /* Free, unless `start` is the usual one */
  BoardsTimeControl time_control;

  gboolean online;
  gboolean watched; /* Whether both players online are other people */

  /* Of two people, online or not. Empty for a guest, and for a player who has given no name. */
  char names[BOARDS_N_SEATS][BOARDS_NAME_SIZE];
} BoardsSetup;

/* Whether the first seat is the user's and the second is not, so that it can be called "you". */
static inline gboolean
boards_setup_has_own_seat (const BoardsSetup *self)
{
  return self->level != NULL || (self->online && !self->watched);
}

/* Whether two people play who are known by name, and not only as Player 1 and Player 2. */
static inline gboolean
boards_setup_has_names (const BoardsSetup *self)
{
  return self->level == NULL && self->names[BOARDS_FIRST_SEAT][0] != '\0';
}

/* Against the usual Robot from the usual start, with the person moving first. */
void boards_setup_init (BoardsSetup *self, BoardsRules *rules);

/* Starts from another position, with the first seat to move. Fails if the game is over there. */
gboolean boards_setup_set_start (BoardsSetup *self, const BoardsPosition *start, GError **error);

/* Rounds count from 0. */
BoardsSide boards_setup_get_side (const BoardsSetup *self, BoardsSeat seat, guint round);
BoardsSeat boards_setup_get_seat (const BoardsSetup *self, BoardsSide side, guint round);

/* The record of a round that is about to begin, with the setup in its tags. */
BoardsRecord *boards_setup_begin_round (const BoardsSetup *self, guint round);

/* Sets the Date and Time tags, which boards_setup_begin_round() fills with the present. */
void boards_setup_date_round (BoardsRecord *round, GDateTime *began);

/* The setup of the match whose first round this is. Fails on a Robot that we do not know. */
gboolean boards_setup_read (BoardsSetup *self, const BoardsRecord *first_round, GError **error);

/* How many of a round's plies are a given opening, which no player chose. */
guint boards_setup_count_opening_plies (const BoardsRecord *round);

G_END_DECLS

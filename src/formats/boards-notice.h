/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-token.h"

G_BEGIN_DECLS

typedef enum
{
  BOARDS_NOTICE_WARNING, /* The game is whole */
  BOARDS_NOTICE_FAULT,   /* Some or all of the game is left out */
} BoardsNoticeKind;

/* Something wrong in a file. Lines and columns count characters, from 1. */
typedef struct
{
  BoardsNoticeKind kind;
  guint line;
  guint column;
  char *message; /* Translated, and printable on one line */
} BoardsNotice;

typedef struct
{
  const char *at;
  guint line;
  guint column;
} BoardsPlace;

/* Moves the place forwards in its text. */
void boards_place_advance (BoardsPlace *self, const char *to);

/* Collects the notices of one game. */
typedef struct
{
  BoardsPlace origin; /* No notice comes before it */
  BoardsPlace latest;
  GArray *list; /* Of BoardsNotice; NULL until there is one */
  guint n_faults;
} BoardsNotices;

/* Past BOARDS_MAX_NOTICES only a first fault is still listed. */
void boards_notices_add (BoardsNotices *self,
                         BoardsNoticeKind kind,
                         const char *at,
                         const char *format,
                         ...) G_GNUC_PRINTF (4, 5);

/* Adds a fault, and returns FALSE, if the game is too large to take in this token. */
gboolean
boards_notices_check_size (BoardsNotices *self, const char *game_start, const BoardsToken *token);

/* The start of a user's text, short enough to quote in a message. The caller frees it. */
char *boards_notice_quote (const char *text, gsize length);

G_END_DECLS

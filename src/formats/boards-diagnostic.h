/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-token.h"

G_BEGIN_DECLS

typedef enum
{
  BOARDS_DIAGNOSTIC_WARNING, /* Nothing of the game is lost */
  BOARDS_DIAGNOSTIC_FAULT,   /* Some or all of the game is left out */
} BoardsDiagnosticKind;

/* Something wrong in a file. Lines and columns count characters, from 1. */
typedef struct
{
  BoardsDiagnosticKind kind;
  guint line;
  guint column;
  char *message; /* Translated, and printable on one line */
} BoardsDiagnostic;

typedef struct
{
  const char *at;
  guint line;
  guint column;
} BoardsPlace;

/* Moves the place forwards in its text. */
void boards_place_advance (BoardsPlace *self, const char *to);

/* Collects the diagnostics of one game. */
typedef struct
{
  BoardsPlace origin; /* No diagnostic comes before it */
  BoardsPlace latest;
  GArray *list; /* Of BoardsDiagnostic; NULL until there is one */
  guint n_faults;
} BoardsDiagnostics;

/* Past BOARDS_MAX_DIAGNOSTICS only a first fault is still listed. */
void boards_diagnostics_add (BoardsDiagnostics *self,
                             BoardsDiagnosticKind kind,
                             const char *at,
                             const char *format,
                             ...) G_GNUC_PRINTF (4, 5);

/* Adds a fault, and returns FALSE, if the game is too large with this token. */
gboolean boards_diagnostics_check_size (BoardsDiagnostics *self,
                                        const char *game_start,
                                        const BoardsToken *token);

/* The start of a user's text, short enough to quote in a message. The caller frees it. */
char *boards_diagnostic_quote (const char *text, gsize length);

G_END_DECLS

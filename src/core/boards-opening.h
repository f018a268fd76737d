/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-record.h"

G_BEGIN_DECLS

/* A numbered way to begin a game from its usual position. */
typedef struct
{
  guint number;
  int rating;         /* Above 0 it favours White */
  const char *moves;  /* In BOARDS_NOTATION_FULL, with spaces between them */
  const char *tables; /* A letter for each table that it is drawn from */
} BoardsOpening;

/* The openings of a game, as constant data. */
struct _BoardsOpeningList
{
  const BoardsOpening *items; /* Numbered from 1, without gaps */
  guint n_items;
  guint n_plies;       /* Of each */
  const char *tables;  /* A letter for each table: "ABCD" */
  char balanced_table; /* The one whose openings favour neither side much */
  const char *credit;  /* Message: one sentence on where the list comes from */
};

/* The highest number, or 0 if the game has no numbered openings. */
guint boards_opening_count (BoardsRules *rules);

/* Returns NULL if the game has no opening with this number. */
const BoardsOpening *boards_opening_lookup (BoardsRules *rules, guint number);

/* The number of the opening whose position the first moves of the main line reach, in any order,
 * or 0. Tags play no part. It is fast enough for whole collections, and any thread may call it. */
guint boards_opening_identify (const BoardsRecord *record);

/* Adds the opening's moves to a record that has the usual start and no moves yet. */
void boards_opening_play (const BoardsOpening *self, BoardsRecord *record);

typedef enum
{
  BOARDS_OPENING_FREE,     /* The players make every move */
  BOARDS_OPENING_BALANCED, /* Drawn from the game's balanced table */
  BOARDS_OPENING_TABLE,    /* Drawn from `table` */
  BOARDS_OPENING_NUMBER,   /* The one with `number` */
} BoardsOpeningKind;

/* How a match is to begin. A plain value, in which the fields that its kind does not use are 0. */
typedef struct
{
  BoardsOpeningKind kind;
  char table;
  guint number;
} BoardsOpeningChoice;

/* Reads "usual", "random", "table-A" or "28". Returns FALSE, with a free opening in `self`, for
 * NULL, for any other text, and for a table or number that the game does not have. */
gboolean
boards_opening_choice_parse (BoardsOpeningChoice *self, BoardsRules *rules, const char *text);

char *boards_opening_choice_format (BoardsOpeningChoice self);

gboolean boards_opening_choice_equal (BoardsOpeningChoice a, BoardsOpeningChoice b);

/* The chosen opening, or one drawn at random from the chosen table. NULL for a free opening. */
const BoardsOpening *boards_opening_choice_draw (BoardsOpeningChoice self, BoardsRules *rules);

G_END_DECLS

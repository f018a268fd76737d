/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-collection.h"
#include "boards-profile.h"
#include "boards-setup.h"

G_BEGIN_DECLS

/* A request for a page, which lets one page lead to another without knowing its type. Each kind
 * lists the fields that it reads. The route itself is not kept. */

typedef enum
{
  BOARDS_ROUTE_NEW_GAME, /* Like the match in view, or else as chosen for the current game */
  BOARDS_ROUTE_PLAY,     /* setup. An unfinished match of that game goes to the history. */
  BOARDS_ROUTE_RESUME,   /* rules: its unfinished match, or else a new one against the Robot.
                          * Or rounds: an earlier match to go on with. */
  BOARDS_ROUTE_ONLINE,
  BOARDS_ROUTE_COURSE,   /* rules, text: the id of a lesson to open from its map, or NULL */
  BOARDS_ROUTE_PUZZLES,  /* rules */
  BOARDS_ROUTE_ENDGAMES, /* rules */
  BOARDS_ROUTE_LESSON,   /* rules, text: the id of a lesson to do by itself */
  BOARDS_ROUTE_HOMEWORK,
  BOARDS_ROUTE_SOLVE, /* collection: its games as puzzles; text (the name of its file), replaced */
  BOARDS_ROUTE_MAKE_PUZZLE,    /* rules, position, flipped: its solution is entered next */
  BOARDS_ROUTE_CHOOSE_PUZZLES, /* rules: its puzzles, to choose some for homework */
  BOARDS_ROUTE_ADD_PUZZLES,    /* rules, indices: those that were chosen */
  BOARDS_ROUTE_HISTORY,
  BOARDS_ROUTE_PLAYERS,    /* profile: the one to point at, or NULL */
  BOARDS_ROUTE_PLAYER,     /* profile: every page gives way to that player's home page */
  BOARDS_ROUTE_EDITOR,     /* On the position in view */
  BOARDS_ROUTE_POSITION,   /* rules, position, flipped: to study */
  BOARDS_ROUTE_ANALYSIS,   /* rounds, flipped: a line to study, with analysis on */
  BOARDS_ROUTE_REPLAY,     /* rounds: a match to step through */
  BOARDS_ROUTE_REVIEW,     /* rounds: a match for the coach to review */
  BOARDS_ROUTE_FILE,       /* file, encoding */
  BOARDS_ROUTE_LOADED,     /* As SOLVE, but on whichever page suits its games */
  BOARDS_ROUTE_FILE_ENTRY, /* entry, collection, order, list, text (the name of its file), flipped,
                            * replaced
                            */
  BOARDS_ROUTE_ENTER_GAME, /* rules, or NULL for the current game; the collection to save it in, or
                              NULL */
  BOARDS_ROUTE_COLLECTION, /* collection, replaced; rules and a position that its games must reach,
                              or NULL */
  BOARDS_ROUTE_TEXT,       /* text: a pasted position, or one or more games */
} BoardsRouteKind;

typedef struct
{
  BoardsRouteKind kind;
  BoardsRules *rules;
  const BoardsSetup *setup;
  const BoardsPosition *position;
  gboolean flipped;
  GPtrArray *rounds;     /* Of BoardsRecord */
  const GArray *indices; /* Of guint */
  GFile *file;
  const char *encoding; /* NULL to detect it */
  BoardsFileEntry *entry;
  BoardsCollection *collection;
  GListModel *order; /* The entries that previous and next step through, or NULL for all */
  gpointer list;     /* The BoardsPageModel whose cursor is a place in `order`, or NULL */
  const char *text;
  const BoardsProfile *profile;
  gpointer replaced; /* The BoardsPageModel whose place the new one takes, or NULL */
} BoardsRoute;

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-course.h"
#include "boards-endgame.h"
#include "boards-help.h"
#include "boards-position.h"

G_BEGIN_DECLS

/* The degrees of advantage that an annotator tells apart */
#define BOARDS_N_LEADS 3

/* The description of a game, as constant data. A text marked "message" is an untranslated
 * message id; one marked "context" is a message id in the context that is named. */

typedef struct
{
  const char *art;  /* The drawing is data/art/GAME/ART.svg */
  const char *name; /* Context "piece": "white queen" */
  BoardsSide side;
  gboolean hops;  /* Whether its move is animated as a jump and not as a slide */
  gboolean major; /* Whether it is worth more than the game's basic piece */
} BoardsPieceInfo;

typedef struct
{
  const char *id;          /* For --level, settings and saved games: "perfect", "3" */
  const char *robot_name;  /* Message: "Perfect Robot" */
  const char *description; /* Message: one short sentence */
  const char *face;        /* The drawing is data/art/robots/FACE.svg */
} BoardsLevel;

typedef enum
{
  BOARDS_LABELS_EDGES,   /* Letters and numbers along two edges, as in chess */
  BOARDS_LABELS_SQUARES, /* Its name on each playable square, as in draughts */
} BoardsLabels;

typedef enum
{
  BOARDS_FORMAT_PDN,
  BOARDS_FORMAT_PGN,
} BoardsFormat;

typedef struct _BoardsOpeningList BoardsOpeningList;

typedef struct
{
  const char *id;           /* "italian" */
  const char *name;         /* Message */
  const char *summary;      /* Message: one sentence for the home page */
  const char *preview;      /* The position shown on the home page */
  const char *move_example; /* Message: a move as a player would type it */
  const char *board_name;   /* Context `id`: "Board", for which a language may have several words */

  BoardsSquareSet dark_squares;
  BoardsSquareSet playable_squares;
  BoardsLabels labels;

  const BoardsPieceInfo *pieces;
  guint n_pieces;
  const char *side_names[BOARDS_N_SIDES]; /* Context "side": "White", "Queen" */
  const char *turn_texts[BOARDS_N_SIDES]; /* Message: "White to move" */
  const char *win_texts[BOARDS_N_SIDES];  /* Message: "White wins", as a result */

  /* Messages that name a side. Each is whole, since a side's name changes with its place in a
   * sentence in many languages. */
  const char *own_side_texts[BOARDS_N_SIDES]; /* "You play White." */
  const char *bottom_texts[BOARDS_N_SIDES];   /* "White is at the bottom." */
  const char *ahead_texts[BOARDS_N_SIDES];    /* "White is ahead." */
  const char *resigned_texts[BOARDS_N_SIDES]; /* "White resigned." */
  const char *timeout_texts[BOARDS_N_SIDES];  /* "White ran out of time." */
  const char *absent_texts[BOARDS_N_SIDES];   /* "White stopped playing." */
  const char *forecast_texts[BOARDS_N_SIDES]; /* "White wins with best play." NULL if solved. */
  const char *offer_texts[BOARDS_N_SIDES];    /* "White Offers a Draw", if it is competitive */
  const char *resign_texts[BOARDS_N_SIDES];   /* "Black will win.", if it is competitive */
  const char *lead_names[BOARDS_N_SIDES][BOARDS_N_LEADS]; /* "White Is Better", the least first */

  const char *promotion_text; /* Message: "This move crowns a king." NULL if no piece changes. */

  const BoardsLevel *levels; /* The weakest first */
  guint n_levels;
  guint default_level; /* An index into `levels`, for a match that nobody has set up */

  guint n_rounds;       /* The players swap sides after each. With one, they choose their sides. */
  guint max_stars;      /* For one round, or 0 if the game gives none */
  gboolean competitive; /* Whether it has resignation, draw offers and clocks */
  gboolean compulsory_captures;

  BoardsFormat format;
  const char *format_id; /* The value of its GameType tag in PDN, or Variant tag in PGN */

  const BoardsHelp *help;
  const BoardsCourse *course;
  const BoardsOpeningList *openings; /* NULL if the game has no numbered openings */

  const BoardsEndgame *endgames; /* For the ending trainer */
  guint n_endgames;

  BoardsPuzzle (*get_puzzle) (guint index); /* In order of grade. Its strings are static. */
  guint n_puzzles;
  const char *grade_names[BOARDS_PUZZLE_MAX_GRADE]; /* Context "puzzle": "Very Easy" */
} BoardsGameInfo;

static inline const BoardsPieceInfo *
boards_game_info_get_piece (const BoardsGameInfo *info, BoardsPiece piece)
{
  return piece == BOARDS_NO_PIECE ? NULL : &info->pieces[piece - 1];
}

/* The squares on which a side has pieces. */
BoardsSquareSet boards_game_info_find_pieces (const BoardsGameInfo *info,
                                              const BoardsPosition *position,
                                              BoardsSide side);

/* Returns NULL if the game has no level with this id. */
const BoardsLevel *boards_game_info_find_level (const BoardsGameInfo *info, const char *id);

G_END_DECLS

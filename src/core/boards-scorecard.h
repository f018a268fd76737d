/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-game.h"
#include "boards-setup.h"

G_BEGIN_DECLS

typedef enum
{
  BOARDS_MATCH_PLAYING,
  BOARDS_MATCH_BETWEEN_ROUNDS,
  BOARDS_MATCH_OVER,
} BoardsMatchState;

/* The state of a match in which `n_rounds` have begun, given the outcome of the last. */
BoardsMatchState boards_match_state_after (BoardsRules *rules, guint n_rounds, BoardsOutcome last);

/* All that lasts of a match: its setup, rounds and stars. BoardsMatch plays one. */
typedef struct
{
  BoardsSetup setup;
  char *id;
  GPtrArray *rounds;  /* Of BoardsGame: those that have begun */
  gboolean helped;    /* Whether undo or a hint was used */
  BoardsClock *clock; /* NULL if there is none */
} BoardsScorecard;

/* With its first round begun. */
BoardsScorecard *boards_scorecard_new (const BoardsSetup *setup);

/* From the records that boards_scorecard_write() gave, which it copies. */
BoardsScorecard *boards_scorecard_read (GPtrArray *records, GError **error);

/* A BoardsRecord for each round. The caller owns the array. */
GPtrArray *boards_scorecard_write (const BoardsScorecard *self);

void boards_scorecard_free (BoardsScorecard *self);

void boards_scorecard_begin_round (BoardsScorecard *self);

/* The last round that has begun. Rounds count from 0. */
guint boards_scorecard_get_round (const BoardsScorecard *self);
BoardsGame *boards_scorecard_get_game (const BoardsScorecard *self);

BoardsMatchState boards_scorecard_get_state (const BoardsScorecard *self);

/* Whether there is nothing in it that a player would miss. */
gboolean boards_scorecard_is_blank (const BoardsScorecard *self);

/* Returns FALSE if the round is drawn or not over. */
gboolean boards_scorecard_get_winner (const BoardsScorecard *self, guint round, BoardsSeat *winner);

/* The most stars that the whole match can give: none, unless it is against the Robot. */
guint boards_scorecard_get_possible_stars (const BoardsScorecard *self);

/* The person's stars for a round, which are none until it is over. `reason` may be NULL. */
guint boards_scorecard_get_stars (const BoardsScorecard *self, guint round, char **reason);

guint boards_scorecard_get_total_stars (const BoardsScorecard *self);

/* Whether its total may be a record: it is over, from the usual start, and had no help. */
gboolean boards_scorecard_counts_for_record (const BoardsScorecard *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardsScorecard, boards_scorecard_free)

G_END_DECLS

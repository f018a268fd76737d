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

/* The saved state of a match: its setup, rounds and stars. BoardsMatch plays one. */
typedef struct
{
  BoardsSetup setup;
  char *id;
  GPtrArray *rounds;  /* Of BoardsGame: those that have begun */
  gboolean helped;    /* Whether undo or a hint was used */
  BoardsClock *clock; /* NULL if there is none */
} BoardsMatchData;

/* With its first round begun. */
BoardsMatchData *boards_match_data_new (const BoardsSetup *setup);

/* From the records that boards_match_data_write() gave, which it copies. */
BoardsMatchData *boards_match_data_read (GPtrArray *records, GError **error);

/* A BoardsRecord for each round. The caller owns the array. */
GPtrArray *boards_match_data_write (const BoardsMatchData *self);

void boards_match_data_free (BoardsMatchData *self);

void boards_match_data_begin_round (BoardsMatchData *self);

/* The last round that has begun. Rounds count from 0. */
guint boards_match_data_get_round (const BoardsMatchData *self);
BoardsGame *boards_match_data_get_game (const BoardsMatchData *self);

BoardsMatchState boards_match_data_get_state (const BoardsMatchData *self);

/* Whether it has no moves, no result and the usual start. */
gboolean boards_match_data_is_blank (const BoardsMatchData *self);

/* Returns FALSE if the round is drawn or not over. */
gboolean
boards_match_data_get_winner (const BoardsMatchData *self, guint round, BoardsSeat *winner);

/* The moves of a round, each being one of White with Black's reply. */
guint boards_match_data_count_moves (const BoardsMatchData *self, guint round);

/* Whoever won more rounds, or with as many, won theirs in fewer moves. Returns FALSE if that is
 * nobody, or the match is not over. */
gboolean boards_match_data_get_match_winner (const BoardsMatchData *self, BoardsSeat *winner);

/* Whether it is over, and the person won it against the Robot in a game without stars. */
gboolean boards_match_data_beats_robot (const BoardsMatchData *self);

/* The most stars that the whole match can give: none, unless it is against the Robot. */
guint boards_match_data_get_possible_stars (const BoardsMatchData *self);

/* The person's stars for a round, which are none until it is over. `reason` may be NULL. */
guint boards_match_data_get_stars (const BoardsMatchData *self, guint round, char **reason);

guint boards_match_data_get_total_stars (const BoardsMatchData *self);

/* Whether its result may be kept: it is over, from the usual start, and had no help. */
gboolean boards_match_data_is_unaided (const BoardsMatchData *self);

/* Whether its total may be a best score: it is unaided, and gives stars. */
gboolean boards_match_data_counts_for_record (const BoardsMatchData *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardsMatchData, boards_match_data_free)

G_END_DECLS

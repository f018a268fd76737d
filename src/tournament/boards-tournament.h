/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-match-data.h"

G_BEGIN_DECLS

#define BOARDS_MAX_ENTRANTS 128
#define BOARDS_MAX_SWISS_ROUNDS 30

/* Stands for nobody where the number of an entrant is expected. */
#define BOARDS_NO_ENTRANT G_MAXUINT

#define BOARDS_TOURNAMENT_ERROR (boards_tournament_error_quark ())

/* Every message in this domain is translated, and is a sentence that an organizer can act on. */
typedef enum
{
  BOARDS_TOURNAMENT_ERROR_FINISHED,
  BOARDS_TOURNAMENT_ERROR_FULL,
  BOARDS_TOURNAMENT_ERROR_BAD_NAME,
  BOARDS_TOURNAMENT_ERROR_NOT_FOUND, /* No such entrant, round or board */
  BOARDS_TOURNAMENT_ERROR_TOO_FEW,
  BOARDS_TOURNAMENT_ERROR_RESULTS_MISSING,
  BOARDS_TOURNAMENT_ERROR_ALL_PLAYED,
  BOARDS_TOURNAMENT_ERROR_NO_PAIRING, /* Any Swiss round would repeat a game. */
  BOARDS_TOURNAMENT_ERROR_BAD_DATA,
} BoardsTournamentError;

GQuark boards_tournament_error_quark (void);

typedef enum
{
  BOARDS_SYSTEM_ROUND_ROBIN,
  BOARDS_SYSTEM_SWISS,
} BoardsSystem;

/* "round-robin" or "swiss". Parsing returns FALSE for any other text, and for NULL. */
const char *boards_system_to_string (BoardsSystem system);
gboolean boards_system_parse (const char *text, BoardsSystem *system);

/* A plain value. */
typedef struct
{
  BoardsRules *rules; /* Not owned */
  BoardsSystem system;
  guint n_rounds; /* Of a Swiss, to BOARDS_MAX_SWISS_ROUNDS. With 0 the entrants decide it. */
  BoardsTimeControl control;
  BoardsOpeningChoice opening; /* Drawn once for each round */
} BoardsTournamentSettings;

typedef struct
{
  char name[BOARDS_NAME_SIZE]; /* No two entrants have the same. */
  gboolean wooden;             /* Whether they play on a wooden board, and not at a computer */
  gboolean withdrawn;
} BoardsEntrant;

/* One game, or in a game of several rounds one match. */
typedef struct
{
  guint entrants[BOARDS_N_SIDES]; /* By the side that they have first */
  BoardsResult result;
  gboolean forfeit; /* Whether the result was given without play */
} BoardsPairing;

typedef struct
{
  GArray *pairings; /* Of BoardsPairing, by board */
  GArray *byes;     /* Of guint: the entrants who have no opponent. In a Swiss, at most one. */
  guint opening;    /* The number of the opening of every game, or 0 */
} BoardsTournamentRound;

/* Entrants, rounds and boards count from 0, and keep their numbers. Read the fields freely, and
 * change them only through the functions. A function that fails changes nothing. */
typedef struct
{
  BoardsTournamentSettings settings;
  GArray *entrants; /* Of BoardsEntrant */
  GArray *rounds;   /* Of BoardsTournamentRound: those that have started */
  gboolean finished;
} BoardsTournament;

BoardsTournament *boards_tournament_new (const BoardsTournamentSettings *settings);
BoardsTournament *boards_tournament_copy (const BoardsTournament *self);
void boards_tournament_free (BoardsTournament *self);

static inline BoardsEntrant *
boards_tournament_get_entrant (const BoardsTournament *self, guint entrant)
{
  return &g_array_index (self->entrants, BoardsEntrant, entrant);
}

static inline BoardsTournamentRound *
boards_tournament_get_round (const BoardsTournament *self, guint round)
{
  return &g_array_index (self->rounds, BoardsTournamentRound, round);
}

static inline BoardsPairing *
boards_tournament_round_get_pairing (const BoardsTournamentRound *round, guint board)
{
  return &g_array_index (round->pairings, BoardsPairing, board);
}

/* Makes an empty round. A tournament frees those in its `rounds`. */
void boards_tournament_round_init (BoardsTournamentRound *round);

/* The game of an entrant in a round, or NULL. `board` may be NULL. */
BoardsPairing *
boards_tournament_round_find (const BoardsTournamentRound *round, guint entrant, guint *board);

gboolean boards_tournament_round_has_bye (const BoardsTournamentRound *round, guint entrant);

/* Whether either of its entrants plays on a wooden board. */
gboolean boards_tournament_is_wooden_game (const BoardsTournament *self,
                                           const BoardsPairing *pairing);

/* Whatever the case. Returns BOARDS_NO_ENTRANT if nobody has this name. */
guint boards_tournament_find_entrant (const BoardsTournament *self, const char *name);

/* Those who have not withdrawn. */
guint boards_tournament_count_active (const BoardsTournament *self);

/* Whether an entrant had a game or a bye in some round. */
gboolean boards_tournament_has_taken_part (const BoardsTournament *self, guint entrant);

/* The games without a result, in all rounds. */
guint boards_tournament_count_missing_results (const BoardsTournament *self);

/* Adds an entrant, who plays from the next round on. A name that is taken becomes "Ana 2".
 * Once there are BOARDS_MAX_ENTRANTS, the newcomer gets the number of one who withdrew without
 * taking part. `entrant` may be NULL. */
gboolean boards_tournament_enter (BoardsTournament *self,
                                  const char *name,
                                  gboolean wooden,
                                  guint *entrant,
                                  GError **error);

/* Corrects the name of an entrant on a wooden board, also after the finish. A name that another has
 * becomes "Ana 2". */
gboolean
boards_tournament_rename (BoardsTournament *self, guint entrant, const char *name, GError **error);

/* Withdraws an entrant, or lets one return. Withdrawing forfeits their game in the last round if
 * that has no result yet. Their other results stand. */
gboolean boards_tournament_set_withdrawn (BoardsTournament *self,
                                          guint entrant,
                                          gboolean withdrawn,
                                          GError **error);

/* Enters, corrects or with BOARDS_RESULT_NONE clears a result of any round, also after the finish,
 * when it cannot be cleared. `forfeit` is ignored for a draw and for no result. */
gboolean boards_tournament_set_result (BoardsTournament *self,
                                       guint round,
                                       guint board,
                                       BoardsResult result,
                                       gboolean forfeit,
                                       GError **error);

/* The rounds that have started and those that are expected with the present entrants. */
guint boards_tournament_count_rounds (const BoardsTournament *self);

/* Fails exactly when boards_tournament_start_round() would, with the same error. */
gboolean boards_tournament_check_next_round (const BoardsTournament *self, GError **error);

/* Pairs the next round and draws its opening. After ALL_PLAYED, NO_PAIRING or TOO_FEW only a new
 * entrant can make another round possible, so a tournament with no organizer finishes. */
gboolean boards_tournament_start_round (BoardsTournament *self, GError **error);

/* Makes the standings final, after any round. Fails while a result is missing. */
gboolean boards_tournament_finish (BoardsTournament *self, GError **error);

/* The result of a pairing that was played as this match, or BOARDS_RESULT_NONE until that is over.
 * A match of several rounds counts as one game, won by the winner of the match. White is whoever
 * had that side in its first round. */
BoardsResult boards_tournament_score_match (const BoardsMatchData *match);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardsTournament, boards_tournament_free)

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-engine.h"
#include "boards-error.h"
#include "boards-game-info.h"
#include "boards-move.h"
#include "boards-outcome.h"

G_BEGIN_DECLS

typedef enum
{
  BOARDS_NOTATION_FULL,    /* For programs, with every square: "d1d2", "31x24x15" */
  BOARDS_NOTATION_FILE,    /* For PDN and PGN: "Qd2", and "31x15" where that is unique */
  BOARDS_NOTATION_DISPLAY, /* For the move list, with the piece letters of the user's language */
} BoardsNotation;

/* Why an attempted move is not legal. */
typedef struct
{
  const char *cause;       /* A stable name for the rule, such as "must-capture" */
  const char *sentence;    /* Translated, and not to be freed */
  BoardsMoveList required; /* The legal moves that the board should highlight instead */
} BoardsRefusal;

#define BOARDS_TYPE_RULES (boards_rules_get_type ())
G_DECLARE_INTERFACE (BoardsRules, boards_rules, BOARDS, RULES, GObject)

/* The rules engine of one game. It holds no state, so any thread may call it. The functions below
 * the struct say what each method promises. */
struct _BoardsRulesInterface
{
  GTypeInterface parent_iface;

  const BoardsGameInfo *(*get_info) (BoardsRules *self);
  BoardsEngine *(*create_engine) (BoardsRules *self);

  void (*get_start) (BoardsRules *self, BoardsPosition *position);
  gboolean (*check_position) (BoardsRules *self, const BoardsPosition *position, GError **error);
  void (*list_moves) (BoardsRules *self, const BoardsPosition *position, BoardsMoveList *moves);
  void (*apply) (BoardsRules *self, BoardsPosition *position, const BoardsMove *move);
  BoardsOutcome (*get_outcome) (BoardsRules *self,
                                const BoardsPosition *history,
                                guint n_positions);

  /* Called only for a piece of the side to move, and a path that no legal move fits. */
  void (*explain) (BoardsRules *self,
                   const BoardsPosition *position,
                   const BoardsPath *attempt,
                   BoardsRefusal *refusal);

  const char *(*get_square_name) (BoardsRules *self, BoardsSquare square);
  gboolean (*parse_position) (BoardsRules *self,
                              const char *text,
                              BoardsPosition *position,
                              GError **error);
  char *(*format_position) (BoardsRules *self, const BoardsPosition *position);
  gboolean (*parse_path) (BoardsRules *self,
                          const BoardsPosition *position,
                          const char *text,
                          BoardsPath *path,
                          GError **error);
  char *(*format_move) (BoardsRules *self,
                        const BoardsPosition *position,
                        const BoardsMove *move,
                        BoardsNotation notation);

  char *(*describe_move) (BoardsRules *self,
                          const BoardsPosition *position,
                          const BoardsMove *move);
  /* Called only for an outcome that `get_outcome` gave. */
  char *(*describe_ending) (BoardsRules *self,
                            const BoardsPosition *position,
                            BoardsOutcome outcome);
  char *(*describe_counter) (BoardsRules *self, const BoardsPosition *position, double *fraction);

  /* Optional */
  guint64 (*count_leaves) (BoardsRules *self, const BoardsPosition *position, guint depth);
  BoardsSquareSet (*get_danger) (BoardsRules *self, const BoardsPosition *position);
  guint (*award_stars) (BoardsRules *self,
                        const BoardsPosition *position,
                        BoardsSide side,
                        char **reason);
  char *(*describe_gain) (BoardsRules *self, guint won, guint lost);
  char *(*describe_win) (BoardsRules *self, BoardsSide winner, guint n_moves);
  char *(*describe_distance) (BoardsRules *self, const BoardsPosition *position, guint distance);
  char *(*describe_escapes) (BoardsRules *self,
                             const BoardsPosition *position,
                             BoardsSquareSet *squares);

  /* Optional, all three or none: for a game that is solved. */
  char *(*describe_solution) (BoardsRules *self,
                              const BoardsPosition *position,
                              const BoardsMove *move);
  char *(*compare_moves) (BoardsRules *self,
                          const BoardsPosition *position,
                          const BoardsMove *played,
                          const BoardsMove *better);
  char *(*describe_task) (BoardsRules *self, guint n_moves);
};

const BoardsGameInfo *boards_rules_get_info (BoardsRules *self);

/* The caller owns the engine. Making one is cheap: it allocates when it first thinks. */
BoardsEngine *boards_rules_create_engine (BoardsRules *self);

/* Playing */

void boards_rules_get_start (BoardsRules *self, BoardsPosition *position);

/* Whether the other functions can take this position, which may be that of a finished game. */
gboolean
boards_rules_check_position (BoardsRules *self, const BoardsPosition *position, GError **error);

/* Ignores the draw rules: a recorded game may go on past them. */
void
boards_rules_list_moves (BoardsRules *self, const BoardsPosition *position, BoardsMoveList *moves);

/* `move` has to be one of the listed moves. */
void boards_rules_apply (BoardsRules *self, BoardsPosition *position, const BoardsMove *move);

/* The same for a lesson in which the other side stands still, so that the turn does not pass. */
void boards_rules_apply_solo (BoardsRules *self, BoardsPosition *position, const BoardsMove *move);

/* The outcome at the last of the positions, which are a game's from its start. */
BoardsOutcome
boards_rules_get_outcome (BoardsRules *self, const BoardsPosition *history, guint n_positions);

/* Lists the legal moves that `outline` fits; see boards_path_fits(). */
void boards_rules_find_moves (BoardsRules *self,
                              const BoardsPosition *position,
                              const BoardsPath *outline,
                              BoardsMoveList *moves);

/* Says why no legal move fits `attempt`. A path of one square asks why that piece cannot move. */
void boards_rules_explain (BoardsRules *self,
                           const BoardsPosition *position,
                           const BoardsPath *attempt,
                           BoardsRefusal *refusal);

/* The number of move sequences of exactly `depth` plies. */
guint64 boards_rules_count_leaves (BoardsRules *self, const BoardsPosition *position, guint depth);

/* Notation */

/* "e4" or "22", or NULL for a square that is not played on. */
const char *boards_rules_get_square_name (BoardsRules *self, BoardsSquare square);

/* Reads the game's FEN, or the word "start", and checks the position. */
gboolean boards_rules_parse_position (BoardsRules *self,
                                      const char *text,
                                      BoardsPosition *position,
                                      GError **error);

/* The same without the check, for a lesson in which one side has no piece. */
gboolean boards_rules_parse_solo_position (BoardsRules *self,
                                           const char *text,
                                           BoardsPosition *position,
                                           GError **error);

char *boards_rules_format_position (BoardsRules *self, const BoardsPosition *position);

/* Reads the squares, two or more, that a written move names. The move need not be legal. */
gboolean boards_rules_parse_path (BoardsRules *self,
                                  const BoardsPosition *position,
                                  const char *text,
                                  BoardsPath *path,
                                  GError **error);

/* Reads a legal move. The error names the broken rule, or each move that the text fits. */
gboolean boards_rules_parse_move (BoardsRules *self,
                                  const BoardsPosition *position,
                                  const char *text,
                                  BoardsMove *move,
                                  GError **error);

/* `position` is the one before the move. */
char *boards_rules_format_move (BoardsRules *self,
                                const BoardsPosition *position,
                                const BoardsMove *move,
                                BoardsNotation notation);

/* Teaching. Every text is translated, and the caller frees it. */

/* Whole sentences, also for speech: who moves where, what it captures, whether it is promoted. */
char *boards_rules_describe_move (BoardsRules *self,
                                  const BoardsPosition *position,
                                  const BoardsMove *move);

/* One sentence on why the game ended at `position`, or NULL if no reason is known. */
char *boards_rules_describe_ending (BoardsRules *self,
                                    const BoardsPosition *position,
                                    BoardsOutcome outcome);

/* The count towards the game's move limit and how much of it is used, from 0 to 1. Returns NULL
 * while the count is not worth showing. */
char *
boards_rules_describe_counter (BoardsRules *self, const BoardsPosition *position, double *fraction);

gboolean boards_rules_has_danger (BoardsRules *self);

/* The squares on which the side to move could be captured next. */
BoardsSquareSet boards_rules_get_danger (BoardsRules *self, const BoardsPosition *position);

/* The stars that `side` earned in a round that ended at `position`. `reason` may be NULL. */
guint boards_rules_award_stars (BoardsRules *self,
                                const BoardsPosition *position,
                                BoardsSide side,
                                char **reason);

/* One sentence on a move that wins `won` basic pieces for `lost`, which is fewer. Returns NULL if
 * the game has no word of its own for that piece. */
char *boards_rules_describe_gain (BoardsRules *self, guint won, guint lost);

/* One sentence on a forced win in which the winner makes at most `n_moves`, or NULL. */
char *boards_rules_describe_win (BoardsRules *self, BoardsSide winner, guint n_moves);

/* One sentence on the distance of a BoardsSolution, or NULL if it would tell a player nothing. */
char *
boards_rules_describe_distance (BoardsRules *self, const BoardsPosition *position, guint distance);

/* For a chase: one sentence on where the hunted piece can go safely, whoever is to move, and the
 * squares that it names. Returns NULL for any other game. */
char *boards_rules_describe_escapes (BoardsRules *self,
                                     const BoardsPosition *position,
                                     BoardsSquareSet *squares);

/* Coaching in a solved game. For any other game, the texts are NULL. */

/* Whether its engine solves every position, so that a quicker win and a slower loss are better. */
gboolean boards_rules_is_solved (BoardsRules *self);

/* One sentence on where a move leads with best play. */
char *boards_rules_describe_solution (BoardsRules *self,
                                      const BoardsPosition *position,
                                      const BoardsMove *move);

/* One sentence on two moves that differ only in how long the game lasts, or else NULL. */
char *boards_rules_compare_moves (BoardsRules *self,
                                  const BoardsPosition *position,
                                  const BoardsMove *played,
                                  const BoardsMove *better);

/* The task of a puzzle in which the solver has `n_moves` to make. */
char *boards_rules_describe_task (BoardsRules *self, guint n_moves);

G_END_DECLS

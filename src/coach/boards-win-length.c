/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-win-length.h"

/* For all the lines together */
#define MAX_POSITIONS 60000
#define MAX_PLIES 79

/* What is known of the plies that the winner needs from a position. */
typedef struct
{
  BoardsPosition position;
  guint at_least;
  guint at_most;
} Bounds;

typedef struct
{
  BoardsRules *rules;
  BoardsEngine *engine;
  GCancellable *cancellable;
  GHashTable *known; /* Of Bounds, by position */
  BoardsSide winner;
} Search;

static guint
hash_position (gconstpointer data)
{
  const BoardsPosition *position = data;
  guint hash = position->turn;

  for (BoardsSquare square = 0; square < BOARDS_N_SQUARES; square++)
    hash = hash * 31 + position->squares[square];
  return hash;
}

static gboolean
positions_equal (gconstpointer a, gconstpointer b)
{
  return boards_position_same (a, b);
}

static gboolean
has_given_up (const Search *self)
{
  return g_hash_table_size (self->known) >= MAX_POSITIONS ||
         g_cancellable_is_cancelled (self->cancellable);
}

/* The game cannot end before the distance in the tables, which prunes most of the search. */
static Bounds *
get_bounds (Search *self, const BoardsPosition *position)
{
  Bounds *bounds = g_hash_table_lookup (self->known, position);
  BoardsVerdict wanted = position->turn == self->winner ? BOARDS_VERDICT_WIN : BOARDS_VERDICT_LOSS;
  BoardsResult result;
  BoardsSolution solution;

  if (bounds != NULL)
    return bounds;

  bounds = g_new (Bounds, 1);
  *bounds = (Bounds){ *position, G_MAXUINT, G_MAXUINT };
  bounds->position.quiet_plies = 0;
  g_hash_table_add (self->known, bounds);

  result = boards_rules_get_outcome (self->rules, &bounds->position, 1).result;
  if (result == boards_result_win_for (self->winner))
    bounds->at_least = bounds->at_most = 0;
  else if (result == BOARDS_RESULT_NONE)
    {
      solution = boards_engine_solve (self->engine, &bounds->position);
      if (solution.verdict == wanted)
        bounds->at_least = MAX (solution.distance, 1);
    }

  return bounds;
}

static gboolean
wins_within (Search *self, const BoardsPosition *position, guint plies)
{
  Bounds *bounds = get_bounds (self, position);
  gboolean attacks = position->turn == self->winner;
  gboolean wins = !attacks;
  BoardsMoveList moves;

  if (bounds->at_most <= plies)
    return TRUE;
  if (bounds->at_least > plies || has_given_up (self))
    return FALSE;

  boards_rules_list_moves (self->rules, position, &moves);
  for (guint i = 0; i < moves.length && wins != attacks; i++)
    {
      BoardsPosition next = *position;

      boards_rules_apply (self->rules, &next, &moves.moves[i]);
      wins = wins_within (self, &next, plies - 1);
    }

  if (wins)
    bounds->at_most = MIN (bounds->at_most, plies);
  else
    bounds->at_least = MAX (bounds->at_least, plies + 1);
  return wins;
}

/* The search ignores the move limit, so its answer holds only if the game ends before that. */
static gboolean
is_within_move_limit (BoardsRules *rules, BoardsPosition position, guint plies)
{
  position.quiet_plies += plies;
  return boards_rules_get_outcome (rules, &position, 1).result != BOARDS_RESULT_DRAW;
}

/* Whether a move keeps the game at its length of `plies`, which counts that move too. */
static gboolean
is_best (Search *self, BoardsPosition position, const BoardsMove *move, guint plies)
{
  gboolean attacks = position.turn == self->winner;

  boards_rules_apply (self->rules, &position, move);
  return attacks ? wins_within (self, &position, plies - 1)
                 : plies < 2 || !wins_within (self, &position, plies - 2);
}

/* Appends the quickest win from `position`, which takes `plies`, as far as the line has room. */
static void
append_best_moves (Search *self, BoardsPosition position, guint plies, BoardsLine *line)
{
  for (; plies > 0 && line->n_moves < BOARDS_MAX_LINE && !has_given_up (self); plies--)
    {
      BoardsMoveList moves;
      guint best = 0;

      boards_rules_list_moves (self->rules, &position, &moves);
      while (best + 1 < moves.length && !is_best (self, position, &moves.moves[best], plies))
        best++;

      line->moves[line->n_moves++] = moves.moves[best];
      boards_rules_apply (self->rules, &position, &moves.moves[best]);
    }
}

static void
find_length (Search *self, const BoardsPosition *position, BoardsLine *line)
{
  BoardsLine exact = { { line->moves[0] }, 1, .solution = line->solution };
  BoardsPosition next = *position;
  guint plies = 0;

  boards_rules_apply (self->rules, &next, &line->moves[0]);
  while (!wins_within (self, &next, plies))
    if (++plies > MAX_PLIES || !is_within_move_limit (self->rules, next, plies))
      return;

  append_best_moves (self, next, plies, &exact);
  exact.score =
      (BOARDS_SCORE_GAME_OVER - (int) plies - 1) * (position->turn == self->winner ? 1 : -1);
  if (!has_given_up (self))
    *line = exact;
}

void
boards_find_win_lengths (BoardsAnalysis *analysis,
                         BoardsRules *rules,
                         BoardsEngine *engine,
                         const BoardsPosition *position,
                         GCancellable *cancellable)
{
  g_autoptr (GHashTable) known =
      g_hash_table_new_full (hash_position, positions_equal, g_free, NULL);
  Search search = { rules, engine, cancellable, known };

  for (guint i = 0; i < analysis->n_lines && !boards_rules_is_solved (rules); i++)
    {
      BoardsLine line = analysis->lines[i];
      BoardsVerdict verdict = line.solution.verdict;
      BoardsSide winner =
          verdict == BOARDS_VERDICT_WIN ? position->turn : boards_side_other (position->turn);
      guint place = i;

      if (verdict != BOARDS_VERDICT_WIN && verdict != BOARDS_VERDICT_LOSS)
        continue;

      if (winner != search.winner)
        g_hash_table_remove_all (known);
      search.winner = winner;
      find_length (&search, position, &line);

      for (; place > 0 && line.score > analysis->lines[place - 1].score; place--)
        analysis->lines[place] = analysis->lines[place - 1];
      analysis->lines[place] = line;
    }
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-rules.h"

#include <glib/gi18n-lib.h>

#include "boards-text.h"

G_DEFINE_INTERFACE (BoardsRules, boards_rules, G_TYPE_OBJECT)

static guint64
count_leaves_by_listing (BoardsRules *self, const BoardsPosition *position, guint depth)
{
  BoardsMoveList moves;
  guint64 leaves = 0;

  if (depth == 0)
    return 1;

  boards_rules_list_moves (self, position, &moves);
  if (depth == 1)
    return moves.length;

  for (guint i = 0; i < moves.length; i++)
    {
      BoardsPosition next = *position;

      boards_rules_apply (self, &next, &moves.moves[i]);
      leaves += count_leaves_by_listing (self, &next, depth - 1);
    }

  return leaves;
}

static void
boards_rules_default_init (BoardsRulesInterface *iface)
{
  iface->count_leaves = count_leaves_by_listing;
}

const BoardsGameInfo *
boards_rules_get_info (BoardsRules *self)
{
  return BOARDS_RULES_GET_IFACE (self)->get_info (self);
}

BoardsEngine *
boards_rules_create_engine (BoardsRules *self)
{
  return BOARDS_RULES_GET_IFACE (self)->create_engine (self);
}

void
boards_rules_get_start (BoardsRules *self, BoardsPosition *position)
{
  BOARDS_RULES_GET_IFACE (self)->get_start (self, position);
}

gboolean
boards_rules_check_position (BoardsRules *self, const BoardsPosition *position, GError **error)
{
  return BOARDS_RULES_GET_IFACE (self)->check_position (self, position, error);
}

void
boards_rules_list_moves (BoardsRules *self, const BoardsPosition *position, BoardsMoveList *moves)
{
  moves->length = 0;
  BOARDS_RULES_GET_IFACE (self)->list_moves (self, position, moves);
}

void
boards_rules_apply (BoardsRules *self, BoardsPosition *position, const BoardsMove *move)
{
  BOARDS_RULES_GET_IFACE (self)->apply (self, position, move);
}

void
boards_rules_apply_solo (BoardsRules *self, BoardsPosition *position, const BoardsMove *move)
{
  const BoardsPosition before = *position;

  boards_rules_apply (self, position, move);
  position->turn = before.turn;
  position->move_number = before.move_number;
}

BoardsOutcome
boards_rules_get_outcome (BoardsRules *self, const BoardsPosition *history, guint n_positions)
{
  return BOARDS_RULES_GET_IFACE (self)->get_outcome (self, history, n_positions);
}

void
boards_rules_find_moves (BoardsRules *self,
                         const BoardsPosition *position,
                         const BoardsPath *outline,
                         BoardsMoveList *moves)
{
  guint kept = 0;

  boards_rules_list_moves (self, position, moves);
  for (guint i = 0; i < moves->length; i++)
    if (boards_path_fits (&moves->moves[i].path, outline))
      moves->moves[kept++] = moves->moves[i];
  moves->length = kept;
}

void
boards_rules_explain (BoardsRules *self,
                      const BoardsPosition *position,
                      const BoardsPath *attempt,
                      BoardsRefusal *refusal)
{
  const BoardsPieceInfo *piece = boards_game_info_get_piece (
      boards_rules_get_info (self), position->squares[boards_path_first (attempt)]);

  refusal->required.length = 0;

  if (piece == NULL)
    {
      refusal->cause = "empty-square";
      refusal->sentence = _ ("There is no piece on that square.");
    }
  else if (piece->side != position->turn)
    {
      refusal->cause = "not-your-piece";
      refusal->sentence = _ ("That piece belongs to the other side.");
    }
  else
    BOARDS_RULES_GET_IFACE (self)->explain (self, position, attempt, refusal);
}

guint64
boards_rules_count_leaves (BoardsRules *self, const BoardsPosition *position, guint depth)
{
  return BOARDS_RULES_GET_IFACE (self)->count_leaves (self, position, depth);
}

const char *
boards_rules_get_square_name (BoardsRules *self, BoardsSquare square)
{
  g_return_val_if_fail (square < BOARDS_N_SQUARES, NULL);

  return BOARDS_RULES_GET_IFACE (self)->get_square_name (self, square);
}

gboolean
boards_rules_parse_position (BoardsRules *self,
                             const char *text,
                             BoardsPosition *position,
                             GError **error)
{
  g_autofree char *trimmed = g_strstrip (g_utf8_make_valid (text, -1));

  if (g_ascii_strcasecmp (trimmed, "start") == 0)
    {
      boards_rules_get_start (self, position);
      return TRUE;
    }

  return BOARDS_RULES_GET_IFACE (self)->parse_position (self, trimmed, position, error) &&
         boards_rules_check_position (self, position, error);
}

gboolean
boards_rules_parse_solo_position (BoardsRules *self,
                                  const char *text,
                                  BoardsPosition *position,
                                  GError **error)
{
  return BOARDS_RULES_GET_IFACE (self)->parse_position (self, text, position, error);
}

char *
boards_rules_format_position (BoardsRules *self, const BoardsPosition *position)
{
  return BOARDS_RULES_GET_IFACE (self)->format_position (self, position);
}

gboolean
boards_rules_parse_path (BoardsRules *self,
                         const BoardsPosition *position,
                         const char *text,
                         BoardsPath *path,
                         GError **error)
{
  path->length = 0;
  return BOARDS_RULES_GET_IFACE (self)->parse_path (self, position, text, path, error);
}

static void
set_ambiguous_error (BoardsRules *self,
                     const BoardsPosition *position,
                     const BoardsMoveList *moves,
                     GError **error)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < moves->length; i++)
    {
      g_autofree char *text =
          boards_rules_format_move (self, position, &moves->moves[i], BOARDS_NOTATION_FULL);

      boards_text_append_item (list, ", ", text);
    }

  g_set_error (error, BOARDS_ERROR, BOARDS_ERROR_AMBIGUOUS_MOVE,
               /* Translators: %s is a list of moves, such as “3x10x19, 3x12x19”. */
               _ ("More than one capture fits. Choose one: %s."), list->str);
}

gboolean
boards_rules_parse_move (BoardsRules *self,
                         const BoardsPosition *position,
                         const char *text,
                         BoardsMove *move,
                         GError **error)
{
  BoardsPath path;
  BoardsMoveList moves;

  if (!boards_rules_parse_path (self, position, text, &path, error))
    return FALSE;

  boards_rules_find_moves (self, position, &path, &moves);
  if (moves.length == 0)
    {
      BoardsRefusal refusal;

      boards_rules_explain (self, position, &path, &refusal);
      g_set_error_literal (error, BOARDS_ERROR, BOARDS_ERROR_ILLEGAL_MOVE, refusal.sentence);
      return FALSE;
    }

  if (moves.length > 1)
    {
      set_ambiguous_error (self, position, &moves, error);
      return FALSE;
    }

  *move = moves.moves[0];
  return TRUE;
}

char *
boards_rules_format_move (BoardsRules *self,
                          const BoardsPosition *position,
                          const BoardsMove *move,
                          BoardsNotation notation)
{
  return BOARDS_RULES_GET_IFACE (self)->format_move (self, position, move, notation);
}

char *
boards_rules_describe_move (BoardsRules *self,
                            const BoardsPosition *position,
                            const BoardsMove *move)
{
  return BOARDS_RULES_GET_IFACE (self)->describe_move (self, position, move);
}

char *
boards_rules_describe_ending (BoardsRules *self,
                              const BoardsPosition *position,
                              BoardsOutcome outcome)
{
  const BoardsGameInfo *info = boards_rules_get_info (self);
  BoardsSide loser = outcome.result == BOARDS_RESULT_WHITE_WINS ? BOARDS_BLACK : BOARDS_WHITE;

  switch (outcome.ending)
    {
    case BOARDS_ENDING_NONE:
      return NULL;
    case BOARDS_ENDING_RESIGNATION:
      return g_strdup (_ (info->resigned_texts[loser]));
    case BOARDS_ENDING_TIME:
      return g_strdup (_ (info->timeout_texts[loser]));
    case BOARDS_ENDING_ABSENCE:
      if (outcome.result == BOARDS_RESULT_BOTH_LOSE)
        return g_strdup (_ ("Neither player came back."));
      return g_strdup (_ (info->absent_texts[loser]));
    case BOARDS_ENDING_AGREEMENT:
      return g_strdup (_ ("Both players agreed to a draw."));
    default:
      return BOARDS_RULES_GET_IFACE (self)->describe_ending (self, position, outcome);
    }
}

char *
boards_rules_describe_counter (BoardsRules *self, const BoardsPosition *position, double *fraction)
{
  *fraction = 0;
  return BOARDS_RULES_GET_IFACE (self)->describe_counter (self, position, fraction);
}

gboolean
boards_rules_has_danger (BoardsRules *self)
{
  return BOARDS_RULES_GET_IFACE (self)->get_danger != NULL;
}

BoardsSquareSet
boards_rules_get_danger (BoardsRules *self, const BoardsPosition *position)
{
  if (!boards_rules_has_danger (self))
    return 0;

  return BOARDS_RULES_GET_IFACE (self)->get_danger (self, position);
}

guint
boards_rules_award_stars (BoardsRules *self,
                          const BoardsPosition *position,
                          BoardsSide side,
                          char **reason)
{
  BoardsRulesInterface *iface = BOARDS_RULES_GET_IFACE (self);
  g_autofree char *text = NULL;
  guint stars = iface->award_stars != NULL ? iface->award_stars (self, position, side, &text) : 0;

  if (reason != NULL)
    *reason = g_steal_pointer (&text);

  return stars;
}

char *
boards_rules_describe_gain (BoardsRules *self, guint won, guint lost)
{
  BoardsRulesInterface *iface = BOARDS_RULES_GET_IFACE (self);

  return iface->describe_gain != NULL ? iface->describe_gain (self, won, lost) : NULL;
}

char *
boards_rules_describe_win (BoardsRules *self, BoardsSide winner, guint n_moves)
{
  BoardsRulesInterface *iface = BOARDS_RULES_GET_IFACE (self);

  return iface->describe_win != NULL ? iface->describe_win (self, winner, n_moves) : NULL;
}

char *
boards_rules_describe_distance (BoardsRules *self, const BoardsPosition *position, guint distance)
{
  BoardsRulesInterface *iface = BOARDS_RULES_GET_IFACE (self);

  return iface->describe_distance != NULL ? iface->describe_distance (self, position, distance)
                                          : NULL;
}

char *
boards_rules_describe_escapes (BoardsRules *self,
                               const BoardsPosition *position,
                               BoardsSquareSet *squares)
{
  BoardsRulesInterface *iface = BOARDS_RULES_GET_IFACE (self);

  *squares = 0;
  return iface->describe_escapes != NULL ? iface->describe_escapes (self, position, squares) : NULL;
}

gboolean
boards_rules_is_solved (BoardsRules *self)
{
  return BOARDS_RULES_GET_IFACE (self)->describe_solution != NULL;
}

char *
boards_rules_describe_solution (BoardsRules *self,
                                const BoardsPosition *position,
                                const BoardsMove *move)
{
  if (!boards_rules_is_solved (self))
    return NULL;

  return BOARDS_RULES_GET_IFACE (self)->describe_solution (self, position, move);
}

char *
boards_rules_compare_moves (BoardsRules *self,
                            const BoardsPosition *position,
                            const BoardsMove *played,
                            const BoardsMove *better)
{
  if (!boards_rules_is_solved (self))
    return NULL;

  return BOARDS_RULES_GET_IFACE (self)->compare_moves (self, position, played, better);
}

char *
boards_rules_describe_task (BoardsRules *self, guint n_moves)
{
  if (!boards_rules_is_solved (self))
    return NULL;

  return BOARDS_RULES_GET_IFACE (self)->describe_task (self, n_moves);
}

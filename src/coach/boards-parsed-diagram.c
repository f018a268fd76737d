/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-parsed-diagram.h"

static GStrv
split_list (const char *list)
{
  return g_strsplit (list != NULL ? list : "", " ", -1);
}

static gboolean
read_moves (BoardsParsedDiagram *self, BoardsRules *rules, const char *list, GError **error)
{
  g_auto (GStrv) texts = split_list (list);

  for (char **text = texts; *text != NULL; text++)
    {
      BoardsMove move;

      if (!boards_rules_parse_move (rules, &self->position, *text, &move, error))
        return FALSE;

      boards_move_list_append (&self->moves, &move);
    }

  return TRUE;
}

static gboolean
read_reach (BoardsParsedDiagram *self, BoardsRules *rules, const char *piece, GError **error)
{
  BoardsSquareSet origins = 0;
  BoardsMoveList legal;

  if (!boards_parse_squares (rules, piece, &origins, error))
    return FALSE;

  boards_rules_list_moves (rules, &self->position, &legal);
  for (guint i = 0; i < legal.length; i++)
    if (boards_square_set_has (origins, boards_path_first (&legal.moves[i].path)))
      boards_move_list_append (&self->reach, &legal.moves[i]);

  return TRUE;
}

gboolean
boards_parsed_diagram_init (BoardsParsedDiagram *self,
                            BoardsRules *rules,
                            const BoardsDiagram *diagram,
                            GError **error)
{
  *self = (BoardsParsedDiagram){ .source = diagram };

  if (!boards_rules_parse_position (rules, diagram->position, &self->position, error))
    return FALSE;

  if (diagram->danger)
    self->danger = boards_rules_get_danger (rules, &self->position);

  return read_moves (self, rules, diagram->moves, error) &&
         read_reach (self, rules, diagram->reach_of, error) &&
         boards_parse_squares (rules, diagram->marked, &self->marked, error) &&
         (diagram->refused == NULL ||
          boards_rules_parse_path (rules, &self->position, diagram->refused, &self->refused,
                                   error));
}

BoardsAttempt *
boards_diagram_begin_exercise (const BoardsDiagram *diagram, BoardsRules *rules)
{
  g_auto (GStrv) answers = split_list (diagram->moves);
  const BoardsPuzzle puzzle = { .position = diagram->position,
                                .solution =
                                    diagram->goal != BOARDS_GOAL_EVERY_MOVE ? answers[0] : NULL,
                                .goal = diagram->goal,
                                .task = diagram->task };

  g_return_val_if_fail (diagram->task != NULL, NULL);

  return boards_attempt_new (rules, &puzzle, NULL);
}

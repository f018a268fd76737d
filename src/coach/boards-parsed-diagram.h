/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-attempt.h"

G_BEGIN_DECLS

/* A help diagram with its notation read: what there is to draw. A plain value. */
typedef struct
{
  const BoardsDiagram *source;
  BoardsPosition position;
  BoardsMoveList moves;
  BoardsMoveList reach; /* Every move of the piece whose targets are marked */
  BoardsPath refused;   /* Empty if there is none */
  BoardsSquareSet marked;
  BoardsSquareSet danger;
} BoardsParsedDiagram;

/* Fails if the diagram has a position, a square or a move that the rules do not accept. */
gboolean boards_parsed_diagram_init (BoardsParsedDiagram *self,
                                     BoardsRules *rules,
                                     const BoardsDiagram *diagram,
                                     GError **error);

/* A new attempt at the exercise of a diagram that has a task. */
BoardsAttempt *boards_diagram_begin_exercise (const BoardsDiagram *diagram, BoardsRules *rules);

G_END_DECLS

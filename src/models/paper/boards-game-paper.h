/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-paper.h"
#include "boards-record.h"

G_BEGIN_DECLS

/* Which moves get a diagram. A game always has one at its end, and at a start that was set up. */
typedef enum
{
  BOARDS_DIAGRAMS_AT_COMMENTS, /* Of the main line, and at every drawing */
  BOARDS_DIAGRAMS_AT_DRAWINGS, /* The moves with arrows or marked squares */
  BOARDS_DIAGRAMS_AT_ENDS,
} BoardsDiagramChoice;

typedef struct
{
  BoardsDiagramChoice diagrams;
  gboolean notes; /* Comments and variations */
  gboolean flipped;
} BoardsGameStyle;

/* Adds a game as a section of two columns, under its heading. */
void boards_paper_add_game (BoardsPaper *paper,
                            const BoardsRecord *record,
                            const BoardsGameStyle *style);

G_END_DECLS
